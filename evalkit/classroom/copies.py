"""A learner's own copies of the lessons: made once, and then kept up to date."""

import hashlib
import json
import shutil
from datetime import date
from pathlib import Path

from ..bundled import lessons
from ..display.text import printable
from ..files.output import write_whole
from .merging import Notebook, fresh, is_current, merge

OLD_FILES = "before-update"


def copy_lessons(folder: Path) -> str:
    """Copy the lessons that `folder` lacks, update those that changed, and say what was done."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, updated = [], []
    for path in lessons():
        target, lesson = folder / path.name, json.loads(path.read_bytes())
        if not target.exists():
            _save(target, fresh(lesson))
            copied.append(path.stem)
        elif change := _update(target, lesson):
            updated.append(f"  {path.stem}: {change}.")
    where, lines = printable(folder), []
    if copied:
        which = "the lessons" if len(copied) == len(lessons()) else ", ".join(copied)
        lines.append(f"Copied {which} to {where}.")
    if updated:
        lines += [f"Updated in {where}. Each old file is in {OLD_FILES}, whole.", *updated]
    return "\n".join(lines) or f"The lessons in {where} are up to date."


def _update(target: Path, lesson: Notebook) -> str | None:
    """Bring one copy up to date. Returns what changed, if anything did."""
    stored = target.read_bytes()
    try:
        copy = json.loads(stored)
        if is_current(copy, lesson):
            return None
        result, counts = merge(copy, lesson, target.name)
        listed = ", ".join(f"{count} {kind}" for kind, count in counts.items() if count)
        change = f"cells: {listed}" if listed else "outputs cleared"
    except (ValueError, KeyError, TypeError, AttributeError):
        result, change = fresh(lesson), "the file was damaged, so this is a fresh copy"
    version = f"{date.today()}_{hashlib.sha256(stored).hexdigest()[:6]}"
    kept = target.parent / OLD_FILES / f"{target.stem}_{version}.ipynb"
    kept.parent.mkdir(exist_ok=True)
    shutil.copy2(target, kept)
    _save(target, result)
    return change


def _save(target: Path, notebook: Notebook) -> None:
    write_whole(target, json.dumps(notebook, indent=1, ensure_ascii=False) + "\n")
