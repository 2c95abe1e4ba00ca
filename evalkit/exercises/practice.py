"""What a learner calls to review, to test themselves, and to see where they stand."""

from pathlib import Path
from typing import Any

from ..bundled import course
from . import storage
from .feedback import Text, announce
from .history import FINAL, PLACEMENT, REVIEW

NOT_KEPT = "Nothing is saved here: `evalkit lessons` did not make this folder."


def _quiz(kind: str) -> Any:
    from .widgets import QuizWidget  # not at the top: a browser's Python has no widgets

    return QuizWidget(kind)


def review() -> Any:
    """About ten minutes of mixed questions, with fresh numbers, on the lessons you have done."""
    return _quiz(REVIEW)


def placement_test() -> Any:
    """A question on each of the spine's main lessons, to say which you can skip."""
    return _quiz(PLACEMENT)


def final_test() -> Any:
    """Twenty fresh questions on the whole spine. Take it as often as you like."""
    return _quiz(FINAL)


def predict(name: str) -> Any:
    """Commit to a prediction, and then see the result beside it. It is never marked.

    Args:
        name: The ID of the cell that asks for it.
    """
    from .widgets import PredictionWidget

    return PredictionWidget(name)


def progress(lesson: str | None = None) -> Text:
    """What you have done, what is due for review, and what to do next.

    Args:
        lesson: A lesson's number, such as "05", to show only that one.
    """
    from .standing import standing_of

    titles = {one.number: f"{one.number} {one.title}" for one in course().lessons}
    if lesson is not None and lesson not in titles:
        raise ValueError(f'There is no lesson {lesson!r}. Give its number in quotes, such as "05".')
    history = storage.current()
    summary, lines, all_due = standing_of(history).summary(), [], 0
    for number, one in summary["lessons"].items():
        due = sum(time <= history.clock() for time in one["due"])
        all_due += due
        if number == lesson or (lesson is None and one["said"]):
            said = (one["said"] or "no exercise is right yet") + f"; {due} to review" * bool(due)
            lines.append(f"{titles[number]}\n  {said}")
    if all_due:
        lines.append(f"Due for review, in all lessons: {all_due}. Run ek.exercises.review()")
    after = summary["next"]
    if lesson is None:
        lines.append(f"Next: {after['title']}" if after else "Next: run ek.exercises.final_test()")
    if history.unread:
        lines.append(
            f"Lines of {storage.FILE} that were not read: {len(history.unread)}. They are kept."
        )
    return announce(Text("\n".join(lines + [NOT_KEPT] * (not storage.file_here()))))


def save_history(path: str | Path = "answers.ipynb", student: str = "") -> Text:
    """Write your history as one file, to load on the site or to hand to a teacher.

    Args:
        path: Where to write it. It must be a new file.
        student: Your name or student ID, for a teacher.
    """
    text = storage.as_notebook(storage.current(), student)
    try:
        with Path(path).open("x", encoding="utf-8") as file:
            file.write(text)
    except FileExistsError:
        raise ValueError(
            f'{path} is there already. Pass a new name, such as "new.ipynb".'
        ) from None
    return announce(Text(f"Saved your history as {path}."))


def load_history(path: str | Path) -> Text:
    """Add the history in a saved file to yours. Nothing is lost, and nothing is counted twice.

    Args:
        path: A file from the site's contents page, or from `save_history`.
    """
    file = Path(path)
    added = storage.take_chosen(storage.current(), file.read_bytes(), file.stat().st_mtime)
    said = f"New entries in your history: {added}."
    return announce(Text(said if storage.file_here() else f"{said}\n{NOT_KEPT}"))
