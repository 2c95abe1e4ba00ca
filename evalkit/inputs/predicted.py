"""Checked predicted classes, for results that do not display the classes themselves."""

from dataclasses import dataclass
from typing import Any

from .arguments import listed
from .classes import binary_pair, shared_classes
from .columns import check_aligned
from .labels import Labels, as_labels, in_order


@dataclass(frozen=True, eq=False)
class PredictedCases:
    """The truth, each model's predictions, and every class that any of them holds."""

    actual: Labels
    models: list[Labels]
    classes: tuple[Any, ...]


def predicted_cases(y_true: Any, **predictions: Any) -> PredictedCases:
    """Check one or more models' predictions, given by the name that an error should use."""
    actual = as_labels(y_true, "y_true")
    models = {name: as_labels(column, name) for name, column in predictions.items()}
    check_aligned(y_true=y_true, **predictions)
    classes: list[Any] = []
    for name, model in models.items():
        classes += check_same_coding(actual, model, name)
    return PredictedCases(actual, list(models.values()), in_order(classes, "the predictions"))


def check_same_coding(actual: Labels, model: Labels, name: str) -> tuple[Any, ...]:
    """Every class of either column. Predictions in another coding than the truth's are refused."""
    classes = shared_classes(actual, model, name)
    ours, theirs = set(actual.classes), set(model.classes)
    is_other_pair = binary_pair(actual.classes) and binary_pair(model.classes) and ours != theirs
    if min(len(ours), len(theirs)) > 1 and (is_other_pair or not ours & theirs):
        raise ValueError(
            f"y_true has {listed(actual.classes)}, but {name} has {listed(model.classes)}. "
            "Give both the same labels."
        )
    return classes
