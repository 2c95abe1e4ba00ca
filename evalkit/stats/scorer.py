"""Any metric as a scikit-learn scorer, for `scoring=` in cross-validation and searches."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..core.calibration import calibration, mean_loss
from ..core.confusion import confusion_matrix
from ..core.multiclass import multiclass_auc
from ..core.registry import find
from ..core.sweep import Sweep
from ..inputs.classes import codes_in, positive_label
from ..inputs.labels import as_labels
from ..inputs.scored import scored_cases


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
    if chosen.needs in ("curve", "probabilities"):
        return _ScoreScorer(chosen.name, pos_label)
    # TunedThresholdClassifierCV takes only what make_scorer made, and reads pos_label from it.
    is_higher = chosen.better == "higher"
    return make_scorer(_OfClasses(chosen.name), greater_is_better=is_higher, pos_label=pos_label)


@dataclass(frozen=True)
class _OfClasses:
    """A function of predicted classes that can be pickled, as parallel searches need."""

    __name__: str

    def __call__(
        self, y_true: Any, y_pred: Any, pos_label: Any = None, sample_weight: Any = None
    ) -> float:
        metric, cm = find(self.__name__), confusion_matrix(y_true, y_pred, None, sample_weight)
        if pos_label is not None and len(cm.labels) == 1 and pos_label not in cm.labels:
            cm = confusion_matrix(y_true, y_pred, [*cm.labels, pos_label], sample_weight)
        if metric.needs == "classes":  # over the classes that this fold has, or predicts
            c = cm.per_class
            value = metric.function(c[c.support + c.accepted > 0], zero_division=0)
        elif metric.over_classes and pos_label is None:
            value = metric.over_classes(cm.per_class)
        else:
            value = metric.function(cm.counts(pos_label))
        no_skill = 0.0 if metric.better == "higher" else metric.high
        return float(no_skill if math.isnan(value) else value)


@dataclass(frozen=True)
class _ScoreScorer:
    """This asks the model itself. Scorers from make_scorer share one column of scores in a
    search with several metrics, whichever class each of them takes as positive."""

    metric: str
    pos_label: Any

    def __call__(self, model: Any, X: Any, y_true: Any, sample_weight: Any = None) -> float:
        metric, classes = find(self.metric), tuple(np.asarray(model.classes_).tolist())
        is_ranking = metric.needs == "curve"
        if is_ranking and not hasattr(model, "predict_proba"):
            table = model.decision_function(X)
            table = np.column_stack([-table, table]) if table.ndim == 1 else table
        else:
            table = np.asarray(model.predict_proba(X))
        codes = codes_in(as_labels(y_true, "y_true"), classes)
        is_general = len(classes) > 2 and self.pos_label is None
        if is_general and metric.name == "auc":
            return multiclass_auc(y_true, table, classes, sample_weight).macro
        if is_general and metric.name == "log_loss":  # of the probability given to what happened
            is_positive, scores = np.ones(len(codes), bool), table[np.arange(len(codes)), codes]
        else:
            positive = classes.index(positive_label(classes, self.pos_label))
            is_positive, scores = codes == positive, table[:, positive]
        if is_ranking:
            cases = scored_cases(is_positive, scores, True, sample_weight)
            cases.check_both_classes()
            value = metric.function(Sweep.of(cases).pieces())
        else:
            value = mean_loss(
                metric.function, calibration(is_positive, scores, True, sample_weight).cases
            )
        return float(value if metric.better == "higher" else -value)
