"""From a metric's value on each draw to the two ends of its interval.

The textbook interval is the middle 95% of the draws. Drawing strangers (see `resample.py`) makes
that hold for one model on independent cases. Three other settings need it widened.
`docs/intervals.md` has the simulations behind each constant.
"""

import math
from dataclasses import dataclass

import numpy as np

from ..inputs.arrays import Array
from .intervals import t_value, z_value


@dataclass(frozen=True, eq=False)
class Draws:
    """The metric on the real cases and on each draw, and how many strangers each draw held."""

    estimate: float
    values: Array
    strangers: Array
    level: float

    def why_undefined(self) -> str | None:
        """Draws on which the metric is 0/0 are left out, unless that is most of them."""
        if not math.isfinite(self.estimate):
            return (
                f"the metric is {'0/0' if math.isnan(self.estimate) else 'infinite'} on these cases"
            )
        undefined = int(np.isnan(self.values).sum())
        if 2 * undefined > len(self.values):
            return f"the metric is 0/0 in {undefined} of {len(self.values)} draws"
        return None

    def middle(self) -> tuple[float, float]:
        """The ends of the middle `level` of the draws. Each is a draw, which may be infinite."""
        ordered = np.sort(self.values[~np.isnan(self.values)])
        outside = int((1 - self.level) / 2 * len(ordered))
        outside = max(outside - 1, 0)
        return ordered[outside].item(), ordered[-1 - outside].item()

    def for_few_groups(self, groups: float) -> tuple[float, float]:
        """A few groups understate their own spread, so use Student's t. If the draws have a tail,
        a truth on that side would have a wider spread still, so lean that way."""
        centred, t = self._centred(), t_value(self.level, groups - 1)
        variance = (centred**2).mean()
        growth = (centred**3).mean() / variance if variance else 0
        lean = t**2 * growth / 2 * min(1, 10 / groups)
        reach = t * math.sqrt(variance * groups / (groups - 1))
        further = math.hypot(reach, lean)
        return self.estimate + min(-reach, lean - further), self.estimate + max(
            reach, lean + further
        )

    def for_paired_scores(self, unseen: float, cases: float) -> tuple[float, float]:
        """Two rankings may differ on a few cases only, which a small class may lack. `unseen` is
        the variance that such a case would add."""
        variance = (self._centred() ** 2).mean() * cases / (cases - 1)
        reach = t_value(self.level, cases - 1) * math.sqrt(variance + unseen)
        return self.estimate - reach, self.estimate + reach

    def for_many_classes(self, low: float, high: float) -> tuple[float, float]:
        """An average over small classes is biased, and each draw repeats that bias. Take it out of
        both ends. The draws understate it, so allow more on the side where the truth lies."""
        known = np.isfinite(self.values)
        values, strangers = self.values[known], self.strangers[known]
        shift = values.mean() - self.estimate
        per_stranger = np.cov(values, strangers)[0, 1] / (strangers.var(ddof=1) or 1)
        bias = shift - per_stranger * strangers.mean()
        if abs(bias) < z_value(0.99) * values.std() * math.sqrt(3 / len(values)):
            bias = 0  # no more than the luck of the draws
        return low - max(bias, 2 * bias + shift), high - min(bias, 2 * bias + shift)

    def _centred(self) -> Array:
        values = self.values[np.isfinite(self.values)]
        return values - values.mean()
