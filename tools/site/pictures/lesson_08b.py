"""Pictures for the slides of lesson 08b."""

from dataclasses import replace

import numpy as np
from scipy.stats import binom

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish
from evalkit.stats.intervals import Interval

from .parts import SHADES, WIDTH, bars, strips


def twelve_tests(found: Array) -> None:
    """Twelve columns of ten patients. The number who are found differs from column to column."""
    ax, (tests, places) = begin(None, (WIDTH, 3.9)), np.indices((len(found), 10)) + 1
    is_found = places <= found[:, None]
    for chosen, mark, outcome, name in [
        (is_found, "o", "TP", "found"),
        (~is_found, "X", "FN", "not found"),
    ]:
        ax.plot(
            tests[chosen], places[chosen], mark, color=COLOURS[outcome], ms=12, mew=0, label=name
        )
    ax.set_xticks(tests[:, 0], [str(count) for count in found])
    ax.set_yticks([])
    ax.spines[:].set_visible(False)
    finish(ax, "Each column is one test", "number found", legend="strip", ylim=(0.4, 12))


def standard_error(recalls: Array, n: int) -> None:
    """A histogram of many tests' recalls. An arrow from their mean is one standard error long."""
    ax, mean, error = begin(None, (WIDTH, 3.8)), recalls.mean(), recalls.std()
    edges = np.arange(n * recalls.min() - 0.5, n * recalls.max() + 4, 4) / n
    top = np.max(ax.hist(recalls, edges.tolist(), color=SHADES[1])[0])
    ax.vlines([mean, mean + error], 0, 1.12 * top, INK, linewidth=1)
    arrow = {"arrowstyle": "<->", "shrinkA": 0, "shrinkB": 0}
    ax.annotate("", (mean, 1.08 * top), (mean + error, 1.08 * top), arrowprops=arrow)
    ax.text(mean + error / 2, 1.16 * top, f"standard error {error:.3f}", size=SIZE, ha="center")
    ax.locator_params(nbins=4)
    title = f"{len(recalls):,} tests of {n} patients"
    finish(ax, title, "recall", "number of tests", ylim=(0, 1.3 * top))


def halving(recalls: Array, n: int) -> None:
    """Four bars of standard error. With four times the patients, each is half of the one above."""
    p, sizes = recalls.mean(), n // 4 ** np.arange(4)[::-1]
    errors = {f"{size} patients": np.sqrt(p * (1 - p) / size) for size in sizes}
    bars(errors, "Standard error of recall", top=0.2, form=".3f")


def ones_and_zeros(cases: Array) -> None:
    """Six patients at 1 and four at 0, each joined to a line at their mean, which is the recall."""
    ax, places = begin(None, (WIDTH, 3.6)), np.arange(1, len(cases) + 1)
    ax.vlines(places, cases, cases.mean(), GREY)
    ax.axhline(cases.mean(), color=INK, linewidth=1.5)
    ax.plot(places[cases == 1], cases[cases == 1], "o", color=COLOURS["TP"], markersize=12)
    ax.plot(places[cases == 0], cases[cases == 0], "X", color=COLOURS["FN"], markersize=12)
    ax.set_yticks([0, cases.mean(), 1], ["not\nfound: 0", f"mean: {cases.mean():g}", "found: 1"])
    ax.set_xticks(places)
    finish(ax, f"SD of the cases: {cases.std():.2f}", "patient", ylim=(-0.12, 1.12))


def possible_truths(cases: Array) -> None:
    """How often a test finds 0 to 10 patients. Six is rare only if the true recall is 0.2."""
    counts, found = np.arange(len(cases) + 1), cases.sum()
    colours = [MODELS[0] if count == found else SHADES[0] for count in counts]
    axes = ek.plot.panels(3)
    axes[0].figure.set(size_inches=(8.4, 2.8))
    for ax, truth in zip(axes, [0.2, 0.4, 0.8], strict=True):
        chances = binom.pmf(counts, len(cases), truth)
        begin(ax).bar(counts, chances, color=colours)
        ax.text(found, chances[found] + 0.01, f"{chances[found]:.0%}", size=SIZE, ha="center")
        ax.set(xticks=counts[::2], yticks=[])
        finish(ax, f"True recall {truth}", "number found", ylim=(0, 0.32))
    axes[0].set_ylabel("fraction of tests")


def three_intervals(found: int, tested: int) -> None:
    """Three intervals round the same recall. The larger the test, the narrower the interval."""
    tests = [(found // k, tested // k) for k in (100, 10, 1)]
    _intervals({f"{some} of {size}": ek.wilson(some, size) for some, size in tests})


def wrong_count(recall: float, tp: int, positives: int, y_test: Array) -> None:
    """Two intervals for one recall. The colleague's is much narrower than the correct one."""
    wrong = ek.wilson(round(recall * len(y_test)), len(y_test))
    _intervals({"colleague": replace(wrong, estimate=recall), "correct": ek.wilson(tp, positives)})


def denominator(tp: int, positives: int, y_test: Array) -> None:
    """The test set as a strip. Recall uses only its positives, who are about a third of it."""
    missed, negatives = positives - tp, len(y_test) - positives
    whole = [(f"{positives}\npositives", positives, 1), (f"{negatives}\nnegatives", negatives, 0)]
    used = [(f"{tp}\nTP", tp, "TP"), (f"{missed}\nFN", missed, "FN")]
    strips({f"The test set: {len(y_test)} women": whole, "Recall uses only these": used})


def margins(recall: float, needed: int) -> None:
    """The margin of error falls ever more slowly as positives are added. A line is our target."""
    ax, sizes = begin(None, (WIDTH, 3.8)), [*range(20, 2 * needed, 10), needed]
    ends = np.array([ek.wilson(round(recall * size), size).bounds for size in sizes])
    *curve, target = (ends[:, 1] - ends[:, 0]) / 2
    ax.plot(sizes[:-1], curve, color=MODELS[0], linewidth=2.2)
    ax.axhline(target, color=INK, linestyle=":")
    ax.locator_params(nbins=5)
    finish(ax, "", "positives in the test set", "margin of error", xlim=(0, None), ylim=(0, None))


def more_positives(recall: float) -> None:
    """Intervals for one recall from 20 positives and from 80. The second is about half as wide."""
    _intervals({f"{size} positives": ek.wilson(round(recall * size), size) for size in (20, 80)})


def _intervals(results: dict[str, Interval]) -> None:
    ax = ek.plot.intervals(results, begin(None, (WIDTH, 3.6)))
    ax.set_xlabel("recall and its 95% interval")
