"""Pictures for the slides of lesson 04."""

import numpy as np
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.core.registry import find
from evalkit.display.colours import GREY, INK, MODELS, NEGATIVE, POSITIVE
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import CLASSES, SHADES, WIDTH, bars, still, strips


def ten_animals(pets: ek.ConfusionMatrix) -> None:
    """Nine cats and one dog, each above its prediction. Every prediction is "cat"."""
    rows, legend = _animals(pets), {"cat": "cat", "dog": "dog"}
    colours = {"cat": CLASSES[0], "dog": CLASSES[1]}
    ax = ek.plot.tiles(rows, list(rows.values()), legend, begin(None, (6, 2)), colours=colours)
    ax.set_title("Each column is one animal", loc="left")
    ax.legend().remove()


def animals_together(pets: ek.ConfusionMatrix) -> None:
    """All ten animals in one row. The nine cats are found, and the one dog is not."""
    actual, predicted = _animals(pets).values()
    found = [one == other for one, other in zip(actual, predicted, strict=True)]
    legend = {False: "not found", True: "found"}
    ek.plot.tiles({"": actual}, [found], legend, begin(None, (5.2, 1.6)))


def _animals(pets: ek.ConfusionMatrix) -> dict[str, list[str]]:
    pairs = [place for place, count in np.ndenumerate(pets.cells) for _ in range(count)]
    return {
        "actual": [pets.labels[row] for row, _ in pairs],
        "predicted": [pets.labels[column] for _, column in pairs],
    }


def macro_recall(pets: ek.ConfusionMatrix) -> None:
    """Two equally wide bars of recall: 1 for cats, 0 for dogs. The average is half way between."""
    _weights(pets, "recall", "macro", begin(None, (WIDTH, 3.6)))


def weighted_recall(pets: ek.ConfusionMatrix) -> None:
    """The cats' bar of recall is nine times as wide as the dog's. The average is near its top."""
    _weights(pets, "recall", "weighted", begin(None, (WIDTH, 3.6)))


def two_f1s(cm: ek.ConfusionMatrix) -> None:
    """Each class's F1, with equal widths and then with widths by support. Class 0's is higher."""
    for ax, how in zip(ek.plot.panels(2, 2.8), ["macro", "weighted"], strict=True):
        _weights(cm, "f1", how, ax)


def two_recalls(cm: ek.ConfusionMatrix) -> None:
    """Each class's recall, with equal widths and then with widths by support, and each average."""
    for ax, how in zip(ek.plot.panels(2, 2.8), ["macro", "weighted"], strict=True):
        _weights(cm, "recall", how, ax)


def _weights(cm: ek.ConfusionMatrix, metric: str, how: str, ax: Axes) -> None:
    """A bar for each class, as wide as its weight, and a line at the average."""
    values, support = getattr(cm.per_class, metric), cm.cells.sum(axis=1)
    widths = support / support.sum() if how == "weighted" else np.full(2, 1 / 2)
    ax, centres, title = begin(ax), widths.cumsum() - widths / 2, find(metric).title
    ax.bar(centres, values, widths, color=[NEGATIVE, POSITIVE], alpha=0.55, edgecolor=INK)
    for x, value in zip(centres, values, strict=True):
        ax.text(x, 0.05, f"{value:.2g}", size=SIZE, ha="center")
    ax.axhline(average := cm.average(metric, how), color=INK, linewidth=2, linestyle="--")
    names = [name if isinstance(name, str) else f"class {name}" for name in cm.labels]
    ax.set_xticks(centres, [f"{name}\n({n})" for name, n in zip(names, support, strict=True)])
    heading = f"Line: {how} {title} {average:.3g}"
    finish(ax, heading, "", title, xlim=(0, 1), ylim=(0, 1.02), yticks=[0, 0.5, 1])


def each_class_as_positive(cm: ek.ConfusionMatrix) -> None:
    """The matrix with each class as positive. Each cell of errors is FN once, and FP once."""
    for ax, label in zip(ek.plot.panels(2, 3), cm.labels, strict=True):
        ek.plot.confusion(cm, ax, pos_label=label)
        ax.set_title(f"Class {label} is positive", loc="left")


def three_equal_fractions(tp: Array, fn: Array, fp: Array) -> None:
    """Strips for micro precision, micro recall and accuracy. All are divided at the same place."""
    right, wrong = tp.sum(), fn.sum()
    found = (f"{right} TP", right, "TP")
    strips(
        {
            "Micro precision": [found, (f"{fp.sum()} FP", fp.sum(), "FP")],
            "Micro recall": [found, (f"{wrong} FN", wrong, "FN")],
            "Accuracy": [(f"{right} right", right, 1), (f"{wrong}\nwrong", wrong, 0)],
        }
    )


def rare_class(cm: ek.ConfusionMatrix) -> Frame:
    """Bars of F1 when class 1 is very rare. Its own bar is far shorter than every average's."""
    return still(ek.explore.averages(cm), "bars", percent=1)


def same_when_rounded(weighted: list[float], cm: ek.ConfusionMatrix) -> None:
    """Three weighted averages and accuracy. All round to one number, but only two are equal."""
    names = ["weighted\nprecision", "weighted\nrecall", "weighted\nF1", "accuracy"]
    ax, values = begin(None, (WIDTH, 3.6)), [*weighted, cm.accuracy]
    rounded = round(cm.accuracy, 2)
    ax.axvspan(rounded - 0.005, rounded + 0.005, color=SHADES[0])
    ax.axvline(cm.accuracy, color=GREY, linewidth=1, dashes=(2, 2))
    ax.plot(values, names, "o", color=MODELS[0], markersize=9)
    for row, value in enumerate(values):
        ax.text(value + 0.0008, row, f"{value:.4f}", size=SIZE, va="center")
    ax.set_xticks([rounded - 0.005, rounded, rounded + 0.005])
    span = rounded - 0.007, rounded + 0.01
    finish(ax, f"Grey: rounds to {rounded}", xlim=span, ylim=(3.5, -0.5))


def three_average_f1s(always_no: ek.ConfusionMatrix) -> None:
    """Bars of macro, weighted and micro F1 for the same predictions. They are very different."""
    values = {how: always_no.average("f1", how) for how in ["macro", "weighted", "micro"]}
    bars(values, 'F1 of "always no"', form=".3f")


def two_orders(five: ek.ConfusionMatrix) -> None:
    """A table of two classes. Each has a low F1, but the mean precision and recall are higher."""
    each = five.per_class
    table = np.column_stack([each.precision, each.recall, each.f1])
    rows = dict(zip([f"class {label}" for label in five.labels], table, strict=True))
    rows["mean"] = p, r, macro = table.mean(axis=0)
    legend = {0: "one class", 1: f"macro F1: {macro:.3f}"}
    legend[2] = f"F1 of these means: {2 * p * r / (p + r):.3f}"
    texts = {name: [f"{value:.3f}" for value in row] for name, row in rows.items()}
    ax = ek.plot.tiles(texts, [[0, 0, 0], [0, 0, 0], [2, 2, 1]], legend, begin(None, (WIDTH, 3.4)))
    ax.set_xticks([0.5, 1.5, 2.5], ["precision", "recall", "F1"])
    ax.tick_params(labeltop=True, labelbottom=False)


def weight_of_english() -> None:
    """English has one weight in twenty in the macro average, and nine in ten in the weighted."""
    strips(
        {
            "Macro: English is 1 of 20 languages": [("", 5, 1)] + [("", 5, 0)] * 19,
            "Weighted: English is 90% of the texts": [("English", 90, 1), ("", 10, 0)],
        }
    )
