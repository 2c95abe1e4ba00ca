"""What was read from the user's files."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ..inputs.arrays import Array
from ..inputs.labels import Labels


@dataclass
class Predictions:
    """Everything that was read, a row for each case. `used` describes the columns by job."""

    files: list[str]
    truth: Labels
    name_of: Callable[[int], str]  # a case's ID, or else its row
    notes: list[str]
    classes: list[str] = field(default_factory=list)  # of two, the positive one is last
    pos_label: str | None = None
    used: dict[str, str] = field(default_factory=dict)
    preds: dict[str, Labels] = field(default_factory=dict)  # by model
    scores: dict[str, Array] = field(default_factory=dict)  # by model
    class_scores: dict[str, Array] = field(default_factory=dict)  # by class
    groups: dict[str, Labels] = field(default_factory=dict)  # by column
    groups_are_tests: bool = False  # so nothing may be pooled across the first column's groups
    clusters: Array | None = None  # a code for each case
    weights: Array | None = None
