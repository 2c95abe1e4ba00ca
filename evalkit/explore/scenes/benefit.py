"""One threshold probability, on the decision curve, beside its counts or a line of equal cost."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.counts import Counts
from ...core.sweep import Sweep, check_sweeps
from ...display.cells import naming, number
from ...display.colours import GREY, INK, MODELS
from ...display.table import Table
from ...outlines import layout
from ..marks import Dots, Line, Mark
from ..parts import cells, point, readout
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

THRESHOLDS = [step / 100 for step in range(1, 81)]


class Benefit(Scene):
    def __init__(self, s: Sweep, hull: bool) -> None:
        check_sweeps(s)
        self.benefits = s.net_benefit(THRESHOLDS)  # refuses scores that are not probabilities
        self.s, self.hull, self.corners = s, hull, s.hull().counts
        self.controls = [Control("threshold", "threshold", THRESHOLDS, 0.2)]
        self.description = "A threshold marked on the decision curve, beside " + (
            "the ROC curve, its hull, and the line of equal cost that touches the hull at the "
            "best corner for that threshold."
            if hull
            else "the four counts at that threshold, with the true and false positives lit."
        )

    def set_up(self, canvas: Canvas) -> None:
        canvas.plot.net_benefit(self.s, canvas.panel("benefit", 340), up_to=THRESHOLDS[-1] + 0.02)
        if self.hull:
            canvas.plot.roc(self.s, canvas.panel("roc", 340), hull=True, auc=False)
        else:
            canvas.blank("cells", "The four counts in a grid. Net benefit uses TP and FP.")

    def move(self, threshold: float) -> tuple[Marks, Table]:
        own, benefits = self.s.at(threshold), self.corners.net_benefit(threshold)
        benefit, steps = own.net_benefit(threshold), (THRESHOLDS, self.benefits)
        marks: Marks = {
            "benefit": [
                Line([threshold] * 2, [-1, 1], GREY, 1),
                *point("threshold", threshold, benefit, steps, MODELS[0]),
            ]
        }
        shown = {"model": benefit, "everyone": benefits[-1], "no one": benefits[0]}
        if self.hull:
            marks["roc"] = self._on_the_hull(threshold, own, self.corners[int(benefits.argmax())])
            shown["best corner"] = benefits.max()
        else:
            classes, outcomes = layout(self.s)
            most = max(own.support, own.negatives)
            marks["cells"] = cells(own, outcomes, classes, most, lit=["TP", "FP"])
        title = f"Net benefit at {threshold:g}" + naming(own.pos_label)
        return marks, readout(title, {name: number(value) for name, value in shown.items()})

    def _on_the_hull(self, threshold: float, own: Counts, best: Counts) -> list[Mark]:
        slope = threshold / (1 - threshold) * own.negatives / own.support
        ends = np.clip(best.fpr + (np.array([0, 1]) - best.tpr) / slope, 0, 1)  # inside the square
        each = self.s.at(THRESHOLDS)
        return [
            Line(ends, best.tpr + slope * (ends - best.fpr), INK, 1.5),
            Dots(best.fpr, best.tpr, INK, size=15, hollow=True),
            *point("threshold", own.fpr, own.tpr, (each.fpr, each.tpr), MODELS[0]),
        ]
