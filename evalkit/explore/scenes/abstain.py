"""A threshold on a model's confidence, among its answers and on the risk-coverage curve."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from ...display.cells import amount, number
from ...display.colours import GREY, MODELS
from ...display.table import Table
from ...inputs.numbers import as_numbers, reach
from ..marks import Area, Dots, box
from ..parts import readout, upright
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

THRESHOLDS = [step / 100 for step in range(101)]
EDGES = THRESHOLDS[::5]


class Abstain(Scene):
    description = (
        "Right and wrong predictions, counted by their top probability, with those below a "
        "threshold shaded. Beside them, the same threshold on the curve of selective risk against "
        "coverage."
    )

    def __init__(self, top: Any, wrong: Any) -> None:
        top, wrong = as_numbers(top, "top"), as_numbers(wrong, "wrong")
        if top.ndim != 1 or top.shape != wrong.shape or not top.size:
            raise ValueError(
                f"top has shape {top.shape}, and wrong has shape {wrong.shape}. Give one value of "
                "each for every case, as in probabilities.max(axis=1) and predicted != y."
            )
        if not np.all((top >= 0) & (top <= 1)):
            raise ValueError("top must hold probabilities, from 0 to 1, with none missing.")
        if not np.isin(wrong, (0, 1)).all():
            raise ValueError("wrong must hold True or False for each case, as in predicted != y.")
        self.top, self.wrong = top.copy(), wrong.astype(bool)
        self.knob = np.histogram(top, EDGES)[0].max() / 2  # halfway up the highest bar
        self.controls = [Control("threshold", "threshold", THRESHOLDS, 0.4)]

    def set_up(self, canvas: Canvas) -> None:
        ax = canvas.panel("cases", 310)
        wrong = np.histogram(self.top[self.wrong], EDGES)[0]
        total = np.histogram(self.top, EDGES)[0]
        ax.stairs(
            total, EDGES, baseline=wrong, fill=True, color=MODELS[0], alpha=0.4, label="right"
        )
        ax.stairs(wrong, EDGES, fill=True, color=MODELS[1], label="wrong")
        ax.locator_params(nbins=5)
        title = "Abstain in the grey part"
        canvas.style.finish(ax, title, "top probability", "cases", "below", xlim=(0, 1))

        order = np.argsort(self.top)[::-1]
        answered = np.flatnonzero(np.append(np.diff(self.top[order]) != 0, True)) + 1  # keeps ties
        risk = np.cumsum(self.wrong[order])[answered - 1] / answered
        ax = canvas.panel("curve", 310)
        ax.plot(answered / len(order), risk, color=MODELS[0], label="with a threshold")
        canvas.style.guide(ax, [0, 1], [risk[-1]] * 2, "abstaining at random")
        ax.locator_params(nbins=5)
        highest = 1.1 * max(risk.max(), 0.01)
        limits = {"xlim": (-0.03, 1.03), "ylim": (-0.04 * highest, highest)}
        canvas.style.finish(
            ax, "Risk against coverage", "coverage", "selective risk", "below", **limits
        )

    def move(self, threshold: float) -> tuple[Marks, Table]:
        is_answered = reach(self.top, threshold, False)
        answered, errors = int(is_answered.sum()), int(self.wrong[is_answered].sum())
        coverage, risk = answered / len(self.top), errors / answered if answered else np.nan
        height = 2 * len(self.top)  # the panel cuts it to fit
        marks: Marks = {
            "cases": [
                Area(*box(0, 0, threshold, height), GREY, 0.2),
                *upright("threshold", threshold, THRESHOLDS, self.knob),
            ],
            "curve": [Dots(coverage, risk, MODELS[0])],
        }
        shown = {"answered": amount(answered), "wrong": amount(errors)}
        shown |= {"coverage": number(coverage), "risk": number(risk)}
        return marks, readout(f"Answer when top probability ≥ {threshold:g}", shown)
