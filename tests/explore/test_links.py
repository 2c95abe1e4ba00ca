"""A link such as `#set:threshold=0.3` must name its lesson's controls, and steps of theirs."""

import re

import pytest

from evalkit.bundled import lessons
from tools.notebooks import read, run_here

LINK = re.compile(r"\[([^]\n]+)\]\(#set:([^)]+)\)")
NUMBER = re.compile(r"\d+(?:\.\d+)?")
WITH_LINKS = [path for path in lessons() if LINK.search(path.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("path", WITH_LINKS, ids=lambda path: path.stem)
def test_each_link_sets_steps_of_the_nearest_explorer(path):
    notebook = read(path)
    shown = run_here(notebook)[1]
    explorers = {
        i: {control.name: control.values for control in shown[cell.id].scene.controls}
        for i, cell in enumerate(notebook.cells)
        if hasattr(shown.get(cell.id), "scene")
    }
    for i, cell in enumerate(notebook.cells):
        for words, link in LINK.findall(cell.source):
            assert set(NUMBER.findall(words)) <= set(NUMBER.findall(link)), f"{cell.id}: {words}"
            steps = explorers[min(explorers, key=lambda place: abs(place - i))]
            for name, value in (setting.split("=") for setting in link.split(",")):
                assert (value if value.isalpha() else float(value)) in steps[name], (
                    f"{cell.id}: {link}"
                )
