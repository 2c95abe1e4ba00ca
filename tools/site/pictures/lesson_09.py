"""Pictures for the slides of lesson 09."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import INK, MODELS, PALE, POSITIVE
from evalkit.plot.style import SIZE, begin, finish, guide, next_line, unit_square

from .parts import SHADES, WIDTH, bars

Sweeps = dict[str, ek.Sweep]


def positive_results(screening: ek.Counts) -> None:
    """Only the people whose result is positive. The few true positives are among many false."""
    ax = ek.plot.crowd(ek.Counts(tp=screening.tp, fn=0, fp=screening.fp, tn=0))
    names = {"TP": f"{screening.tp} ill (TP)", "FP": f"{screening.fp} healthy (FP)"}
    for line in ax.lines:
        line.set_label(names.get(str(line.get_label())[:2], ""))
    finish(ax, f"The {screening.tp + screening.fp} positive results", legend="under")


def precision_by_prevalence(screening: ek.Counts) -> None:
    """The same test's precision at each prevalence. It falls steeply as the disease gets rare."""
    ax, prevalences = begin(None, (WIDTH, 3.8)), np.geomspace(0.0005, 0.5)
    precisions = [screening.at_prevalence(p).precision for p in prevalences]
    ax.plot(prevalences, precisions, **next_line(ax))
    ax.plot(screening.prevalence, screening.precision, "o", color=INK)
    ax.text(screening.prevalence + 0.02, screening.precision, "our example", size=SIZE, va="center")
    title = f"TPR {screening.tpr:.2f}, FPR {screening.fpr:.2f}"
    finish(ax, title, "prevalence, p", "precision", ylim=(0, 1))


def thyroid_patients(y_test: pd.Series) -> None:
    """A dot for each patient in the test set. The ill patients fill less than two rows."""
    ax, is_ill = begin(None, (WIDTH, 3.8)), np.sort(y_test == 1)[::-1]
    rows, columns = np.divmod(np.arange(len(is_ill)), 50)
    for chosen, name, colour in [(is_ill, "ill", POSITIVE), (~is_ill, "not ill", PALE)]:
        look: Any = {"color": colour, "markersize": 5, "mew": 0}
        ax.plot(columns[chosen], rows[chosen], "o", label=f"{chosen.sum():,} {name}", **look)
    ax.set_axis_off()
    finish(
        ax, f"The test set: prevalence {is_ill.mean():.3f}", legend="under", ylim=(rows[-1] + 1, -1)
    )


def limited_model(sweeps: Sweeps) -> None:
    """The limited model's outcomes. Nearly all are true negatives, and one is a true positive."""
    ek.plot.crowd(sweeps["limited"].at(0.5))


def accuracy_and_mcc(sweeps: Sweeps) -> None:
    """Bars for the two models. Their accuracies are almost equal, but their MCCs are far apart."""
    counts = {f"{name} model": s.at(0.5) for name, s in sweeps.items()}
    left, right = ek.plot.panels(2, 2.6)
    bars({name: c.accuracy for name, c in counts.items()}, "Accuracy", form=".3f", ax=left)
    bars({name: c.mcc for name, c in counts.items()}, "MCC", form=".3f", ax=right)


def two_curves(sweeps: Sweeps) -> None:
    """Two PR curves. The full model's is near the top right, and the limited model's is low."""
    _curves({f"{name} model": s.counts for name, s in sweeps.items()})


def half_found(sweeps: Sweeps) -> None:
    """The limited model at a recall of one half: its FPR is low, but so is its precision."""
    c, (left, right) = sweeps["limited"].counts, ek.plot.panels(2, 3.2)
    i = np.searchsorted(c.recall, 0.5)
    begin(left).plot(c.fpr, c.tpr, **next_line(left))
    left.plot(c.fpr[i], c.tpr[i], "o", color=INK)
    left.text(c.fpr[i] + 0.06, c.tpr[i], f"FPR {c.fpr[i]:.2f}", size=SIZE, va="center")
    finish(left, "ROC curve", "FPR", "recall (TPR)", **unit_square())
    begin(right).step(c.recall[1:], c.precision[1:], **next_line(right))
    right.plot(c.recall[i], c.precision[i], "o", color=INK)
    right.text(
        c.recall[i], c.precision[i] + 0.2, f"precision {c.precision[i]:.2f}", size=SIZE, ha="center"
    )
    finish(right, "PR curve", "recall", "precision", **unit_square())


def two_rectangles() -> None:
    """The PR curve of three cases. Each of the two positives adds a rectangle under the curve."""
    ax, c = begin(None, (WIDTH, 3.8)), ek.sweep([1, 0, 1], [3, 2, 1]).counts
    for i in np.flatnonzero(np.diff(c.recall)) + 1:
        left, width = c.recall[i - 1], c.recall[i] - c.recall[i - 1]
        ax.bar(left, c.precision[i], width, align="edge", color=SHADES[1], edgecolor=MODELS[0])
        text = f"case {i}:\nprecision\n{c.tp[i]}/{i}"
        ax.text(left + width / 2, 0.22, text, size=SIZE, ha="center", va="center")
    ax.plot(c.recall[1:], c.precision[1:], "o", color=INK)
    ax.annotate(
        "case 2",
        (c.recall[2], c.precision[2]),
        (-6, 0),
        textcoords="offset points",
        size=SIZE,
        ha="right",
        va="center",
    )
    ax.set_xticks([0, 0.5, 1], ["0", "1/2", "1"])
    finish(ax, "A dot for each case", "recall", "precision", xlim=(0, 1.05), ylim=(0, 1.05))


def area_under_curve(curve: ek.Counts, by_hand: float, y_test: pd.Series) -> None:
    """The area under the limited model's PR curve, well above the low, flat line of guessing."""
    ax = _curves({f"limited model: AP {by_hand:.3f}": curve})
    ax.fill_between(curve.recall[1:], curve.precision[1:], step="pre", color=SHADES[1])
    guide(ax, [0, 1], [y_test.mean()] * 2, f"guessing: {y_test.mean():.3f}")
    finish(ax, "", "recall", "precision", "upper right")


def rarer_in_use(sweeps: Sweeps) -> None:
    """One model's PR curve at two prevalences. It is far lower when positives are rare."""
    c = sweeps["full"].counts
    ax = _curves(
        {"half are positive": c.at_prevalence(0.5), "one in a thousand": c.at_prevalence(0.001)}
    )
    ax.set_title("The full model", size=SIZE, loc="left")


def _curves(curves: dict[str, ek.Counts]) -> Axes:
    ax = begin(None, (WIDTH, 4))
    for name, c in curves.items():
        ax.step(c.recall[1:], c.precision[1:], label=name, **next_line(ax))
    return finish(ax, "", "recall", "precision", "below", xlim=(0, 1.02), ylim=(0, 1.02))
