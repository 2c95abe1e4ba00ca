"""Resampling scores. The strangers are a few of each class's cases, given the other's label."""

import inspect
import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from ..core.curves import cuts, running_total
from ..core.fast import order_of
from ..core.registry import Metric
from ..core.sweep import Sweep
from ..inputs.arrays import Array
from ..inputs.scored import ScoredCases
from .resample import Hat
from .trial import Measure, Trial

STRANGERS = 12  # for each class, weighing one case between them


def score_trial(
    models: list[ScoredCases], metric: Any, groups: Array | None, strangers: bool
) -> Trial:
    """`metric` is a `Metric` of curves or probabilities, or a function."""
    first = models[0]
    borrowed = _spread_through_each_class(first) if strangers else []
    chances = np.concatenate([[], *(np.full(len(part), 1 / len(part)) for part in borrowed)])
    rows = np.concatenate([np.arange(len(first.scores)), *borrowed])
    is_positive = first.is_positive[rows] ^ (np.arange(len(rows)) >= len(first.scores))
    hat = Hat(is_positive.view(np.uint8), np.ones(len(first.scores), np.int64), chances, groups)
    named = metric if isinstance(metric, Metric) else None
    trial = Trial(hat, named, first.pos_label, rests_on=[0, 1], is_scored=True)
    for cases in models:
        units = replace(cases, is_positive=is_positive, scores=cases.scores[rows])
        if named and named.needs == "probabilities":
            cases.check_probabilities()
            trial.measures.append(_mean_loss(named, units, len(cases.scores)))
        elif named:
            trial.measures.append(_on_curves(named, units))
        else:
            trial.measures.append(trial.draw_by_draw(_on_one_draw(metric, units)))
    return trial


def _spread_through_each_class(cases: ScoredCases) -> list[Array]:
    """For each class, the rows of a few cases at evenly spaced ranks."""
    order = order_of(cases.scores, cases.lower_is_positive)
    chosen = []
    for side in (cases.is_positive, ~cases.is_positive):
        members = order[side[order]]
        count = min(STRANGERS, len(members))
        chosen.append(members[((np.arange(count) + 0.5) * len(members) / count).astype(int)])
    return chosen


def _mean_loss(metric: Metric, units: ScoredCases, real: int) -> Measure:
    losses = metric.function(units.is_positive, units.scores)
    if np.isinf(losses[:real]).any():
        return lambda times: np.full(len(times), math.inf)
    losses[np.isinf(losses)] = losses[np.isfinite(losses)].max()  # for a stranger scored 0 or 1
    return lambda times: (times @ losses) / times.sum(1)


def _on_curves(metric: Metric, units: ScoredCases) -> Measure:
    """A draw ranks its cases as the hat does, so its curve is the same one with new heights."""
    order = order_of(units.scores, units.lower_is_positive)
    is_positive, accepted = units.is_positive[order], cuts(units.scores[order])
    tp = running_total(is_positive)[accepted]
    is_corner = np.concatenate([[True], tp[:-2] != tp[2:], [True]])  # not inside a flat stretch
    sides = [(order[is_positive], tp[is_corner]), (order[~is_positive], (accepted - tp)[is_corner])]

    def measure(times: Array) -> Array:
        curve = [running_total(times.take(rows, 1)).take(points, 1) for rows, points in sides]
        return metric.function([curve])

    return measure


def takes_a_sweep(function: Callable[..., float]) -> bool:
    """Whether a function wants one `Sweep`, and not (y_true, scores) as scikit-learn's do."""
    parameters = inspect.signature(function).parameters
    required = sum(p.default is p.empty and p.kind < p.VAR_POSITIONAL for p in parameters.values())
    return required < 2 and "y_true" not in parameters


def _on_one_draw(function: Callable[..., float], units: ScoredCases) -> Callable[[Array], float]:
    """Repeating ranked cases keeps them ranked, so no draw needs sorting."""
    order, wants_sweep = order_of(units.scores, units.lower_is_positive), takes_a_sweep(function)

    def measure(times: Array) -> float:
        rows = order.repeat(times[order])
        scores, is_positive = units.scores[rows], units.is_positive[rows]
        if is_positive.all() or not is_positive.any():
            return math.nan
        if wants_sweep:
            labels = units.pos_label, units.neg_label
            return function(Sweep(scores, is_positive, None, *labels, units.lower_is_positive))
        return function(is_positive.astype(int), scores)

    return measure
