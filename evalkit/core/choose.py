"""Choose a threshold. Choose it on one set of cases, and judge it on another with `Sweep.at`.

A required recall, precision, FAR or count is met on the cases given, never just approached.
Where thresholds are equally good, the one that accepts the fewest cases wins.
"""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..display.cells import amount, naming, number
from ..display.table import Displayed, Table
from ..inputs.arguments import check_count, check_number
from ..inputs.arrays import Array, plain
from .counts import Counts
from .registry import find
from .sweep import Sweep, check_sweeps

USUAL = ("precision", "recall", "fpr")


@dataclass(frozen=True, repr=False)
class OperatingPoint(Displayed):
    """A chosen `threshold`, and the `counts` it achieves on the cases it was chosen on."""

    threshold: float
    counts: Counts
    goal: str
    sweep: Sweep = field(compare=False)
    shown: tuple[str, ...] = USUAL

    def table(self) -> Table:
        """The threshold, its counts and its main rates."""
        c, metrics = self.counts, [find(name) for name in self.shown]
        header = ["threshold", "TP", "FN", "FP", "TN", *(m.title for m in metrics)]
        rates = [number(m.function(c)) for m in metrics]
        row = [self.sweep.cutoff(self.threshold), *map(amount, c), *rates]
        notes = [f"Undefined: {reason}." for m in self.shown if (reason := c.why_undefined(m))]
        tints = {(0, j): header[j] for j in range(1, 5)}
        return Table(self.goal + naming(c.pos_label), header, [row], notes, tints)

    def to_frame(self) -> Any:
        """The same row as a pandas data frame, unrounded."""
        return self.table().to_frame().reset_index()


def by_cost(s: Sweep, *, fn: float, fp: float) -> OperatingPoint:
    """The least total cost.

    Args:
        s: The scores to choose on.
        fn: The price of one false negative.
        fp: The price of one false positive.

    >>> s = evalkit.sweep([0, 1, 0, 1], [0.1, 0.3, 0.6, 0.9])
    >>> by_cost(s, fn=5, fp=1).threshold, by_cost(s, fn=1, fp=5).threshold
    (0.3, 0.9)
    """
    check_sweeps(s)
    return _best(s, -s.counts.cost(fn=fn, fp=fp), f"Least cost with FN {fn:g} and FP {fp:g}")


def by_recall(s: Sweep, at_least: float) -> OperatingPoint:
    """The strictest threshold that finds enough of the positives.

    Args:
        s: The scores to choose on.
        at_least: The recall required.
    """
    check_sweeps(s)
    enough = _reaches(s, s.counts.recall, check_number(at_least, "at_least", 0, 1))
    return _best(s, np.where(enough, 1, np.nan), f"Recall at least {at_least:g}")


def by_precision(s: Sweep, at_least: float) -> OperatingPoint:
    """The most recall with enough precision. Raises if no threshold has enough.

    Args:
        s: The scores to choose on.
        at_least: The precision required.
    """
    check_sweeps(s)
    precision = s.counts.precision
    enough = _reaches(s, precision, check_number(at_least, "at_least", 0, 1))
    if not enough.any():
        highest = np.floor(1e6 * np.nanmax(precision)) / 1e6  # so that asking for it works
        raise ValueError(
            f"No threshold has a precision of at least {at_least}; the highest is "
            f"{highest:g}. Ask for less, or improve the model."
        )
    return _best(s, np.where(enough, s.counts.recall, np.nan), f"Precision at least {at_least:g}")


def by_far(s: Sweep, at_most: float) -> OperatingPoint:
    """The lowest FRR with few enough false accepts, which may mean accepting nothing.

    Args:
        s: The scores to choose on.
        at_most: The FAR, or FPR, allowed.

    >>> by_far(evalkit.sweep([1, 1, 0, 0], [2, 3, 1, 3]), at_most=0).counts.frr
    1.0
    """
    check_sweeps(s)
    allowed = _reaches(s, check_number(at_most, "at_most", 0, 1), s.counts.far)
    merit = np.where(allowed, s.counts.recall, np.nan)
    return _best(s, merit, f"FAR at most {at_most:g}", shown=("far", "frr"))


def by_count(s: Sweep, at_most: float) -> OperatingPoint:
    """The highest-scoring cases, up to a fixed capacity. A tie that would pass it stays out.

    Args:
        s: The scores to choose on.
        at_most: How many cases may be accepted; or, with weights, how much weight.

    >>> s = evalkit.sweep([1, 0, 1, 0], [0.9, 0.6, 0.6, 0.1])
    >>> by_count(s, at_most=2).counts.accepted, by_count(s, at_most=3).counts.accepted
    (1, 3)
    """
    check_sweeps(s)
    check = check_count if s.weights is None else check_number  # 0.1 does not mean a tenth
    allowed = _reaches(s, check(at_most, "at_most", 0), s.counts.accepted)
    merit = np.where(allowed, s.counts.accepted, np.nan)
    return _best(s, merit, f"At most {at_most:g} accepted", shown=("precision", "recall", "lift"))


def by_youden(s: Sweep) -> OperatingPoint:
    """The highest TPR - FPR, which treats the two classes as equally important.

    Args:
        s: The scores to choose on.
    """
    check_sweeps(s)
    return _best(s, s.counts.youden, "Highest Youden's J")


def by_f1(s: Sweep) -> OperatingPoint:
    """The highest F1.

    Args:
        s: The scores to choose on.
    """
    check_sweeps(s)
    return _best(s, s.counts.f1, "Highest F1")


def _dust(s: Sweep) -> float:
    """How far rounding can move a rate, as a share of it. Sums of whole cases are exact."""
    return 0 if s.weights is None else len(s.weights) * np.finfo(float).eps


def _reaches(s: Sweep, value: Array | float, target: Array | float) -> Array:
    return np.asarray(value >= target * (1 - _dust(s)))


def _best(s: Sweep, merit: Array, goal: str, shown: tuple[str, ...] = USUAL) -> OperatingPoint:
    """The first threshold of the highest merit. A merit of nan rules a threshold out."""
    if np.isnan(float(s.thresholds[0])):
        merit[0] = np.nan
    if np.isnan(merit).all():
        raise ValueError(
            f"No threshold gives this: {goal}. Some scores are infinite, and every threshold "
            "accepts those. Replace them with finite scores."
        )
    top = np.nanmax(merit)
    tied = merit >= top - (1e-14 + _dust(s)) * abs(top)  # 0.3 - 0.1 and 0.4 - 0.2 are a tie
    i = int(tied.argmax())
    return OperatingPoint(plain(s.thresholds[i]), s.counts[i], goal, s, shown)
