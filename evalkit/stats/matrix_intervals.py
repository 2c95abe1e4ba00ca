"""Intervals for everything that a confusion matrix gives, from one set of draws."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

import numpy as np

from ..core.averages import REPORTED, accuracy, average
from ..core.confusion import ConfusionMatrix, Pairs
from ..inputs.arrays import Array
from ..inputs.classes import places
from .bootstrap import draw_values
from .class_trials import distinct_rows, fill_hat
from .ends import Draws
from .intervals import WEIGHTED, Interval, rate_interval
from .resample import Hat

KINDS = list(product(("macro", "weighted"), REPORTED))
WORK = 2_000_000  # units times draws; more units get fewer draws


@dataclass(frozen=True, eq=False)
class MatrixIntervals:
    """95% intervals for the classes in `labels`, and their averages. If cases come in clusters,
    `cases` holds the codes of each one's actual class, predicted class and cluster."""

    cm: ConfusionMatrix
    labels: Any
    cases: list[Array] | None = None

    @property
    def accuracy(self) -> Interval:
        plain = rate_interval(self.cm, "accuracy")
        return plain if self.cases is None else self._interval(plain, len(KINDS))

    def of_class(self, i: int) -> list[Interval]:
        """Precision, recall and F1 for `labels[i]`."""
        place = self._places[i]
        rates = [rate_interval(self.cm.per_class[place], metric) for metric in REPORTED]
        if self.cases is None:
            return rates
        rows = [len(KINDS) + 1 + i + len(self._places) * j for j in range(len(REPORTED))]
        return [self._interval(rate, row, place) for rate, row in zip(rates, rows, strict=True)]

    @cached_property
    def averages(self) -> dict[str, list[Interval]]:
        """Precision, recall and F1 for "macro" and for "weighted"."""
        results: dict[str, list[Interval]] = {how: [] for how, _ in KINDS}
        for row, (how, metric) in enumerate(KINDS):
            value = self.cm.average(metric, how, labels=self.labels)
            reason = WEIGHTED if self.cm.pairs.cases.dtype.kind == "f" else None
            reason = "a class's own value is 0/0" if math.isnan(value) else reason
            plain = Interval(
                f"{how} {metric}", value, math.nan, math.nan, 0.95, "bootstrap", reason
            )
            results[how].append(self._interval(plain, row))
        return results

    def _interval(self, plain: Interval, row: int, place: int | None = None) -> Interval:
        if plain.reason:
            return plain
        hat, values, strangers = self._drawn
        draws = Draws(plain.estimate, values[row], strangers, 0.95)
        ends = [*draws.middle()]
        if self.cases is not None:
            if (clusters := hat.independent_units([place])) < 2:
                reason = "a class's cases are all in one cluster"
                return Interval.undefined(plain.name, plain.estimate, 0.95, "bootstrap", reason)
            ends += draws.for_few_groups(clusters)
        if row < len(KINDS) and len(self.labels) > 2:
            ends = [*draws.for_many_classes(min(ends), max(ends))]
        low, high = np.clip([min(*ends, plain.estimate), max(*ends, plain.estimate)], 0, 1).tolist()
        return replace(plain, low=low, high=high, method="bootstrap")

    @cached_property
    def _places(self) -> Array:
        return np.array(places(self.labels, self.cm.labels))

    @cached_property
    def _drawn(self) -> tuple[Hat, Array, Array]:
        *units, copies = self.cm.pairs
        if self.cases is not None:
            units, copies = distinct_rows(self.cases)
        hat, (actual, predicted) = fill_hat(units[:2], copies, None, strangers=True)
        hat = hat if self.cases is None else replace(hat, groups=units[2])

        def measure(times: Array) -> Array:
            counts = Pairs(actual, predicted, times).per_class(len(self.cm.labels))
            chosen = counts[:, self._places]
            rows = [average(chosen, metric, how, math.nan) for how, metric in KINDS]
            if self.cases is not None:
                rows += [accuracy(counts), *(getattr(chosen, metric).T for metric in REPORTED)]
            return np.vstack(rows)

        resamples = min(max(WORK // len(actual), 200), 1000)
        return hat, *draw_values(hat, measure, resamples, np.random.default_rng(0), False)
