"""One threshold, seen five ways."""

from typing import Any

import numpy as np
from matplotlib.figure import Figure

from ... import plot
from ...core.registry import METRICS
from ...core.sweep import Sweep
from ...display.cells import COLOURS, naming
from ...display.table import Table
from ...inputs.arguments import check_number
from ...plot.distributions import Histograms, layout
from ...plot.style import named
from ...plot.thresholds import score_range
from ..parts import Bars, Cells, described, dot, line, nearest, readout, threshold_steps
from ..scene import Control, Scene

SHOWN = ("accuracy", "precision", "recall", "f1", "far", "frr")


class Threshold(Scene):
    description = (
        "A threshold cuts the two classes' scores into TP, FN, FP and TN. Beside them are the "
        "counts, the metrics, and the same threshold on the FAR, FRR and ROC curves."
    )
    size = (9.4, 5.4)

    def __init__(self, s: Sweep, start: float | None = None, stops: Any = None) -> None:
        named(s, Sweep)
        self.sweeps = {s.pos_label: s, s.neg_label: s.flipped()}
        steps = threshold_steps(s) if stops is None else np.array(stops)
        if start is None:
            start = 0.5 if score_range(s) == (0, 1) and stops is None else s.eer().threshold
        start = nearest(steps, float(check_number(start, "start")))
        self.controls = [
            Control("threshold", "threshold", steps, start),
            Control("positive", "positive class", list(self.sweeps), s.pos_label, switch=True),
        ]

    def set_up(self, figure: Figure, positive: Any) -> None:
        self.s = s = self.sweeps[positive]
        mosaic = [["scores", "cells", "metrics"], ["errors", "roc", "metrics"]]
        ax = figure.subplot_mosaic(mosaic, width_ratios=[2, 1.25, 0.85])  # type: ignore[arg-type]

        plot.scores(s, ax["scores"], threshold=0)
        self.histograms = Histograms.of(s)
        self.pieces: list[Any] = [self.moving(piece) for piece in ax["scores"].patches]
        cut = self.moving(ax["scores"].lines[0])
        plot.far_frr(s, ax["errors"], eer=False)
        self.cuts = [cut, self.moving(ax["errors"].axvline(0, ymax=0.85, color=cut.get_color()))]
        self.far = dot(self, ax["errors"], color=COLOURS["FP"], markersize=10)
        self.frr = dot(self, ax["errors"], "s", color=COLOURS["FN"])

        plot.roc(s, ax["roc"], auc=False).set(xlabel="FPR (FAR)", ylabel="TPR (recall)")
        ax["roc"].set_title("ROC curve", fontsize=10, loc="left")
        self.point = line(self, ax["roc"], marker="o", markersize=9, markeredgecolor="white")
        classes, outcomes = layout(s)
        self.cells = Cells(self, ax["cells"], outcomes, classes)
        self.bars = Bars(self, ax["metrics"], [METRICS[name].title for name in SHOWN], "Metrics")

    def move(self, threshold: float) -> Table:
        c = self.s.at(threshold)
        for piece, corners in zip(self.pieces, self.histograms.pieces(threshold), strict=True):
            piece.set_xy(corners)
        for cut in self.cuts:
            cut.set_xdata([threshold, threshold])
        self.far.set_data([threshold], [c.far])
        self.frr.set_data([threshold], [c.frr])
        self.point.set_data([c.fpr], [c.tpr])
        self.cells.show(c)
        self.bars.show([getattr(c, name) for name in SHOWN])
        title = f"Positive when score {self.s.rule} {threshold:.15g}" + naming(c.pos_label)
        return readout(title, described(c, SHOWN))
