"""Pictures for the slides of lesson 07."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import COLOURS, INK, MODELS
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, guide, next_line

from .parts import still, strips

BESIDE = (4.3, 3.8)


def impostor_attempts(lock: ek.Sweep) -> None:
    """The ten attempts in their four cells. A box holds the six by impostors: two are accepted."""
    _boxed(lock, "far", "In the box: impostor attempts")


def genuine_attempts(lock: ek.Sweep) -> None:
    """The ten attempts in their four cells. A box holds the four genuine ones: one is rejected."""
    _boxed(lock, "frr", "In the box: genuine attempts")


def crossing(s: ek.Sweep) -> None:
    """As the threshold rises, FAR falls and FRR rises. A diamond marks where they cross."""
    ax = ek.plot.far_frr(s, begin(None, BESIDE))
    eer = s.eer()
    ax.text(eer.threshold + 0.07, eer.rate, f"EER {eer.rate:.3f}", size=SIZE, va="center")
    finish(ax, "The diabetes model", "threshold", "error rate")


def on_the_roc_curve(s: ek.Sweep) -> None:
    """The ROC curve meets the line from the top left to the bottom right at the EER."""
    ax, c, rate = begin(None, BESIDE), s.outline().counts, s.eer().rate
    ax.plot(c.far, c.tpr, label="ROC curve", **next_line(ax))
    guide(ax, [0, 1], [1, 0], "FAR = FRR")
    ax.plot(rate, 1 - rate, "D", color=INK)
    ax.text(rate + 0.08, 0.97 - rate, f"EER {rate:.3f}", size=SIZE)
    finish(ax, "The diabetes model", "FAR (FPR)", "1 − FRR (TPR)", "lower center", aspect="equal")


def best_accuracy(s: ek.Sweep) -> None:
    """Accuracy against the threshold. It has two peaks. The EER's threshold is at the first.
    The second is a little higher."""
    ax, c = begin(None, BESIDE), s.counts
    ax.plot(s.thresholds, c.accuracy, color=MODELS[0])
    best = s.thresholds[np.argmax(c.accuracy)]
    for name, threshold, shape in [("at the EER", s.eer().threshold, "D"), ("highest", best, "o")]:
        accuracy = s.at(threshold).accuracy
        ax.plot(threshold, accuracy, shape, color=INK, label=f"{name}: {accuracy:.3f}")
    limits = {"xlim": (0.15, 0.85), "ylim": (0.6, 0.8), "yticks": [0.6, 0.7, 0.8]}
    finish(ax, "The diabetes model", "threshold", "accuracy", "lower center", **limits)


def strict_lock(lock: ek.Sweep) -> Frame:
    """The ten attempts with a high threshold. No impostor is accepted, but half of the genuine
    attempts are rejected."""
    return still(ek.explore.cases(lock, 0.75, ["far", "frr"], "far_frr"), "cases0")


def steps_past(fars: Array, frrs: Array, thresholds: Array, i: int) -> None:
    """FAR and FRR at three neighbouring thresholds. FRR steps from below FAR to above it."""
    ax, near = begin(None, BESIDE), slice(i - 1, i + 2)
    names = [f"{threshold:.5f}" for threshold in thresholds[near]]
    ax.plot(names, fars[near], "o-", color=COLOURS["FP"], label="FAR")
    ax.plot(names, frrs[near], "s", color=COLOURS["FN"], label="FRR")
    for x, frr in enumerate(frrs[near]):
        ax.annotate(
            f"{frr:.4f}", (x, frr), (0, -18), "data", "offset points", size=SIZE, ha="center"
        )
    ax.margins(0.2)
    ax.locator_params(axis="y", nbins=4)
    finish(ax, "The crossing, enlarged", "threshold", "error rate", "upper left")


def two_rules(lock: ek.Sweep) -> None:
    """The lock's FRR against its FAR, with a dot for each threshold. No dot is on the diagonal. The
    line between two dots crosses the diagonal, and the lower of those dots is nearest to it."""
    ax, c, nearest = begin(None, BESIDE), lock.counts, lock.eer("nearest")
    rate, at = lock.eer().rate, lock.at(nearest.threshold)
    ax.plot(c.far, c.frr, "o-", color=MODELS[0], label="thresholds")
    guide(ax, [0, 1], [0, 1], "FAR = FRR")
    ax.plot(rate, rate, "D", color=INK, label=f"interpolated: {rate:.2f}")
    ring = f"nearest: {nearest.rate:.2f}"
    ax.plot(at.far, at.frr, "o", color=MODELS[1], ms=14, mew=2, mfc="none", label=ring)
    limits = {"xlim": (-0.02, 0.8), "ylim": (-0.03, 1.05)}
    finish(ax, "The lock's ten attempts", "FAR", "FRR", "upper center", **limits)


def two_denominators(c: ek.Counts) -> None:
    """The same false accepts, as part of all the negatives and then of all the accepted cases."""
    false = (f"{c.fp} FP", c.fp, "FP")
    strips(
        {
            f"All {c.negatives} negatives": [false, (f"{c.tn} TN", c.tn, "TN")],
            f"All {c.accepted} accepted cases": [false, (f"{c.tp} TP", c.tp, "TP")],
        }
    )


def against_glucose(X: pd.DataFrame, y: Array, s: ek.Sweep) -> None:
    """FRR against FAR. The model's curve meets the diagonal lower than glucose's curve does."""
    ax = begin(None, BESIDE)
    for name, one in {"model": s, "glucose": ek.sweep(y, X["glucose"])}.items():
        rate = one.eer("nearest").rate
        ax.plot(one.counts.far, one.counts.frr, label=f"{name}: EER {rate:.3f}", **next_line(ax))
        ax.plot(rate, rate, "D", color=INK, zorder=3)
    guide(ax, [0, 0.6], [0, 0.6], "FAR = FRR")
    finish(ax, "Scores for diabetes", "FAR", "FRR", "upper right")


def many_attempts() -> None:
    """A dot for each of 500 attempts. Crosses mark 8 false rejects and 12 false accepts."""
    ax = ek.plot.crowd(ek.Counts(tp=92, fn=8, fp=12, tn=388))
    ax.set_title("A cross is an error", loc="left")


def _boxed(lock: ek.Sweep, metric: str, title: str) -> Axes:
    ax = ek.plot.share(lock.at(0.5), metric)
    ax.set_xticks(ax.get_xticks(), ["rejected", "accepted"])
    ax.set_yticks(ax.get_yticks(), ["impostor", "genuine"])
    return finish(ax, title)
