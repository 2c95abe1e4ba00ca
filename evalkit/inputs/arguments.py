"""Checks on single arguments, such as a level or the name of a method."""

import math
from collections.abc import Collection
from itertools import islice
from numbers import Real
from typing import Any

from .arrays import plain


def check_number(
    value: Any, name: str, low: float = -math.inf, high: float = math.inf, *, ends: bool = True
) -> Any:
    """One real number from `low` to `high`, as a Python value. `ends=False` excludes the ends."""
    number: Any = plain(value)
    if isinstance(number, Real) and (low <= number <= high if ends else low < number < high):  # type: ignore[operator]
        return number
    span = f" from {low:g} to {high:g}" if ends else f" above {low:g} and below {high:g}"
    span = "" if ends and (low, high) == (-math.inf, math.inf) else span
    raise ValueError(f"{name} is {value!r}. Pass one number{span}.")


def check_count(value: Any, name: str, low: int, high: float = math.inf) -> int:
    """One whole number from `low` to `high`."""
    number = check_number(value, name, low, high)
    if not float(number).is_integer():
        raise ValueError(f"{name} is {value!r}. Pass a whole number.")
    return int(number)


def check_choice(value: Any, name: str, choices: Collection[str]) -> None:
    """Refuse an option that is not among the choices, and list them."""
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} is {value!r}. Choose one of {listed(choices, len(choices))}.")


def listed(values: Collection[Any], most: int = 10) -> str:
    """Values for an error message, cut short when there are many."""
    shown = ", ".join(repr(value) for value in islice(values, most))
    return shown if len(values) <= most else f"{shown} and {len(values) - most:,} more"
