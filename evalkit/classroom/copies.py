"""A learner's own copies of the lessons: made once, and then kept up to date."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ..bundled import lessons, pages
from ..display.text import printable
from ..exercises import storage
from ..files.output import write_whole
from .merging import Notebook, fresh, is_current, merge
from .moving import Homes, Moved, homes_in, put_in, take_out

OLD_FILES = "before-update"
DAMAGED = (ValueError, KeyError, TypeError, AttributeError)  # from reading what is no notebook


class Update(NamedTuple):
    """What was done, and why any lesson was left as it was."""

    summary: str
    problems: list[str]


@dataclass
class Change:
    """What a copy is to become. `stored` is the old file, or None if there is none."""

    notebook: Notebook
    stored: bytes | None = None
    said: list[str] = field(default_factory=list)
    moves: list[Moved] = field(default_factory=list)  # work that leaves it


def copy_lessons(folder: Path) -> Update:
    """Copy the lessons that `folder` lacks, and update those that changed."""
    folder.mkdir(parents=True, exist_ok=True)
    course, changes, problems = {}, {}, dict[str, str]()

    @contextmanager
    def or_skip(name: str) -> Iterator[None]:  # one bad file must not hold up the rest
        try:
            yield
        except (ValueError, OSError) as error:
            problems[name] = f"Skipped {Path(name).stem}. {printable(error)}"

    for path in lessons():
        with or_skip(path.name):
            course[path.name] = _read_lesson(path)
    with or_skip(storage.FILE):
        _start_history(folder, [name for name in course if (folder / name).is_file()])
    homes = homes_in(course)
    for name, lesson in course.items():
        with or_skip(name):
            changes[name] = _change(folder / name, lesson, homes)
    for name, change in changes.items():
        for move in (move for move in change.moves if move.lesson in changes):
            to = changes[move.lesson]
            to.notebook = put_in(to.notebook, course[move.lesson], move)
            to.said.append(f"your work from {Path(name).stem} is here now")

    # Work is saved in its new lesson before it leaves the old one.
    for name, change in sorted(changes.items(), key=lambda item: bool(item[1].moves)):
        with or_skip(name):
            if failed := {move.lesson for move in change.moves} & problems.keys():
                raise ValueError(f"Some of your work in it must first move to {min(failed)}.")
            _save(folder / name, change)
    for page in pages():
        with or_skip(page.name):
            _copy_page(page, folder / page.name)

    done = {Path(name).stem: change for name, change in changes.items() if name not in problems}
    copied = [name for name, change in done.items() if change.stored is None]
    said = {name: "; ".join(dict.fromkeys(change.said)) for name, change in done.items()}
    updated = [f"  {name}: {words}." for name, words in said.items() if words]
    summary = _summary(printable(folder), copied, updated)
    if not summary and not problems:
        summary = f"The lessons in {printable(folder)} are up to date."
    return Update(summary, list(problems.values()))


def _start_history(folder: Path, copies: list[str]) -> None:
    """Make the file, with any results that the copies hold from before there was one."""
    (path := folder / storage.FILE).touch()
    history = storage.opened(path)
    for name in copies:
        with suppress(ValueError):  # the update reports a damaged copy
            storage.take_text(
                history, (folder / name).read_bytes(), (folder / name).stat().st_mtime
            )


def _summary(where: str, copied: list[str], updated: list[str]) -> str:
    lines = []
    if copied:
        which = "the lessons" if len(copied) == len(lessons()) else ", ".join(copied)
        lines.append(f"Copied {which} to {where}.")
    if updated:
        lines += [f"Updated in {where}. Each old file is in {OLD_FILES}, whole.", *updated]
    return "\n".join(lines)


def _read_lesson(path: Path) -> Notebook:
    """The course's own version. A `git pull` over an edit to it can leave conflict markers."""
    stored = path.read_bytes()
    if re.search(rb"^(<{7}|={7}|>{7})", stored, re.MULTILINE):
        raise ValueError(
            f"{path} has git's conflict markers. Resolve the conflict, then run this again."
        )
    try:
        lesson = json.loads(stored)
        fresh(lesson)
    except DAMAGED:
        raise ValueError(f"{path} is damaged. Download the course again.") from None
    return lesson


def _change(target: Path, lesson: Notebook, homes: Homes) -> Change:
    """Nothing is `said` of a copy that is new, or up to date."""
    if not target.exists():
        return Change(fresh(lesson))
    stored = target.read_bytes()
    try:
        copy = json.loads(stored)
        if is_current(copy, lesson):
            return Change(copy, stored)
        copy, moves = take_out(copy, lesson, target.name, homes)
        result, counts = merge(copy, lesson, target.name)
    except DAMAGED:
        return Change(fresh(lesson), stored, ["the file was damaged, so this is a fresh copy"])
    counts["of yours moved to another lesson"] = sum(move.size for move in moves)
    listed = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count)
    return Change(result, stored, [f"cells: {listed}" if listed else "outputs cleared"], moves)


def _save(target: Path, change: Change) -> None:
    if change.stored is not None:
        if not change.said:
            return
        _keep(target, change.stored)
    write_whole(target, json.dumps(change.notebook, indent=1, ensure_ascii=False) + "\n")


def _copy_page(page: Path, target: Path) -> None:
    """A learner may have made notes in the old one, so it is kept too."""
    text = page.read_text(encoding="utf-8")
    if target.exists():
        if (stored := target.read_bytes()) == text.encode():
            return
        _keep(target, stored)
    write_whole(target, text)


def _keep(target: Path, stored: bytes) -> None:
    version = f"{date.today()}_{hashlib.sha256(stored).hexdigest()[:6]}"
    kept = target.parent / OLD_FILES / f"{target.stem}_{version}{target.suffix}"
    kept.parent.mkdir(exist_ok=True)
    shutil.copy2(target, kept)
