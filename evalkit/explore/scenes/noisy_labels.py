"""What a test reports when some of its labels are wrong."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import numpy as np

from ...display.cells import number
from ...display.colours import MODELS
from ...display.table import Table
from ..marks import Dots, Line
from ..parts import bars, bars_height, readout
from ..scene import Control, Marks, Scene

if TYPE_CHECKING:
    from ..canvas import Canvas

TRUE_ACCURACIES = {"perfect": 1.0, "model 0.9": 0.9, "model 0.8": 0.8}


class NoisyLabels(Scene):
    description = (
        "Measured accuracy against true accuracy, on a line that flattens as the labels get worse, "
        "beside bars for what three models would score."
    )

    def __init__(self) -> None:
        self.controls = [
            Control("percent", "% of ratings wrong", list(range(0, 51, 2)), 10),
            Control("raters", "raters who vote", [1, 3, 5, 7, 9], 1),
        ]

    def set_up(self, canvas: Canvas) -> None:
        ax, limits = canvas.panel("line"), (0.48, 1.02)
        canvas.style.guide(ax, [0, 1], [0, 1], "with true labels")
        labels = "What the test reports", "true accuracy", "measured accuracy"
        canvas.style.finish(ax, *labels, "upper left", xlim=limits, ylim=limits, aspect="equal")
        canvas.blank("bars", "The measured accuracy of three models.", bars_height(3))

    def move(self, percent: int, raters: int) -> tuple[Marks, Table]:
        slip = percent / 100
        majorities = range(raters // 2 + 1, raters + 1)
        wrong = sum(math.comb(raters, k) * slip**k * (1 - slip) ** (raters - k) for k in majorities)
        true = np.array([*TRUE_ACCURACIES.values(), 0.5])
        measured = true * (1 - wrong) + (1 - true) * wrong  # both are right, or both wrong
        scores = dict(zip(TRUE_ACCURACIES, measured.tolist(), strict=False))
        dots = [Dots(*point) for point in zip(true, measured, MODELS, strict=False)]
        marks: Marks = {
            "line": [Line(true, measured), *dots],
            "bars": bars("Measured accuracy", scores, MODELS),
        }
        shown = {"labels wrong": wrong, **scores, "0.9 minus 0.8": measured[1] - measured[2]}
        title = f"{percent}% of ratings wrong at random, {raters} voting"
        return marks, readout(title, {name: number(value) for name, value in shown.items()})
