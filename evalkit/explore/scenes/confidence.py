"""The same ranking, stated more or less boldly."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...core.calibration import calibration
from ...display.cells import naming, number
from ...display.colours import MODELS
from ...display.table import Table
from ..marks import Dots, Line
from ..parts import of_both_classes, readout
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

FACTORS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 2, 2.5, 3, 4]


class Confidence(Scene):
    description = (
        "A reliability diagram that bends as the probabilities become more or less confident, "
        "beside the ROC curve, which stays as it is."
    )

    def __init__(
        self, y_true: Any, probabilities: Any, pos_label: Any, bins: int, ece: bool
    ) -> None:
        self.ece = ece
        self.original = calibration(y_true, probabilities, pos_label, bins=bins)
        self.s = of_both_classes(self.original)
        self.controls = [Control("boldness", "boldness", FACTORS, 1)]

    def set_up(self, canvas: Canvas) -> None:
        canvas.reliability("reliability", "Reliability" + canvas.style.positive(self.s))
        canvas.plot.roc(self.s, canvas.panel("roc"))

    def move(self, boldness: float) -> tuple[Marks, Table]:
        p = self.s.scores.astype(float)
        bolder = p**boldness / (p**boldness + (1 - p) ** boldness)  # the odds, raised to a power
        c = replace(self.original, cases=replace(self.s, scores=bolder))
        points = c.predicted[c.sizes > 0], c.observed[c.sizes > 0]
        values = {"AUC": self.s.auc, "Brier": c.brier, "log loss": c.log_loss}
        if self.ece:
            values["ECE"] = c.ece
        shown = {name: number(value) for name, value in values.items()}
        marks: Marks = {"reliability": [Line(*points, MODELS[0]), Dots(*points, MODELS[0], size=9)]}
        return marks, readout(f"Boldness {boldness:g}" + naming(c.pos_label), shown)
