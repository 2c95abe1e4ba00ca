"""A lesson, cut down to what a room can read: each output with a line or two of the prose round it.

Nothing is written twice. The lines are the lesson's own sentences, and the rest is speaker notes.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import accumulate

from nbformat import NotebookNode

import evalkit as ek
from evalkit.exercises import bank
from evalkit.exercises.cells import exercise_in
from evalkit.exercises.kinds import Judgement
from evalkit.exercises.projects import Project

from .lesson import PREDICT

LINE, ALONE = 28, 55  # words: beside an output, and on a slide that has none
MOST_ROWS = 17  # of printed output; anything longer is for the page
LIST = re.compile(r"(- |\d\. )")


@dataclass
class Slide:
    """`line` and `answer` are Markdown, and `shown` is HTML. The answer waits for a key press."""

    heading: str
    line: str = ""
    shown: str = ""
    answer: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def is_question(self) -> bool:
        return "?" in self.line or PREDICT in self.line


def sentences(text: str) -> list[str]:
    """Never cut inside emphasis, code or brackets."""
    found, start = [], 0
    for end in re.finditer(r"[.?!][*\")]*(?= )", text):
        piece = text[start : end.end()]
        counts = (
            piece.count("**"),
            piece.replace("**", "").count("*"),
            piece.count("`"),
            piece.count('"'),
        )
        if not any(count % 2 for count in counts) and piece.count("(") == piece.count(")"):
            found.append(piece.strip())
            start = end.end()
    return [*found, text[start:].strip()] if text[start:].strip() else found


def _size(text: str) -> int:
    return 8 if text.startswith("$$") else len(re.sub(r"\]\([^)]*\)|[|]|---", "", text).split())


def _first(pieces: list[str], words: int) -> list[str]:
    """As many as fit, and at least one."""
    return pieces[: max(1, sum(total <= words for total in accumulate(map(_size, pieces))))]


def _opening(text: str, words: int = LINE) -> str:
    return " ".join(_first(sentences(text), words))


def _lead_in(text: str, words: int) -> str:
    """The question, with as much as fits of what comes before it; or else the opening."""
    each = sentences(text)
    marked = [i for i, one in enumerate(each) if PREDICT in one]
    if not marked:
        return _opening(text, words)
    end = max(i for i, one in enumerate(each) if "?" in one or i == marked[0])
    question = " ".join(each[marked[0] : end + 1])
    return " ".join(_first([question, *each[: marked[0]][::-1]], words)[::-1])


def _points(block: str) -> Iterator[str]:
    """What deserves a place on a slide: formulas, tables, lists, quotations and terms in bold."""
    if block.startswith("|"):
        head, rule, *rows = block.splitlines()
        while rows:
            some = _first(rows, ALONE)
            yield "\n".join([head, rule, *some])
            rows = rows[len(some) :]
    elif block.startswith(("$$", "```")):
        yield block
    elif LIST.match(block):
        yield from block.splitlines()
    elif block.startswith(">"):
        yield from (f"> {one}" for one in sentences(block[2:]))
    elif not block.startswith(("**Read", "Next:", "Back to")):
        each = sentences(block)
        yield from (one for one in each if "**" in one or (one == each[-1] and one.endswith(":")))


class _Talk:
    def __init__(self, drawn: dict[str, str]) -> None:
        self.drawn, self.slides = drawn, list[Slide]()
        self.heading, self.waiting, self.notes = "", list[str](), list[str]()

    def add(self, line: str = "", shown: str = "", answer: str = "") -> None:
        self.slides.append(Slide(self.heading, line, shown, answer, self.notes))
        self.notes = []

    def flush(self) -> None:
        """Make slides of the prose that leads to no output."""
        points = [(point, block) for block in self.waiting for point in _points(block)]
        unused = [block for block in self.waiting if not any(block is used for _, used in points)]
        self.notes, self.waiting = self.notes + unused, []
        while points:
            some = points[: len(_first([point for point, _ in points], ALONE))]
            if len(some) < len(points) and len(some) > 1 and some[-1][0].endswith(":"):
                some.pop()  # it introduces the next
            self.notes += dict.fromkeys(block for _, block in some)
            self.add("\n\n".join(point for point, _ in some))
            points = points[len(some) :]

    def prose(self, text: str, explains: Slide | None) -> None:
        blocks = text.split("\n\n")
        if blocks[0].startswith("#"):
            self.flush()
            self.slides[-1].notes += self.notes
            self.heading, self.notes = blocks.pop(0).lstrip("# "), []
        elif explains and not blocks[0].startswith(("-", ">", PREDICT)):
            said = sentences(blocks[0].partition(PREDICT)[0])
            used = _first(said, LINE)
            explains.answer = " ".join(used)
            explains.notes.append(blocks[0])
            blocks[0] = blocks[0][len(explains.answer) :].strip()
        self.waiting += filter(None, blocks)

    def code(self, cell: NotebookNode) -> Slide | None:
        is_claim = bool(self.waiting) and self.waiting[-1].startswith(">")
        shown = self.drawn.get(cell.id) or _printed(cell, with_code=is_claim)
        source = f"```python\n{cell.source}\n```"
        if not shown:
            self.notes.append(source)
            return None
        asked = [i for i, block in enumerate(self.waiting) if PREDICT in block]
        start = asked[0] if asked else len(self.waiting) - 1
        lead = self.waiting[start:] if self.waiting else []
        if lead and not asked and not is_claim and (lead[0][0] in "|$-" or LIST.match(lead[0])):
            lead = []
        self.waiting = self.waiting[: len(self.waiting) - len(lead)]
        if not asked and _size(lead[0] if lead else "") > LINE and "**" in lead[0]:
            self.waiting, lead = [*self.waiting, *lead], []  # a definition gets its own slide
        self.flush()
        self.notes += [*lead, source]
        is_explorer = "ek.explore." in cell.source
        line = _lead_in(lead[0], ALONE if is_explorer else LINE) if lead else ""
        if is_explorer and line:  # it needs the whole slide, so its question comes first
            self.notes, notes = list(self.notes), self.notes
            self.add("\n\n".join([line, *filter(LIST.match, lead[1:])]))
            self.notes, line = notes, ""
        self.add(line, shown)
        return self.slides[-1]

    def exercise(self, question: str, cell: NotebookNode, name: str) -> None:
        self.flush()
        exercise, solution = bank.find(name), ek.exercises.solution(name)
        answer = f"```python\n{solution}\n```"
        self.notes += [*exercise.hints, answer]
        if isinstance(exercise, Judgement):
            reason = exercise.options[exercise.right][1].removeprefix("Right. ")
            answer = f"**({exercise.right})** {reason}"
        elif isinstance(exercise, Project):
            verdict = getattr(exercise, "fault", "")
            answer = f"{verdict and f'**{verdict}**: '}{round(exercise.reference(), 3):g}"
        elif exercise.starter:
            question += f"\n\n```python\n{cell.source.rpartition(chr(10))[0].rstrip()}\n```"
        self.add(question, answer=answer)


def _printed(cell: NotebookNode, with_code: bool) -> str:
    """A cell's output as HTML. A few lines that only set up some data show as code."""
    parts = [
        output.get("data", {}).get("text/html") or f"<pre>{escape(_text(output).rstrip())}</pre>"
        for output in cell.outputs
    ]
    is_data = not parts and len(cell.source.splitlines()) < 5 and "(" not in cell.source
    if is_data or (with_code and "import numpy" not in cell.source):
        code = [line for line in cell.source.splitlines() if line and not line.startswith("from ")]
        parts.insert(0, f"<pre>{escape(chr(10).join(code))}</pre>")
    shown = "".join(parts)
    rows = shown.count("<tr") or shown.count("\n")
    return shown if rows <= MOST_ROWS else ""


def _text(output: NotebookNode) -> str:
    return str(output.get("text") or output.data["text/plain"])


def _leads_on(prose: NotebookNode, before: NotebookNode, after: NotebookNode | None) -> bool:
    """Whether a short paragraph between two outputs is about the second. It is, unless it quotes
    the first, or the first is a picture."""
    quotes_it = any(before.id in tie for tie in prose.metadata.get("quotes", []))
    is_short = "\n" not in prose.source and _size(prose.source) <= LINE
    return (
        is_short
        and bool(after and after.get("outputs"))
        and not quotes_it
        and "alt" not in before.metadata
    )


def talk(notebook: NotebookNode, drawn: dict[str, str]) -> list[Slide]:
    """The slides. The first is the title."""
    title, question, *rest = notebook.cells[0].source.split("\n\n")
    made, showing = _Talk(drawn), None
    made.slides.append(Slide(title.lstrip("# "), question.strip("*"), notes=rest))
    cells = notebook.cells
    for before, cell, after in zip(cells, cells[1:], [*cells[2:], None], strict=False):
        if name := exercise_in(cell):
            made.exercise(before.source, cell, name)
        elif cell.cell_type == "code":
            showing = made.code(cell)
        elif "exercise" not in cell.metadata.get("tags", []):
            looks_on = showing and not showing.is_question and _leads_on(cell, before, after)
            made.prose(cell.source, None if looks_on else showing)
            showing = None
    made.flush()
    made.slides[-1].notes += made.notes
    return made.slides
