"""Pictures for the slides of lesson 13b."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.patches import Rectangle

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.display.table import Table
from evalkit.explore import parts
from evalkit.explore.canvas import Canvas
from evalkit.explore.scene import Control, Marks, Scene
from evalkit.explore.scenes.label_thresholds import STEPS
from evalkit.explore.widget import Explorer
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, next_line

from .parts import bars

F1 = Callable[[Array, Array, int | None], Array]
OUTCOMES = np.array([["TN", "FP"], ["FN", "TP"]])


def three_averages(actual: Array, predicted: Array, f1: F1) -> None:
    """The twelve tiles three times: with a box round each column, round each row, and round the
    whole table. Each box has its own F1, and the three means differ."""
    height, width = actual.shape
    ways = [("Macro", 0, 1, height), ("Samples", 1, width, 1), ("Micro", None, width, height)]
    panels = ek.plot.panels(3, 2.7)
    panels[0].figure.set(figwidth=8)
    for ax, (name, axis, across, down) in zip(panels, ways, strict=True):
        for (y, x), kind in np.ndenumerate(OUTCOMES[actual, predicted]):
            ax.add_patch(Rectangle((x + 0.1, y + 0.14), 0.8, 0.72, fc=COLOURS[kind], alpha=0.4))
            ax.text(x + 0.5, y + 0.5, kind, size=SIZE, ha="center", va="center")
        each = np.atleast_1d(f1(actual, predicted, axis))
        for k, value in enumerate(each):
            left, top = (k, 0) if axis == 0 else (0, k)
            box = (left + 0.04, top + 0.06), across - 0.08, down - 0.12
            ax.add_patch(Rectangle(*box, fill=False, edgecolor=INK, linewidth=1.5))
            at = (width + 0.45, top + 0.5) if axis == 1 else (left + across / 2, height + 0.3)
            ax.annotate(f"{value:.2f}", at, size=SIZE, ha="center", va="center")
        ax.set_axis_off()
        finish(ax, f"{name} F1: {each.mean():.2f}", xlim=(0, width + 1), ylim=(height + 0.6, 0))


def rare_labels(Y_test: Array, names: list[str]) -> None:
    """Bars for the fraction of the patients who have each label. All three are short."""
    bars(_by_label(names, Y_test.mean(axis=0)), "Fraction of test patients")


def two_losses(model: Any, X_test: Any, Y_test: Array) -> None:
    """Bars of Hamming loss. The bar for predicting no labels is little longer than the model's."""
    losses = {"model": np.mean(model.predict(X_test) != Y_test), "no labels": Y_test.mean()}
    bars(losses, "Hamming loss", top=0.1, form=".3f")


def f1_of_each(model: Any, X_test: Any, Y_test: Array, names: list[str], f1: F1) -> None:
    """Bars of each label's F1. The model has one long bar and two short ones. The baseline has 0
    for every label."""
    both = {"F1 of the model": model.predict(X_test), "F1 of “no labels”": np.zeros_like(Y_test)}
    for ax, (title, answers) in zip(ek.plot.panels(2, 2.6), both.items(), strict=True):
        bars(_by_label(names, f1(Y_test, answers, 0)), title, ax=ax)


class _Thyroxine(Scene):
    """One label's threshold moves. The lesson's explorer has three, too many for a slide."""

    description = (
        "The F1 for thyroxine against its threshold. Bars show that F1, and the Hamming loss of "
        "all the labels together."
    )
    numbers_are_drawn = True

    def __init__(self, actual: Array, probabilities: Array) -> None:
        first, self.s, third = map(ek.sweep, actual.T, probabilities.T)
        self.other_errors = sum(s.at(0.5).fn + s.at(0.5).fp for s in (first, third))
        self.decisions = actual.size
        self.controls = [Control("threshold", "threshold for thyroxine", STEPS, 0.5)]

    def set_up(self, canvas: Canvas) -> None:
        ax = canvas.panel("f1", 200)
        ax.plot(STEPS, [self.s.at(step).f1 for step in STEPS], color=MODELS[1], linewidth=2)
        finish(
            ax, "Validation set", "threshold", "F1 for thyroxine", xlim=(0, 1), ylim=(-0.02, 0.5)
        )
        canvas.blank("bars", "A bar for F1, and a bar for Hamming loss.", parts.bars_height(2))

    def move(self, threshold: float) -> tuple[Marks, Table]:
        c = self.s.at(threshold)
        loss = (self.other_errors + c.fn + c.fp) / self.decisions
        values = {"F1": c.f1, "Hamming loss": loss}
        title = f"Thyroxine: {c.tp} TP, {c.fp} FP"
        marks: Marks = {
            "f1": parts.upright("threshold", threshold, STEPS, 0.25),
            "bars": parts.bars(title, values, [MODELS[1], GREY]),
        }
        return marks, parts.readout(title, {name: f"{x:.3f}" for name, x in values.items()})


def one_slider(Y_valid: Array, p_valid: Array) -> Explorer:
    """An explorer of the threshold for thyroxine. Lowering it raises both F1 and Hamming loss."""
    return Explorer(_Thyroxine(Y_valid, p_valid))


def best_thresholds(candidates: Array, results: list[Array], names: list[str]) -> None:
    """Each label's F1 against its threshold. Each curve has its peak at a different low value."""
    ax = begin(None, (4.3, 4))
    for name, curve in _by_label(names, np.transpose(results)).items():
        best = candidates[curve.argmax()]
        ax.plot(candidates, curve, label=f"{name}: best at {best:g}", **next_line(ax))
        ax.plot(best, curve.max(), "o", color=INK, zorder=3)
    finish(ax, "Validation set", "threshold", "F1", "below", xlim=(0, 1), ylim=(-0.02, 1))


def before_and_after(
    model: Any,
    X_test: Any,
    Y_test: Array,
    tuned: Array,
    names: list[str],
    f1: F1,
) -> None:
    """An arrow for each label, from its test F1 before tuning to its F1 after. All three rise."""
    before, after = f1(Y_test, model.predict(X_test), 0), f1(Y_test, tuned, 0)
    ax, rows = begin(None, (4.3, 3.6)), range(len(names))
    ax.hlines(rows, before, after, GREY)
    ax.plot(before, rows, "o", color=GREY, markersize=8, label="at 0.5")
    ax.plot(after, rows, ">", color=MODELS[0], markersize=10, label="tuned")
    for y, old, new in zip(rows, before, after, strict=True):
        ax.text((old + new) / 2, y - 0.2, f"{old:.2f} → {new:.2f}", size=SIZE, ha="center")
    ax.set_yticks(rows, list(_by_label(names, after)))
    finish(ax, "Test set", "F1", legend="lower right", xlim=(-0.08, 1.1), ylim=(2.6, -0.6))


def two_winners(model: Any, X_test: Any, Y_test: Array, tuned: Array, f1: F1) -> None:
    """Bars of macro F1 and of Hamming loss. The tuned model has the best F1 and the worst loss."""
    each = {"no labels": np.zeros_like(Y_test), "model at 0.5": model.predict(X_test)}
    each["tuned model"] = tuned
    f1s = {name: f1(Y_test, answers, 0).mean() for name, answers in each.items()}
    losses = {name: np.mean(Y_test != answers) for name, answers in each.items()}
    left, right = ek.plot.panels(2, 2.6)
    bars(f1s, "Macro F1: high is good", lit=["tuned model"], ax=left)
    bars(losses, "Hamming: low is good", lit=["tuned model"], top=0.1, form=".3f", ax=right)


def two_of_many() -> None:
    """The 200 decisions about one photo, with no label predicted. Only two are errors."""
    ax = ek.plot.crowd(ek.Counts(tp=0, fn=2, fp=0, tn=198))
    ax.set_title("One photo, no labels predicted", loc="left")


def _by_label(names: list[str], values: Array) -> dict[str, Any]:
    return {name.replace("_", " "): value for name, value in zip(names, values, strict=True)}
