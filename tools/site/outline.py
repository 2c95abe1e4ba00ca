"""What the site says about each lesson, all read from the notebooks."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path

from nbformat import NotebookNode

from evalkit.bundled import lessons, number_of

from ..notebooks import read

PARTS = {
    "00": "Part 1: the walkthrough",
    "08": "Part 2: judging a model for real",
    "17": "Part 3: when the test itself is in doubt",
}


@dataclass(frozen=True)
class Lesson:
    path: Path
    number: str
    title: str
    question: str
    minutes: int
    is_optional: bool

    @property
    def page(self) -> str:
        return f"{self.path.stem}.html"

    def read(self) -> NotebookNode:
        """The notebook, with each cell's `on_site` text in place of what only suits JupyterLab."""
        notebook = read(self.path)
        for cell in notebook.cells:
            cell.source = cell.metadata.get("on_site", cell.source)
            if cell.source.startswith("## Exercises"):
                cell.source = "## Exercises"
        notebook.cells = [cell for cell in notebook.cells if cell.source]
        return notebook


@cache
def course() -> dict[str, Lesson]:
    """Every lesson, by its number."""
    found = {}
    for path in lessons():
        opening, number = read(path).cells[0].source, number_of(path)
        title, question = (part.strip("#* ") for part in opening.split("\n\n")[:2])
        minutes = int(re.findall(r"Allow (\d+) minutes", opening)[0])
        found[number] = Lesson(
            path, number, title, question, minutes, "lesson is optional" in opening
        )
    return found


def parts() -> dict[str, list[Lesson]]:
    def part(lesson: Lesson) -> str:
        return PARTS[max(first for first in PARTS if first <= lesson.number)]

    return {title: list(members) for title, members in groupby(course().values(), part)}
