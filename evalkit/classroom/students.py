"""Whose notebook is this? The answer is its path, less whatever only names the work."""

import re
from collections.abc import Sequence
from pathlib import Path

from ..bundled import lessons

WORK = r"notebooks|(my-)?lessons|submitted|untitled\d*|(lesson|week|hw|ps|homework|lab)[ _-]?\d+"
VERSION = r"copy\d+|\(\d+\)|\bcopy( of| \d+)?\b|副本|(?<![a-z])(final|solved|done|v\d+)$"
UPLOAD = r"(?<=_\d\d\d)(\d*)_\d{4,}$"  # Canvas follows a student's number with each upload's


def owners(paths: Sequence[Path], fallback: str) -> dict[Path, str]:
    """The student for each relative path. When in doubt, two files are two students.

    `s1/03_precision_recall_f1.ipynb`, `s1_03_precision_recall_f1.ipynb` and `week2/s1.ipynb` are
    all s1's. A suffix such as " (1)" marks a copy only inside a student's own folder: elsewhere
    it may be another student's download.
    """
    lesson = re.compile("|".join(path.stem for path in lessons()), re.IGNORECASE)

    def person(part: str) -> str:
        name = re.sub(UPLOAD, r"\1", lesson.sub("", part).strip(" _-."))
        return "" if re.fullmatch(WORK, name, re.IGNORECASE) else name

    spellings: dict[str, str] = {}
    result = {}
    for path in paths:
        folders = list(filter(None, map(person, path.parent.parts)))
        stem = person(path.stem)
        if folders and not person(re.sub(VERSION, "", stem, flags=re.IGNORECASE)):
            stem = ""
        name = "/".join(filter(None, [*folders, stem]))
        name = name or (fallback if lesson.fullmatch(path.stem) else path.stem)
        result[path] = spellings.setdefault(name.casefold(), name)
    return result
