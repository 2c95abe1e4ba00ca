"""Pictures for the slides of lesson 05."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.explore.canvas import Canvas
from evalkit.explore.scene import Frame
from evalkit.explore.scenes import Threshold
from evalkit.explore.widget import Explorer
from evalkit.plot.curves import MARK
from evalkit.plot.style import SIZE, begin

from .parts import WIDTH, still, strips


def ten_patients(ten: ek.Sweep) -> Frame:
    """Ten patients as dots, placed by score. A threshold divides them into TP, FN, FP and TN."""
    return still(ek.explore.cases(ten))


def ill_patients(ten: ek.Sweep) -> None:
    """The ten patients in their four cells. A box holds the ill: three TP and one FN."""
    ek.plot.share(ten.at(0.5), "tpr").set_title("In the box: really ill", loc="left")


def healthy_patients(ten: ek.Sweep) -> None:
    """The ten patients in their four cells. A box holds the healthy: four TN and two FP."""
    ek.plot.share(ten.at(0.5), "fpr").set_title("In the box: really healthy", loc="left")


def one_point(ten: ek.Sweep) -> None:
    """A plot of TPR against FPR with one point. Dashed lines lead from it to its two rates."""
    ax, c = _roc(ten, ""), ten.at(0.5)
    for line in list(ax.lines):
        line.remove()
    ax.plot([0, c.fpr, c.fpr], [c.tpr, c.tpr, 0], "--", color=GREY)
    _mark(ax, c, f"threshold 0.5\nFPR {c.fpr:.2f}\nTPR {c.tpr:.2f}")


def real_curve(s: ek.Sweep) -> None:
    """The diabetes model's ROC curve lies between the diagonal and the top left corner."""
    ax = _roc(s, "")
    ax.plot(0, 1, "*", color=INK, markersize=15, clip_on=False)
    ax.text(0.06, 0.97, "no errors", size=SIZE)
    ax.text(0.55, 0.45, "guessing", size=SIZE, rotation=45, rotation_mode="anchor")


def three_thresholds(s: ek.Sweep) -> None:
    """Three thresholds on the ROC curve. Each lower one has more true and more false positives."""
    ax = _roc(s, "Three thresholds")
    ax.lines[-1].remove()  # the diagonal would cross the labels
    for threshold in [0.5, 0.3, 0.2]:
        c = s.at(threshold)
        _mark(ax, c, f"{threshold}: {c.tp} TP, {c.fp} FP")


def _roc(s: ek.Sweep, title: str) -> Axes:
    ax = ek.plot.roc(s, begin(None, (WIDTH, 3.9)), auc=False)
    ax.set_title(title, loc="left")
    if legend := ax.get_legend():
        legend.remove()
    return ax


def _mark(ax: Axes, c: ek.Counts, words: str) -> None:
    ax.plot(c.fpr, c.tpr, "o", **MARK)
    ax.annotate(words, (c.fpr, c.tpr), (6, -3), textcoords="offset points", size=SIZE, va="top")


class _ScoresAndCurve(Threshold):
    """The lesson's explorer with its first two panels alone, so that their labels are large."""

    def set_up(self, canvas: Canvas, positive: Any = None) -> None:
        super().set_up(canvas, positive)
        del canvas.axes["cells"], canvas.axes["metrics"]


def scores_and_curve(s: ek.Sweep) -> Explorer:
    """A threshold that can be dragged across the two classes' scores, and its dot on the curve."""
    scene = _ScoresAndCurve(s, metrics=["tpr", "fpr"], can_flip=False)
    scene.description = str(scores_and_curve.__doc__)
    return Explorer(scene)


def precision_falls(s: ek.Sweep) -> None:
    """The positive predictions at two thresholds. The higher one has lower precision."""
    rows = {}
    for threshold in [0.8, 0.85]:
        c = s.at(threshold)
        name = f"Threshold {threshold:.2f}: precision {c.precision:.3f}"
        rows[name] = [(f"{c.tp} TP", c.tp, "TP"), (f"{c.fp}\nFP", c.fp, "FP")]
    strips(rows)


def grid_on_glucose(y: pd.Series, X: pd.DataFrame, on_grid: ek.Counts) -> None:
    """The ROC curve of glucose. Every threshold from 0 to 1 is in the top right corner."""
    ax = _roc(ek.sweep(y, X["glucose"]), "Glucose as a score")
    ax.lines[-1].remove()  # the diagonal would cross the label
    ax.plot(on_grid.fpr, on_grid.tpr, "o", color=MODELS[1], markersize=11, clip_on=False)
    arrow = {"arrowstyle": "->", "color": INK, "shrinkB": 8}
    words = "all the thresholds\nfrom 0 to 1"
    ax.annotate(words, (1, 1), (0.7, 0.4), size=SIZE, ha="center", arrowprops=arrow)
