"""Intervals for a confusion matrix's macro and weighted averages, from one set of draws."""

import math
from itertools import product
from typing import Any

import numpy as np

from ..core.averages import REPORTED, average
from ..core.confusion import ConfusionMatrix, Pairs
from ..inputs.arrays import Array
from ..inputs.classes import places
from .bootstrap import draw_values
from .class_trials import fill_hat
from .ends import Draws
from .intervals import WEIGHTED, Interval

KINDS = list(product(("macro", "weighted"), REPORTED))
WORK = 2_000_000  # cells times draws; a matrix with more filled cells gets fewer draws


def average_intervals(cm: ConfusionMatrix, labels: Any = None) -> dict[str, list[Interval]]:
    """Each average's precision, recall and F1 over `labels`, or all classes, with 95% intervals."""
    is_weighted = cm.pairs.cases.dtype.kind == "f"
    if not is_weighted:
        values, strangers = _draw(cm, places(cm.labels if labels is None else labels, cm.labels))
    results: dict[str, list[Interval]] = {how: [] for how, _ in KINDS}
    for i, (how, metric) in enumerate(KINDS):
        name, estimate = f"{how} {metric}", cm.average(metric, how, labels=labels)
        if math.isnan(estimate) or is_weighted:
            reason = "a class's own value is 0/0" if math.isnan(estimate) else WEIGHTED
            results[how].append(Interval.undefined(name, estimate, 0.95, "bootstrap", reason))
            continue
        draws = Draws(estimate, values[i], strangers, 0.95)
        ends = draws.for_many_classes(*draws.middle()) if len(cm.labels) > 2 else draws.middle()
        low, high = max(min(*ends, estimate), 0.0), min(max(*ends, estimate), 1.0)
        results[how].append(Interval(name, estimate, float(low), float(high), 0.95, "bootstrap"))
    return results


def _draw(cm: ConfusionMatrix, chosen: list[int]) -> tuple[Array, Array]:
    rows, columns, cases = cm.pairs
    hat, (actual, predicted) = fill_hat([rows, columns], cases, None, strangers=True)
    kept = np.array(chosen)

    def measure(times: Array) -> Array:
        counts = Pairs(actual, predicted, times).per_class(len(cm.labels))[:, kept]
        return np.array([average(counts, metric, how, math.nan) for how, metric in KINDS])

    resamples = min(max(WORK // len(actual), 200), 1000)
    return draw_values(hat, measure, resamples, np.random.default_rng(0), stratify=False)
