"""Pictures for the slides of lesson 15."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from sklearn.model_selection import cross_val_predict

import evalkit as ek
from evalkit.display.colours import COLOURS, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish
from evalkit.stats.intervals import Interval, rate_interval

from .parts import WIDTH, bars, strips

GROUPS = "young", "older"


def _good_customers(groups: dict[str, int], size: int, across: int) -> Axes:
    """A block of good customers for each group, with a cross for each one who is refused."""
    ax, (rows, columns) = begin(None, (WIDTH, 3)), np.divmod(np.arange(size), across)
    look: dict[str, Any] = {"markersize": min(110 / across, 18), "mew": 0}
    for k, (name, fp) in enumerate(groups.items()):
        x = columns + 1.25 * across * k
        (crosses,) = ax.plot(x[:fp], -rows[:fp], "X", color=COLOURS["FP"], **look)
        (dots,) = ax.plot(x[fp:], -rows[fp:], "o", color=COLOURS["TN"], alpha=0.3, **look)
        ax.text(x.mean(), 0.9, name, size=SIZE, ha="center")
    crosses.set_label("refused")
    dots.set_label("gets the loan")
    ax.set_axis_off()
    ax.margins(x=0.08)
    return finish(ax, "", legend="under", ylim=(-rows[-1] - 0.7, 1.7))


def two_towns(fp: int, tn: int) -> None:
    """Fifteen good customers in each town. None is refused in the north, and five in the south."""
    _good_customers({"north": 0, "south": fp}, (fp + tn) // 2, 3)


def four_rates(y: Array, refused: Array) -> None:
    """Four strips. Each is a different set of customers, and its shaded part is the rate."""
    rates = {
        "Selection rate: of all customers": ("refused", refused.mean()),
        "FPR: of the good customers": ("refused", refused[y == 0].mean()),
        "Recall: of the bad loans": ("refused", refused[y == 1].mean()),
        "Precision: of the refused loans": ("bad", y[refused].mean()),
    }
    strips({name: [(f"{x:.0%} {what}", x, 1), ("", 1 - x, 0)] for name, (what, x) in rates.items()})


def refused_by_age(refused: Array, good_young: Array, good_older: Array) -> None:
    """A hundred good customers of each age. Crosses mark 61 young ones, and 44 older ones."""
    young, older = (round(100 * refused[good].mean()) for good in (good_young, good_older))
    _good_customers({f"young: {young} in 100": young, f"older: {older} in 100": older}, 100, 10)


def renting(X: Any, age: Array) -> None:
    """Bars show that young customers rent their homes far more often than older customers."""
    rents = {group: (X["housing"][age == group] == "rent").mean() for group in GROUPS}
    bars(rents, "Fraction who rent")


def without_proxies(
    model: Any,
    features: Any,
    y: Array,
    folds: Any,
    two: list[str],
    five: list[str],
    age: Array,
    scores: Array,
    refused: Array,
    again: Array,
) -> None:
    """Each group's FPR as proxies are removed. Without five, both are higher and nearly equal."""
    fewer = cross_val_predict(
        model, features.drop(columns=two), y, cv=folds, method="predict_proba"
    )
    threshold = scores[refused].min()
    steps = refused, fewer[:, 1] >= threshold, again
    ax = begin(None, (WIDTH, 3.8))
    for k, group in enumerate(GROUPS):
        fprs = [step[(age == group) & (y == 0)].mean() for step in steps]
        ax.plot(fprs, "os"[k] + "-", color=MODELS[k], linewidth=2.2, label=group)
        for x, fpr in enumerate(fprs):
            ax.text(x, fpr + (0.04, -0.08)[k], f"{fpr:.2f}", size=SIZE, ha="center")
    ax.set_xticks(range(len(steps)), ["none", str(len(two)), str(len(five))])
    finish(ax, "", "proxies removed", "FPR", "lower right", xlim=(-0.3, 2.3), ylim=(0, 0.8))


def weak_evidence(differences: dict[str, Interval]) -> None:
    """Recall's interval contains 0. The low end of precision's interval almost touches 0."""
    two = {name: differences[name] for name in ("recall", "precision")}
    ek.plot.intervals(two, title="Young minus older")


def oldest_recall(X: Any, y: Array, refused: Array) -> None:
    """Recall's interval is very wide for customers of 65 or over, and narrow for the others."""
    groups = ek.by_group(y, refused, np.where(X["age"] >= 65, "65 or over", "under 65")).counts
    recalls = {name: rate_interval(counts, "recall") for name, counts in groups.items()}
    ek.plot.intervals(recalls, title="Recall")


def same_error_rates(y: Array, age: Array, tpr: float, fpr: float) -> None:
    """A hundred customers of each age. More of the young group's refused loans are really bad."""
    rows = {}
    for group in GROUPS:
        bad = round(100 * y[age == group].mean())
        tp, fp = round(tpr * bad), round(fpr * (100 - bad))
        rows[f"100 {group} customers"] = [
            (f"{bad} bad", bad, 1),
            (f"{100 - bad} good", 100 - bad, 0),
        ]
        refusals = [(f"{tp} bad", tp, 1), (f"{fp} good", fp, 0)]
        rows[f"Those refused: precision {tp / (tp + fp):.2f}"] = refusals
    strips(rows)


def five_of_eight() -> None:
    """A very wide interval for the group's recall. It contains the overall recall of 0.80."""
    recall = rate_interval(ek.Counts(tp=5, fn=3, fp=0, tn=0), "recall")
    ek.plot.intervals({"small group": recall}, title="Recall, with a line at 0.80", marks=[0.8])
