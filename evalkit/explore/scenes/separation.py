"""Two synthetic classes, pulled apart."""

from __future__ import annotations

from statistics import NormalDist
from typing import TYPE_CHECKING

import numpy as np

from ...core.sweep import sweep
from ...display.cells import number
from ...display.colours import INK, MODELS, NEGATIVE, POSITIVE
from ...display.table import Table
from ..marks import Area, Dots, Label, Line
from ..parts import point, readout
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

SIZE = 1000
BELL = np.array([NormalDist().inv_cdf((i + 0.5) / SIZE) for i in range(SIZE)])  # an ideal sample
LABELS = np.repeat([0, 1], SIZE)
X = np.linspace(-6, 8, 141)


class Separation(Scene):
    description = (
        "Two bell-shaped score distributions, and the ROC curve they give with its area shaded."
    )

    def __init__(self, eer: bool) -> None:
        self.eer = eer
        self.controls = [
            Control("gap", "separation", np.arange(-10, 41) / 10, 1.0),
            Control("spread", "spread of positives", np.arange(5, 31) / 10, 1.0),
        ]

    def set_up(self, canvas: Canvas) -> None:
        ax = canvas.panel("scores")
        ax.fill_between(X, np.exp(-(X**2) / 2), color=NEGATIVE, alpha=0.4, linewidth=0)
        ax.plot(X, np.exp(-(X**2) / 2), "--", color=NEGATIVE, label="negatives")
        ax.plot([], [], color=POSITIVE, label="positives")
        limits = {"xlim": (X[0], X[-1]), "ylim": (0, 2.1), "yticks": []}
        canvas.style.finish(ax, "Synthetic scores", "score", "how common", "upper left", **limits)
        canvas.roc("roc", "ROC curve; ◆ is the EER" if self.eer else "ROC curve")

    def move(self, gap: float, spread: float) -> tuple[Marks, Table]:
        s = sweep(LABELS, np.concatenate([BELL, gap + spread * BELL]))
        c, shown = s.outline(40).counts, {"AUC": number(s.auc)}
        hump = np.exp(-(((X - gap) / spread) ** 2) / 2) / spread
        marks: Marks = {
            "scores": [
                Area(np.pad(X, 1, "edge"), np.pad(hump, 1), POSITIVE, 0.4, grips="gap"),
                Line(X, hump, POSITIVE),
                *point("gap", gap, 1 / spread, (self.controls[0].values, 1 / spread), POSITIVE),
            ],
            "roc": [
                Area(np.append(c.fpr, 1), np.append(c.tpr, 0), MODELS[0], 0.2),
                Line(c.fpr, c.tpr, MODELS[0]),
                Label(0.97, 0.07, INK, f"AUC {number(s.auc)}", "right", bold=True),
            ],
        }
        if self.eer:
            rate = s.eer().rate
            marks["roc"].append(Dots(rate, 1 - rate, shape="D", size=9))
            shown["EER"] = number(rate)
        return marks, readout(f"Separation {gap:g}, spread {spread:g}", shown)
