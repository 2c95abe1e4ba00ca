"""Pictures for the slides of lesson 20."""

from collections.abc import Callable

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH, bars, strips

Benefit = Callable[[Array, Array, float], float]
THRESHOLD, PLACES = 0.2, 100  # the doctor's, and the thyroid specialist's
WEIGHT = THRESHOLD / (1 - THRESHOLD)


def one_in_five() -> None:
    """A level balance. One large true positive weighs as much as four small false positives."""
    ax, count = begin(None, (WIDTH, 3.4)), round(1 / WEIGHT)
    ax.plot([-1, 1], [0, 0], color=INK, linewidth=3)
    ax.fill([0, -0.15, 0.15], [0, -0.3, -0.3], color=GREY)
    ax.bar(-0.65, 0.6, 0.6, 0.02, color=COLOURS["TP"])
    rows, columns = np.divmod(np.arange(count), 2)
    ax.bar(0.49 + 0.32 * columns, 0.29, 0.29, 0.02 + 0.32 * rows, color=COLOURS["FP"])
    ax.text(-0.65, 0.7, "1 true\npositive", size=SIZE, ha="center")
    ax.text(0.65, 0.7, f"{count} false\npositives", size=SIZE, ha="center")
    ax.set_axis_off()
    finish(ax, "", xlim=(-1.05, 1.05), ylim=(-0.45, 1.15), aspect="equal")


def _gain_and_cost(actual: Array, invited: Array, title: str) -> None:
    tp, fp = actual[invited].sum(), np.sum(actual[invited] == 0)
    gain, cost = [("1", 1, "TP")] * tp, [("¼", WEIGHT, "FP")] * fp
    strips({f"Gain: {tp} true positives": gain, f"Cost: {fp} false positives": cost}, title)


def with_the_model(actual: Array, score: Array) -> None:
    """Four true positives, above four false positives that are each a quarter as wide."""
    _gain_and_cost(actual, score >= THRESHOLD, f"The model, on {len(actual)} patients")


def with_everyone(actual: Array, score: Array) -> None:
    """The same four true positives, above six false positives that are each a quarter as wide."""
    _gain_and_cost(actual, score >= 0, f"Inviting all {len(actual)} patients")


def _curves(y: Array, models: dict[str, Array], *thresholds: float) -> Axes:
    ax = begin(None, (WIDTH, 4.1))
    ek.plot.net_benefit({name: ek.sweep(y, p) for name, p in models.items()}, ax)
    for threshold in thresholds:
        ax.axvline(threshold, color=MODELS[2], linestyle=":")
    return finish(ax, "", "threshold", "net benefit", "upper right", ylim=(-0.08, 0.42))


def decision_curve(y: Array, p: Array) -> None:
    """Net benefit against the threshold. The model's falls slowly, and "everyone" falls fast."""
    _curves(y, {"model": p})


def two_clinics(y: Array, p: Array) -> None:
    """At clinic A's low threshold, the model's curve meets "everyone". At B's it is above."""
    clinics = {"A": 0.05, "B": THRESHOLD}
    ax = _curves(y, {"model": p}, *clinics.values())
    for name, threshold in clinics.items():
        ax.text(threshold + 0.01, 0.39, name, size=SIZE, weight="bold")


def one_feature(y: Array, p: Array, simple: Array, net_benefit: Benefit) -> None:
    """Bars of net benefit. Glucose alone is nearer to all features than to inviting everyone."""
    ways = {"everyone": p >= 0, "glucose only": simple >= THRESHOLD, "all features": p >= THRESHOLD}
    values = {name: net_benefit(y, invited, THRESHOLD) for name, invited in ways.items()}
    bars(values, f"Net benefit at {THRESHOLD}", lit=["glucose only"], top=0.3, form=".3f")


def harm(y: Array, p: Array, too_low: Array) -> None:
    """At the doctor's threshold, the curve for the low probabilities is below "everyone"."""
    _curves(y, {"before": p, "too low": too_low}, THRESHOLD)


def not_invited(y: Array, p: Array, too_low: Array) -> None:
    """The ill patients' probabilities as dots. Most pass the threshold before, and few after."""
    ill = {"before": p[y == 1], "too low": too_low[y == 1]}
    ax, title = begin(None, (WIDTH, 3.6)), "A dot for each ill patient"
    ek.plot.spread(ill, ax, xlabel="predicted probability", marks=[THRESHOLD], title=title)


def low_values(X: pd.DataFrame, ill: pd.Series) -> None:
    """Histograms of measured T3. The ill patients' values are mostly lower than the others'."""
    ax, edges = begin(None, (WIDTH, 3.7)), np.arange(-0.05, 5, 0.2)
    for name, label, colour in [("ill", 1, MODELS[0]), ("others", 0, GREY)]:
        some = X["T3"][ill == label].dropna()
        fractions = np.histogram(some, edges)[0] / len(some)
        ax.stairs(fractions, edges, fill=True, color=colour, alpha=0.55, label=name)
    finish(ax, "", "T3", "fraction of the group", "upper right")


def who_is_seen(risk: Array, low_t3: pd.Series, ill: pd.Series) -> None:
    """The patients seen, as dots. With the model and with T3 alike, nearly half are ill."""
    ways = {"Model": risk, "Lowest T3": low_t3.to_numpy()}
    for ax, (name, scores) in zip(ek.plot.panels(2, 2), ways.items(), strict=True):
        seen = ill[scores > np.sort(scores)[-PLACES - 1]]
        rows, columns = np.divmod(np.arange(len(seen)), 20)
        found = seen.sum()
        ax.plot(columns[:found], -rows[:found], "o", color=COLOURS["TP"], markersize=10)
        ax.plot(columns[found:], -rows[found:], "X", color=COLOURS["FP"], markersize=10, mew=0)
        ax.set_axis_off()
        title = f"{name}: {found} ill of {len(seen)}\nlift {seen.mean() / ill.mean():.1f}"
        finish(ax, "", ylim=(-4.6, 0.6)).set_title(title, size=SIZE, loc="left")


def gains_curve(risk: Array, low_t3: pd.Series, ill: pd.Series) -> None:
    """The model's curve and T3's curve are close together, and far above that of guessing."""
    ax = ek.plot.gains({"model": ek.sweep(ill, risk), "lowest T3": ek.sweep(ill, low_t3)})
    finish(ax, "", "fraction of patients seen", "fraction of ill patients found")


def three_choices() -> None:
    """Bars of net benefit. The model's is far above treating no one, but below everyone."""
    values = {"treat no one": 0, "use the model": 0.21, "treat everyone": 0.24}
    bars(values, "Net benefit", lit=["use the model"], top=0.3)
