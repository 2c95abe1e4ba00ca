"""Confidence intervals, and Wilson's interval for anything that is a share of cases."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from statistics import NormalDist
from typing import Any

from ..core.confusion import ConfusionMatrix
from ..core.counts import Counts, ratio
from ..core.registry import find
from ..display.cells import Cell, naming, number, span
from ..display.table import Displayed, Table
from ..inputs.arguments import check_count, check_number
from ..inputs.classes import binary_pair

FEW = 3
WEIGHTED = "weighted counts do not say how many cases there are"


@dataclass(frozen=True, repr=False)
class Interval(Displayed):
    """An `estimate` with its `low` and `high` ends. If they are nan, `reason` says why."""

    name: str
    estimate: float
    low: float
    high: float
    level: float
    method: str
    reason: str | None = None

    @classmethod
    def undefined(
        cls, name: str, estimate: float, level: float, method: str, reason: str
    ) -> "Interval":
        """An estimate whose uncertainty the data cannot measure."""
        return cls(name, estimate, math.nan, math.nan, level, method, reason)

    @property
    def below(self) -> float:
        """How far it reaches below the estimate."""
        return self.estimate - self.low

    @property
    def above(self) -> float:
        """How far it reaches above the estimate."""
        return self.high - self.estimate

    @property
    def span(self) -> Cell:
        """The two ends as text."""
        return span(self.low, self.high)

    @property
    def brief(self) -> Cell:
        """The estimate and its ends, for one cell of a table."""
        text = number(self.estimate) + ("" if self.reason else f" ({self.span})")
        return Cell(text, self.estimate, (self.low, self.high))

    def table(self) -> Table:
        """The estimate above its interval."""
        title = f"{100 * self.level:g}% interval ({self.method})"
        rows = [["estimate", number(self.estimate)], [title, self.span]]
        return Table(self.name, rows=rows, notes=undefined_note(self.reason))

    def to_frame(self) -> Any:
        """One row, with the columns estimate, low and high."""
        figures = [number(x) for x in (self.estimate, self.low, self.high)]
        return Table("", ["", "estimate", "low", "high"], [[self.name, *figures]]).to_frame()


def undefined_note(reason: str | None) -> list[str]:
    """The footnote that goes with an undefined result."""
    return [f"Undefined: {reason}."] if reason else []


def why_undefined(results: Iterable[Interval]) -> list[str]:
    """A footnote for each reason why some of a table's figures, or their intervals, are missing."""
    notes = (
        f"{'Undefined' if math.isnan(r.estimate) else 'No interval'} where {r.reason}."
        for r in results
        if r.reason
    )
    return list(dict.fromkeys(notes))


def special() -> Any:
    """SciPy's special functions. Loading them takes longer than a small report, so it waits."""
    return import_module("scipy.special")


def check_level(level: float) -> float:
    """A confidence level such as 0.95."""
    return float(check_number(level, "level", 0, 1, ends=False))


def z_value(level: float) -> float:
    """How many standard errors an interval reaches on each side: 1.96 for 95%."""
    return NormalDist().inv_cdf((1 + check_level(level)) / 2)


def t_value(level: float, freedom: float) -> float:
    """The same when the standard error is itself an estimate, from `freedom` + 1 values."""
    return float(special().stdtrit(freedom, (1 + level) / 2))


def wilson(successes: int, trials: int, level: float = 0.95) -> Interval:
    """Wilson's interval for a share. It stays within 0 to 1 and works for small counts.

    Args:
        successes: How many cases had the outcome.
        trials: How many cases there were.
        level: How often intervals made this way should hold the truth.

    >>> wilson(148, 268).span
    '0.492 to 0.611'
    """
    n, z = check_count(trials, "trials", 0), z_value(level)
    k = check_count(successes, "successes", 0, n)
    name = f"{k} of {n}"
    if n == 0:
        return Interval.undefined(name, math.nan, level, "Wilson", "there are no cases")
    centre = (k + z**2 / 2) / (n + z**2)
    reach = z * math.sqrt(k * (n - k) / n + z**2 / 4) / (n + z**2)
    low, high = centre - reach if k else 0.0, centre + reach if k < n else 1.0
    return Interval(name, ratio(k, n), low, high, level, "Wilson")


def share_interval(successes: int, trials: int, level: float = 0.95) -> Interval:
    """Wilson's interval, mended where it covers as little as 84%: with only a few cases of one
    outcome, its end on their side is too far from 0, and the Poisson bound is used instead."""
    result = wilson(successes, trials, level)

    def least(cases: int) -> float:
        return _least_mean(int(cases), level) / trials if 0 < cases <= FEW else 1

    if result.reason:
        return result
    low, high = min(result.low, least(successes)), max(result.high, 1 - least(trials - successes))
    return replace(result, low=float(low), high=float(high))


@cache
def _least_mean(seen: int, level: float) -> float:
    """The lowest mean of a Poisson count from which so many cases would be no surprise."""
    low, high = 0.0, float(seen)
    for _ in range(50):
        mean = (low + high) / 2
        fewer = math.exp(-mean) * sum(mean**k / math.factorial(k) for k in range(seen))
        low, high = (mean, high) if 1 - fewer < (1 - level) / 2 else (low, mean)
    return low


def rate_interval(counts: Any, metric: str, level: float = 0.95) -> Interval:
    """Wilson's interval for a rate, widened a little where three cases or fewer go one way.

    Args:
        counts: `Counts` of whole cases, a `ConfusionMatrix`, or a chosen threshold.
        metric: A metric that is a share of cases, such as "recall", or "f1".
        level: How often intervals made this way should hold the truth.

    >>> rate_interval(evalkit.Counts(tp=148, fn=120, fp=53, tn=447), "precision").span
    '0.671 to 0.792'
    """
    rate = find(metric, "counts")
    if not (rate.share_of or rate.name == "f1"):
        raise ValueError(f"{rate.title} is not a share of cases. Use evalkit.bootstrap for it.")
    if isinstance(counts, ConfusionMatrix):
        c = counts.per_class
        whole = Counts._of(c.tp.sum(), c.fn.sum(), 0, 0)  # right and wrong, whatever the class
        if not (rate.over_classes or binary_pair(counts.labels)):
            raise ValueError(
                f"Whose {rate.title}? Pass one class's counts, as in cm.counts(label)."
            )
        counts = whole if rate.over_classes else counts.counts()
    counts = getattr(counts, "counts", counts)
    if not isinstance(counts, Counts):
        raise ValueError(f"counts is a {type(counts).__name__}. Pass Counts, such as s.at(0.5).")
    name, estimate = rate.title + naming(counts.pos_label), rate.function(counts)
    reason = counts.why_undefined(metric)
    if reason or not all(isinstance(count, int) for count in counts):
        return Interval.undefined(name, estimate, check_level(level), "Wilson", reason or WEIGHTED)
    if rate.share_of:
        trials = getattr(counts, rate.share_of)
        return replace(share_interval(round(estimate * trials), trials, level), name=name)
    # F1 rises with a true share, TP out of TP + FN + FP, so it takes that share's interval.
    share = share_interval(counts.tp, counts.accepted + counts.fn, level)
    low, high = (Counts._of(end, 1 - end, 0, 0).f1 for end in (share.low, share.high))
    return Interval(name, estimate, low, high, level, "Wilson")


def difference(a: Interval, b: Interval, name: str) -> Interval:
    """Newcombe's interval for a - b, where the two rates come from separate cases."""
    gap = a.estimate - b.estimate
    if reason := a.reason or b.reason:
        return Interval.undefined(name, gap, a.level, "Newcombe", reason)
    low = gap - math.hypot(a.below, b.above)
    high = gap + math.hypot(a.above, b.below)
    return Interval(name, gap, low, high, a.level, "Newcombe")
