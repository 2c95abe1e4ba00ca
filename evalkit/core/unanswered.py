"""Predictions such as "I cannot say", which are no class and so are never right.

For a positive case that is a miss like any other. A negative case was not flagged, so it is no
false positive; but it was not cleared, so it is no true negative either. It needs a fifth count.
"""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from ..display.cells import amount
from ..display.table import Table
from ..inputs.arrays import Array, Value, read_only
from ..inputs.classes import binary_pair
from ..inputs.labels import Labels
from .counts import Counts

FIVE_OUTCOMES = ("TP", "FN", "FP", "TN", "no answer")


@dataclass(frozen=True, repr=False, eq=False)
class PartlyAnswered(Counts):
    """`Counts`, and the number of actual negatives that were left `unanswered`."""

    unanswered: Value = field(default=0, kw_only=True)

    @property
    def negatives(self) -> Value:
        return self.fp + self.tn + self.unanswered

    @property
    def rejected(self) -> Value:
        return self.fn + self.tn + self.unanswered

    @property
    def errors(self) -> Value:
        return self.fn + self.fp + self.unanswered

    def explain(self, metric: str) -> Table:
        return self._noted(super().explain(metric))

    def table(self) -> Table:
        return self._noted(super().table())

    def _noted(self, table: Table) -> Table:
        note = (
            f"{amount(np.sum(self.unanswered).item())} more negatives got an answer that is no "
            "class. They count in every total, and never as right."
        )
        return replace(table, notes=[*table.notes, note])

    def _each(self, change: Any) -> Counts:
        return from_five([*map(change, self), change(self.unanswered)], self.pos_label)


def classes_of(actual: Labels) -> set[Any]:
    """The actual classes. With labels such as 0 and 1, both are classes even if one is absent."""
    return set(binary_pair(actual.classes) or actual.classes)


def five_outcomes(actual: Labels, predicted: Labels, pos_label: Any) -> Array:
    """Each case's place in FIVE_OUTCOMES."""
    classes = {*classes_of(actual), pos_label}
    is_class = np.array([label in classes for label in predicted.classes])
    outcome = 2 * (~actual.matches(pos_label)).view(np.uint8) + ~predicted.matches(pos_label)
    if not is_class.all():
        outcome += (outcome == 3) & ~is_class.take(predicted.codes)
    return outcome


def from_five(five: Any, pos_label: Any) -> Counts:
    """Counts from how many cases had each of FIVE_OUTCOMES."""
    tp, fn, fp, tn, unanswered = five
    if not np.any(unanswered):
        return Counts._of(tp, fn, fp, tn, pos_label)
    counts = PartlyAnswered._of(tp, fn, fp, tn, pos_label)
    vars(counts).update(unanswered=read_only(unanswered))
    return counts
