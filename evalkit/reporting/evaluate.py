"""Work out everything that the predictions allow."""

import warnings
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from ..core.calibration import Calibration
from ..core.confusion import ConfusionMatrix, confusion_matrix
from ..core.multiclass import MulticlassAUC, multiclass_auc
from ..core.sweep import Sweep, sweep
from ..files.classes import in_reading_order
from ..files.options import Options
from ..files.predictions import Predictions
from ..files.vocabulary import words
from ..inputs.arrays import Array
from ..inputs.classes import codes_in
from ..inputs.labels import Labels
from ..inputs.numbers import reach
from ..inputs.scored import ScoredCases, scored_cases
from ..stats.average_intervals import average_intervals
from ..stats.delong import AUCComparison, paired_test, sweep_interval
from ..stats.groups import SMALL, Group, by_group
from ..stats.intervals import Interval
from ..stats.placements import Placed

GROUP_RATES = {name: name for name in ("recall", "fpr", "precision")}


@dataclass
class Model:
    """One model's results. What its columns do not allow is None."""

    name: str
    rule: str  # how its predicted classes came about, in words
    threshold: float | None = None
    matrix: ConfusionMatrix | None = None
    sweep: Sweep | None = None
    auc: Interval | None = None
    calibration: Calibration | None = None
    class_auc: MulticlassAUC | None = None
    groups: list[Group] = field(default_factory=list)
    labels_as_scores: bool = False

    @cached_property
    def averages(self) -> dict[str, list[Interval]]:
        """These take a bootstrap, so the summary, the JSON and the page share one."""
        return average_intervals(self.matrix) if self.matrix else {}


@dataclass(frozen=True)
class Evaluation:
    """What was read, the models, and the first model's comparison with each of the others."""

    n: int
    files: list[str]
    used: dict[str, str]
    notes: list[str]
    labels: list[str]
    pos_label: str | None
    models: list[Model]
    comparisons: dict[tuple[str, str], AUCComparison]


def evaluate(data: Predictions, options: Options) -> Evaluation:
    """Evaluate each column of scores as a model, and the predicted classes with or beside them."""
    shared = len(data.scores) == 1 and options.threshold is None and len(data.classes) == 2
    models = [_scored(data, options, name, data.pred if shared else None) for name in data.scores]
    if data.class_scores or (data.pred and not shared):
        models.append(_labelled(data, options))
    comparisons = _comparisons(data, options, models)
    described = len(data.truth), data.files, data.used, data.notes, data.classes, data.pos_label
    return Evaluation(*described, models, comparisons)


def _comparisons(
    data: Predictions, options: Options, models: list[Model]
) -> dict[tuple[str, str], AUCComparison]:
    """The first scored model against each of the others, from the sweeps already made."""
    sweeps = {model.name: model.sweep for model in models if model.sweep}
    if data.weights is not None or len(sweeps) < 2:
        return {}

    def ranked(name: str) -> Placed:
        return Placed.of(_cases(data, options, name), sweeps[name])

    first, *others = sweeps
    leader = ranked(first)
    return {(first, other): paired_test(leader, ranked(other)) for other in others}


def _cases(data: Predictions, options: Options, name: str) -> ScoredCases:
    scores, lower = data.scores[name], options.lower_is_positive
    return scored_cases(data.truth, scores, data.pos_label, data.weights, lower, name)


def _scored(data: Predictions, options: Options, name: str, pred: Labels | None) -> Model:
    scores, lower = data.scores[name], options.lower_is_positive
    cases = _cases(data, options, name)
    with warnings.catch_warnings(record=True, action="always") as warned:
        cases.check_rankable()
    s = Sweep.of(cases)
    model = Model(name, "none: the scores are not probabilities, so pass --threshold", sweep=s)
    model.auc, model.labels_as_scores = sweep_interval(s), bool(warned)
    measures_likeness = {"similarity", "cosine", "distance"} & set(words(name).split("_"))
    is_probability = not (lower or measures_likeness) and scores.min() >= 0 and scores.max() <= 1
    if is_probability and not warned:
        model.calibration = Calibration(s, np.linspace(0, 1, 11))

    accepted = None
    if pred is not None:
        model.rule = f"as in column {data.used['predicted classes']}"
        model.matrix = confusion_matrix(data.truth, pred, data.classes, data.weights)
        accepted = pred.matches(s.pos_label)
    elif options.threshold is not None or is_probability:
        model.threshold = threshold = 0.5 if options.threshold is None else options.threshold
        model.rule = f"{s.pos_label} when {name} {s.rule} {threshold:.15g}"
        model.rule += " (the default for scores from 0 to 1)" * (options.threshold is None)
        tp, fn, fp, tn = s.at(threshold)
        model.matrix = ConfusionMatrix([[tn, fp], [fn, tp]], [s.neg_label, s.pos_label])
        if data.groups:
            accepted = reach(scores, threshold, lower)
    if data.groups:
        model.groups = _groups(data, cases.is_positive, accepted, GROUP_RATES)
        _add_group_aucs(model.groups, data, cases.is_positive, cases.scores, lower)
    return model


def _labelled(data: Predictions, options: Options) -> Model:
    pred, class_auc, classes = data.pred, None, data.classes
    name = data.used.get("predicted classes", "scores")
    rule = f"as in column {name}"
    if data.class_scores:
        table = np.column_stack([data.class_scores[label] for label in classes])
        table = -table if options.lower_is_positive else table
        class_auc = multiclass_auc(data.truth, table, classes, data.weights)
        if pred is None:
            pred = Labels(tuple(classes), table.argmax(axis=1))
            rule = (
                f"the class with the {'lowest' if options.lower_is_positive else 'highest'} score"
            )
    assert pred is not None
    matrix = confusion_matrix(data.truth, pred, classes, data.weights)
    model = Model(name, rule, matrix=matrix, class_auc=class_auc)
    if data.groups and data.pos_label is not None:
        sides = data.truth.matches(data.pos_label), pred.matches(data.pos_label)
        model.groups = _groups(data, *sides, GROUP_RATES)
    elif data.groups:  # accuracy is the recall of "got it right"
        right = codes_in(data.truth, classes) == codes_in(pred, classes)
        model.groups = _groups(data, np.ones_like(right), right, {"accuracy": "recall"})
    return model


def _groups(
    data: Predictions, actual: Array, predicted: Array | None, rates: dict[str, str]
) -> list[Group]:
    assert data.groups is not None
    sizes = dict(zip(data.groups.classes, np.bincount(data.groups.codes).tolist(), strict=True))
    names = in_reading_order(data.groups.classes)
    if predicted is None:
        return [Group(name, {"cases": sizes[name]}, {}, set()) for name in names]
    found = by_group(actual, predicted, data.groups, True, data.weights)
    return [
        Group(
            name,
            {"cases": sizes[name]},
            {title: found.interval(name, metric) for title, metric in rates.items()},
            {title for title, metric in rates.items() if found.is_small(name, metric)},
            found.counts[name],
        )
        for name in names
    ]


def _add_group_aucs(
    groups: list[Group], data: Predictions, actual: Array, scores: Array, lower: bool
) -> None:
    assert data.groups is not None
    order = np.argsort(data.groups.codes, kind="stable")
    parts = np.split(order, np.bincount(data.groups.codes).cumsum()[:-1])
    rows_of = dict(zip(data.groups.classes, parts, strict=True))
    for group in groups:
        rows = rows_of[group.name]
        rows = rows if data.weights is None else rows[data.weights[rows] > 0]
        weights, y = None if data.weights is None else data.weights[rows], actual[rows]
        if y.all() or not y.any():
            auc = Interval.undefined("AUC", np.nan, 0.95, "DeLong", "the group has one class only")
        else:
            with warnings.catch_warnings(action="ignore"):
                auc = replace(
                    sweep_interval(sweep(y, scores[rows], True, weights, lower)), name="AUC"
                )
            if min(y.sum(), (~y).sum()) < SMALL:
                group.small.add("auc")
        group.rates["auc"] = auc
