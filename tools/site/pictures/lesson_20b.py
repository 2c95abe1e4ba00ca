"""Pictures for the slides of lesson 20b."""

from collections.abc import Callable

import numpy as np
from matplotlib.patches import Rectangle
from scipy.stats import binomtest
from sklearn.model_selection import train_test_split

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import SHADES, WIDTH, bars, strips

TARGET = 0.05
IMAGE = 2  # the test image whose prediction set the lesson prints


def answers_only(answered: Array, wrong: Array) -> None:
    """A box for each of the ten cases, and then for the seven answers. One answer is wrong."""
    answers = [("✗", 1, 2) if is_wrong else ("✓", 1, 1) for is_wrong in wrong[answered]]
    others = [("?", 1, 0)] * np.sum(~answered)
    strips({"All cases (? means no answer)": answers + others, "The answers": answers})


def hundred_splits(
    all_top: Array, all_wrong: Array, lowest_threshold: Callable[[Array, Array], float]
) -> None:
    """A dot for the risk on new images in each split. Nearly half are above the target."""
    risks = []
    for seed in range(100):
        a, b = train_test_split(np.arange(len(all_top)), test_size=0.5, random_state=seed)
        chosen = lowest_threshold(all_top[a], all_wrong[a])
        risks.append(all_wrong[b][all_top[b] >= chosen].mean())
    ax, fails = begin(None, (WIDTH, 3.8)), np.array(risks) > TARGET
    ax.scatter(range(1, 101), risks, 24, np.where(fails, MODELS[1], MODELS[0]))
    ax.axhline(TARGET, color=INK, linestyle="--")
    finish(ax, f"{fails.sum()} are above the target", "split", "risk on the other half")


def upper_limits(top: Array, wrong: Array) -> None:
    """The risk and its upper limit at five thresholds. The last two limits are under the target."""
    thresholds = [0.3, 0.4, 0.5, 0.6, 0.7]
    errors = [wrong[top >= t] for t in thresholds]
    tests = [binomtest(some.sum(), len(some), alternative="less") for some in errors]
    risks = [test.statistic for test in tests]
    limits = [test.proportion_ci(0.99).high for test in tests]
    ax = begin(None, (WIDTH, 3.9))
    ax.vlines(thresholds, risks, limits, MODELS[0])
    ax.plot(thresholds, limits, "_", color=MODELS[0], markersize=14, mew=2, label="upper limit")
    ax.plot(thresholds, risks, "o", color=MODELS[0], label="measured risk")
    for t, limit in zip(thresholds, limits, strict=True):
        ax.text(
            t + 0.017, limit, f"{limit:.3f}", size=SIZE, va="bottom" if limit > TARGET else "top"
        )
    ax.axhline(TARGET, color=GREY, linestyle="--", linewidth=1, label="target")
    ax.set(xticks=thresholds, yticks=[0, TARGET, 0.1], xlim=(0.27, 0.8), ylim=(0, 0.135))
    finish(ax, "", "threshold", "risk", "upper right")


def one_set(p_test: Array, threshold: float) -> None:
    """One image's probability for each digit. The digits 1, 2 and 3 reach the threshold."""
    p, ax = p_test[IMAGE], begin(None, (WIDTH, 3.8))
    ax.bar(range(10), p, color=np.where(p >= threshold, MODELS[0], GREY))
    ax.axhline(threshold, color=INK, linestyle="--", linewidth=1)
    ax.text(9.4, threshold + 0.01, "threshold", size=SIZE, ha="right")
    finish(ax, "One handwritten digit", "class", "probability", xticks=range(10))


def nine_cases() -> None:
    """Nine sorted probabilities. A new one has ten places to go, two of them below the second."""
    p = [0.1, 0.3, 0.5, 0.6, 0.7, 0.7, 0.8, 0.9, 0.9]
    k, places = int(0.2 * (len(p) + 1)), np.arange(len(p) + 1) - 0.5
    ax = begin(None, (7.2, 2.1))
    for x, value in enumerate(p):
        box = {"boxstyle": "round", "facecolor": SHADES[x == k - 1], "edgecolor": GREY}
        ax.text(x, 0, f"{value}", size=SIZE, ha="center", va="center", bbox=box)
    ax.text(k - 1, -0.6, "threshold", size=SIZE, ha="center", va="center")
    ax.plot(places[:k], [0.6] * k, "X", color=MODELS[1], markersize=11, label="label left out")
    ax.plot(places[k:], [0.6] * len(places[k:]), "v", color=MODELS[0], ms=11, label="label in set")
    ax.set_axis_off()
    finish(ax, "The places where a new case can go", legend="under", ylim=(-0.9, 1))


def set_sizes(size: Array, hit: Array) -> None:
    """Bars that count the prediction sets of each size. Most hold only one digit."""
    counts = {f"size {n}": count for n, count in enumerate(np.bincount(size)) if count}
    bars(counts, f"Number of sets. Their hit rate is {hit.mean():.3f}", top=len(size), form="d")


def each_digit(hit: Array, y_test: Array, alpha: float) -> None:
    """The hit rate of each digit. Most are near or above the chosen rate, but 8 is far below."""
    rates, ax = [hit[y_test == digit].mean() for digit in range(10)], begin(None, (WIDTH, 3.8))
    ax.vlines(range(10), 1 - alpha, rates, MODELS[0])
    ax.plot(rates, "o", color=MODELS[0], markersize=9)
    ax.axhline(1 - alpha, color=INK, linestyle="--", linewidth=1, label=f"chosen: {1 - alpha:g}")
    ax.locator_params(axis="y", nbins=5)
    finish(ax, "", "digit", "hit rate", "below", xticks=range(10))


def moved_images(X_test: Array, moved: Array, y_test: Array) -> None:
    """Two digits, as they were and moved one pixel to the right. They look almost the same."""
    both = {"As before": X_test, "Moved one pixel to the right": moved}
    for ax, (title, images) in zip(ek.plot.panels(2, 2.4), both.items(), strict=True):
        finish(ek.plot.images(images[:2].reshape(-1, 8, 8), list(y_test[:2]), ax), title)
        for left in (0.5, 10.5):  # a frame shows where each image starts
            ax.add_patch(Rectangle((left, -0.5), 8, 8, fill=False, color=MODELS[0], clip_on=False))
