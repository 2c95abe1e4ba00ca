"""A many-class matrix, folded into four counts for each class in turn."""

from typing import Any

from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ... import plot
from ...core.confusion import ConfusionMatrix
from ...core.registry import METRICS
from ...display.cells import COLOURS, naming
from ...display.table import Table
from ..parts import Bars, Cells, described, readout
from ..scene import Control, Scene

SHOWN = ("precision", "recall", "f1")


class OneAgainstRest(Scene):
    description = (
        "A confusion matrix with one class's row and column outlined, beside the four counts and "
        "the metrics for that class against the rest."
    )
    size = (8.2, 4.6)

    def __init__(self, cm: ConfusionMatrix) -> None:
        self.cm = cm
        self.controls = [Control("label", "positive class", cm.labels, cm.labels[0])]

    def set_up(self, figure: Figure) -> None:
        mosaic = [["matrix", "cells"], ["matrix", "metrics"]]
        ax = figure.subplot_mosaic(mosaic, width_ratios=[1.7, 1], height_ratios=[1.7, 1])  # type: ignore[arg-type]
        plot.confusion(self.cm, ax["matrix"]).autoscale(False)
        k = len(self.cm.labels)
        self.boxes = {}
        for name, (width, height) in {"FN": (k, 1), "FP": (1, k), "TP": (1, 1)}.items():
            box = Rectangle((0, 0), width, height, fill=False, color=COLOURS[name], linewidth=3)
            box.set_clip_on(False)
            self.moving(ax["matrix"].add_patch(box))
            self.boxes[name] = box
        self.cells = Cells(self, ax["cells"], [["TN", "FP"], ["FN", "TP"]], ["rest", "this"])
        self.bars = Bars(self, ax["metrics"], [METRICS[name].title for name in SHOWN])

    def move(self, label: Any) -> Table:
        c, edge = self.cm.counts(label), self.cm.labels.index(label) - 0.5
        for name, corner in {"FN": (-0.5, edge), "FP": (edge, -0.5), "TP": (edge, edge)}.items():
            self.boxes[name].set_xy(corner)
        self.cells.show(c)
        self.bars.show([getattr(c, name) for name in SHOWN])
        return readout("One against the rest" + naming(label), described(c, SHOWN))
