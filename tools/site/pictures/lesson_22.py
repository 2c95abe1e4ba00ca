"""Pictures for the slides of lesson 22. Students do the project later, so none shows a result."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter
from sklearn.model_selection import train_test_split

from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.plot.style import SIZE, begin, finish

from .parts import SHADES, WIDTH, flow


def _column(ax: Axes, x: float, name: str, cells: list[str], shade: int) -> None:
    ax.text(x, -0.65, name, size=SIZE, ha="center")
    for y, cell in enumerate(cells):
        ax.bar(x, 0.9, 0.94, y - 0.45, color=SHADES[shade])
        ax.text(x, y, cell, size=SIZE, ha="center", va="center")


def costs() -> None:
    """Four outcomes. A late flight with no warning costs 3, and a needless warning costs 1."""
    ax = begin(None, (WIDTH, 3.6))
    for place, (name, cost) in enumerate({"TN": 0, "FP": 1, "FN": 3, "TP": 0}.items()):
        y, x = divmod(place, 2)
        ax.bar(x, 0.96, 0.96, y - 0.48, color=COLOURS[name], alpha=0.5 if cost else 0.15)
        ax.text(x, y, f"{name}\ncosts {cost}", size=SIZE, ha="center", va="center")
    ax.set_xticks([0, 1], ["no warning", "warning"])
    ax.set_yticks([0, 1], ["on time", "late"])
    ax.spines[:].set_visible(False)
    finish(ax, "", "the airport gives", "the flight arrives", ylim=(1.5, -0.5))


def prepared(three: pd.DataFrame, prepare: Any) -> None:
    """Three flights, before and after. The airport becomes two columns, and the wind is filled."""
    ax, after = begin(None, (7.2, 2.4)), prepare.transform(three)
    _column(ax, 0, "origin", list(three["origin"]), 1)
    _column(ax, 1, "wind", [f"{wind:g}".replace("nan", "NaN") for wind in three["wind"]], 2)
    ax.annotate("", (2.4, 1), (1.6, 1), arrowprops={"arrowstyle": "-|>", "color": INK})
    for i, (name, shade) in enumerate({"from\nEWR": 1, "from\nJFK": 1, "scaled\nwind": 2}.items()):
        _column(ax, 3 + i, name, [f"{value:.2g}" for value in after[:, i]], shade)
    ax.set_axis_off()
    finish(ax, "", ylim=(2.5, -1.6))


def timeline() -> None:
    """The timetable and the weather are known before the warning. The delay is known after it."""
    ax = begin(None, (WIDTH, 3.8))
    known = {0: "hour", 1: "pressure", 3: "departure_delay", 4: "arrival (the label)"}
    ax.annotate("", (0, 4.7), (0, -0.5), arrowprops={"arrowstyle": "-|>", "color": GREY})
    ax.text(-0.06, 4.55, "time", size=SIZE, ha="right")
    for y, column in known.items():
        ax.plot(0, y, "o" if y < 2 else "X", color=MODELS[y > 2], markersize=13, zorder=4)
        ax.text(0.08, y, column, size=SIZE, va="center")
    ax.axhline(2, color=INK, dashes=(4, 2))
    ax.text(1, 1.88, "the airport decides", size=SIZE, ha="right", weight="bold")
    ax.set_axis_off()
    finish(ax, "When is each column known?", xlim=(-0.25, 1), ylim=(4.8, -0.6))


def late_by_hour(flights: pd.DataFrame) -> None:
    """The fraction of training flights that are late, by hour. It rises until the evening."""
    late = flights["arrival"] == "late"
    training, _ = train_test_split(late, stratify=late, random_state=0)
    hours = training.groupby(flights["hour"]).agg(["mean", "size"]).query("size >= 30")
    ax = begin(None, (WIDTH, 3.8))
    ax.bar(hours.index, hours["mean"], color=MODELS[0])
    ax.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    finish(ax, "Training set", "hour of departure", "flights that are late", xticks=[6, 12, 18])


def five_folds() -> None:
    """Five rounds. Each checks on another fifth of the training set. None uses the test set."""
    ax = begin(None, (WIDTH, 3.6))
    for row in range(5):
        ax.barh(row, 1, 0.8, range(5), color=[SHADES[2 * (i == row)] for i in range(5)], ec=GREY)
        for i in range(5):
            ax.text(
                i + 0.5, row, "check" if i == row else "fit", size=SIZE, ha="center", va="center"
            )
    ax.barh(2, 5 / 3, 4.8, 5.15, color=SHADES[1], ec=GREY)
    for x, y, words in [
        (2.5, -0.8, "training set"),
        (6, -0.8, "test set"),
        (6, 2, "not\nused\nyet"),
    ]:
        ax.text(x, y, words, size=SIZE, ha="center", va="center")
    ax.set_axis_off()
    finish(ax, "", xlim=(-0.05, 6.9), ylim=(4.5, -1.2))


def saving() -> None:
    """Four steps lead from the two costs of each test flight to an interval for the mean saving."""
    flow(
        "For each test flight, find the rule's cost and the model's cost",
        "The saving is the rule's cost minus the model's cost",
        "Bootstrap the mean saving",
        "Is the whole interval above 0?",
        lit=[3],
    )
