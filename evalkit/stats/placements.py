"""A case's *placement* is the share of the other class that it is ranked correctly against.

AUC is the mean placement of either class, so the spread of the placements gives its standard
error. That is DeLong's method.
"""

from dataclasses import dataclass

import numpy as np

from ..core.curves import cuts
from ..core.fast import order_of
from ..core.sweep import Sweep
from ..inputs.arrays import Array
from ..inputs.scored import ScoredCases


def _at_each_score(tp: Array, fp: Array, positives: int, negatives: int) -> tuple[Array, Array]:
    """The placement of a positive, and of a negative, at each step of a curve. Ties count half."""
    return 1 - (fp[1:] + fp[:-1]) / (2 * negatives), (tp[1:] + tp[:-1]) / (2 * positives)


def auc_variance(s: Sweep, positives: int, negatives: int) -> float:
    """The variance of a sweep's AUC."""
    pos_squares = neg_squares = 0.0
    for tp, fp in s.pieces():
        pos, neg = _at_each_score(tp, fp, positives, negatives)
        pos_squares += np.diff(tp) @ (pos - s.auc) ** 2
        neg_squares += np.diff(fp) @ (neg - s.auc) ** 2
    return pos_squares / positives / (positives - 1) + neg_squares / negatives / (negatives - 1)


@dataclass(frozen=True, eq=False)
class Placed:
    """One model's cases in the caller's order, so that two models pair up.

    `as_positive` is each case's placement if it were a positive, and `as_negative` likewise.
    """

    sweep: Sweep
    is_positive: Array
    as_positive: Array
    as_negative: Array

    @classmethod
    def of(cls, cases: ScoredCases, s: Sweep) -> "Placed":
        c = s.counts
        step = np.empty(len(s.scores), dtype=np.intp)
        step[order_of(cases.scores, s.lower_is_positive)] = np.repeat(
            np.arange(len(c.tp) - 1), np.diff(cuts(s.scores))
        )
        pos, neg = _at_each_score(c.tp, c.fp, c.tp[-1], c.fp[-1])
        return cls(s, cases.is_positive, pos.take(step), neg.take(step))
