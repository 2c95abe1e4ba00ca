"""A learner's own copies of the lessons."""

import shutil
from pathlib import Path

from ..bundled import lessons


def copy_lessons(folder: Path) -> tuple[list[Path], list[Path]]:
    """Copy the lessons that `folder` lacks. Returns the files copied, and those left alone."""
    folder.mkdir(parents=True, exist_ok=True)
    copied, kept = [], []
    for lesson in lessons():
        target = folder / lesson.name
        if target.exists() or target.is_symlink():
            kept.append(target)
        else:
            copied.append(shutil.copyfile(lesson, target))
    return copied, kept
