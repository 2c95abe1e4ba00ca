"""Each number in the prose is tied to one output, line of code or premise: see tools/quotes.py."""

import re

import pytest

from evalkit.bundled import lessons
from tools.notebooks import read
from tools.quotes import faults, quoted

each_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)


@each_lesson
def test_quoted_numbers_match_their_outputs(path):
    assert list(faults(read(path))) == []


@each_lesson
def test_changing_any_one_digit_fails(path):
    notebook = read(path)
    everything, changed = notebook.cells, 0
    for cell in (cell for cell in everything if cell.cell_type == "markdown"):
        original, tied = cell.source, " ".join(cell.metadata.get("quotes", []))
        notebook.cells = [cell, *(c for c in everything if c.cell_type == "code" and c.id in tied)]
        before = set(faults(notebook))
        numbers = [found[0] for found in quoted(cell)]
        for digit in re.finditer(r"\d", original):
            other = str((int(digit[0]) + 1) % 10)
            cell.source = original[: digit.start()] + other + original[digit.end() :]
            if [found[0] for found in quoted(cell)] != numbers:
                assert set(faults(notebook)) > before
                changed += 1
        cell.source = original
    assert changed


def test_a_changed_output_fails_though_another_output_has_the_old_number():
    notebook = read(lessons()[2])
    (cell,) = (c for c in notebook.cells if "always no: accuracy 0.651" in str(c.get("outputs")))
    cell.outputs[0].text = cell.outputs[0].text.replace("0.651", "0.652") + "0.651"
    assert any("quotes 0.651" in fault for fault in faults(notebook))
