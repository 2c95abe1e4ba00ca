"""Conditions such as auc>=0.8, for a build that should fail when a model gets worse."""

import math
import operator
import re
from dataclasses import dataclass
from typing import NamedTuple

from ..core.registry import Metric, find
from ..display.cells import number
from .evaluate import Evaluation

SIGNS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


class Check(NamedTuple):
    """One requirement, tried on one model or one separate test of it."""

    requirement: str
    model: str
    value: float
    passed: bool

    def __str__(self) -> str:
        found = "is undefined here" if math.isnan(self.value) else f"is {number(self.value, 6)}"
        verdict = "Passed" if self.passed else "FAILED"
        return f"{verdict}: {self.requirement}. For {self.model} it {found}."


@dataclass(frozen=True)
class Requirement:
    text: str
    metric: Metric
    sign: str
    limit: float

    @classmethod
    def of(cls, text: str) -> "Requirement":
        spelled = text.replace("≥", ">=").replace("≤", "<=")
        parts = re.fullmatch(
            r"(.+?)\s*([<>]=?)\s*(-?(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?)(%?)\s*", spelled
        )
        if not parts:
            raise ValueError(
                f'--require is {text!r}. Write a metric, a sign and a number, as in "auc>=0.8". '
                "Keep the quotation marks, or the shell takes > for itself."
            )
        metric, limit = find(parts[1]), float(parts[3]) / (100 if parts[4] else 1)
        if not metric.low <= limit <= metric.high:
            span = f"{metric.low:g} to {metric.high:g}"
            raise ValueError(f"--require is {text!r}, but {metric.title} runs from {span}.")
        return cls(text, metric, parts[2], limit)

    def checked(self, e: Evaluation) -> list[Check]:
        """Every model must pass. A figure that is undefined, or missing, does not."""
        values = {}
        for model in e.models:
            if not e.groups_are_tests:
                values[model.name] = float(model.figure(self.metric))
                continue
            for group in next(iter(model.by_group.values())).groups:
                rate = group.rates.get(self.metric.name)
                values[f"{model.name} in {group.name}"] = rate.estimate if rate else math.nan
        # A figure that equals the limit may miss it by the rounding of its sums.
        at = {
            k: self.limit if math.isclose(v, self.limit, rel_tol=1e-12) else v
            for k, v in values.items()
        }
        return [
            Check(self.text, k, values[k], SIGNS[self.sign](v, self.limit)) for k, v in at.items()
        ]
