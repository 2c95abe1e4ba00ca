"""Intervals from many simulated test sets of one size."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...display.cells import number
from ...display.colours import INK, MODELS
from ...display.table import Table
from ...inputs.arguments import check_number
from ...stats.intervals import wilson
from ..marks import Mark
from ..parts import readout, spans
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

SIZES = [5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000]
REPEATS = 40


class SampleSize(Scene):
    description = (
        "Forty 95% intervals for recall, each from a simulated test set, across a line at the "
        "true recall. Those that miss the line are drawn in orange-red, with a diamond."
    )

    def __init__(self, recall: float) -> None:
        self.recall = check_number(recall, "recall", 0, 1)
        self.controls = [Control("positives", "positives in the test set", SIZES, 20)]

    def set_up(self, canvas: Canvas) -> None:
        ax = canvas.panel("intervals", 360)
        ax.axvline(self.recall, color=INK, linewidth=1, dashes=(4, 2), label="truth")
        ax.plot([], [], "D", color=MODELS[1], label="misses it")
        labels = "One model, forty test sets", "recall and its 95% interval", "simulated test set"
        canvas.style.finish(ax, *labels, "below", xlim=(0, 1), ylim=(0, REPEATS + 1), yticks=[])

    def move(self, positives: int) -> tuple[Marks, Table]:
        found = np.random.default_rng(positives).binomial(positives, self.recall, REPEATS)
        results = [wilson(tp, positives) for tp in found.tolist()]
        estimate, low, high = np.array([(r.estimate, r.low, r.high) for r in results]).T
        covers, y = (low <= self.recall) & (self.recall <= high), np.arange(1, REPEATS + 1)
        marks: list[Mark] = []
        for chosen, look in [(covers, (MODELS[0], "o", 6)), (~covers, (MODELS[1], "D", 8))]:
            marks += spans(estimate[chosen], low[chosen], high[chosen], y[chosen], *look)
        shown: dict[str, str] = {"mean width": number((high - low).mean())}
        shown["intervals with the truth"] = f"{covers.sum()} of {REPEATS}"
        return {"intervals": marks}, readout(
            f"{positives} positives, true recall {self.recall:g}", shown
        )
