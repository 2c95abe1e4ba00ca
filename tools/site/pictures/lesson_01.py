"""Pictures for the slides of lesson 01."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from sklearn.linear_model import LogisticRegression

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS, NEGATIVE, POSITIVE
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import CLASSES, WIDTH, strips


def eight_women(glucose: pd.Series, by_rule: pd.Series, y: pd.Series) -> None:
    """Eight women's glucose, predictions and labels. One woman's prediction is not her label."""
    predicted, labels = by_rule.head(8).tolist(), y.head(8).tolist()
    rows = {"glucose": glucose.head(8).tolist(), "predicted": predicted, "label": labels}
    legend = {0: "0: no diabetes", 1: "1: diabetes", None: ""}
    kinds, ax = [[None] * 8, predicted, labels], begin(None, (4.9, 3))
    colours = {**CLASSES, None: "none"}
    ek.plot.tiles(rows, kinds, legend, ax, title="Each column is one woman", colours=colours)


def two_classes(y: pd.Series, glucose: pd.Series) -> None:
    """Histograms of glucose, without diabetes and with it. Many values occur in both classes."""
    _histograms(y, glucose, None).set_title(f"All {len(y)} women", loc="left")


def errors_of_the_rule(y: pd.Series, glucose: pd.Series, by_rule: pd.Series) -> None:
    """The two histograms, divided at the rule's threshold. Part of each is on the wrong side."""
    threshold = glucose[by_rule == 1].min()
    ax = _histograms(y, glucose, threshold)
    for text in ax.texts[:4]:
        text.set_text("correct" if text.get_text() in ("TP", "TN") else "wrong")
    ax.set_title(f"The threshold is {threshold}", loc="left")


def _histograms(y: pd.Series, glucose: pd.Series, threshold: float | None) -> Axes:
    ax = begin(None, (4.6, 3.8))
    ek.plot.scores(ek.sweep(y, glucose), ax, threshold=threshold, xlabel="glucose")
    for text, name in zip(ax.texts[-2:], ["no diabetes", "diabetes"], strict=True):
        text.set_text(name)
    return ax


def one_total(first_woman: pd.Series, model: LogisticRegression, total: float) -> None:
    """A bar for each feature times its weight, and for the intercept. Their total is small."""
    terms = dict(first_woman * model.coef_[0]) | {"intercept": model.intercept_[0], "total": total}
    ax, names = begin(None, (WIDTH, 3.8)), [name.replace("_", " ") for name in terms]
    drawn = ax.barh(names, list(terms.values()), 0.7, color=GREY)
    drawn[-1].set_color(MODELS[0])
    for row, value in enumerate(terms.values()):
        ax.text(max(value, 0) + 0.2, row, f"{value:z.2f}", size=SIZE, va="center")
    ax.axvline(0, color=INK, linewidth=0.8)
    ax.invert_yaxis()
    finish(
        ax, "The first woman (rounded)", "feature × weight", xlim=(None, max(terms.values()) + 3)
    )


def total_to_probability(total: float, probability: float) -> None:
    """An S-shaped curve rises from 0 to 1. The first woman's dot is a little above one half."""
    ax, totals = begin(None, (WIDTH, 3.8)), np.linspace(-5, 5, 101)
    ax.plot(totals, 1 / (1 + np.exp(-totals)), color=MODELS[0], linewidth=2.2)
    ax.axhline(0.5, color=GREY, linewidth=1, dashes=(2, 2))
    ax.text(-4.8, 0.53, "above: predict 1", size=SIZE)
    ax.text(4.9, 0.42, "below: predict 0", size=SIZE, ha="right")
    ax.plot(total, probability, "o", color=INK, markersize=9)
    ax.text(total + 0.5, probability, f"first woman:\n{probability:.2f}", size=SIZE, va="center")
    finish(ax, "", "total", "probability of diabetes", xlim=(-5, 5), yticks=[0, 0.5, 1])


def two_columns(probabilities: Array) -> None:
    """A bar for each of three women, divided into her two probabilities, which add up to 1."""
    ax, (no, yes) = begin(None, (5, 3.8)), probabilities[:3].T
    women = ["first", "second", "third"]
    for values, left, colour, name in [
        (no, 0, NEGATIVE, "column 0: no diabetes"),
        (yes, no, POSITIVE, "column 1: diabetes"),
    ]:
        drawn = ax.barh(women, values, 0.7, left, color=colour, alpha=0.55, label=name)
        ax.bar_label(drawn, fmt="%.2f", label_type="center", size=SIZE)
    ax.invert_yaxis()
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), fontsize=SIZE, frameon=False)
    finish(ax, "", "probability", "woman", xlim=(0, 1.05), xticks=[0, 0.5, 1])


def right_and_wrong(predicted: Array, y: pd.Series) -> None:
    """A mark for each woman: a dot if her prediction is right, and a cross if it is wrong."""
    ax, right = begin(None, (WIDTH, 3.6)), (predicted == y).sum()
    rows, columns = np.divmod(np.arange(len(y)), 32)
    ax.plot(columns[:right], rows[:right], "o", color=MODELS[0], ms=5, label=f"{right} right")
    ax.plot(columns[right:], rows[right:], "x", color=INK, ms=5, label=f"{len(y) - right} wrong")
    ax.invert_yaxis()
    ax.set_axis_off()
    finish(ax, f"{len(y)} women", legend="under")


def every_rule(accuracies: list[float], accuracy: float) -> None:
    """The rule's accuracy at each threshold. Its peak is just below the model's accuracy."""
    ax, best = begin(None, (WIDTH, 3.8)), int(np.argmax(accuracies))
    ax.axhline(accuracy, color=MODELS[0], linewidth=2, linestyle="--")
    ax.text(4, accuracy + 0.03, f"the model: {accuracy:.3f}", size=SIZE, color=MODELS[0])
    ax.plot(accuracies, color=GREY, linewidth=2.2)
    ax.plot(best, accuracies[best], "o", color=INK, markersize=8)
    words, peak = f"the best rule:\n{accuracies[best]:.3f}", (best, accuracies[best])
    ax.annotate(words, peak, (best, 0.4), size=SIZE, ha="center", arrowprops={"arrowstyle": "-"})
    finish(ax, "", "threshold on glucose", "accuracy", xlim=(0, len(accuracies)), ylim=(0, 1))


def reversed_predictions(predicted: Array, backwards: Array, y: pd.Series) -> None:
    """Right and wrong predictions from each column. With column 0, the two counts change places."""
    rows = {}
    for name, predictions in [("With column 1", predicted), ("With column 0", backwards)]:
        right, wrong = (predictions == y).sum(), (predictions != y).sum()
        rows[name] = [(f"{right}\nright", right, 1), (f"{wrong}\nwrong", wrong, 0)]
    strips(rows)
