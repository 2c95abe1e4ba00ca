"""Resampling predicted classes. Cases that look alike make one unit, so the rows' number hardly
matters. The strangers are a right and a wrong answer for each class."""

import math
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from ..core.confusion import Pairs
from ..core.fast import add_up
from ..core.registry import Metric
from ..core.unanswered import FIVE_OUTCOMES, five_outcomes, from_five
from ..inputs.arrays import Array
from ..inputs.classes import codes_in, positive_label
from ..inputs.labels import Labels
from ..inputs.predicted import PredictedCases
from .resample import Hat
from .trial import Trial

STRANGERS = 3  # their weight in all, in cases


def class_trial(
    cases: PredictedCases, metric: Any, pos_label: Any, groups: Array | None, strangers: bool
) -> Trial:
    """`metric` is a `Metric` of counts or classes, or a function."""
    named = metric if isinstance(metric, Metric) else None
    classes = cases.classes
    if named and named.needs == "classes" and pos_label is not None:
        raise ValueError(f"{named.title} has no positive class. Leave out pos_label.")
    if pos_label is not None or (named and named.needs == "counts" and not named.over_classes):
        pos_label = positive_label(classes, pos_label)
    columns = [codes_in(column, classes) for column in (cases.actual, *cases.models)]
    units, copies = distinct_rows(columns if groups is None else [*columns, groups])
    positive = None if pos_label is None else classes.index(pos_label)
    hat, (actual, *models) = fill_hat(units[: len(columns)], copies, positive, strangers)
    if groups is not None:
        hat = Hat(hat.classes, hat.copies, hat.chances, units[-1])

    trial = Trial(
        hat, named, pos_label, rests_on=[None], many_classes=positive is None and len(classes) > 2
    )
    if named and positive is not None and named.share_of in ("support", "negatives"):
        trial.rests_on = [int(named.share_of == "support")]
    elif named and positive is not None and named.share_of != "total" and groups is not None:
        trial.rests_on = [0, 1]
    for predicted in models:
        if not named:
            function = _on_one_draw(metric, classes, actual, predicted, positive)
            trial.measures.append(trial.draw_by_draw(function))
        elif positive is None:
            measure = partial(_over_classes, named, Pairs(actual, predicted, copies), len(classes))
            trial.measures.append(measure)
            trial.is_undefined |= math.isnan(measure(hat.as_seen, zero_division=None)[0])
        else:
            truth = Labels(cases.actual.classes, _recoded(actual, classes, cases.actual.classes))
            outcomes = five_outcomes(truth, Labels(classes, predicted), pos_label)
            trial.measures.append(partial(_on_counts, named, outcomes))
    return trial


def _recoded(codes: Array, classes: tuple[Any, ...], present: tuple[Any, ...]) -> Array:
    place = {label: i for i, label in enumerate(present)}
    return np.array([place.get(label, 0) for label in classes])[codes]


def distinct_rows(columns: list[Array]) -> tuple[list[Array], Array]:
    """Each distinct row of some columns of codes, and how often it occurs."""
    shape = tuple(int(column.max()) + 1 for column in columns)
    keys, copies = np.unique(np.ravel_multi_index(columns, shape), return_counts=True)
    return list(np.unravel_index(keys, shape)), copies.astype(np.int64)


def fill_hat(
    units: list[Array], copies: Array, positive: int | None, strangers: bool
) -> tuple[Hat, list[Array]]:
    """The hat, and each of its units' actual class followed by each model's prediction."""
    present = np.unique(units[0])
    others = np.setdiff1d(present, [-1 if positive is None else positive])
    if positive is not None and len(others) and positive in present:
        present = np.array([positive, others[0]])
    if len(present) > 1:
        mistaken = np.roll(present, 1)
    else:  # one class only: it can be mistaken for any other that the data names
        mistaken = np.setdiff1d(np.append(units, positive or 0), present)[:1]
    answers = list(product([present, mistaken], repeat=len(units) - 1))
    if strangers and len(mistaken):
        extra = np.hstack([[present, *each] for each in answers])
        units = [np.append(real, more) for real, more in zip(units, extra, strict=True)]
    count = len(units[0]) - len(copies)
    chances = np.full(count, STRANGERS * min(len(present), 2) / 2 / max(count, 1))
    return Hat(units[0] if positive is None else 1 * (units[0] == positive), copies, chances), units


def _on_counts(metric: Metric, outcomes: Array, times: Array) -> Array:
    return metric.function(from_five(add_up(outcomes, times, len(FIVE_OUTCOMES)).T, None))


def _over_classes(
    metric: Metric, units: Pairs, classes: int, times: Array, zero_division: float | None = math.nan
) -> Array:
    """An average is over the actual classes, less any that is 0/0 in a draw."""
    per_class = units._replace(cases=times).per_class(classes)
    if metric.over_classes:
        return metric.over_classes(per_class)
    return metric.function(per_class[:, np.unique(units.rows)], zero_division=zero_division)


def _on_one_draw(
    function: Callable[..., float],
    classes: tuple[Any, ...],
    actual: Array,
    predicted: Array,
    positive: int | None,
) -> Callable[[Array], float]:
    """The function gets the caller's own labels, or 1 and 0 in both if a class is positive."""
    labels = np.array(classes) if positive is None else 1 * (np.arange(len(classes)) == positive)
    return lambda times: function(labels[actual].repeat(times), labels[predicted].repeat(times))
