"""Where a notebook's history is kept: in a file that `evalkit lessons` made, and nowhere else."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from .history import History

FILE = "history.jsonl"
_histories: dict[Path | None, History] = {}


def append(path: Path, lines: list[str]) -> None:
    """One write, so that two kernels do not mix their lines. It starts a new line, so that a line
    which was cut off spoils no other."""
    with path.open("ab", buffering=0) as file:
        file.write("".join(f"\n{line}" for line in lines).encode())


def file_here() -> Path | None:
    """A kernel starts in its notebook's folder. It keeps that history if it changes folder."""
    path = Path(FILE).absolute()
    return path if path.is_file() else next((x for x in _histories if x and x.is_file()), None)


def opened(path: Path) -> History:
    return _caught_up(History(partial(append, path)), path)


def _caught_up(history: History, path: Path) -> History:
    history.read(path.read_text("utf-8", "replace").split("\n"))
    return history


def current() -> History:
    """With whatever other kernels have added. With no file, it lasts until Python stops."""
    if (path := file_here()) is None:
        return _histories.setdefault(None, History())
    _histories[path] = _caught_up(_histories[path], path) if path in _histories else opened(path)
    return _histories[path]


def use(history: History) -> None:
    """For the site, where the page keeps the history."""
    _histories[None] = history


def take_text(history: History, text: str | bytes, saved_at: float) -> int:
    """Merge a saved notebook or file of answers."""
    try:
        return history.take_from(json.loads(text), saved_at)
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ValueError("That is not a whole notebook, or a saved file of answers.") from None


def take_chosen(history: History, text: str | bytes, saved_at: float) -> int:
    """The same for a file that the learner chose, which is the wrong one if it holds nothing."""
    is_empty = not take_text(History(), text, saved_at)
    if is_empty and "site_answers" not in json.loads(text).get("metadata", {}).get("evalkit", {}):
        raise ValueError("That notebook holds no history and no results. Choose another file.")
    return take_text(history, text, saved_at)


def as_notebook(history: History, student: str) -> str:
    """The file that the site saves too. `evalkit progress` takes the student's name from it."""
    code = f"student_id = {json.dumps(student, ensure_ascii=False)}" if student else ""
    unrun: dict[str, Any] = {"metadata": {}, "outputs": [], "execution_count": None}
    cells = [{"id": "start", "cell_type": "code", "source": code, **unrun}]
    about = {"evalkit": {"history": history.lines()}}
    notebook = {"cells": cells, "metadata": about, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, indent=1)
