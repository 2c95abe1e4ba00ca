"""A cell's role is in its metadata, and its words decide nothing."""

import codecs
import re
from importlib import import_module
from importlib.util import find_spec
from inspect import getmembers, isfunction
from itertools import pairwise

import pytest

from evalkit.exercises import bank
from evalkit.exercises.cells import exercise_in
from tools import quotes
from tools.notebooks import read
from tools.roles import OPTION, Role, has, opens_section, prediction_in
from tools.site import deck, outline
from tools.site.lesson import as_page
from tools.site.pictures import draw

each_lesson = pytest.mark.parametrize("lesson", outline.course().values(), ids=outline.course())


@each_lesson
def test_each_cell_has_the_form_of_its_role(lesson):
    for before, cell in pairwise(read(lesson.path).cells):
        assert set(cell.metadata.get("tags", [])) <= set(Role), cell.id
        is_heading = cell.cell_type == "markdown" and cell.source.startswith("#")
        assert opens_section(cell) == is_heading, f"{cell.id}: a heading, and only that, is a slide"
        assert has(cell, Role.PREDICTION) == bool(prediction_in(cell)), f"{cell.id}: nothing bold"
        if name := exercise_in(cell):
            assert has(before, Role.EXERCISE) and has(cell, Role.EXERCISE), f"{name}: tag both"
            listed = OPTION.findall(before.source) if has(before, Role.CHOICE) else []
            options = getattr(bank.find(name), "options", None) or []
            assert len(listed) == len(options), f"{name}: tag it `choice`, and list each option"


def reworded(notebook):
    """With every word of the prose changed, as by a translation."""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts = re.split(r"(\]\([^)]*\))", cell.source)  # a link keeps its target
            parts[::2] = (codecs.encode(part, "rot13") for part in parts[::2])
            cell.source = "".join(parts)
    return notebook


def pictures(notebook):
    return {cell.id: f"<svg id={cell.id}>" for cell in notebook.cells if "alt" in cell.metadata}


def page_structure(notebook):
    cells = as_page(notebook, "page.html", pictures(notebook)).cells
    return [re.findall(r"</?(?:details|form|input|textarea)\b[^>]*>", c.source) for c in cells]


@each_lesson
def test_rewording_changes_no_structure(lesson):
    assert page_structure(reworded(lesson.read())) == page_structure(lesson.read())
    assert list(quotes.faults(reworded(read(lesson.path)))) == []


def test_it_is_the_tag_that_holds_a_result_back():
    lesson = outline.course()["09"]

    def untagged():
        notebook = lesson.read()
        for cell in notebook.cells:
            if has(cell, Role.PREDICTION):
                del cell.metadata["tags"]
        return notebook

    for make, waits in [(lesson.read, True), (untagged, False)]:
        assert ('class="result"' in str(page_structure(make()))) == waits


@each_lesson
def test_each_prediction_takes_an_answer(lesson):
    for cell in read(lesson.path).cells:
        guess = cell.metadata.get("guess", {})
        assert has(cell, Role.PREDICTION) == bool(guess), f"{cell.id}: give it `guess` metadata"
        assert not guess or guess.keys() in ({"options", "result"}, {"number", "result"}), cell.id


@each_lesson
def test_evalkit_is_imported_before_the_first_form(lesson):
    code = "\n".join(cell.source for cell in read(lesson.path).cells if cell.cell_type == "code")
    assert code.index("import evalkit as ek") < code.index("ek.exercises.")


@each_lesson
def test_its_slides_keep_the_rules(lesson):
    assert list(deck.faults(lesson.read())) == []


@each_lesson
def test_each_of_its_pictures_is_shown_and_described(lesson):
    shown = {slide.picture for slide in deck.slides_of(lesson.read())} - {""}
    name = f"tools.site.pictures.lesson_{lesson.number}"
    members = getmembers(import_module(name), isfunction) if find_spec(name) else []
    own = {key: one for key, one in members if one.__module__ == name and key[0] != "_"}
    assert own.keys() == shown, "Put each picture on a slide. Start a helper's name with _."
    for key, one in own.items():
        assert len(one.__doc__ or "") > 40, f"Describe {key} in a docstring of over 40 characters."


def test_a_picture_cannot_change_the_lessons_variables():
    variables = {"scores": [3, 1, 2]}
    assert draw(lambda scores: scores.pop(), variables) == 2
    assert variables == {"scores": [3, 1, 2]}


def test_a_pictures_unknown_argument_is_named():
    with pytest.raises(NameError, match="takes count, which the lesson has not set"):
        draw(lambda count: count, {"counts": 1})


def test_a_slide_cannot_keep_a_number_that_the_lesson_has_changed():
    notebook = outline.course()["05"].read()
    cell = next(cell for cell in notebook.cells if "slides" in cell.metadata)
    cell.metadata["slides"][0]["headline"] = "The FPR is 0.4321"
    assert "has 0.4321" in " ".join(deck.faults(notebook))
