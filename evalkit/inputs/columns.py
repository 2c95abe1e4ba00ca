"""Any list, array or column as an array with one entry for each case."""

from itertools import combinations
from typing import Any

import numpy as np

from .arrays import Array


def as_array(values: Any, name: str) -> Array:
    """Any list, array or column as a non-empty array. A one-column table counts as a column."""
    if hasattr(values, "mask") and isinstance(values, np.ma.MaskedArray) and values.mask.any():
        raise missing(name, "a masked value", int(np.argwhere(values.mask)[0, 0]))
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of different lengths. Pass one value a case.") from None
    if array.ndim == 0:
        kind = type(values).__name__
        raise ValueError(f"{name} is a single {kind}. Pass a list, array or column of cases.")
    if array.size == 0:
        raise ValueError(f"{name} is empty. Pass at least one case.")
    return array[:, 0] if array.shape[1:] == (1,) else array


def missing(name: str, found: str, position: int) -> ValueError:
    """The error for a missing value. evalkit never drops a row on the caller's behalf."""
    return ValueError(
        f"{name} has a missing value ({found}) at position {position}. "
        "Fill it in, or remove that case from every input."
    )


def one_per_case(array: Array, name: str) -> Array:
    """Refuse a table where a single column is needed."""
    if array.ndim != 1:
        raise ValueError(f"{name} has shape {array.shape}. Pass one value for each case.")
    return array


def check_aligned(**columns: Any) -> None:
    """Refuse inputs whose rows cannot be the same cases in the same order."""
    given = [(name, column) for name, column in columns.items() if column is not None]
    for (name, column), (other_name, other) in combinations(given, 2):
        if len(column) != len(other):
            raise ValueError(
                f"{name} has {len(column)} cases but {other_name} has {len(other)}. "
                "Pass one value for each case, in the same order."
            )
        if _shuffled(getattr(column, "index", None), getattr(other, "index", None)):
            raise ValueError(
                f"{name} and {other_name} have the same index values in another order, so "
                f"their rows do not match. Pass {other_name}.loc[{name}.index] to match them by "
                "index, or .to_numpy() to match them by position."
            )


def _shuffled(index: Any, other: Any) -> bool:
    if not (hasattr(index, "equals") and hasattr(other, "equals")) or index.equals(other):
        return False
    same_shape = index.nlevels == other.nlevels
    return bool(same_shape and index.isin(other).all() and other.isin(index).all())
