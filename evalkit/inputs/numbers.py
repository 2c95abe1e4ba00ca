"""Columns of numbers: scores, weights and counts."""

import math
from collections.abc import Callable, Iterator
from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context, Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np

from .arguments import check_number
from .arrays import Array, Value, plain, read_only
from .columns import as_array, missing, one_per_case

EXACT_INTEGERS = 2**53  # float64 holds every whole number up to here


def as_numbers(values: Any, name: str) -> Array:
    """Real numbers in the type they came in, so that none is rounded. NaN is not looked for."""
    array = as_array(values, name)
    if array.dtype.kind in "iuf":
        if isinstance(values, list | tuple) and array.dtype.kind == "f" and array.ndim == 1:
            large = np.flatnonzero(np.abs(array) >= EXACT_INTEGERS)
            for position in large.tolist():
                _exact_float(values[position], name, position)
        return array
    if array.dtype.kind == "b":
        return array.view(np.uint8)
    items = np.asarray(values, dtype=object).reshape(array.shape)
    if all(isinstance(item, Integral) and abs(int(item)) < 2**63 for item in items.flat):
        return items.astype(np.int64)
    exact = [_exact_float(item, name, where[0]) for where, item in np.ndenumerate(items)]
    return np.reshape(exact, array.shape)


def _exact_float(item: Any, name: str, position: int) -> float:
    item = plain(item)
    if not isinstance(item, Real | Decimal):
        raise ValueError(
            f"{name} has {item!r} at position {position}, which is not a number. "
            "Pass one number for each case."
        )
    if isinstance(item, int) and (item.bit_length() > 1023 or float(item) != item):
        raise ValueError(
            f"{name} has a whole number at position {position} that would have to be rounded. "
            "Pass only floats, or only integers that fit in 64 bits."
        )
    return float(item)


def in_type_of(scores: Array, threshold: Any) -> Any:
    """A threshold rounded as the scores were, so that 0.7 accepts a float32 score of 0.7."""
    if scores.dtype.kind != "f" or scores.itemsize >= 8:
        return threshold
    with np.errstate(over="ignore"):
        return scores.dtype.type(threshold).item()


def reach(scores: Array, threshold: Any, lower_is_positive: bool) -> Array:
    """Which scores a threshold accepts. Integers are compared as integers, so none is rounded."""
    limit = in_type_of(scores, threshold)
    if scores.dtype.kind != "f" and math.isfinite(limit):
        limit = math.floor(limit) if lower_is_positive else math.ceil(limit)
    return scores <= limit if lower_is_positive else scores >= limit


def spellings(value: float) -> Iterator[tuple[str, float]]:
    """Ways to write a number, from four digits up to exact, each with the value it reads as."""
    if not isinstance(value, int) and math.isfinite(value):
        for digits in range(4 if abs(value) < 1e4 else 8, 17):
            for rounding in (ROUND_HALF_EVEN, ROUND_FLOOR, ROUND_CEILING):
                near = float(Context(digits, rounding).create_decimal(repr(float(value))))
                yield f"{near:.{digits}g}", near
    yield str(value), value


def refuse_nan(array: Array, name: str) -> None:
    """Raise if any value is NaN, naming the first."""
    if array.dtype.kind == "f" and np.isnan(array.min()):
        raise missing(name, "NaN", int(np.argwhere(np.isnan(array))[0, 0]))


def as_weights(sample_weight: Any) -> Array | None:
    """Case weights as float64, so that sums of them keep their precision."""
    if sample_weight is None:
        return None
    weights = one_per_case(as_numbers(sample_weight, "sample_weight"), "sample_weight")
    weights = weights.astype(np.float64, copy=False)
    check_weights(weights, lambda i, why: ValueError(f"sample_weight at position {i} {why}"))
    return weights


def check_weights(weights: Array, fault: Callable[[int, str], ValueError]) -> None:
    """Refuse unusable weights. `fault` makes the error from a position and the problem there."""
    if weights.min() >= 0 and 0 < weights.max() < math.inf:
        return
    if not weights.any():
        raise fault(0, "is 0, like every other weight. Give some case a weight.")
    position = int(np.argmin((weights >= 0) & np.isfinite(weights)))
    raise fault(position, f"has {weights[position]:g}. Weights must be finite and at least 0.")


def as_counts(**given: Any) -> dict[str, Value]:
    """Several counts by name: all numbers, or all arrays of one shape."""
    counts = {name: as_count(value, name) for name, value in given.items()}
    shapes = [np.shape(count) for count in counts.values()]
    if len(set(shapes) - {()}) > 1:
        raise ValueError(f"{', '.join(given)} have shapes {shapes}. Give them one shape.")
    if any(shapes):
        return {name: np.broadcast_to(count, max(shapes)) for name, count in counts.items()}
    return counts


def as_count(value: Any, name: str) -> Value:
    """A count or an array of counts, copied into a type wide enough to add them up."""
    if np.ndim(value) == 0:
        if (count := check_number(value, name, 0)) == math.inf:
            raise ValueError(f"{name} is infinite. Counts must be finite and at least 0.")
        return count
    array = as_numbers(value, name).reshape(np.shape(value))
    bad = ~((array >= 0) & np.isfinite(array))
    if bad.any():
        raise ValueError(f"{name} has {array[bad][0]}. Counts must be finite and at least 0.")
    fits = array.dtype.kind != "f" and array.sum(dtype=float) < 2**62
    return read_only(array.astype(np.int64 if fits else np.float64))


def refuse_improbable(values: Array, name: str) -> None:
    """Refuse numbers that cannot be probabilities."""
    if values.min() < 0 or values.max() > 1:
        position = int(np.argmax((values < 0) | (values > 1)))
        raise ValueError(
            f"{name} has {values[position]} at position {position}, outside 0 to 1. "
            "Calibration needs probabilities, such as those from predict_proba."
        )
