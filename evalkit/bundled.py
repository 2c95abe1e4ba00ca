"""Where the lessons and data that ship with evalkit are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries notebooks/ and data/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent

DATA = _ROOT / "data"


def lessons() -> list[Path]:
    """The lesson notebooks, in order."""
    return sorted((_ROOT / "notebooks").glob("[0-9][0-9]*_*.ipynb"))


def number_of(lesson: Path) -> str:
    """A lesson's number, such as "05" or "12b"."""
    return lesson.name.partition("_")[0]
