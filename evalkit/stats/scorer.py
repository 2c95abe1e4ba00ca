"""Any metric as a scikit-learn scorer, for `scoring=` in cross-validation and searches."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.calibration import calibration, mean_loss
from ..core.confusion import confusion_matrix
from ..core.multiclass import multiclass_auc
from ..core.registry import Metric, find
from ..core.sweep import Sweep
from ..inputs.classes import positive_label
from ..inputs.labels import Labels, as_labels
from ..inputs.scored import class_columns, scored_cases

RESPONSES = {"curve": ("predict_proba", "decision_function"), "probabilities": "predict_proba"}


def scorer(metric: str, pos_label: Any = None) -> Any:
    """A scorer for scikit-learn, in which greater is always better.

    A metric where lower is better, such as "eer", comes back negated. A 0/0 counts as no skill:
    0, or 1 for a rate of errors. So `nan` can never win a search.

    Args:
        metric: Any metric's name, such as "mcc", "eer" or "macro_f1".
        pos_label: The positive class, where the metric has one; 1 or True if left out.

    >>> from sklearn.dummy import DummyClassifier
    >>> X, y = [[0], [1], [2]], ["ok", "ok", "fraud"]
    >>> scorer("fnr", pos_label="fraud")(DummyClassifier().fit(X, y), X, y)
    -1.0
    """
    from sklearn.metrics import make_scorer

    chosen = find(metric)
    if chosen.better is None:
        raise ValueError(f"{chosen.title} is no better high than low, so it cannot be a scorer.")
    if chosen.needs == "counts" and chosen.high == math.inf:
        raise ValueError(
            f"{chosen.title} can be made as good as you like by a threshold that hardly ever "
            "gives one answer, so it cannot be a scorer. Use 'youden', or a cost."
        )
    if chosen.needs == "classes" and pos_label is not None:
        raise ValueError(f"{chosen.title} has no positive class. Leave out pos_label.")
    return make_scorer(
        _Score(chosen.name),
        response_method=RESPONSES.get(chosen.needs, "predict"),
        greater_is_better=chosen.better == "higher",
        pos_label=pos_label,  # scikit-learn reads this to pick, or turn round, the scores
    )


@dataclass(frozen=True)
class _Score:
    """A function that can be pickled, as parallel searches need."""

    __name__: str

    def __call__(
        self, y_true: Any, output: Any, pos_label: Any = None, sample_weight: Any = None
    ) -> float:
        metric = find(self.__name__)
        measure = _of_scores if metric.needs in RESPONSES else _of_classes
        value = float(measure(metric, y_true, output, pos_label, sample_weight))
        if math.isnan(value):
            return 0.0 if metric.better == "higher" else float(metric.high)
        return value


def _of_classes(metric: Metric, y_true: Any, y_pred: Any, pos_label: Any, weights: Any) -> float:
    cm = confusion_matrix(y_true, y_pred, sample_weight=weights)
    if metric.needs == "classes":
        return metric.function(cm.per_class, zero_division=0)
    if metric.over_classes and pos_label is None:
        return metric.over_classes(cm.per_class)
    if pos_label is not None and len(cm.labels) == 1 and pos_label not in cm.labels:
        cm = confusion_matrix(y_true, y_pred, [*cm.labels, pos_label], weights)  # a fold lacks it
    return metric.function(cm.counts(pos_label))


def _of_scores(metric: Metric, y_true: Any, scores: Any, pos_label: Any, weights: Any) -> float:
    actual = as_labels(y_true, "y_true")
    if np.ndim(scores) == 2 and pos_label is None and metric.name == "auc":
        return multiclass_auc(actual, scores, sample_weight=weights).macro
    if np.ndim(scores) == 2 and pos_label is None and metric.name == "log_loss":
        table = class_columns(np.asarray(scores), scores, actual.classes, "predict_proba(X)")
        given = table[np.arange(len(table)), actual.codes.astype(int)]  # to what happened
        actual, scores = as_labels(np.ones(len(table), dtype=bool), "y_true"), given
    if np.ndim(scores) == 1 and pos_label is not None and len(actual.classes) == 1:
        actual, pos_label = Labels((False, True), actual.matches(pos_label)), True
    if metric.needs == "probabilities":
        return mean_loss(metric.function, calibration(actual, scores, pos_label, weights).cases)
    cases = scored_cases(actual, scores, positive_label(actual.classes, pos_label), weights)
    if cases.is_positive.all() or not cases.is_positive.any():
        cases.check_rankable()
    return metric.function(Sweep.of(cases).pieces())
