"""One model's outputs, and the figures that follow from them. Each is worked out when asked for."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..core.calibration import BINS, Calibration
from ..core.confusion import ConfusionMatrix, confusion_matrix
from ..core.counts import Counts
from ..core.multiclass import MulticlassAUC, multiclass_auc
from ..core.multilabel import MultiLabel, multilabel
from ..core.registry import Metric
from ..core.sweep import Sweep
from ..files.labels import renamed
from ..files.predictions import Predictions, at_rows
from ..inputs.arrays import Array
from ..inputs.labels import Labels
from ..inputs.scored import ScoredCases
from ..stats.class_intervals import ClassIntervals
from ..stats.intervals import Interval
from . import uncertainty

OTHER = "(other answer)"  # the matrix's column for answers that are no class, if they are many


@dataclass(eq=False)
class Model:
    """`data` holds this model's rows. What its columns do not allow is None."""

    name: str
    data: Predictions
    rule: str  # how its predicted classes came about, in words
    predicted: Labels | None = None
    threshold: float | None = None  # if that is how they came about
    scored: ScoredCases | None = None
    is_probability: bool = False
    class_scores: Array | None = None  # a column for each class, high for that class
    graded: Array | None = None

    def subset(self, rows: Array) -> "Model":
        """The same model on some of its rows."""
        data, scored = self.data.subset(rows), self.scored
        if scored is not None:
            is_positive, scores = scored.is_positive[rows], scored.scores[rows]
            scored = replace(scored, is_positive=is_positive, scores=scores, weights=data.weights)
        by_row = {
            k: at_rows(getattr(self, k), rows) for k in ("predicted", "class_scores", "graded")
        }
        return replace(self, data=data, scored=scored, **by_row)

    # Right and wrong

    @cached_property
    def is_right(self) -> Array | None:
        """For each row, whether the prediction is its actual class, or all of its labels."""
        if self.predicted is None or (truth := self.data.truth) is None:
            return self.graded
        if self.threshold is not None:
            return self.predicted.codes == truth.matches(self.data.pos_label)
        place = {label: code for code, label in enumerate(truth.classes)}
        as_truth = np.array([place.get(label, -1) for label in self.predicted.classes], np.int32)
        return as_truth.take(self.predicted.codes) == truth.codes

    @cached_property
    def accuracy(self) -> Interval | None:
        return None if self.is_right is None else uncertainty.rate(self.is_right, self.data)

    # Predicted classes

    @cached_property
    def other_answers(self) -> dict[str, float]:
        """How often it gave each answer that is no class, the commonest first."""
        said = self.predicted
        if said is None or self.threshold is not None or self.data.is_multilabel:
            return {}
        classes = set(self.data.classes)
        if classes.issuperset(said.classes):
            return {}
        sizes = np.bincount(said.codes, self.data.weights, len(said.classes)).tolist()
        found = [(x, n) for x, n in zip(said.classes, sizes, strict=True) if n and x not in classes]
        return dict(sorted(found, key=lambda item: -item[1]))

    @cached_property
    def sides(self) -> tuple[Labels, Labels, list[str]] | None:
        """The matrix's actual and predicted classes for each row, and its labels. Answers that are
        no class get columns of their own, and no part in averages."""
        truth, said, classes = self.data.truth, self.predicted, list(self.data.classes)
        if truth is None or said is None or self.data.is_multilabel:
            return None
        if self.threshold is not None and len(classes) > 2:  # one class against the rest
            return Labels(said.classes, truth.matches(self.data.pos_label)), said, [*said.classes]
        strays, known = list(self.other_answers), set(classes)
        if len(strays) > 3 or not all(0 < len(label) <= 20 for label in strays):
            strays = [OTHER]
        spare = strays[0] if strays else classes[0]  # also for answers that only other models gave
        names = [x if x in known or x in strays else spare for x in said.classes]
        return truth, said if names == [*said.classes] else renamed(said, names), classes + strays

    @cached_property
    def matrix(self) -> ConfusionMatrix | None:
        if self.sides is None:
            return None
        cm = confusion_matrix(*self.sides, self.data.weights)
        strays = [x for x in cm.labels if x == OTHER or x in self.other_answers]
        return ConfusionMatrix(cm.pairs, cm.labels, strays=strays)

    @cached_property
    def multilabel(self) -> MultiLabel | None:
        if not self.data.is_multilabel or self.data.truth is None or self.predicted is None:
            return None
        actual, said = (
            [one.classes[k] for k in one.codes.tolist()]
            for one in (self.data.truth, self.predicted)
        )
        return multilabel(actual, said, self.data.classes, self.data.weights)

    @cached_property
    def intervals(self) -> ClassIntervals | None:
        if self.multilabel is not None:
            return uncertainty.for_labels(self.multilabel, self.data)
        if self.sides is None or self.matrix is None:
            return None
        truth, said, labels = self.sides
        classes = [x for x in labels if x != OTHER and x not in self.other_answers]
        support = dict(zip(labels, self.matrix.per_class.support, strict=True))
        actual = [x for x in classes if support[x] or len(classes) <= 2]
        return uncertainty.for_classes(self.matrix, actual, truth, said, self.data)

    @cached_property
    def averages(self) -> dict[str, list[Interval]]:
        """Precision, recall and F1 for each kind of average."""
        if self.intervals is None:
            return {}
        if self.multilabel is None:
            return self.intervals.averages(("macro", "weighted"))
        samples = uncertainty.samples_averages(self.multilabel, self.data)
        return self.intervals.averages(("macro", "weighted", "micro")) | {"samples": samples}

    @cached_property
    def counts(self) -> Counts | None:
        """With the positive class as positive."""
        if (cm := self.matrix) is None or (positive := self.data.pos_label) is None:
            return None
        return cm.counts(positive)

    # Scores

    @cached_property
    def sweep(self) -> Sweep | None:
        """None also if these rows, such as one fold's, have only one class."""
        if (
            self.scored is None
            or self.scored.is_positive.all()
            or not self.scored.is_positive.any()
        ):
            return None
        return Sweep.of(self.scored)

    @cached_property
    def auc(self) -> Interval | None:
        return uncertainty.auc(self.scored, self.sweep, self.data) if self.scored else None

    @cached_property
    def calibration(self) -> Calibration | None:
        if self.scored is None or not self.is_probability or self.scored.has_only_labels:
            return None
        return Calibration(self.sweep or Sweep.of(self.scored), np.linspace(0, 1, BINS + 1))

    @cached_property
    def class_auc(self) -> MulticlassAUC | None:
        if self.class_scores is None:
            return None
        data = self.data
        return multiclass_auc(data.truth, self.class_scores, data.classes, data.weights)

    def figure(self, metric: Metric) -> Any:
        """Any metric's value, or nan if it is 0/0 or this model's columns do not give it."""
        if metric.name == "auc" and self.class_auc:
            return self.class_auc.macro
        if metric.needs == "curve" and self.sweep:
            return metric.function(self.sweep.pieces())
        if metric.needs in ("probabilities", "bins") and self.calibration:
            return self.calibration.figure(metric)
        if metric.name in ("accuracy", "error_rate") and self.is_right is not None:
            right = np.average(self.is_right, weights=self.data.weights)
            return float(right if metric.name == "accuracy" else 1 - right)
        if metric.needs == "classes" and self.intervals:
            return metric.function(self.intervals.counts)
        if metric.over_classes and self.matrix:
            return metric.over_classes(self.matrix.per_class)
        if metric.needs == "counts" and self.counts is not None:
            return metric.function(self.counts)
        return math.nan
