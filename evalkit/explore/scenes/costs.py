"""The cheapest threshold, as a false negative becomes more expensive."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...core.choose import by_cost
from ...core.sweep import Sweep, check_sweeps
from ...display.cells import naming, number
from ...display.colours import COLOURS
from ...display.table import Table
from ...inputs.arguments import check_number
from ...outlines import score_range, steps
from ..marks import Area, Line, stairs
from ..parts import described, point, readout
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

PRICES = [0.1, 0.2, 0.33, 0.5, 0.7, 1, 1.5, 2, 3, 4, 5, 7, 10, 15, 20]


class Costs(Scene):
    description = (
        "The cost of the errors against the threshold, split into false negatives and false "
        "positives, with its lowest point marked, beside the same threshold on the ROC curve."
    )

    def __init__(self, s: Sweep, start: float) -> None:
        check_sweeps(s)
        self.s = s
        self.x, self.counts = steps(s)
        if not 0 < check_number(start, "price") < np.inf:
            raise ValueError(f"price must be a number above 0, not {start}.")
        prices = sorted({*PRICES, float(start)})
        self.best = {price: by_cost(s, fn=price, fp=1) for price in prices}
        self.lowest = [  # for each price, as a fraction of its worst cost
            best.counts.cost(fn=price, fp=1) / self.counts.cost(fn=price, fp=1).max()
            for price, best in self.best.items()
        ]
        self.controls = [Control("price", "cost of an FN (an FP costs 1)", prices, start)]

    def set_up(self, canvas: Canvas) -> None:
        ax, limits = canvas.panel("cost"), {"xlim": score_range(self.s), "ylim": (0, 1.25)}
        for name in ("FP", "FN"):
            ax.plot([], [], color=COLOURS[name], linewidth=8, label=f"of {name}s")
        ax.set_yticks([0, 0.5, 1])
        title = "Cost of the errors"
        canvas.style.finish(ax, title, "threshold", "fraction of the worst cost", "strip", **limits)
        canvas.plot.roc(self.s, canvas.panel("roc"))

    def move(self, price: float) -> tuple[Marks, Table]:
        best, costs = self.best[price], self.counts.cost(fn=price, fp=1)
        least, worst = best.counts.cost(fn=price, fp=1), costs.max()
        x, total = stairs(self.x, costs / worst)
        alarms, loop = stairs(self.x, self.counts.fp / worst)[1], np.append(x, x[::-1])
        each = [(b.threshold, b.counts.fpr, b.counts.tpr) for b in self.best.values()]
        thresholds, fprs, tprs = zip(*each, strict=True)
        marks: Marks = {
            "cost": [
                Area(loop, np.append(alarms, 0 * x), COLOURS["FP"], 0.7),
                Area(loop, np.append(total, alarms[::-1]), COLOURS["FN"], 0.7),
                Line(x, total, width=1.5),
                *point("price", best.threshold, least / worst, (thresholds, self.lowest)),
            ],
            "roc": point("price", best.counts.fpr, best.counts.tpr, (fprs, tprs)),
        }
        shown = {
            "threshold": self.s.cutoff(best.threshold),
            **described(best.counts, ["recall", "fpr"]),
        }
        shown["cost per case"] = number(least / best.counts.total)
        return marks, readout(
            f"Cheapest when an FN costs {price:g}" + naming(self.s.pos_label), shown
        )
