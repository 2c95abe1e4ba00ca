"""Pictures for the slides of lesson 13."""

import numpy as np

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import bars, strips


def ten_digits(X_test: Array, y_test: Array) -> None:
    """One small handwritten picture of each digit from 0 to 9, with its label below it."""
    digits, first = np.unique(y_test, return_index=True)
    ek.plot.images(X_test[first].reshape(-1, 8, 8), digits.tolist())


def eight_against_rest(cm: ek.ConfusionMatrix) -> None:
    """The digits' confusion matrix, with the row and the column for 8 coloured. The column holds
    many more errors than the row."""
    ek.plot.confusion(cm, begin(None, (4.3, 4.2)), pos_label=8)


def common_errors(cm: ek.ConfusionMatrix) -> None:
    """Bars for the four most common errors. A 2 read as 8 is twice as common as the next."""
    errors = {f"{actual} read as {said}": cases for actual, said, cases in cm.most_confused(4)}
    bars(errors, "Number of pictures", lit=list(errors)[:1], top=max(errors.values()), form="g")


def two_totals(tp: int, fn: int, fp: int) -> None:
    """The correct eights fill nearly all of their row, but only about half of their column."""
    right = (f"{tp} right", tp, 1)
    strips(
        {
            f"Row: {tp + fn} real eights": [right, (f"{fn}", fn, 0)],
            f"Column: {tp + fp} predicted eights": [right, (f"{fp} wrong", fp, 0)],
        }
    )


def curve_for_two(y_test: Array, probabilities: Array, cm: ek.ConfusionMatrix) -> None:
    """The ROC curve for the digit 2 fills nearly the whole square. A dot marks the model's
    predictions, less than halfway up the left edge."""
    ax, c = ek.plot.roc(ek.sweep(y_test == 2, probabilities[:, 2]), shade=True), cm.counts(2)
    ax.plot(c.fpr, c.recall, "o", color=INK, markersize=9)
    ax.text(0.06, c.recall, f"predictions:\nrecall {c.recall:.2f}", size=SIZE)
    ax.set_title("2 against the rest", loc="left")
    ax.set_ylabel("recall (TPR)")


def more_answers(y_test: Array, logs: Array) -> None:
    """Accuracy with one, two and three answers. It rises for the model, and for guessing too."""
    ax, ks = begin(None, (4.3, 3.8)), np.arange(1, 4)
    is_label = np.argsort(logs, kind="stable")[:, ::-1] == y_test[:, None]
    lines = [
        ("model", is_label.mean(axis=0).cumsum()[: len(ks)], "o-", MODELS[0]),
        ("guessing", ks / logs.shape[1], "s--", GREY),
    ]
    for name, accuracies, look, colour in lines:
        ax.plot(ks, accuracies, look, color=colour, label=name)
        for k, accuracy in enumerate(accuracies, start=1):
            ax.text(k, accuracy + 0.05, f"{accuracy:.2f}", size=SIZE, ha="center")
    limits = {"xlim": (0.7, 3.3), "ylim": (0, 1.1), "xticks": ks}
    finish(ax, "", "answers allowed", "fraction right", "center left", **limits)
