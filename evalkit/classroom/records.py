"""The records that `check` left in one saved notebook."""

import json
from pathlib import Path
from typing import NamedTuple

from ..exercises.feedback import CORRECT, INCORRECT, NOT_ATTEMPTED, RECORD_TYPE, RECORD_VERSION

MAX_BYTES = 200 * 1024**2


class Record(NamedTuple):
    exercise: str
    status: str
    mistake: str | None


def read_records(path: Path) -> list[Record]:
    """Every record in the notebook's outputs. A broken file raises ValueError with the cause."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES // 1024**2} MB")
        cells = json.loads(path.read_bytes())["cells"]
        bundles = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
        return [_record(bundle[RECORD_TYPE]) for bundle in bundles if RECORD_TYPE in bundle]
    except OSError as error:
        raise ValueError(error.strerror) from None
    except (json.JSONDecodeError, UnicodeError, RecursionError):
        raise ValueError("it is damaged or cut short") from None
    except (KeyError, TypeError, AttributeError):
        raise ValueError("it is not laid out as a notebook") from None


def _record(stored: dict[str, object]) -> Record:
    if stored["version"] != RECORD_VERSION:
        raise ValueError(f"its results are in format {stored['version']!r}; upgrade evalkit")
    if stored["status"] not in (CORRECT, INCORRECT, NOT_ATTEMPTED):
        raise ValueError(f"it has the unknown status {stored['status']!r}")
    mistake = stored["mistake"]
    return Record(str(stored["exercise"]), str(stored["status"]), str(mistake) if mistake else None)
