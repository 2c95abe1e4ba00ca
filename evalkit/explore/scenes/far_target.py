"""A threshold set for a FAR on some trials, and carried to others."""

from matplotlib.figure import Figure

from ... import plot
from ...core.choose import by_far
from ...core.sweep import Sweep
from ...display.cells import amount, naming, number
from ...display.table import Table
from ...plot.style import GREY, INK, begin, finish
from ..parts import dot
from ..scene import Control, Scene

PERCENTS = [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20]
HOLLOW = {"markerfacecolor": "none", "markeredgecolor": INK, "markersize": 13}


class FarTarget(Scene):
    description = (
        "DET curves for development and evaluation trials. One threshold, chosen to meet a FAR "
        "on the development trials, is marked on both."
    )
    size = (7.6, 4.2)

    def __init__(self, development: Sweep, evaluation: Sweep) -> None:
        self.sweeps = {"development": development, "evaluation": evaluation}
        self.thresholds = {p: by_far(development, p / 100).threshold for p in PERCENTS}
        self.controls = [Control("percent", "FAR allowed, %", PERCENTS, 1)]

    def set_up(self, figure: Figure) -> None:
        ax = plot.det(self.sweeps, begin(figure.subplots()), eer=False)
        self.limit = self.moving(ax.axvline(0.01, color=GREY, linewidth=1, label="FAR allowed"))
        self.dots = [
            dot(self, ax, markersize=10, label="threshold, on development"),
            dot(self, ax, "s", label="threshold, on evaluation", **HOLLOW),
        ]
        finish(ax, ax.get_title("left"), ax.get_xlabel(), ax.get_ylabel(), "beside")

    def move(self, percent: float) -> Table:
        threshold, rows = self.thresholds[percent], []
        self.limit.set_xdata([percent / 100] * 2)
        for marker, (name, s) in zip(self.dots, self.sweeps.items(), strict=True):
            c = s.at(threshold)
            marker.set_data([c.far], [c.frr])
            rows.append([name, amount(c.fp), number(c.far, 4), amount(c.fn), number(c.frr, 4)])
        cutoff = max((s.cutoff(threshold) for s in self.sweeps.values()), key=len)
        title = f"FAR at most {percent:g}%: threshold {cutoff}" + naming(c.pos_label)
        return Table(title, ["trials", "FP", "FAR", "FN", "FRR"], rows)
