"""Intervals from many simulated test sets of one size."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...display.cells import number
from ...display.table import Table
from ...inputs.arguments import check_number
from ...plot.style import GREY, INK, begin, finish
from ...stats.intervals import wilson
from ..parts import dot, line, readout
from ..scene import Control, Scene

SIZES = [5, 10, 20, 30, 50, 75, 100, 150, 200, 300, 500, 1000, 2000, 5000]
REPEATS = 40


class SampleSize(Scene):
    description = (
        "Forty 95% intervals for recall, each from a simulated test set, around a line at the "
        "true recall. Those that miss the line are drawn in black with a cross."
    )
    size = (8.0, 3.4)

    def __init__(self, recall: float) -> None:
        self.recall = check_number(recall, "recall", 0, 1)
        self.controls = [Control("positives", "positives in the test set", SIZES, 50)]

    def set_up(self, figure: Figure) -> None:
        ax = begin(figure.subplots())
        ax.axhline(self.recall, color=INK, linewidth=1, dashes=(4, 2), label="true recall")
        self.covering, self.missing = line(self, ax, color=GREY), line(self, ax, linewidth=2.5)
        self.hits = dot(self, ax, color=GREY, markersize=6)
        self.misses = dot(self, ax, "X", markersize=10, label="interval misses it")
        ax.xaxis.set_major_locator(MaxNLocator(integer=True))
        labels = "simulated test set", "recall and its 95% interval"
        finish(ax, "One model, many test sets", *labels, "lower right", xlim=(0, REPEATS + 1))
        ax.set_ylim(0, 1)

    def move(self, positives: int) -> Table:
        found = np.random.default_rng(positives).binomial(positives, self.recall, REPEATS)
        results = [wilson(tp, positives) for tp in found]
        estimate, low, high = np.array([(r.estimate, r.low, r.high) for r in results]).T
        covers, x = (low <= self.recall) & (self.recall <= high), np.arange(1, REPEATS + 1)
        ends = np.column_stack([low, high, np.full(REPEATS, np.nan)])  # nan lifts the pen
        kinds = [(covers, self.covering, self.hits), (~covers, self.missing, self.misses)]
        for chosen, bars, dots in kinds:
            bars.set_data(x[chosen].repeat(3), ends[chosen].ravel())
            dots.set_data(x[chosen], estimate[chosen])
        shown: dict[str, str] = {"mean width": number((high - low).mean())}
        shown["intervals that hold the truth"] = f"{covers.sum()} of {REPEATS}"
        return readout(f"{positives} positives, true recall {self.recall:g}", shown)
