"""Two groups, each with a threshold of its own."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ...core.registry import find
from ...core.sweep import Sweep, check_sweeps
from ...display.cells import naming, number
from ...display.colours import MODELS
from ...display.table import Table
from ...stats.intervals import rate_interval
from ..marks import Mark
from ..parts import shortened, spans
from ..scene import Control, Marks, Scene
from ..slider_steps import threshold_steps, with_start

if TYPE_CHECKING:
    from ..canvas import Canvas

SHOWN = ("selection_rate", "recall", "fpr", "precision")


class Groups(Scene):
    description = (
        "Selection rate, recall, FPR and precision for two groups, each with a 95% interval, at "
        "the threshold chosen for each group."
    )

    def __init__(self, sweeps: Mapping[Any, Sweep], threshold: float) -> None:
        if not isinstance(sweeps, Mapping) or len(sweeps) != 2:
            raise ValueError("Pass a dict of two sweeps, one for each group.")
        check_sweeps(*sweeps.values())
        self.sweeps = dict(sweeps)
        values, threshold = with_start(threshold_steps(*sweeps.values()), threshold, "threshold")
        self.controls = [
            Control(name, f"threshold for {group}", values, threshold)
            for name, group in zip(["first", "second"], sweeps, strict=True)
        ]

    def set_up(self, canvas: Canvas) -> None:
        ax = canvas.panel("rates")
        ax.set_yticks(range(len(SHOWN)), [find(name).title.replace(" ", "\n") for name in SHOWN])
        for group, shape, ink in zip(self.sweeps, "os", MODELS, strict=False):
            ax.plot([], [], shape, color=ink, label=canvas.as_typed(shortened(group, 8)))
        title, limits = (
            "Rates" + canvas.style.positive(*self.sweeps.values()),
            (len(SHOWN) - 0.5, -1.2),
        )
        canvas.style.finish(
            ax, title, "rate and 95% interval", "", "strip", xlim=(-0.02, 1.02), ylim=limits
        )

    def move(self, first: float, second: float) -> tuple[Marks, Table]:
        marks: list[Mark] = []
        rows = []
        for k, ((group, s), threshold) in enumerate(
            zip(self.sweeps.items(), (first, second), strict=True)
        ):
            rates = [rate_interval(s.at(threshold), name) for name in SHOWN]
            heights = np.arange(len(SHOWN)) + 0.3 * k - 0.15
            estimate, low, high = np.array([(r.estimate, r.low, r.high) for r in rates]).T
            marks += spans(estimate, low, high, heights, MODELS[k], "os"[k], 9)
            rows.append([str(group), *(number(rate.estimate) for rate in rates)])
        header = ["group", *(find(name).title for name in SHOWN)]
        return {"rates": marks}, Table("Rates by group" + naming(s.pos_label), header, rows)
