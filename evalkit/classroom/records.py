"""What one saved notebook says of its exercises, and of whose it is."""

import json
import re
from functools import cache
from typing import Any, NamedTuple

from ..exercises.feedback import (
    CORRECT,
    INCORRECT,
    NOT_ATTEMPTED,
    RECORD_TYPE,
    RECORD_VERSION,
    fingerprint_of,
)
from .merging import FIRST_RELEASE, Cell, delivered, exercise_in, source

NO_RESULT, CHANGED = "no saved result", "changed since checked"
_ID = re.compile(r"""^student_id *= *["']? *([^"'#\n]*[^\s"'#.])""", re.MULTILINE)


class Record(NamedTuple):
    exercise: str
    status: str
    mistake: str | None = None
    first_status: str | None = None
    first_mistake: str | None = None


class Work(NamedTuple):
    records: frozenset[Record]
    student_id: str | None


def read_work(data: bytes) -> Work:
    """A broken file raises ValueError with the cause."""
    try:
        notebook = {"metadata": {}} | json.loads(data)
        untouched = {*(delivered(notebook) or {}).values(), *_first_release()}
        code = [cell for cell in notebook["cells"] if cell.get("cell_type", "code") == "code"]
        records = [record for cell in code for record in _records(cell, untouched)]
        ids = {found for cell in code for found in _ID.findall(source(cell))}
        return Work(frozenset(records), ids.pop() if len(ids) == 1 else None)
    except (json.JSONDecodeError, UnicodeError, RecursionError):
        raise ValueError("it is damaged or cut short") from None
    except (KeyError, TypeError, AttributeError):
        raise ValueError("it is not laid out as a notebook") from None


@cache
def _first_release() -> set[str]:
    return {
        one for cells in json.loads(FIRST_RELEASE.read_bytes()).values() for one in cells.values()
    }


def _records(cell: Cell, untouched: set[str]) -> list[Record]:
    """The results in a cell's outputs, or what their absence means."""
    bundles, now = (
        [o.get("data", {}) for o in cell.get("outputs", [])],
        fingerprint_of(source(cell)),
    )
    found = [_record(bundle[RECORD_TYPE], now) for bundle in bundles if RECORD_TYPE in bundle]
    if not found and (name := exercise_in({"cell_type": "code"} | cell)):
        return [Record(name, NOT_ATTEMPTED if now in untouched else NO_RESULT)]
    return found


def _record(stored: dict[str, Any], cell: str) -> Record:
    if stored["version"] != RECORD_VERSION:
        raise ValueError(f"its results are in format {stored['version']!r}; upgrade evalkit")
    if stored["status"] not in (CORRECT, INCORRECT, NOT_ATTEMPTED):
        raise ValueError(f"it has the unknown status {stored['status']!r}")
    now = (
        (stored["status"], stored["mistake"])
        if stored.get("cell", cell) == cell
        else (CHANGED, None)
    )
    first = stored.get("first_try") or {}
    texts = [str(x) if x else None for x in (now[1], first.get("status"), first.get("mistake"))]
    return Record(str(stored["exercise"]), now[0], *texts)
