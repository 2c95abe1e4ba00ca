"""The same ranking, stated more or less boldly."""

from dataclasses import replace
from typing import Any

from matplotlib.figure import Figure
from scipy.special import expit, logit

from ... import plot
from ...core.calibration import calibration
from ...display.cells import naming, number
from ...display.table import Table
from ...plot.reliability import AXES
from ...plot.style import begin, finish, guide, positive, unit_square
from ..parts import caption, line, readout
from ..scene import Control, Scene

FACTORS = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 2, 2.5, 3, 4]


class Confidence(Scene):
    description = (
        "A reliability diagram that bends as the probabilities grow bolder or more timid, beside "
        "the ROC curve, which stays as it is."
    )

    def __init__(self, y_true: Any, probabilities: Any, pos_label: Any, bins: int) -> None:
        self.original = c = calibration(y_true, probabilities, pos_label, bins=bins)
        self.s = c.cases
        self.log_odds = logit(self.s.scores.astype(float))
        if self.s.is_positive.all() or not self.s.is_positive.any():
            raise ValueError("y_true has one class only. This explorer needs cases of both.")
        self.controls = [Control("boldness", "boldness", FACTORS, 1)]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2)
        guide(begin(left), [0, 1], [0, 1], "calibrated")
        finish(left, "Reliability" + positive(self.s), *AXES, "upper left", **unit_square())
        self.curve = line(self, left, marker="o", markersize=5)
        self.caption = caption(self, left)
        plot.roc(self.s, right)

    def move(self, boldness: float) -> Table:
        c = replace(self.original, cases=replace(self.s, scores=expit(boldness * self.log_odds)))
        self.curve.set_data(c.predicted[c.sizes > 0], c.observed[c.sizes > 0])
        figures = {"AUC": self.s.auc, "Brier": c.brier, "log loss": c.log_loss, "ECE": c.ece}
        self.caption.set_text(f"Brier {number(figures['Brier'])}")
        shown = {name: number(value) for name, value in figures.items()}
        return readout(f"Boldness {boldness:g}" + naming(c.pos_label), shown)
