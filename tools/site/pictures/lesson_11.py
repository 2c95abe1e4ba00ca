"""Pictures for the slides of lesson 11."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS, NEGATIVE, PALE, POSITIVE
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, unit_square

from .parts import WIDTH, bars

SHAPE = WIDTH, 3.8


def ten_forecasts(said: Array, rain: Array) -> None:
    """Five days for each forecast. It rains on one of the 20% days, and three of the 80% days."""
    days = {f"she said {p:.0%}": rain[said == p].tolist() for p in np.unique(said)}
    texts = {name: ["rain" if day else "dry" for day in row] for name, row in days.items()}
    ax = ek.plot.tiles(texts, list(days.values()), {0: "", 1: ""}, begin(None, (WIDTH, 2)))
    finish(ax, "Each tile is one day")


def loans_in_bins(y_test: Array, p: Array) -> None:
    """A dot for each loan, piled in five bins. Higher bins have a larger fraction of bad loans."""
    c, ax = ek.calibration(y_test, p, bins=5), begin(None, SHAPE)
    for low, size, bad in zip(c.edges, c.sizes.astype(int), c.positives.astype(int), strict=False):
        rows, columns = np.divmod(np.arange(size), 7)
        x = low + 0.028 + 0.024 * columns
        (good_dots,) = ax.plot(x[bad:], rows[bad:], "o", color=PALE, markersize=6, mew=0)
        (bad_dots,) = ax.plot(x[:bad], rows[:bad], "o", color=POSITIVE, markersize=6, mew=0)
        ax.text(low + 0.1, rows[-1] + 1.2, f"{bad / size:.0%}\nbad", size=SIZE, ha="center")
    good_dots.set_label("good loan")
    bad_dots.set_label("bad loan")
    ax.spines["left"].set_visible(False)
    limits: dict[str, Any] = {"xlim": (0, 1), "ylim": (-1, c.sizes.max() / 7 + 5), "yticks": []}
    finish(ax, "", "the model's probability of “bad”", legend="upper right", **limits)


def _diagram(y_test: Array, p: Array) -> Axes:
    """The reliability diagram, in the deck's words, and with no Brier score."""
    ax = ek.plot.reliability(ek.calibration(y_test, p, bins=5))
    ax.legend().remove()
    return finish(ax, "", "mean probability in the bin", "fraction of bad loans")


def sides_of_the_diagonal(y_test: Array, p: Array) -> None:
    """Five bins as points. Probabilities are too low above the diagonal, and too high below it."""
    ax = _diagram(y_test, p)
    ax.collections[0].remove()  # the intervals, which the next slide explains
    ax.text(0.05, 0.8, "probabilities\nare too low", size=SIZE)
    ax.text(0.55, 0.12, "probabilities\nare too high", size=SIZE)
    ax.text(0.78, 0.84, "calibrated", size=SIZE, rotation=45, ha="center", va="center")


def bins_with_intervals(y_test: Array, p: Array, predicted: Array, observed: Array) -> None:
    """Five numbered bins, with intervals. Only the fourth interval is all below the diagonal."""
    ax = _diagram(y_test, p)
    ax.collections[0].set(alpha=1, linewidth=2.2)  # the intervals
    for k, (x, y) in enumerate(zip(predicted, observed, strict=True), start=1):
        left, up = (0.06, 0.03) if y > x else (-0.02, -0.07)  # away from the diagonal
        ax.text(x - left, y + up, str(k), size=SIZE, weight="bold")


def too_extreme(predicted: Array, observed: Array) -> None:
    """A line joins each bin's probability to its fraction of bad loans. The lowest two lines
    rise, and the other three fall."""
    ax = begin(None, SHAPE)
    ax.plot([0, 1], [predicted, observed], "o-", color=MODELS[0], linewidth=2)
    ax.axhline(0.5, color=GREY, linewidth=1, dashes=(2, 2))
    ax.set_xticks([0, 1], ["mean\nprobability", "fraction of\nbad loans"])
    finish(ax, "Each line is one bin", xlim=(-0.25, 1.25), ylim=(0, 1), yticks=[0, 0.5, 1])


def squared_error(said: Array, rain: Array) -> None:
    """Two dry days. Each penalty is a square, which is small for 0.2 and large for 0.8."""
    ax = begin(None, SHAPE)
    small, large = np.unique(said[rain == 0])
    for side, colour, text in [(large, MODELS[1], "?"), (small, MODELS[0], f"{small**2:.2f}")]:
        ax.bar(0, side, side, align="edge", facecolor=(colour, 0.3), edgecolor=INK)
        ax.text(side / 2, side / 2, text, size=SIZE, ha="center", va="center", weight="bold")
    ax.spines["left"].set_visible(False)
    limits: dict[str, Any] = {
        "xlim": (0, 1),
        "ylim": (0, 0.85),
        "xticks": [0, small, large, 1],
        "yticks": [],
    }
    finish(ax, "The penalty is a square's area", "your probability, on a dry day", **limits)
    ax.set_aspect("equal")


def surprise(given: float) -> None:
    """The penalty is 0 at a probability of 1, and rises steeply as the probability nears 0."""
    ax, grid = begin(None, SHAPE), np.geomspace(given / 2, 1, 200)
    ax.plot(grid, -np.log(grid), color=MODELS[0], linewidth=2.2)
    wrong, right = -np.log([given, 1 - given])
    ax.plot([given, 1 - given], [wrong, right], "o", color=INK)
    ax.text(given + 0.04, wrong, f"confident and wrong: {wrong:.2f}", size=SIZE, va="center")
    ax.text(1.04, right + 0.4, f"confident\nand right:\n{right:.2f}", size=SIZE, ha="right")
    finish(ax, "", "probability given to the true class", "penalty")


def best_forecast(ten_days: Array) -> None:
    """The Brier score of every forecast makes a valley, which is lowest at 0.70."""
    ax, forecasts = begin(None, SHAPE), np.linspace(0, 1, 101)
    briers = np.mean((forecasts[:, None] - ten_days) ** 2, axis=1)
    best, lowest = forecasts[briers.argmin()], briers.min()
    ax.plot(forecasts, briers, color=MODELS[0], linewidth=2.2)
    ax.plot([best, best], [0, lowest], "o:", color=INK, markevery=[1])
    ax.text(best, lowest + 0.06, f"lowest\nat {best:.2f}", size=SIZE, ha="center")
    finish(ax, "", "your probability of rain", "Brier score", ylim=(0, None))


def no_separation(y_test: Array, p: Array, same_for_all: Array) -> None:
    """A dot for each loan. The rule puts all in one place. The model puts bad loans higher."""
    models = {"Same for all": same_for_all, "Our model": p}
    for ax, (name, scores) in zip(ek.plot.panels(2, 2.6), models.items(), strict=True):
        loans = {"good loans": scores[y_test == 0], "bad loans": scores[y_test == 1]}
        ek.plot.spread(loans, ax, xlabel="probability of “bad”", title=name).set_xlim(0, 1)
        for dots, colour in zip(ax.collections, [NEGATIVE, POSITIVE], strict=True):
            dots.set_color(colour)


def three_briers(y_test: Array, p: Array, same_for_all: Array, one_feature: Array) -> None:
    """Bars of three Brier scores. Our model's is lowest, and one feature's is only a bit higher."""
    models = {"same for all": same_for_all, "one feature": one_feature, "our model": p}
    briers = {name: float(np.mean((scores - y_test) ** 2)) for name, scores in models.items()}
    bars(briers, "Brier score", lit=["our model"], top=0.25, form=".3f")


def adjusting_curve(p: Array, p_new: Array) -> None:
    """New probability against old. The curve raises low probabilities and lowers high ones."""
    ax = begin(None)
    ax.plot([0, 1], [0, 1], color=GREY, linewidth=1, dashes=(2, 2), label="no change")
    ax.plot(np.sort(p), np.sort(p_new), color=MODELS[1], linewidth=2.2, label="fitted curve")
    finish(ax, "", "old probability", "new probability", "upper left", **unit_square())


def before_and_after(y_test: Array, p: Array, p_new: Array) -> None:
    """Two reliability diagrams. After adjusting, all points but the last are near the diagonal."""
    both = {"before": p, "after": p_new}
    ax = ek.plot.reliability({name: ek.calibration(y_test, x, bins=5) for name, x in both.items()})
    finish(ax, "", "mean probability in the bin", "fraction of bad loans")
