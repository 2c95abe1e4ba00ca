"""Small NumPy helpers that every part shares."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Value: TypeAlias = Any  # one number, or an array with one for each class, threshold or draw

BLOCK = 1 << 15  # rows that fit in the processor's cache


def blocks(length: int, size: int = BLOCK) -> Iterator[slice]:
    """Cut a long job into pieces, so that its scratch arrays stay small and in cache."""
    return (slice(start, min(start + size, length)) for start in range(0, length, size))


def read_only(value: Value) -> Value:
    """Lock an array that evalkit owns, so that a result cannot change after the fact."""
    if isinstance(value, np.ndarray) and value.ndim:
        value.setflags(write=False)
        return value
    return value.item() if isinstance(value, (np.generic, np.ndarray)) else value


def plain(value: Any) -> Any:
    """Turn a NumPy scalar into the Python value it stands for."""
    return value.item() if isinstance(value, np.generic) else value
