"""The cheapest threshold, as a false negative grows dearer."""

import numpy as np
from matplotlib.figure import Figure

from ... import plot
from ...core.choose import by_cost
from ...core.sweep import Sweep
from ...display.cells import naming, number
from ...display.table import Table
from ...plot.style import begin, finish, positive
from ...plot.thresholds import score_range, steps
from ..parts import caption, described, dot, line, readout
from ..scene import Control, Scene

PRICES = [0.1, 0.2, 0.33, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20]


class Costs(Scene):
    description = (
        "The cost of the errors against the threshold, with its lowest point marked, beside the "
        "same threshold on the ROC curve."
    )

    def __init__(self, s: Sweep) -> None:
        self.s = s
        self.x, self.counts = steps(s)
        self.best = {price: by_cost(s, fn=price, fp=1) for price in PRICES}
        self.controls = [Control("price", "cost of an FN (an FP costs 1)", PRICES, 1)]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2, width_ratios=[1.25, 1])
        limits = {"xlim": score_range(self.s), "ylim": (0, 1.05)}
        ylabel = "cost, as a share of the worst"
        finish(begin(left), "Cost" + positive(self.s), "threshold", ylabel, **limits)
        self.curve, self.lowest = line(self, left, drawstyle="steps-post"), dot(self, left)
        self.caption = caption(self, left)
        self.point = dot(self, plot.roc(self.s, right), markersize=10)

    def move(self, price: float) -> Table:
        best, costs = self.best[price], self.counts.cost(fn=price, fp=1)
        least = best.counts.cost(fn=price, fp=1)
        self.curve.set_data(self.x, costs / costs.max())
        x = np.clip(best.threshold, self.x.min(), self.x.max())
        self.lowest.set_data([x], [least / costs.max()])
        self.point.set_data([best.counts.fpr], [best.counts.tpr])
        self.caption.set_text(f"cheapest at {self.s.cutoff(best.threshold)}")
        shown = {
            "threshold": self.s.cutoff(best.threshold),
            **described(best.counts, ["recall", "fpr"]),
        }
        shown["cost per case"] = number(least / best.counts.total)
        return readout(f"Cheapest when an FN costs {price:g}" + naming(self.s.pos_label), shown)
