"""Pictures for the slides of lesson 21b. None shows a number that only an exercise finds."""

from collections.abc import Callable

import numpy as np
import pandas as pd

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, outcome_fill

from . import lesson_21
from .lesson_21 import AT_THE_BANK
from .parts import WIDTH, bars, flow

LOW, USUAL = 0.15, 0.5  # the two thresholds that the lesson compares
Cost = Callable[[Array, Array], float]


def _errors(y_test: pd.Series, scores: Array, threshold: float) -> tuple[Array, Array]:
    """Which of the bad loans are approved, and which of the good loans are refused."""
    return scores[y_test == 1] < threshold, scores[y_test == 0] >= threshold


def forest_scores(y_test: pd.Series, scores: Array) -> None:
    """The forest's scores for good and bad test loans. Bad loans score higher, but they overlap."""
    sweep = ek.sweep(np.where(y_test, "bad", "good"), scores, pos_label="bad")
    ax = ek.plot.scores(sweep, begin(None, (WIDTH, 3.8)))
    finish(ax, f"The {len(y_test)} test loans", "the forest's score", "fraction of the class")


def study_and_bank(y: pd.Series) -> None:
    """Two squares of a hundred loans. The study has many bad loans, and the bank has few."""
    lesson_21.study_and_bank(y)


def lowest_point(scores: Array, costs: list[float]) -> None:
    """The test cost at each threshold is an uneven curve. The report took its lowest point."""
    ax, thresholds = begin(None, (WIDTH, 3.8)), np.unique(scores)
    lowest = thresholds[np.argmin(costs)], min(costs)
    ax.plot(thresholds, costs, color=MODELS[0], linewidth=2)
    ax.plot(*lowest, "o", color=INK)
    arrow = {"arrowstyle": "-|>", "color": INK, "shrinkB": 5}
    ax.annotate(f"the report: {lowest[1]:.3f}", lowest, (0.3, 0.2), size=SIZE, arrowprops=arrow)
    finish(ax, "Measured on the test loans", "threshold", "mean cost", ylim=(0, None))


def swapped_names() -> None:
    """A confusion matrix with the report's names. Its "tp" is the cell of the true negatives."""
    ax = begin(None, (WIDTH, 3.6))
    for place, (real, given) in enumerate({"TN": "tp", "FP": "fn", "FN": "fp", "TP": "tn"}.items()):
        y, x = divmod(place, 2)
        ax.bar(x, 0.92, 0.94, y - 0.46, color=COLOURS[real], alpha=0.3)
        ax.text(x, y - 0.12, real, size=SIZE, ha="center", weight="bold")
        ax.text(x, y + 0.16, f"report: {given}", size=SIZE, ha="center")
    ax.bar(0.5, 1, 2.02, -0.5, fill=False, edgecolor=MODELS[0], linewidth=2.5)
    ax.set_xticks([0, 1], ["good", "bad"])
    ax.set_yticks([0, 1], ["good", "bad"])
    ax.spines[:].set_visible(False)
    finish(ax, "In the box: the report's tp + fn", "predicted", "actual", ylim=(1.5, -0.55))


def by_prevalence(y_test: pd.Series, scores: Array) -> None:
    """Four results, from the study's prevalence to the bank's. Only the line of recall is level."""
    missed, refused = map(np.mean, _errors(y_test, scores, LOW))
    ax, bad = begin(None, (WIDTH, 3.8)), np.linspace(y_test.mean(), AT_THE_BANK)
    tp, fn, fp = bad * (1 - missed), bad * missed, (1 - bad) * refused
    results = {"recall": tp / bad, "mean cost": 5 * fn + fp}
    results |= {"accuracy": 1 - fn - fp, "precision": tp / (tp + fp)}
    for name, values in results.items():
        ax.plot(bad, values, color=MODELS[0] if name == "recall" else GREY, linewidth=2.2)
        ax.text(bad[-1] - 0.01, values[-1], name, size=SIZE, va="center")
    ax.set_xticks(bad[[0, -1]], [f"study\n{bad[0]:.0%} bad", f"bank\n{bad[-1]:.0%} bad"])
    ax.set_yticks([0, 1])
    finish(ax, f"The forest at threshold {LOW}", xlim=(bad[0] + 0.02, -0.08), ylim=(0, 1.03))


def three_rules(y_test: pd.Series, scores: Array, bank_cost: Cost) -> None:
    """Bars of the mean cost at the bank. The forest at the low threshold costs much the most."""
    rules = {"approve all": np.inf, f"forest at {USUAL}": USUAL, f"forest at {LOW}": LOW}
    costs = {name: bank_cost(*_errors(y_test, scores, t)) for name, t in rules.items()}
    bars(costs, "Mean cost at the bank", lit=[f"forest at {LOW}"])


def two_parts(y_test: pd.Series, scores: Array, bank_cost: Cost) -> None:
    """Each rule's cost, in two parts. Nearly all of the forest's is from refusing good loans."""
    ax, rules = begin(None, (WIDTH, 3.8)), {"approve\nall": np.inf, f"forest\nat {LOW}": LOW}
    for y, threshold in enumerate(rules.values()):
        approved, refused = _errors(y_test, scores, threshold)
        first, total = bank_cost(approved, np.zeros(1)), bank_cost(approved, refused)
        fn = ax.barh(y, first, 0.6, **outcome_fill("FN"))
        fp = ax.barh(y, total - first, 0.6, first, **outcome_fill("FP"))
        ax.text(total + 0.015, y, f"{total:.2f}", size=SIZE, va="center")
    names = ["bad loans approved", "good loans refused"]
    ax.legend([fn, fp], names, fontsize=SIZE, frameon=False, loc="upper left")
    ax.set_yticks([0, 1], list(rules))
    finish(ax, "", "mean cost at the bank", xlim=(0, 0.8), ylim=(1.6, -1.2))


def any_saving(cost: float, low: float, high: float, bank_cost: Cost) -> None:
    """The interval for the forest's cost crosses a line at the cost of approving every loan."""
    ax, simplest = begin(None, (WIDTH, 3.4)), bank_cost(np.ones(1), np.zeros(1))
    ax.plot([low, high], [0, 0], "|-", color=MODELS[0], linewidth=3, markersize=14)
    ax.plot(cost, 0, "o", color=MODELS[0], markersize=10)
    ax.text(low, 0.17, f"forest at {USUAL}", size=SIZE)
    ax.vlines(simplest, -0.6, 0.65, INK, linewidth=1, linestyles="dashed")
    ax.text(simplest, 0.7, f"approve all:\n{simplest:.2f}", size=SIZE, ha="center")
    ax.spines["left"].set_visible(False)
    ax.set_xticks([low, cost, high], [f"{value:.2f}" for value in (low, cost, high)])
    ax.set(xlim=(low - 0.02, high + 0.02), ylim=(-0.6, 1.1), yticks=[])
    finish(ax, "", "mean cost, with 95% interval")


def next_steps() -> None:
    """Three steps: choose a threshold for the bank, test it on new loans, and compare the costs."""
    flow(
        "Choose a threshold for the bank's own prevalence",
        "Measure its cost on new loans",
        "Compare that with the cost of approving every loan",
    )
