"""Pictures for the slides of lesson 12b."""

from typing import Any

import numpy as np
from scipy.stats import binom, norm

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS, PALE
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH

SHAPE = WIDTH, 3.8
SIGNIFICANT = 0.05
SPAN: dict[str, Any] = {"arrowstyle": "<->", "color": INK, "shrinkA": 0, "shrinkB": 0}


def eight_cases(winners: dict[str, list[str]]) -> None:
    """Eight cases as tiles. Only A is right on six of them, and only B on two."""
    ours, legend = winners["our test"], {"B": "only B is right", "A": "only A is right"}
    ek.plot.tiles({"our test": ours}, [ours], legend)


def the_lead(only_full: int, only_glucose: int, lead: int) -> None:
    """Two piles of dots, one dot for each disagreement. The full model's pile has 12 more."""
    ax = begin(None, SHAPE)
    for x, count in enumerate([only_full, only_glucose]):
        rows, columns = np.divmod(np.arange(count), 3)
        ax.scatter(x + 0.2 * (columns - 1), rows, 200, [MODELS[0], GREY][x], linewidth=0)
    bottom, top = only_glucose / 3 - 0.4, only_full / 3 - 0.6
    ax.annotate("", (0.4, bottom), (0.4, top), arrowprops=SPAN)
    ax.text(0.48, (bottom + top) / 2, f"a lead of {lead}", size=SIZE, va="center")
    names = [f"only full\nis right: {only_full}", f"only glucose\nis right: {only_glucose}"]
    ax.set_xticks([0, 1], names)
    ax.spines["left"].set_visible(False)
    finish(ax, "Each dot is a patient", xlim=(-0.5, 1.5), ylim=(-0.7, top + 0.3), yticks=[])


def standard_errors(leads: Array, lead: int, error: float) -> None:
    """The coins' leads. An arrow to our lead is nearly twice as long as one standard error."""
    ax, (values, counts) = begin(None, SHAPE), np.unique(leads, return_counts=True)
    ax.bar(values, counts / counts.max(), 1.8, color=(MODELS[0], 0.6))
    for x, y, name in [
        (error, 1.1, f"standard error {error:.1f}"),
        (lead, 1.3, f"our lead {lead}"),
    ]:
        ax.annotate("", (0, y), (x, y), arrowprops=SPAN)
        ax.vlines(x, 0, y, INK, linewidth=1, linestyle=":")
        ax.text(-1, y, name, size=SIZE, ha="right", va="center")
    ax.spines["left"].set_visible(False)
    title = f"z = {lead} / {error:.1f} ≈ {lead / error:.1f}"
    finish(ax, title, "lead, by coins", ylim=(0, 1.4), yticks=[])


def both_tails(leads: Array, lead: int, by_hand: float) -> None:
    """The coins' leads. The two tails, at least as far from 0 as our lead, hold 9% of them."""
    ax, (values, counts) = begin(None, SHAPE), np.unique(leads, return_counts=True)
    heights = counts / counts.max()
    ax.bar(values, heights, 1.8, color=[MODELS[1] if abs(x) >= lead else PALE for x in values])
    arrow, label = {"arrowstyle": "->", "color": INK}, f"together: {by_hand:.0%} of the repeats"
    ax.text(0, 1.15, label, size=SIZE, ha="center")
    for x in (-lead - 2, lead + 2):
        ax.annotate("", (x, 0.2), (x, 1.1), arrowprops=arrow)
    ax.spines["left"].set_visible(False)
    finish(ax, "", "lead, by coins", ylim=(0, 1.3), xticks=[-lead, 0, lead], yticks=[])


def two_tests(lead: int, error: float, y_test: Array, full: Array, glucose: Array) -> None:
    """A bell curve of z for equal models. Accuracy's z is on its slope, and AUC's is far out."""
    ax, grid = begin(None, SHAPE), np.linspace(-4, 4, 200)
    ax.fill_between(grid, norm.pdf(grid), color=PALE)
    auc = ek.compare_auc(y_test, full, glucose).z
    for name, z, top in [("accuracy", lead / error, 0.33), ("AUC", auc, 0.18)]:
        ax.plot([z, z], [0, top], "o-", color=MODELS[0], markevery=[1])
        ax.text(z, top + 0.02, f"{name}\nz = {z:.1f}", size=SIZE, ha="center")
    ax.spines["left"].set_visible(False)
    finish(ax, "Grey: z for equal models", "z", ylim=(0, 0.43), yticks=[])


def equal_models(projects: Array) -> None:
    """The p-values of a hundred tests of equal models. A few are below the line at 0.05."""
    ax, p = begin(None, SHAPE), projects.ravel()[:100]
    is_low, tests = p < SIGNIFICANT, np.arange(1, len(p) + 1)
    ax.plot(tests[~is_low], p[~is_low], "o", color=GREY, markersize=5, mew=0)
    ax.plot(tests[is_low], p[is_low], "D", color=MODELS[1], markersize=6, mew=0)
    ax.axhline(SIGNIFICANT, color=INK, linewidth=1, dashes=(4, 2))
    overall = np.mean(projects < SIGNIFICANT)
    title = f"Significant: {is_low.sum()} of these {len(p)}, and {overall:.1%} of all our tests"
    finish(ax, title, "tests of equal models", "p-value", yticks=[SIGNIFICANT, 0.5, 1])


def power(cases: int, size: int, chance: float) -> None:
    """Power is about one half with 42 disagreements, and rises to almost 1 with 420."""
    ax, sizes = begin(None, SHAPE), np.arange(cases // 2, size + 1, cases // 2)
    too_few = binom.ppf(SIGNIFICANT / 2, sizes, 0.5) - 1  # so few wins, or losses, are significant
    found = binom.cdf(too_few, sizes, chance) + binom.cdf(too_few, sizes, 1 - chance)
    ax.plot(sizes, found, "o-", color=MODELS[0], linewidth=2.2, markevery=[1, -1])
    ax.vlines(sizes[[1, -1]], 0, found[[1, -1]], GREY, linewidth=1, linestyle=":")
    ax.set_yticks([0, 0.5, 1], ["0%", "50%", "100%"])
    limits = {"xlim": (0, None), "ylim": (0, 1.05), "xticks": [cases, size]}
    finish(ax, "", "number of disagreements", "tests that find the difference", **limits)


def _ten_projects(projects: Array, limit: float) -> None:
    """A row of tests for each of the first projects, with the p-values below the limit marked."""
    ax, is_low = begin(None, SHAPE), projects[:10] < limit
    ax.plot(*np.nonzero(~is_low)[::-1], "o", color=PALE, markersize=10, mew=0)
    label = f"p-value below {limit:g}"
    ax.plot(*np.nonzero(is_low)[::-1], "D", color=MODELS[1], markersize=9, mew=0, label=label)
    ax.set_axis_off()
    finish(ax, "Each row is one project", legend="list")


def twenty_tests(projects: Array) -> None:
    """Ten rows of twenty tests. Few tests are significant, but many rows have at least one."""
    _ten_projects(projects, SIGNIFICANT)


def stricter_limit(projects: Array, limit: float) -> None:
    """The same ten rows of twenty tests. Almost no p-value is below the stricter limit."""
    _ten_projects(projects, limit)
