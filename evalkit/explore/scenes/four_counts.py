"""The four counts, each on a slider of its own."""

from matplotlib.figure import Figure

from ...core.counts import OUTCOMES, Counts
from ...core.registry import METRICS
from ...display.cells import naming
from ...display.table import Table
from ..parts import Bars, Cells, described, readout
from ..scene import Control, Scene

SHOWN = ("accuracy", "error_rate", "precision", "recall", "f1", "specificity", "fpr", "mcc")


class FourCounts(Scene):
    description = "The four counts in a grid, beside a bar for each metric that they give."
    size = (7.6, 3.3)

    def __init__(self, start: Counts) -> None:
        if not all(isinstance(count, int) for count in start):
            raise ValueError("start must hold four whole numbers, as in Counts(30, 20, 10, 140).")
        self.pos_label = start.pos_label
        top = 100 * (max(start) // 100 + 1)
        self.controls = [
            Control(name, name.upper(), range(top + 1), count)
            for name, count in zip(OUTCOMES, start, strict=True)
        ]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2, width_ratios=[1, 1.3])
        self.cells = Cells(self, left, [["TN", "FP"], ["FN", "TP"]], ["negative", "positive"])
        title = "Metrics" + naming(self.pos_label)
        self.bars = Bars(self, right, [METRICS[name].title for name in SHOWN], title)

    def move(self, tp: int, fn: int, fp: int, tn: int) -> Table:
        c = Counts(tp, fn, fp, tn)
        self.cells.show(c)
        self.bars.show([getattr(c, name) for name in SHOWN])
        return readout(f"{c.total} cases" + naming(self.pos_label), described(c, SHOWN))
