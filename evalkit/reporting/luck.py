"""How the report measures luck: by formula for independent rows, or by redrawing clusters."""

import warnings
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.sweep import Sweep
from ..inputs.arrays import Array
from ..stats.bootstrap import bootstrap
from ..stats.delong import sweep_interval
from ..stats.intervals import Interval

MOST_CLUSTERS = 2000  # more are merged, which keeps them independent and the draws quick
WORK = 200_000_000  # rows times draws


@dataclass(frozen=True, eq=False)
class Luck:
    """`clusters` has a code for each row, or is None if the rows are independent."""

    clusters: Array | None

    @classmethod
    def of(cls, codes: Array | None, weights: Array | None) -> "Luck":
        """Weighted cases get no interval either way. Within one cluster, rows are all there is."""
        if codes is None or weights is not None or codes.min() == codes.max():
            return cls(None)
        return cls((codes - codes.min()).astype(np.intp) % MOST_CLUSTERS)

    def within(self, rows: Array) -> "Luck":
        return self.of(None if self.clusters is None else self.clusters[rows], None)

    @property
    def options(self) -> dict[str, Any]:
        """The keywords for `bootstrap` and `compare`."""
        if self.clusters is None:
            return {}
        return {
            "groups": self.clusters,
            "resamples": min(max(WORK // len(self.clusters), 100), 1000),
        }

    def auc(self, s: Sweep, is_positive: Array, scores: Array) -> Interval:
        if s.is_positive.all() or not s.is_positive.any():
            return Interval.undefined("AUC", np.nan, 0.95, "", "a group has one class only")
        if self.clusters is None:
            return sweep_interval(s)
        with warnings.catch_warnings(action="ignore"):
            lower = s.lower_is_positive
            return bootstrap(is_positive, scores, lower_is_positive=lower, **self.options)
