"""Checked scores with their classes: where every score-based measure starts."""

import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arguments import listed
from .arrays import Array
from .classes import binary_pair, positive_label
from .columns import check_aligned, one_per_case
from .labels import as_labels
from .numbers import as_numbers, as_weights, refuse_improbable, refuse_nan


@dataclass(frozen=True, eq=False)
class ScoredCases:
    """Cases in the caller's order. `name` is what an error calls the scores."""

    is_positive: Array
    scores: Array
    weights: Array | None
    pos_label: Any
    neg_label: Any
    lower_is_positive: bool
    name: str

    def check_both_classes(self) -> None:
        """A ranking needs something to rank against."""
        counted = self.is_positive if self.weights is None else self.is_positive[self.weights > 0]
        if counted.all() or not counted.any():
            weighed = "" if self.weights is None else " with a weight above 0"
            raise ValueError(
                f"y_true has no {'negative' if counted[0] else 'positive'} cases{weighed} (the "
                f"positive class is {self.pos_label!r}). Ranking needs cases of both classes."
            )

    def check_rankable(self) -> None:
        """`check_both_classes`, and a warning if the scores are only labels."""
        self.check_both_classes()
        if self.has_only_labels:
            _warn(
                f"{self.name} holds only class labels, so the curve has a single real point. "
                "Did you pass predict(X) where predict_proba(X) was meant?"
            )

    @property
    def has_only_labels(self) -> bool:
        """Whether the scores are 0 and 1, or the two labels. The first few usually settle it."""
        for scores in (self.scores[:20], self.scores):
            seen = set(scores.tolist() if len(scores) <= 20 else np.unique(scores).tolist())
            if not (seen <= {0, 1} or seen <= {self.neg_label, self.pos_label}):
                return False
        return True

    def check_probabilities(self) -> None:
        """Refuse scores that cannot be probabilities of the positive class."""
        if self.lower_is_positive:
            raise ValueError("A probability is higher for positives. Leave out lower_is_positive.")
        refuse_improbable(self.scores, self.name)


def _warn(message: str) -> None:
    """Warn at the caller's line, however deep in evalkit this is."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__name__", "").startswith("evalkit."):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


def scored_cases(
    y_true: Any,
    scores: Any,
    pos_label: Any = None,
    sample_weight: Any = None,
    lower_is_positive: bool = False,
    name: str = "scores",
) -> ScoredCases:
    """Check labels, scores and weights against each other."""
    labels, values = as_labels(y_true, "y_true"), as_numbers(scores, name)
    weights = as_weights(sample_weight)
    check_aligned(y_true=y_true, **{name: scores}, sample_weight=sample_weight)
    refuse_nan(values, name)
    pos_label = positive_label(labels.classes, pos_label)
    classes = binary_pair(labels.classes) or labels.classes
    if values.ndim == 2:
        values = class_columns(values, scores, classes, name)[:, classes.index(pos_label)]
    others = [label for label in classes if label != pos_label]
    return ScoredCases(
        labels.matches(pos_label),
        one_per_case(values, name),
        weights,
        pos_label,
        others[0] if len(others) == 1 else f"not {pos_label}",
        bool(lower_is_positive),
        name,
    )


def class_columns(
    table: Array, source: Any, classes: Sequence[Any], name: str, any_scores: bool = False
) -> Array:
    """A table with a column for each class, in the order of `classes`.

    Several models' scores make a table of the same shape. So the columns must be named for the
    classes, or add up to 1 as `predict_proba`'s do, unless the caller takes `any_scores`.
    """
    if table.ndim != 2 or table.shape[1] != len(classes):
        columns = f"{table.shape[1]} columns" if table.ndim == 2 else f"shape {table.shape}"
        raise ValueError(
            f"{name} has {columns} but the labels are {listed(classes)}. A table of scores "
            "needs one column for each class."
        )
    names, wanted = list(map(str, getattr(source, "columns", ()))), list(map(str, classes))
    if sorted(names) == sorted(wanted) and names != list(map(str, range(len(names)))):
        return table[:, [names.index(label) for label in wanted]]
    if not any_scores:
        sums = table @ np.ones(len(classes))
        is_off = ~(np.abs(sums - 1) <= 0.006 * len(classes))  # allows rounding to two places
        if is_off.any():
            row = int(is_off.argmax())
            raise ValueError(
                f"The rows of {name} do not add up to 1 (row {row} gives {sums[row]:g}), so its "
                "columns are not one model's probabilities. Pass one column at a time."
            )
    return table
