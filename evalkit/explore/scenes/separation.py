"""Two synthetic classes, pulled apart."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from scipy.special import ndtri

from ...core.sweep import sweep
from ...display.cells import number
from ...display.table import Table
from ...plot.style import GREY, PALE, begin, finish
from ..parts import caption, dot, empty_roc, line, readout
from ..scene import Control, Scene

SIZE = 1000
BELL = ndtri((np.arange(SIZE) + 0.5) / SIZE)  # an ideal sample: evenly spaced quantiles
LABELS = np.repeat([0, 1], SIZE)
X = np.linspace(-6, 8, 200)


class Separation(Scene):
    description = (
        "Two bell-shaped score distributions, and the ROC curve they give with its area shaded "
        "and its equal error point marked."
    )

    def __init__(self) -> None:
        self.controls = [
            Control("gap", "separation", np.arange(-10, 41) / 10, 1.0),
            Control("spread", "spread of positives", np.arange(5, 31) / 10, 1.0),
        ]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2, width_ratios=[1.25, 1])
        begin(left).fill_between(X, np.exp(-(X**2) / 2), color=PALE)
        left.plot(X, np.exp(-(X**2) / 2), "--", color=GREY, label="negatives")
        self.positives = line(self, left, label="positives")
        limits = {"xlim": (X[0], X[-1]), "ylim": (0, 2.1), "yticks": []}
        finish(left, "Synthetic scores", "score", "how common", "upper left", **limits)
        empty_roc(right, "ROC curve; ◆ is the equal error point")
        self.area = Polygon([(0, 0)], facecolor=PALE, alpha=0.6)
        self.moving(right.add_patch(self.area))
        self.curve, self.eer = line(self, right), dot(self, right, "D")
        self.caption = caption(self, right)

    def move(self, gap: float, spread: float) -> Table:
        s = sweep(LABELS, np.concatenate([BELL, gap + spread * BELL]))
        c, rate = s.outline(100).counts, s.eer().rate
        self.positives.set_data(X, np.exp(-(((X - gap) / spread) ** 2) / 2) / spread)
        self.curve.set_data(c.fpr, c.tpr)
        self.area.set_xy(np.column_stack([np.append(c.fpr, 1), np.append(c.tpr, 0)]))
        self.eer.set_data([rate], [1 - rate])
        self.caption.set_text(f"AUC {number(s.auc)}\nEER {number(rate)}")
        title = f"Separation {gap:g}, spread {spread:g}"
        return readout(title, {"AUC": number(s.auc), "EER": number(rate)})
