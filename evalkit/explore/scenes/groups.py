"""Two groups, each with a threshold of its own."""

from collections.abc import Mapping
from typing import Any

from matplotlib.figure import Figure

from ...core.registry import METRICS
from ...core.sweep import Sweep
from ...display.cells import naming, number
from ...display.table import Table
from ...plot.style import GREY, INK, finish, named, positive
from ...plot.summaries import rows
from ...plot.text import as_typed
from ...stats.intervals import rate_interval
from ..parts import dot, line, nearest, threshold_steps
from ..scene import Control, Scene

SHOWN = ("selection_rate", "recall", "fpr", "precision")


class Groups(Scene):
    description = (
        "Selection rate, recall, FPR and precision for two groups, each with a 95% interval, at "
        "the threshold chosen for each group."
    )
    size = (7.6, 3.6)

    def __init__(self, sweeps: Mapping[Any, Sweep], threshold: float) -> None:
        if len(named(sweeps, Sweep)) != 2:
            raise ValueError("Pass a dict of two sweeps, one for each group.")
        self.sweeps, steps = dict(sweeps), threshold_steps(*sweeps.values())
        self.controls = [
            Control(name, f"threshold for {group}", steps, nearest(steps, threshold))
            for name, group in zip(["first", "second"], sweeps, strict=True)
        ]

    def set_up(self, figure: Figure) -> None:
        ax = rows(figure.subplots(), [METRICS[name].title for name in SHOWN])
        self.parts = [
            (line(self, ax, color=ink), dot(self, ax, marker, color=ink, label=as_typed(group)))
            for group, marker, ink in zip(self.sweeps, "os", [INK, GREY], strict=True)
        ]
        title = "Rates by group" + positive(*self.sweeps.values())
        finish(ax, title, "rate and 95% interval", "", "center right", xlim=(-0.02, 1.3))
        ax.set_xticks([0, 0.25, 0.5, 0.75, 1])

    def move(self, first: float, second: float) -> Table:
        table = []
        each = zip(self.sweeps.items(), (first, second), self.parts, (-0.15, 0.15), strict=True)
        for (group, s), threshold, (bars, dots), shift in each:
            c = s.at(threshold)
            rates = [rate_interval(c, name) for name in SHOWN]
            heights = [row + shift for row in range(len(SHOWN))]
            ends = [end for rate in rates for end in (rate.low, rate.high, float("nan"))]
            bars.set_data(ends, [height for height in heights for _ in range(3)])
            dots.set_data([rate.estimate for rate in rates], heights)
            table.append([str(group), f"{threshold:g}", *(number(r.estimate) for r in rates)])
        header = ["group", "threshold", *(METRICS[name].title for name in SHOWN)]
        return Table("Rates by group" + naming(c.pos_label), header, table)
