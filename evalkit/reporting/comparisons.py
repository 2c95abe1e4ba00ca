"""The first model against each of the others, case by case."""

import math
import warnings
from dataclasses import dataclass

import numpy as np

from ..files.predictions import Predictions
from ..inputs.scored import ScoredCases
from ..stats.bootstrap import compare
from ..stats.delong import AUCComparison, paired_test
from ..stats.intervals import Interval, z_value
from ..stats.mcnemar import McNemar
from ..stats.placements import Placed
from .luck import Luck
from .model import Model


@dataclass(frozen=True)
class Paired:
    """Model `a` minus model `b`. With clusters there is an interval but no test, so no p-value."""

    a: str
    b: str
    metric: str
    gap: Interval | AUCComparison
    z: float = math.nan
    p_value: float = math.nan

    def is_clear(self, tests: int) -> bool:
        """Whether the gap stands, allowing for how many tests gave luck a chance."""
        if not math.isnan(self.p_value):
            return self.p_value < 0.05 / tests
        gap, stretch = self.gap, z_value(1 - 0.05 / tests) / z_value(0.95)
        towards_zero = gap.estimate - gap.low if gap.estimate > 0 else gap.high - gap.estimate
        return abs(gap.estimate) > stretch * towards_zero


def comparisons(
    data: Predictions, models: list[Model], cases: dict[str, ScoredCases], luck: Luck
) -> list[Paired]:
    """Models with scores are compared in AUC, and those with only predictions in accuracy."""
    if data.weights is not None:
        return []
    scored = [model for model in models if model.sweep]
    labelled = [model for model in models if model.matrix and not model.sweep]
    if len(scored) == 1 and scored[0].matrix and len(data.classes) == 2:
        labelled = [*scored, *labelled]
    return [*_in_auc(scored, cases, luck), *_in_accuracy(data, labelled, luck)]


def _in_auc(models: list[Model], cases: dict[str, ScoredCases], luck: Luck) -> list[Paired]:
    def placed(model: Model) -> Placed:
        assert model.sweep is not None
        return Placed.of(cases[model.name], model.sweep)

    if len(models) < 2:
        return []
    first, found = cases[models[0].name], []
    leader = None if luck.options else placed(models[0])
    for model in models[1:]:
        if leader:
            test = paired_test(leader, placed(model))
            found.append(Paired(first.name, model.name, "auc", test, test.z, test.p_value))
            continue
        with warnings.catch_warnings(action="ignore"):
            both, lower = (first.scores, cases[model.name].scores), first.lower_is_positive
            gap = compare(first.is_positive, *both, lower_is_positive=lower, **luck.options)
        found.append(Paired(first.name, model.name, "auc", gap))
    return found


def _in_accuracy(data: Predictions, models: list[Model], luck: Luck) -> list[Paired]:
    found = []
    for model in models[1:]:
        a, b = models[0].is_right(data), model.is_right(data)
        gap = compare(np.ones_like(a), a, b, "accuracy", **luck.options)
        test = McNemar(int(np.count_nonzero(a & ~b)), int(np.count_nonzero(b & ~a)))
        p_value = math.nan if luck.options else test.p_value
        found.append(Paired(models[0].name, model.name, "accuracy", gap, p_value=p_value))
    return found
