"""Pictures for the slides of lesson 03."""

from collections.abc import Callable

import evalkit as ek
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array

from .parts import bars, still, strips

Mean = Callable[[float, float], float]


def ten_patients(ten: ek.Sweep) -> Frame:
    """Ten patients as dots. A threshold divides them into TP, FN, FP and TN."""
    return still(ek.explore.cases(ten))


def predicted_positives(ten: ek.Sweep) -> None:
    """The ten patients in their four cells, with a box round those who are predicted ill."""
    ek.plot.share(ten.at(0.5), "precision").set_title("In the box: predicted ill", loc="left")


def actual_positives(ten: ek.Sweep) -> None:
    """The ten patients in their four cells, with a box round those who are ill."""
    ek.plot.share(ten.at(0.5), "recall").set_title("In the box: really ill", loc="left")


def two_denominators(y: Array, predicted: Array) -> None:
    """The same true positives, beside the false positives and then beside the false negatives."""
    tp, fn, fp, _ = ek.confusion_matrix(y, predicted).counts(pos_label=1)
    found = (f"{tp} TP", tp, "TP")
    strips(
        {
            f"{tp + fp} are predicted to have diabetes": [found, (f"{fp} FP", fp, "FP")],
            f"{tp + fn} really have diabetes": [found, (f"{fn} FN", fn, "FN")],
        }
    )


def each_class(precision_1: float, recall_1: float, precision_0: float, recall_0: float) -> None:
    """Bars of precision and recall for each class. Both are higher for "no diabetes"."""
    left, right = ek.plot.panels(2, 2.6)
    bars({"precision": precision_1, "recall": recall_1}, "Positive: diabetes", ax=left)
    bars({"precision": precision_0, "recall": recall_0}, "Positive: no diabetes", ax=right)


def f1_between(precision_1: float, recall_1: float, harmonic_mean: Mean) -> None:
    """Bars for the diabetes model. F1 is between precision and recall."""
    f1 = harmonic_mean(precision_1, recall_1)
    bars({"precision": precision_1, "F1": f1, "recall": recall_1}, "Diabetes model", lit=["F1"])


def two_means(p: float, r: float, harmonic_mean: Mean) -> None:
    """Bars for a model with perfect precision and almost no recall. Its F1 is near its recall."""
    values = {"precision": p, "recall": r, "ordinary mean": (p + r) / 2, "F1": harmonic_mean(p, r)}
    bars(values, "A made-up model", lit=["ordinary mean", "F1"])


def never_positive(y: Array, always_no: Array) -> None:
    """The confusion matrix of "always no". The column of positive predictions is empty."""
    ek.plot.confusion(ek.confusion_matrix(y, always_no), pos_label=1)


def everyone_positive(ten: ek.Sweep) -> Frame:
    """The ten patients, with the threshold so low that all of them are predicted ill."""
    return still(ek.explore.cases(ten), threshold=0)
