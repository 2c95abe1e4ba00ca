"""Pictures for the slides of lesson 06."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS, NEGATIVE, POSITIVE
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import still

FPR_LIMIT = 0.02


def one_threshold(ten: ek.Sweep) -> Frame:
    """Ten patients as dots, divided by a threshold. It is one point on their ROC curve."""
    return still(ek.explore.cases(ten, 0.55, curve="roc"))


def shaded_area(ten: ek.Sweep) -> None:
    """The ten patients' ROC curve. The area under it is shaded, and fills most of the square."""
    ax = ek.plot.roc(ten, shade=True, auc=False)
    ax.text(0.72, 0.35, "AUC", size=2 * SIZE, ha="center")
    ax.set_title("The ten patients", loc="left")


def two_pairs(actual: Array, score: Array) -> None:
    """Four ill and six healthy patients along the score axis. Lines join two pairs. In one pair
    the ill patient has the higher score, and in the other pair the lower score."""
    ax, ill, healthy = begin(None, (4.3, 3.4)), score[actual == 1], score[actual == 0]
    for row, (values, colour) in enumerate([(healthy, NEGATIVE), (ill, POSITIVE)]):
        ax.scatter(values, [row] * len(values), 110, colour, zorder=3)
    ax.plot([healthy.max(), ill.max()], [0, 1], color=INK)
    ax.text(healthy.max() + 0.1, 0.3, "in order", size=SIZE)
    above = healthy[healthy > ill.min()].min()
    ax.plot([above, ill.min()], [0, 1], "--", color=INK)
    ax.text(ill.min(), 0.4, "not in\norder", size=SIZE, ha="right")
    ax.set_yticks([0, 1], ["healthy", "ill"])
    finish(ax, "Two of the pairs", "score", xlim=(0, 1.05), ylim=(1.3, -0.3))


def all_pairs(ten: ek.Sweep) -> None:
    """A grid of four positives by six negatives. All but five of the pairs are in order."""
    ek.plot.pairs(ten).set_title("1: in order. 0: not in order.", loc="left")


def real_area(y: Array, scores: Array, area: float) -> None:
    """The diabetes model's ROC curve, with the area under it shaded and measured."""
    ax = ek.plot.roc(ek.sweep(y, scores), shade=True, auc=False)
    ax.text(0.7, 0.3, f"area\n{area:.3f}", size=1.5 * SIZE, ha="center")
    ax.set_title("The diabetes model", loc="left")


def reversed_scores(y: Array, scores: Array, wrong_column: Array) -> None:
    """Two ROC curves. The correct column's is above the diagonal, and the wrong column's below."""
    _curves(y, {"correct column": scores, "wrong column": wrong_column}, "The diabetes model")


def tied_pairs(y: Array, tied: Array) -> None:
    """The ROC curve of a score with many ties. Each group of tied pairs is a rectangle, and the
    curve cuts it in half, from corner to corner."""
    s = ek.sweep(y, tied)
    ax, c = ek.plot.roc(s), s.counts
    widths, heights = np.diff(c.fpr), np.diff(c.tpr)
    ax.bar(c.fpr[:-1], heights, widths, c.tpr[:-1], align="edge", color=MODELS[1], alpha=0.4)
    ax.set_title("Score: number of pregnancies", loc="left")


def halved_scores(y: Array, scores: Array, halved: Array) -> None:
    """Each woman's score as a dot, before and after halving. The AUC is the same, but every halved
    score is below the threshold."""
    both = {"Before": scores, "Divided by 2": halved}
    for ax, (name, values) in zip(ek.plot.panels(2, 2.8), both.items(), strict=True):
        classes = {"negatives": values[y == 0], "positives": values[y == 1]}
        title = f"{name}: AUC {ek.sweep(y, values).auc:.3f}"
        ek.plot.spread(classes, ax, xlabel="score", marks=[0.5], title=title).set_xlim(0, 1)


def crossing_curves(labels: Array, a: Array, b: Array) -> None:
    """Two ROC curves that cross. A has more area. B is higher in a thin strip at the left edge."""
    ax = _curves(labels, {"A": a, "B": b}, "Grey strip: the FPR allowed")
    ax.axvspan(0, FPR_LIMIT, color=GREY, alpha=0.35, linewidth=0)


def left_edge(labels: Array, a: Array, b: Array) -> None:
    """The left edge of the two ROC curves, enlarged. At the FPR limit, B is far above A."""
    sweeps = {"A": ek.sweep(labels, a), "B": ek.sweep(labels, b)}
    ax = ek.plot.roc(sweeps, begin(None, (4.3, 3.8)), auc=False)
    ax.axvspan(0, FPR_LIMIT, color=GREY, alpha=0.2, linewidth=0)
    for name, s in sweeps.items():
        tpr = ek.choose.by_far(s, at_most=FPR_LIMIT).counts.tpr
        ax.plot(FPR_LIMIT, tpr, "o", color=INK)
        ax.text(1.1 * FPR_LIMIT, tpr - 0.05, f"{name}: {tpr:.2f}", size=SIZE, weight="bold")
    ticks = FPR_LIMIT * np.arange(4)
    ax.set_xticks(ticks, [f"{tick:.0%}" for tick in ticks])
    ax.set(xlim=(0, ticks[-1]), ylim=(0, 0.7), aspect="auto")
    ax.set_title("The left edge, enlarged", loc="left")


def against_glucose(X: pd.DataFrame, y: Array, scores: Array) -> None:
    """The ROC curve of the model is only a little above the curve of glucose alone."""
    _curves(y, {"model": scores, "glucose alone": X["glucose"].to_numpy()}, "Scores for diabetes")


def _curves(labels: Array, scores: dict[str, Array], title: str) -> Axes:
    ax = ek.plot.roc({name: ek.sweep(labels, values) for name, values in scores.items()})
    ax.set_title(title, loc="left")
    return ax
