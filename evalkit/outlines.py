"""What a figure of scores covers, worked out with NumPy alone, so explorers need nothing more."""

from dataclasses import dataclass

import numpy as np

from .core.counts import Counts
from .core.sweep import Sweep
from .inputs.arrays import Array


def score_range(s: Sweep) -> tuple[float, float]:
    """The stretch of scores to draw: 0 to 1 for probabilities, or else all the finite scores."""
    finite = s.scores[[0, -1]]
    if not np.isfinite(finite).all():
        finite = s.scores[np.isfinite(s.scores)]
    ends = [*finite[:1].tolist(), *finite[-1:].tolist()]
    low, high = float(min(ends, default=0)), float(max(ends, default=1))
    if low >= 0 and high <= 1 and (high - low > 0.3 or low == high):
        return 0.0, 1.0
    margin = max(0.03 * (high - low), 1e-9 * abs(high)) if high > low else max(abs(high), 1)
    return low - margin, high + margin


def steps(s: Sweep) -> tuple[Array, Counts]:
    """Thresholds across the drawn range. Each one's counts hold as far as the next threshold."""
    thresholds, counts = s.outline()
    low, high = score_range(s)
    first, last = (low, high) if s.lower_is_positive else (high, low)
    x = np.concatenate([[first], thresholds[1:].astype(float).clip(low, high), [last]])
    return x, counts[np.append(np.arange(len(thresholds)), -1)]


def layout(s: Sweep) -> tuple[list[object], list[list[str]]]:
    """The classes from top to bottom, and the outcomes left and right of a threshold in each.

    The low-scoring class goes on top, so the four corners sit as in a 0/1 confusion matrix.
    """
    if s.lower_is_positive:
        return [s.pos_label, s.neg_label], [["TP", "FN"], ["FP", "TN"]]
    return [s.neg_label, s.pos_label], [["TN", "FP"], ["FN", "TP"]]


@dataclass(frozen=True)
class Histograms:
    """Each class's fraction of cases in each bin. The second class hangs below the axis."""

    edges: Array
    heights: Array

    @classmethod
    def of(cls, s: Sweep, bins: int = 25) -> "Histograms":
        edges = np.linspace(*score_range(s), bins + 1)
        c = s.at(edges[1:-1])
        left = [c.tpr, c.fpr] if s.lower_is_positive else [c.specificity, c.frr]
        return cls(edges, np.diff(left, prepend=0, append=1) * [[1], [-1]])

    def outline(self, row: int, low: float = -np.inf, high: float = np.inf) -> Array:
        """The corners of one class's histogram, cut off at two scores."""
        x = self.edges.repeat(2).clip(low, high)
        return np.column_stack([x, np.pad(self.heights[row].repeat(2), 1)])

    def pieces(self, s: Sweep, threshold: float) -> dict[str, Array]:
        """The four pieces that a threshold makes, by outcome. A threshold can cut a bin whose cases
        are all on one side, so a piece with no cases is made flat."""
        counts, sides = s.at(threshold), [(-np.inf, threshold), (threshold, np.inf)]
        return {
            name: self.outline(row, *side) * [1, getattr(counts, name.lower()) > 0]
            for row, names in enumerate(layout(s)[1])
            for name, side in zip(names, sides, strict=True)
        }


def pr_steps(precision: Array, recall: Array) -> tuple[Array, Array]:
    """The x and y of a precision-recall curve. Accepting nothing has no precision of its own."""
    return recall, np.append(precision[1], precision[1:])
