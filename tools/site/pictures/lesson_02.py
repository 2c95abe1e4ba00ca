"""Pictures for the slides of lesson 02."""

from string import ascii_uppercase

import numpy as np
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.inputs.arrays import Array
from evalkit.plot.style import begin

from .parts import bars, strips

NAMES = {
    "TN": "true negative",
    "FP": "false positive",
    "FN": "false negative",
    "TP": "true positive",
}


def ten_patients(actual: list[int], called: list[int]) -> None:
    """Patients A to J, each with her actual class and her predicted class. Three of them differ."""
    ax, rows = begin(None, (4.9, 2.6)), {"actual": actual, "predicted": called}
    ek.plot.tiles(rows, [actual, called], {0: "0: healthy", 1: "1: ill"}, ax)
    ax.set_xticks(np.arange(len(actual)) + 0.5, list(ascii_uppercase[: len(actual)]))
    ax.tick_params(labeltop=True, labelbottom=False)


def patients_in_cells(actual: list[int], called: list[int]) -> None:
    """A grid of actual against predicted class. Each cell counts and names its patients."""
    ax = _unnamed(ek.confusion_matrix(actual, called), "0: healthy", "1: ill")
    patients = list(zip(ascii_uppercase, called, actual, strict=False))
    for text in ax.texts:
        here = [letter for letter, x, y in patients if (x, y) == text.get_position()]
        text.set_text(f"{len(here)}\n({', '.join(here)})")


def real_matrix(cm: ek.ConfusionMatrix) -> None:
    """The diabetes model's four counts. The largest two are on the diagonal."""
    _unnamed(cm, "0: healthy", "1: diabetes")


def _unnamed(cm: ek.ConfusionMatrix, *classes: str) -> Axes:
    """A matrix with no positive class, so that its cells are not yet TP, FN, FP and TN."""
    ax = ek.plot.confusion(ek.ConfusionMatrix(cm.cells, classes))
    ax.set_xticks([0, 1], classes, rotation=0)
    ax.set_yticks([0, 1], classes, rotation=90, va="center")
    return ax


def four_names(actual: list[int], called: list[int]) -> None:
    """The four cells with their names. The diagonal is "true". The right column is "positive"."""
    ax = ek.plot.confusion(ek.confusion_matrix(actual, called))
    for text in ax.texts:
        name = text.get_text()[:2]
        text.set_text(f"{name}\n{NAMES[name]}")
    ax.set_xticks([0, 1], ["negative", "positive"])
    ax.set_yticks([0, 1], ["negative", "positive"], rotation=90, va="center")
    ax.set_title("", loc="left")


def every_woman(c: ek.Counts) -> None:
    """A mark for each woman. About three in four are dots, for TP and TN. The rest are crosses."""
    ek.plot.crowd(c).set_title("Dot: right. Cross: wrong.", loc="left")


def right_and_wrong(c: ek.Counts) -> None:
    """The women in one strip, divided into right and wrong. Below, the same strip as fractions."""
    right, wrong = c.tp + c.tn, c.fn + c.fp
    strips(
        {
            f"All {c.total} women": [
                (f"{right} right\nTP + TN", right, 1),
                (f"{wrong}\nFN + FP", wrong, 0),
            ],
            "As fractions": [
                (f"accuracy\n{c.accuracy:.3f}", right, 1),
                (f"error rate\n{c.error_rate:.3f}", wrong, 0),
            ],
        }
    )


def three_accuracies(
    always_no: ek.ConfusionMatrix, rule: ek.ConfusionMatrix, cm: ek.ConfusionMatrix
) -> None:
    """Bars of accuracy. The model's bar is the longest, but "always no" is not much shorter."""
    values = {"always no": always_no.accuracy, "glucose": rule.accuracy, "our model": cm.accuracy}
    bars(values, "Accuracy", lit=["our model"], form=".3f")


def baseline(always_no: ek.ConfusionMatrix) -> None:
    """The two classes, above the results of "always no". It is right for all the larger class."""
    healthy, ill = always_no.cells[:, 0]
    strips(
        {
            "Actual class": [(f"{healthy} healthy", healthy, 0), (f"{ill}\ndiabetes", ill, 0)],
            '"Always no" is': [(f"right: {always_no.accuracy:.3f}", healthy, 1), ("wrong", ill, 0)],
        }
    )


def two_orders(matrix: Array) -> None:
    """One matrix in two orders. TP is at the top left in many books, but TN is in scikit-learn."""
    left, right = ek.plot.panels(2, 3.2)
    books = ek.ConfusionMatrix(matrix[::-1, ::-1], [1, 0])
    ek.plot.confusion(books, left, pos_label=1).set_title("Many books", loc="left")
    ours = ek.ConfusionMatrix(matrix, [0, 1])
    ek.plot.confusion(ours, right, pos_label=1).set_title("scikit-learn", loc="left")


def two_detectors() -> None:
    """Two detectors, each with two errors in 100 payments. One finds no fraud. One finds all."""
    detectors = {
        "Finds no fraud": ek.Counts(tp=0, fn=2, fp=0, tn=98),
        "Finds all the fraud": ek.Counts(tp=2, fn=0, fp=2, tn=96),
    }
    for ax, (name, counts) in zip(ek.plot.panels(2, 2.9), detectors.items(), strict=True):
        ek.plot.crowd(counts, ax).set_title(name, loc="left")
