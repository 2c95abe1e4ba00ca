"""What the site's Python does, in a reader's browser: mark, review, and draw an explorer's frame.

All are evalkit's own work. This only stands in for the notebook round them.
"""

import ast
import contextlib
import io
import json
import pickle
import re
import tempfile
import time
import traceback
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

import numpy as np

import evalkit as ek
from evalkit.bundled import Lesson
from evalkit.exercises import bank, storage
from evalkit.exercises.cells import exercise_in, lesson_cells, source
from evalkit.exercises.feedback import RECORD_TYPE, Feedback, running
from evalkit.exercises.history import History
from evalkit.exercises.quiz import Quiz
from evalkit.exercises.standing import standing_of
from evalkit.explore.frames import Frames
from evalkit.questions.tutor import attempt, functions

TYPOGRAPHY = str.maketrans(
    "“”‘’−×÷。．（）／\N{NO-BREAK SPACE}", "\"\"''-*/..()/ "
)  # as phones type
A_NUMBER = (
    "Type a number or a calculation, such as 0.4 or 2 / 5, with no commas or zeros in front. "
    "Write a percentage as a fraction: 40% is 0.4."
)

_scenes: dict[str, Frames] = {}
_quizzes: list[Quiz] = []


def prepare() -> None:
    """Called once, while the reader is still reading."""
    # Python is slower here, and should still find what it finds in a notebook.
    attempt.SECONDS *= 10
    functions.SECONDS *= 10
    bank.exercises()  # or the first check would wait for them


def has_scene(key: str) -> bool:
    return key in _scenes


def add_scene(key: str, pickled: Any) -> None:
    _scenes[key] = pickle.loads(pickled.to_bytes())


def frame(key: str, state: str) -> str:
    return json.dumps(_scenes[key].at(json.loads(state)))


def with_history(function: str, saved: str, *given: str) -> str:
    """Call one of the functions below. `saved` is the page's file of answers, with its history."""
    added: list[str] = []
    notebook, history = json.loads(saved), History(added.extend)
    history.read(notebook["metadata"]["evalkit"].pop("history"))
    history.take_from(notebook, history.clock())
    storage.use(history)
    return json.dumps({"reply": globals()[function](*given), "added": added})


def load(text: str) -> int | None:
    """How many lines of a saved file were new, or None if it is no such file."""
    try:
        return storage.take_chosen(storage.current(), text, time.time())
    except ValueError:
        return None


def summary() -> dict[str, Any]:
    return standing_of(storage.current()).summary()


def start(kind: str) -> dict[str, str]:
    _quizzes[:] = [Quiz(kind, storage.current, _link)]
    return {"html": _quizzes[0].html()}


def act(action: str) -> dict[str, str]:
    return {"advice": _quizzes[0].act(**json.loads(action)), "html": _quizzes[0].html()}


def _link(lesson: Lesson, section: str) -> str:
    return f"{lesson.path.stem}.html{section and f'#at-{section}'}"


def check(name: str, cell: str, earlier: str) -> dict[str, Any]:
    """Run an exercise's cell, whose last line is the check. `earlier` lists the answers above it,
    as JSON. As in a notebook, the cell can call their functions, and the lesson's."""
    names: dict[str, Any] = {"np": np, "ek": ek, "input": _no_input}
    for text in [
        *(source(one) for one in lesson_cells(name) if not exercise_in(one)),
        *json.loads(earlier),
    ]:
        _define(text.translate(TYPOGRAPHY), names)
    for stale in (name, "answer"):
        names.pop(stale, None)
    typed, _, last = cell.translate(TYPOGRAPHY).rpartition("\n")
    with (
        contextlib.redirect_stdout(io.StringIO()) as printed,
        tempfile.TemporaryDirectory() as home,
        running(cell),
    ):
        file = Path(home, "answer.py")  # the tutor reads a function's source
        file.write_text(typed, encoding="utf-8")
        try:
            exec(compile(typed, file, "exec"), names)
            feedback: Feedback = eval(last, names)
        except NotOnThePage as library:
            said = f"Your answer needs {library}, which this page lacks, so it is not marked here."
            return {"text": f"{said} Use NumPy alone, or check it in the notebook."}
        except (Exception, SystemExit) as error:
            return {"text": _explained(error, name, file)}
    shown = _as_shown(feedback)
    if said := printed.getvalue().strip():
        shown["text"] += f"\nYour code printed: {said[:500]}"
    return shown


def check_in_advance(cell: str) -> dict[str, Any]:
    """For the build: a choice's verdict, and the `event` that it adds to a history, if any."""
    typed, _, last = cell.rpartition("\n")
    names, history = {"ek": ek}, History()
    storage.use(history)
    # Away from any history.jsonl of whoever is building the site.
    with tempfile.TemporaryDirectory() as empty, contextlib.chdir(empty), running(cell):
        exec(typed, names)
        shown = _as_shown(replace(eval(last, names), first_try=None))
    for line in history.lines():
        shown["event"] = {k: x for k, x in json.loads(line).items() if k not in ("id", "time")}
    return shown


def _as_shown(feedback: Feedback) -> dict[str, Any]:
    text = re.sub(r"For a hint, run \S+", "There are hints below.", repr(feedback))
    return {"text": text, "record": feedback._repr_mimebundle_()[RECORD_TYPE]}


def _no_input(*_: Any) -> None:
    raise RuntimeError("there is nobody to ask. Take out input()")


class NotOnThePage(BaseException):
    """Not an Exception, so that the grader does not take it for the reader's mistake."""


@dataclass
class Absent:
    """Stands for a name that a notebook would have imported."""

    library: str | None

    def __call__(self, *_: Any, **__: Any) -> NoReturn:
        raise NotOnThePage(self.library)

    __getattr__ = __call__


def _define(text: str, names: dict[str, Any]) -> None:
    """Add a cell's imports, functions and constants to `names`, without running the rest of it."""
    try:
        statements = ast.parse(text).body
    except SyntaxError:  # the reader was told so when they checked that cell
        return
    for one in filter(_is_definition, statements):
        try:
            exec(compile(ast.Module([one], []), "<earlier>", "exec"), names)
        except ImportError as error:
            imported = [alias.asname or alias.name for alias in getattr(one, "names", [])]
            names |= dict.fromkeys(imported, Absent(error.name))
        except NameError:  # a default or a decorator needs the lesson's data
            continue


def _is_definition(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign):
        return isinstance(statement.value, ast.Constant) and statement.value.value is not ...
    return isinstance(statement, ast.FunctionDef | ast.Import | ast.ImportFrom)


def _explained(error: BaseException, name: str, file: Path) -> str:
    """Why the cell did not get as far as its check."""
    if not getattr(bank.find(name), "parameters", None):
        return A_NUMBER
    if isinstance(error, ModuleNotFoundError):
        return f"This page has NumPy and Python's own modules, but not {error.name}."
    if isinstance(error, NameError) and error.name == name:
        return f"Keep the function's name, {name}, which is what the check looks for."
    if "invalid decimal literal" in str(error):
        return "A number runs into a name. To multiply, write a star: 2 * tp."
    steps = traceback.extract_tb(error.__traceback__)
    lines = [getattr(error, "lineno", 1), *(s.lineno for s in steps if s.filename == str(file))]
    return f"{type(error).__name__} at line {lines[-1]}: {getattr(error, 'msg', error)}"
