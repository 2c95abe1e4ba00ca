"""From ranked cases to a curve, and from a curve to its area.

A curve is two arrays, TP and FP, with an entry for each threshold from accept-nothing to
accept-all. The areas take it as a series of pieces, so that a long one need never be held whole.
The arrays may have a row for each of several bootstrap draws.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from ..inputs.arrays import Array, Value
from .counts import ratio
from .registry import metric

Curve: TypeAlias = tuple[Array, Array]


def running_total(values: Array) -> Array:
    """The sum of the first 0, 1, 2, ... values: [1, 0, 1] gives [0, 1, 1, 2]."""
    kind = np.float64 if values.dtype.kind == "f" else np.int64
    totals = np.empty((*values.shape[:-1], values.shape[-1] + 1), kind)
    totals[..., 0], totals[..., 1:] = 0, values
    return totals.cumsum(axis=-1, out=totals)


def cuts(ranked: Array) -> Array:
    """Where a threshold can fall, which is never between tied scores: [7, 5, 5] gives [0, 1, 3]."""
    can_cut = np.ones(len(ranked) + 1, dtype=bool)
    np.not_equal(ranked[1:], ranked[:-1], out=can_cut[1:-1])
    return can_cut.nonzero()[0]


def curve(ranked: Array, is_positive: Array, weights: Array | None = None) -> Curve:
    """Go down the ranking, accepting one score after another, and count each class so far."""
    accepted = cuts(ranked)

    def at_cuts(totals: Array) -> Array:
        return totals if len(totals) == len(accepted) else totals.take(accepted)

    if weights is None:
        tp = at_cuts(running_total(is_positive))
        return tp, accepted - tp
    tp, fp = (at_cuts(running_total(weights * side)) for side in (is_positive, ~is_positive))
    return tp, fp


@metric("AUC", "the area under the ROC curve", needs="curve", ignores_class_sizes=True,
        also=("ROC AUC", "AUROC", "c-statistic"))  # fmt: skip
def auc(pieces: Iterable[Curve]) -> Value:
    """Add up the trapezoids under the ROC curve. Its last point holds the two class sizes."""
    area = 0.0
    for tp, fp in pieces:
        widths = fp[..., 1:] - fp[..., :-1]
        area += (np.vecdot(widths, tp[..., :-1]) + np.vecdot(widths, tp[..., 1:])) / 2
    return np.minimum(ratio(area, 1.0 * tp[..., -1] * fp[..., -1]), 1)  # weights can overshoot


@metric("average precision", "Σ recall gained × precision", needs="curve", also=("AP",))
def average_precision(pieces: Iterable[Curve]) -> Value:
    """Add up the steps under the precision-recall curve."""
    area = 0.0
    for tp, fp in pieces:
        precision = tp / (tp + fp + 1e-300)  # 0, not 0/0, while nothing is accepted
        area += np.vecdot(tp[..., 1:] - tp[..., :-1], precision[..., 1:])
    return np.minimum(ratio(area, tp[..., -1]), 1)


def partial_auc(fpr: Array, tpr: Array, max_fpr: float) -> float:
    """The area under the ROC curve from FPR 0 to `max_fpr`."""
    stop = int(fpr.searchsorted(max_fpr))
    x, y = fpr[: stop + 1].copy(), tpr[: stop + 1].copy()
    y[-1], x[-1] = np.interp(max_fpr, x[-2:], y[-2:]), max_fpr
    return float(np.trapezoid(y, x))


def hull(x: Array, y: Array, wanted: Callable[[int, int], bool] | None = None) -> list[int]:
    """The places of the corners of a rubber band stretched over a rising curve.

    Start with the line from end to end, and pull it out to the farthest point, again and again,
    until none lies beyond. A stretch from `a` to `b` is left slack unless `wanted(a, b)`.
    """
    corners, stretches = {0, len(x) - 1}, [(0, len(x) - 1)]
    while stretches:
        a, b = stretches.pop()
        if b - a < 2 or (wanted and not wanted(a, b)):
            continue
        beyond = (y[a + 1 : b] - y[a]) * float(x[b] - x[a])
        beyond -= (x[a + 1 : b] - x[a]) * float(y[b] - y[a])
        if beyond.max() > 0:
            corners.add(corner := a + 1 + int(beyond.argmax()))
            stretches += [(a, corner), (corner, b)]
    return sorted(corners)
