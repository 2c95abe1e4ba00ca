"""What the bootstrap works on: a hat of units, and a way to measure each model on a draw."""

import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from numbers import Real
from typing import Any

import numpy as np

from ..core.registry import Metric
from ..inputs.arrays import Array, plain
from .resample import Hat

Measure = Callable[[Array], Array]  # from a row of counts for each draw to a value for each


def as_figure(value: Any) -> float:
    if not isinstance(plain(value), Real):
        raise ValueError(
            f"The metric returned a {type(value).__name__}. It must return one number."
        )
    return float(value)


@dataclass(eq=False)
class Trial:
    """`metric` is None for a user's own function. `rests_on` lists the classes whose sizes limit
    what the draws can show, as `Hat.independent_units` takes them."""

    hat: Hat
    metric: Metric | None
    pos_label: Any
    rests_on: list[int | None]
    is_scored: bool = False
    many_classes: bool = False
    is_undefined: bool = False  # on the real cases, whatever a draw may give
    measures: list[Measure] = field(default_factory=list)
    failures: list[Exception] = field(default_factory=list)

    def draw_by_draw(self, function: Callable[[Array], float]) -> Measure:
        """Measure with a user's function. An error on the real cases, which come first, is the
        user's to see. One on a draw only makes that draw undefined."""
        has_worked = False

        def measure(draws: Iterable[Array]) -> Array:
            nonlocal has_worked
            values = []
            for times in draws:
                try:
                    values.append(as_figure(function(times)))
                except Exception as error:
                    if not has_worked:
                        raise
                    self.failures.append(error)
                    values.append(math.nan)
                has_worked = True
            return np.array(values)

        return measure
