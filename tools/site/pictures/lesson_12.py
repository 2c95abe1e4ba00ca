"""Pictures for the slides of lesson 12."""

from typing import Any

import numpy as np

import evalkit as ek
from evalkit.display.colours import INK, MODELS, PALE
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish
from evalkit.stats.intervals import Interval

from .parts import WIDTH

SHAPE = WIDTH, 3.8


def _case_by_case(first: str, second: str, is_right: Array) -> None:
    """A tick or a cross for each model and case, above a row of their differences."""
    a, b = np.array(is_right, dtype=int)
    rows = {name: ["✓" if x else "✗" for x in row] for name, row in [(first, a), (second, b)]}
    rows[f"{first} − {second}"] = [str(x).replace("-", "−") for x in a - b]
    legend = {0: "both right, or both wrong", 1: f"only {first} is right"}
    legend[-1] = f"only {second} is right"
    ek.plot.tiles(rows, [(a - b).tolist()] * 3, legend, begin(None, (5.4, 2.5)))


def ticks(is_right: Array) -> None:
    """Ten patients in columns, with a tick where a model is right and a cross where it is wrong."""
    rows = {
        name: ["✓" if x else "✗" for x in row] for name, row in zip("AB", is_right, strict=True)
    }
    ax = ek.plot.tiles(rows, [[0] * len(row) for row in is_right], {0: ""}, begin(None, (5.4, 1.6)))
    finish(ax, "✓ means right, and ✗ means wrong")


def disagreements(is_right: Array) -> None:
    """Ten patients in columns. The difference is 1 for three, −1 for one, and 0 for the rest."""
    _case_by_case("A", "B", is_right)


def all_patients(full_right: Array, glucose_right: Array) -> None:
    """A dot for each test patient. The models agree on most, and disagree on only 42."""
    kinds = [
        ("only full is right", full_right & ~glucose_right, MODELS[0], "o"),
        ("only glucose is right", glucose_right & ~full_right, MODELS[1], "s"),
        ("both right, or both wrong", full_right == glucose_right, PALE, "o"),
    ]
    ax, start = begin(None, SHAPE), 0
    for name, chosen, colour, shape in kinds:
        rows, columns = np.divmod(start + np.arange(chosen.sum()), 24)
        ax.plot(columns, -rows, shape, color=colour, ms=8, mew=0, label=f"{chosen.sum()}: {name}")
        start += chosen.sum()
    ax.set_axis_off()
    finish(ax, "Each dot is a test patient", legend="list")


def together(full_draws: Array, glucose_draws: Array) -> None:
    """The two AUCs in the first fifteen samples. The lines rise and fall together."""
    ax, samples = begin(None, SHAPE), range(1, 16)
    ax.plot(samples, full_draws[: len(samples)], "o-", color=MODELS[0], label="full")
    ax.plot(samples, glucose_draws[: len(samples)], "s--", color=MODELS[1], label="glucose")
    ax.margins(y=0.25)
    ax.locator_params(axis="y", nbins=4)
    finish(ax, "", "bootstrap sample", "AUC", "strip", xticks=[1, 5, 10, 15])


def middle_differences(auc_diffs: Array, paired_ends: Array) -> None:
    """A histogram of the paired differences. Their middle 95% is all to the right of 0."""
    ax, (low, high) = begin(None, SHAPE), paired_ends
    top = 1.1 * np.max(ax.hist(auc_diffs, 30, color=(MODELS[0], 0.6))[0])
    ax.plot([low, high], [top, top], "|-", color=INK, linewidth=2, markersize=10)
    label = f"middle 95%:\n{low:.3f} to {high:.3f}"
    ax.text((low + high) / 2, 1.05 * top, label, size=SIZE, ha="center")
    ax.axvline(0, color=INK, linewidth=1, dashes=(4, 2))
    ax.locator_params(nbins=4)
    finish(ax, "", "AUC of full minus glucose", "number of samples", ylim=(0, 1.3 * top))


def part_and_whole(
    parts: list[Any], y_test: Array, full: Array, glucose: Array, paired_ends: Array
) -> None:
    """Part 1's interval is wide, and contains 0. The whole test set's is narrow, and above 0."""
    one, whole, (low, high) = parts[0], ek.compare_auc(y_test, full, glucose), paired_ends
    intervals = {
        "part 1": Interval("difference", one.difference, one.low, one.high, 0.95, "DeLong"),
        "whole test set": Interval("difference", whole.difference, low, high, 0.95, "bootstrap"),
    }
    ek.plot.intervals(intervals, title="AUC of full minus glucose")


def first_differences(full_right: Array, glucose_right: Array) -> None:
    """The first twelve patients. One has a difference of −1, one has 1, and the rest have 0."""
    _case_by_case("full", "glucose", np.array([full_right, glucose_right])[:, :12])


def accuracy_interval(gain: float, low: float, high: float) -> None:
    """The interval for the difference in accuracy. Its low end is just below 0."""
    interval = Interval("difference", gain, low, high, 0.95, "bootstrap")
    ek.plot.intervals({"accuracy": interval}, title="Full minus glucose")


def cheap_model() -> None:
    """An interval for a difference in recall, from far below 0 to a little above 0."""
    interval = Interval("difference", -0.04, -0.15, 0.07, 0.95, "bootstrap")
    ek.plot.intervals({"recall": interval}, title="Cheap model minus expensive model")
