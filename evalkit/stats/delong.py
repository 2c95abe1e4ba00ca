"""Intervals for AUC, and for the difference between two models' AUCs.

DeLong's textbook interval is the estimate plus or minus 1.96 standard errors. A small class
often lacks the few hard cases that hold most of the spread, so the standard error comes out too
small just when the AUC comes out too high. The default methods allow for that.
"""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.sweep import Sweep, sweep
from ..display.cells import Cell, naming, number, span
from ..display.table import Displayed, Table
from ..inputs.arguments import check_choice
from ..inputs.columns import check_aligned
from ..inputs.scored import scored_cases
from .intervals import WEIGHTED, Interval, check_level, special, t_value, undefined_note, z_value
from .placements import Placed, auc_variance

METHODS = {"adjusted": "adjusted DeLong", "delong": "DeLong"}
TOO_FEW = "it takes at least two cases of each class to measure a spread"


def auc_interval(
    y_true: Any,
    scores: Any,
    pos_label: Any = None,
    level: float = 0.95,
    *,
    lower_is_positive: bool = False,
    method: str = "adjusted",
) -> Interval:
    """AUC with its interval. The cases must be independent.

    Args:
        y_true: Each case's actual class.
        scores: Each case's score, or all of `predict_proba`'s columns.
        pos_label: The positive class; 1 or True if left out.
        level: How often intervals made this way should hold the truth.
        lower_is_positive: True for distances, and other scores that are low for positives.
        method: "adjusted" holds its level with few cases, or an AUC near 1. "delong" is the
            textbook interval, as in R's pROC.

    >>> y, scores = [0, 0, 0, 1, 1, 1], [1, 2, 4, 3, 5, 6]
    >>> auc_interval(y, scores).brief, auc_interval(y, scores, method="delong").span
    ('0.889 (0.261 to 0.995)', '0.581 to 1.000')
    """
    return sweep_interval(sweep(y_true, scores, pos_label, None, lower_is_positive), level, method)


def sweep_interval(s: Sweep, level: float = 0.95, method: str = "adjusted") -> Interval:
    """`auc_interval` for scores that are already swept."""
    check_choice(method, "method", METHODS)
    name, auc, z = "AUC" + naming(s.pos_label), s.auc, z_value(level)
    positives = int(np.count_nonzero(s.is_positive))
    negatives = len(s.scores) - positives
    if s.weights is not None or min(positives, negatives) < 2:
        reason = TOO_FEW if s.weights is None else WEIGHTED
        return Interval.undefined(name, auc, level, METHODS[method], reason)
    error = math.sqrt(auc_variance(s, positives, negatives))
    if method == "adjusted":
        low = _lower_end(auc, error, positives, negatives, level)
        high = 1 - _lower_end(1 - auc, error, positives, negatives, level)
    elif error > 0:
        low, high = max(auc - z * error, 0.0), min(auc + z * error, 1.0)
    else:
        cause = "the classes do not overlap" if auc in (0, 1) else "every case has the same score"
        reason = f"{cause}, so these cases show no spread to measure"
        return Interval.undefined(name, auc, level, METHODS[method], reason)
    return Interval(name, auc, low, high, level, METHODS[method])


def _lower_end(auc: float, error: float, positives: int, negatives: int, level: float) -> float:
    """The lowest of three lower ends, each of which falls short alone."""
    z, fewest = z_value(level), min(positives, negatives)
    ends = [_score_end(auc, positives, negatives, z)]
    if 0 < auc < 1:  # DeLong's interval for the log odds, which can never pass 0 or 1
        ends.append(auc / (auc + (1 - auc) * math.exp(z * error / (auc * (1 - auc)))))
    if auc > 0.5:  # the smaller class may lack a few cases that the model can only guess at
        unseen = (auc - 0.5) * z**2 / (fewest + z**2)
        ends.append(auc - math.hypot(z * error, unseen))
    return max(min(ends), 0.0)


def _score_end(auc: float, positives: int, negatives: int, z: float) -> float:
    """The lowest true AUC from which the one observed would be no surprise.

    This is Wilson's idea, as Newcombe applied it to AUC: the variance is Hanley and McNeil's,
    taken at the true value being tried, so it owes nothing to the sample's own spread.
    """
    low, high, others = 0.0, auc, (positives + negatives) / 2 - 1
    for _ in range(50):
        true = (low + high) / 2
        shared = 1 + others * ((1 - true) / (2 - true) + true / (1 + true))
        variance = true * (1 - true) * shared / (positives * negatives)
        low, high = (true, high) if auc - true > z * math.sqrt(variance) else (low, true)
    return low


@dataclass(frozen=True, repr=False)
class AUCComparison(Displayed):
    """Two AUCs from the same cases. `low` and `high` bound the `difference`, a - b, and `z` is
    that difference in standard errors. `p_value` is below 0.05 when a 95% interval leaves out 0."""

    auc_a: float
    auc_b: float
    low: float
    high: float
    z: float
    p_value: float
    level: float
    pos_label: Any
    method: str
    reason: str | None = None

    @property
    def difference(self) -> float:
        """The first AUC minus the second. Also `estimate`."""
        return self.auc_a - self.auc_b

    estimate = difference

    @property
    def span(self) -> Cell:
        """The two ends as text."""
        return span(self.low, self.high)

    def table(self) -> Table:
        """Both AUCs, their difference and the test."""
        rows = [
            ["AUC of a", number(self.auc_a)],
            ["AUC of b", number(self.auc_b)],
            ["difference, a - b", number(self.difference)],
            [f"{100 * self.level:g}% interval", self.span],
            ["z", number(self.z, 2)],
            ["p-value", number(self.p_value)],
        ]
        title = f"Paired {self.method} test" + naming(self.pos_label)
        return Table(title, rows=rows, notes=undefined_note(self.reason))


def compare_auc(
    y_true: Any,
    scores_a: Any,
    scores_b: Any,
    pos_label: Any = None,
    level: float = 0.95,
    *,
    lower_is_positive: bool = False,
    method: str = "adjusted",
) -> AUCComparison:
    """A paired, two-sided test of two models' AUCs on the same cases.

    Args:
        y_true: Each case's actual class.
        scores_a: The first model's scores.
        scores_b: The second model's, for the same cases.
        pos_label: The positive class; 1 or True if left out.
        level: How often intervals made this way should hold the truth.
        lower_is_positive: True if both models' scores are low for positives.
        method: "adjusted" holds its level with few cases. "delong" is the textbook test, as in
            R's pROC.

    >>> y = [0, 0, 0, 1, 1, 1]
    >>> round(compare_auc(y, [1, 2, 4, 3, 5, 6], [1, 5, 4, 3, 2, 6], method="delong").p_value, 2)
    0.22
    """
    check_level(level)
    check_choice(method, "method", METHODS)
    a = scored_cases(y_true, scores_a, pos_label, None, lower_is_positive, "scores_a")
    b = scored_cases(y_true, scores_b, pos_label, None, lower_is_positive, "scores_b")
    check_aligned(scores_a=scores_a, scores_b=scores_b)
    a.check_rankable()
    b.check_rankable()
    return paired_test(Placed.of(a, Sweep.of(a)), Placed.of(b, Sweep.of(b)), level, method)


def paired_test(
    a: Placed, b: Placed, level: float = 0.95, method: str = "adjusted"
) -> AUCComparison:
    """`compare_auc` for models that are already placed."""
    gap, error, freedom = a.sweep.auc - b.sweep.auc, math.nan, math.inf
    sides = [(a.as_positive - b.as_positive, a.is_positive)]
    sides.append((a.as_negative - b.as_negative, ~a.is_positive))
    sizes = np.array([np.count_nonzero(member) for _, member in sides])
    reason = TOO_FEW if sizes.min() < 2 else None
    if not reason:
        variances = np.array([_variance_of_mean(*side, gap, method) for side in sides])
        # The adjusted method also allows for one case on which the models part ways.
        if method == "adjusted" and variances.max() > 1e-30:
            variances[sizes.argmin()] += 0.5 / sizes.min() ** 2
        error = math.sqrt(variances.sum())
        if error > 1e-15 and method == "adjusted":  # Welch's degrees of freedom
            freedom = variances.sum() ** 2 / (variances**2 / (sizes - 1)).sum()
    if error <= 1e-15 and abs(gap) <= 1e-15:
        z, error = 0.0, math.nan
        reason = "no case separates the models, so there is no spread to measure"
    elif error <= 1e-15:
        z = error = math.nan
        reason = "the models differ alike on every case, so there is no spread"
    else:
        z = gap / error
    reach = t_value(level, freedom) * error
    low, high = np.clip([gap - reach, gap + reach], -1, 1).tolist()
    p_value = float(2 * special().stdtr(freedom, -abs(z)))
    names = a.sweep.pos_label, METHODS[method]
    return AUCComparison(a.sweep.auc, b.sweep.auc, low, high, z, p_value, level, *names, reason)


def _variance_of_mean(differences: Any, member: Any, gap: float, method: str) -> float:
    """One class's part of the variance, from how each case's placement differs between models.

    The adjusted method adds one case that the class might have held: a typical member of the
    other class, which is as hard a case as there is.
    """
    squares, size = (differences - gap) ** 2, int(np.count_nonzero(member))
    own = squares @ member
    stranger = (squares @ ~member) / (len(member) - size) if method == "adjusted" else 0
    return float(own + stranger) / (size - 1) / size
