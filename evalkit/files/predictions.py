"""What was read from the user's files."""

from dataclasses import dataclass, field

from ..inputs.arrays import Array
from ..inputs.labels import Labels
from .classes import in_reading_order


@dataclass
class Predictions:
    """Everything that was read, a row for each case. `used` describes the columns by job."""

    files: list[str]
    truth: Labels
    used: dict[str, str]
    notes: list[str]
    pos_label: str | None = None
    pred: Labels | None = None
    scores: dict[str, Array] = field(default_factory=dict)  # by model
    class_scores: dict[str, Array] = field(default_factory=dict)  # by class
    groups: Labels | None = None
    weights: Array | None = None

    @property
    def classes(self) -> list[str]:
        """Every class that is actual, predicted or scored; of two, the positive one last."""
        predicted = self.pred.classes if self.pred else ()
        ordered = in_reading_order([*self.truth.classes, *predicted, *self.class_scores])
        return sorted(ordered, key=lambda c: c == self.pos_label) if len(ordered) == 2 else ordered
