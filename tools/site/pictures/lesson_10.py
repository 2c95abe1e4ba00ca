"""Pictures for the slides of lesson 10."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.patches import Patch

import evalkit as ek
from evalkit.display.colours import COLOURS, INK, NEGATIVE, POSITIVE
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, guide, next_line, outcome_fill

from .parts import CLASSES, WIDTH, bars, still

Cost = Callable[[Any, Any], int]


def ten_loans(actual: Array, score: Array) -> Frame:
    """Ten loans as dots. The threshold leaves one false negative and two false positives."""
    return still(move_the_line(actual, score))


def move_the_line(actual: Array, score: Array) -> Any:
    """Ten loans as dots, with a threshold that can be moved."""
    return ek.explore.cases(ek.sweep(actual, score))


def every_threshold(actual: Array, score: Array, cost: Cost) -> None:
    """A row of errors for each threshold, each as wide as its cost. The row for 0.3 is shortest."""
    ax, s, (fn, fp) = begin(None, (WIDTH, 4)), ek.sweep(actual, score), _prices(cost)
    thresholds = np.unique(score)
    for y, c in enumerate(map(s.at, thresholds)):
        left = 0
        for name, price in [("FN", fn)] * c.fn + [("FP", fp)] * c.fp:
            ax.barh(y, price, left=left, color=COLOURS[name], edgecolor="white")
            left += price
        ax.text(left + 0.3, y, str(left), size=SIZE, va="center")
    ax.set_yticks(range(len(thresholds)), [f"{threshold:g}" for threshold in thresholds])
    finish(
        ax, "A block for each error", "total cost", "threshold", xlim=(0, 17), xticks=[0, 5, 10, 15]
    )
    blocks = [Patch(color=COLOURS[name], label=name) for name in ("FN", "FP")]
    ax.legend(handles=blocks, loc="lower right", fontsize=SIZE, frameon=False)


def give_or_refuse(cost: Cost) -> None:
    """Ten loans, of which three are bad. Giving them all costs more than refusing them all."""
    (fn, fp), is_bad = _prices(cost), [True] * 3 + [False] * 7
    rows = {"give": [fn * bad for bad in is_bad], "refuse": [fp * (not bad) for bad in is_bad]}
    legend = {False: "good loan", True: "bad loan"}
    ax = begin(None, (WIDTH, 2.6))
    title = "The costs for ten such loans"
    ek.plot.tiles(rows, [is_bad] * 2, legend, ax, title=title, colours=CLASSES)


def crossing_costs(cost: Cost) -> None:
    """As a bad loan gets more likely, giving costs more and refusing less. The lines cross."""
    ax, (fn, fp), p = begin(None, (WIDTH, 3.8)), _prices(cost), np.array([0, 0.5])
    ax.plot(p, fn * p, color=COLOURS["FN"], linewidth=2.5, label="give the loan")
    ax.plot(p, fp * (1 - p), "--", color=COLOURS["FP"], linewidth=2.5, label="refuse it")
    threshold = fp / (fp + fn)
    ax.plot([threshold] * 2, [fn * threshold, 0], "o:", color=INK, markevery=[0])
    ax.text(threshold + 0.01, 0.1, f"threshold {fp}/{fp + fn}", size=SIZE)
    labels = "probability that the loan is bad", "expected cost"
    finish(ax, "", *labels, "upper left", xlim=tuple(p), ylim=(0, None))


def real_scores(y_train: pd.Series, held_out: Array) -> None:
    """Histograms of the scores. Most good loans have low scores, but bad loans have all scores."""
    ax = begin(None, (WIDTH, 3.8))
    for label, name, colour, side in [(0, "good", NEGATIVE, 1), (1, "bad", POSITIVE, -1)]:
        counts, edges = np.histogram(held_out[y_train == label], 20, (0, 1))
        ax.stairs(side * counts, edges, fill=True, color=colour, label=f"{name} loans")
    ax.yaxis.set_major_formatter(lambda count, _: f"{abs(count):.0f}")
    finish(ax, "", "score", "number of loans", "upper right")


def the_search(held_out: Array, costs: list[int], best: float, cost: Cost) -> None:
    """The cost at every threshold. The formula's threshold is close to the lowest point."""
    ax, order, (fn, fp) = begin(None, (WIDTH, 3.8)), np.argsort(held_out), _prices(cost)
    ax.step(held_out[order], np.take(costs, order), **next_line(ax))
    ax.plot(best, min(costs), "o", color=INK, label=f"search: {best:.3f}")
    guide(ax, [fp / (fp + fn)] * 2, [0, max(costs)], f"formula: {fp / (fp + fn):.3f}")
    finish(ax, "Held-out loans", "threshold", "total cost", "lower right", ylim=(0, None))


def dearer_errors(y_train: pd.Series, held_out: Array, cost: Cost) -> Any:
    """The cost at every threshold, with a slider that starts at the bank's cost of an FN."""
    return ek.explore.costs(ek.sweep(y_train, held_out), price=_prices(cost)[0])


def by_account(fraction_bad: pd.Series) -> None:
    """Four bars. Bad loans are most common when the account is below 0, and rarest with none."""
    names = {
        "<0": "below 0",
        "0<=X<200": "0 to 200",
        ">=200": "200 or more",
        "no checking": "no account",
    }
    bars(
        {name: fraction_bad[key] for key, name in names.items()}, "Fraction of loans that were bad"
    )


def default_threshold(y_test: pd.Series, scores: Array, cost: Cost) -> None:
    """Three bars of cost. The model at 0.5 costs more than refusing everyone, because of FNs."""
    rules = {
        "refuse\nno one": scores > 1,
        "refuse\neveryone": scores >= 0,
        "model\nat 0.5": scores >= 0.5,
    }
    _costs(rules, y_test, cost)


def better_threshold(y_test: pd.Series, scores: Array, one_feature: pd.Series, cost: Cost) -> None:
    """Three bars. At one sixth, the model and one feature cost far less than the model at 0.5."""
    fn, fp = _prices(cost)
    threshold, name = fp / (fp + fn), f"{fp}/{fp + fn}"
    rules = {
        "model\nat 0.5": scores >= 0.5,
        f"model\nat {name}": scores >= threshold,
        f"one feature\nat {name}": one_feature >= threshold,
    }
    _costs(rules, y_test, cost)


def required_recall(y_train: pd.Series, held_out: Array) -> None:
    """Recall falls as the threshold rises. A dot marks the highest that finds nine in ten."""
    ax, bad, target = begin(None, (WIDTH, 3.8)), np.sort(held_out[y_train == 1])[::-1], 0.9
    recalls = np.arange(1, len(bad) + 1) / len(bad)
    threshold = bad[np.searchsorted(recalls, target)]
    ax.step(bad, recalls, where="post", **next_line(ax))
    ax.plot([0, threshold, threshold], [target, target, 0], "o:", color=INK, markevery=[1])
    ax.text(threshold + 0.05, target, f"recall {target}", size=SIZE)
    ax.text(threshold + 0.02, 0.04, f"threshold {threshold:.2f}", size=SIZE)
    finish(ax, "Held-out loans", "threshold", "recall", xlim=(0, 1), ylim=(0, 1.02))


def _prices(cost: Cost) -> tuple[int, int]:
    """What one false negative costs, and one false positive."""
    return cost([1, 0], [0, 0]), cost([1, 0], [1, 1])


def _costs(rules: dict[str, Any], y: pd.Series, cost: Cost) -> None:
    ax, (fn, _) = begin(None, (WIDTH, 3.8)), _prices(cost)
    totals = np.array([cost(y, refused) for refused in rules.values()])
    of_fns = np.array([fn * np.sum(~refused & (y == 1)) for refused in rules.values()])
    parts = [
        ax.barh(list(rules), of_fns, 0.6, **outcome_fill("FN")),
        ax.barh(list(rules), totals - of_fns, 0.6, left=of_fns, **outcome_fill("FP")),
    ]
    ax.bar_label(parts[1], [str(total) for total in totals], padding=4, size=SIZE)
    ax.legend(parts, ["FNs", "FPs"], loc="upper center", ncols=2, fontsize=SIZE, frameon=False)
    limits: Any = {"xlim": (0, 1.25 * totals.max()), "ylim": (len(rules) - 0.5, -0.9)}
    finish(ax, "", "total cost on the test set", **limits)
