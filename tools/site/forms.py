"""An exercise as a form: a box for a number, buttons for a choice, or an editor for a function."""

import json
from html import escape

from nbformat import NotebookNode

import evalkit as ek
from evalkit.display.text import with_code
from evalkit.exercises import bank
from evalkit.questions import Question
from evalkit.questions.question import CHOICE, PROJECT

from ..roles import OPTION, Role, has
from .in_browser import check_in_advance
from .markdown import inline, raw

CHECK = '<button class="primary">Check</button>'
PLAIN = 'name="answer" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'
EMPTY = "Number or calculation"
NOTEBOOK = '<a href="download.html">the notebook</a>, since this page has no pandas or scikit-learn'


def exercise_text(name: str, question: NotebookNode, cell: str) -> str:
    """The question, its form, and its hints and solution to unfold, as Markdown for Sphinx."""
    exercise = bank.find(name)
    folds = "".join(
        f"<details><summary>Hint {i}</summary><p>{with_code(hint)}</p></details>"
        for i, hint in enumerate(exercise.hints, start=1)
    )
    text, options = question.source, []
    if has(question, Role.CHOICE):
        text, options = OPTION.sub("", text), OPTION.findall(text)
    form = _form(exercise, options, cell)
    start = raw(f'<div class="exercise-box">{form}{folds}<details><summary>Solution</summary>')
    solution = f"```python\n{ek.exercises.solution(name)}\n```"
    return "\n\n".join([text, start, solution, raw("</details></div>")])


def _form(exercise: Question, options: list[str], cell: str) -> str:
    """`data-cell` is the notebook's cell, with ANSWER where the reader's part goes.
    `data-verdicts` has each option's verdict, so that a choice needs no Python."""
    stub, _, check = cell.rpartition("\n")
    labels: dict[str, str] = {}
    if exercise.audit:
        labels = {name: name for name in sorted([exercise.audit.fault, *exercise.audit.cleared])}
        start, fields = (
            'answer = "ANSWER", ...',
            (
                f'<div class="row">{_choices(labels)}{CHECK}</div>'
                f"<p>You can check your verdict here. Measuring its size needs {NOTEBOOK}.</p>"
            ),
        )
    elif exercise.kind == PROJECT:
        return f"<p>This one works on real data, so it needs {NOTEBOOK}.</p>"
    elif exercise.kind == CHOICE:
        lettered = zip(exercise.options, options, strict=True)
        labels = {letter: f"<b>({letter})</b> {inline(text)}" for letter, text in lettered}
        start, fields = 'answer = "ANSWER"', f'{_choices(labels)}<div class="row">{CHECK}</div>'
    elif exercise.parameters:
        stub, label = stub.rstrip(), f"Your code for {exercise.name}"
        start, fields = (
            "ANSWER\n",
            (
                f'<textarea {PLAIN} aria-label="{label}" rows="{len(stub.splitlines()) + 1}">'
                f'{escape(stub)}</textarea><div class="row">{CHECK}'
                '<button type="button" data-indent="-1" aria-label="Indent less">⇤</button>'
                '<button type="button" data-indent="1" aria-label="Indent more">⇥</button>'
                '<button type="button" data-restart>Reset</button></div>'
            ),
        )
    else:
        box = f'<input type="text" {PLAIN} aria-label="Your answer" placeholder="{EMPTY}">'
        start, fields = "answer = ANSWER", f'<div class="row">{box}{CHECK}</div>'
    cell = f"{start}\n{check}"
    about = f'data-name="{exercise.name}" data-cell="{escape(cell)}"'
    if verdicts := {one: check_in_advance(cell.replace("ANSWER", one)) for one in labels}:
        about += f' data-verdicts="{escape(json.dumps(verdicts))}"'
    return f'<form class="exercise" autocomplete="off" {about}>{fields}<output></output></form>'


def _choices(labels: dict[str, str]) -> str:
    return "".join(
        f'<label class="choice"><input type="radio" name="answer" value="{value}"> {label}</label>'
        for value, label in labels.items()
    )
