"""Moving parts that several scenes share."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text

from ..core.counts import Counts
from ..core.registry import METRICS
from ..core.sweep import Sweep
from ..display.cells import COLOURS, amount, number
from ..display.table import Table
from ..inputs.arrays import Array
from ..plot.curves import FPR_AXIS, MARK, TPR_AXIS
from ..plot.style import GREY, INK, begin, finish, guide, tint, unit_square
from ..plot.summaries import rows
from ..plot.text import as_typed
from ..plot.thresholds import score_range
from .scene import Scene


class Bars:
    """A bar for each of some named values from 0 to 1, with the value written beside it."""

    def __init__(self, scene: Scene, ax: Axes, names: Sequence[str], title: str = "") -> None:
        finish(rows(ax, names), title, xlim=(0, 1.4), xticks=[0, 0.5, 1])
        ax.spines["bottom"].set_bounds(0, 1)
        self.shape = scene.moving(ax.add_patch(Polygon([(0, 0)], facecolor=GREY)))
        self.texts = [
            scene.moving(ax.text(0, row, "", va="center", size=9)) for row in range(len(names))
        ]

    def show(self, values: Sequence[float]) -> None:
        corners = []
        for row, (text, value) in enumerate(zip(self.texts, values, strict=True)):
            length = value if value > 0 else 0  # an undefined or negative value gets no bar
            corners += [(0, row - 0.3), (length, row - 0.3), (length, row + 0.3), (0, row + 0.3)]
            text.set_text(number(value))
            text.set_x(length + 0.03)
        self.shape.set_xy(corners)  # type: ignore[attr-defined]


class Cells:
    """The four counts in a two-by-two grid."""

    def __init__(
        self, scene: Scene, ax: Axes, outcomes: list[list[str]], classes: Sequence[Any]
    ) -> None:
        begin(ax).imshow([[tint(COLOURS[name], 0.45) for name in row] for row in outcomes])
        self.texts: dict[str, Text] = {}
        for (i, j), name in np.ndenumerate(outcomes):
            ax.text(j, i - 0.18, name, ha="center", va="center", size=10, weight="bold")
            count = ax.text(j, i + 0.14, "", ha="center", va="center", size=12)
            self.texts[name.lower()] = scene.moving(count)
        names = [as_typed(label) for label in classes]
        ax.set_xticks([0, 1], names)
        ax.set_yticks([0, 1], names, rotation=90, va="center")
        ax.spines[:].set_visible(False)
        ax.tick_params(length=0)
        finish(ax, "The four counts", "predicted", "actual")

    def show(self, counts: Counts) -> None:
        for name, text in self.texts.items():
            text.set_text(amount(getattr(counts, name)))


def dot(scene: Scene, ax: Axes, marker: str = "o", **style: Any) -> Line2D:
    """A moving marker."""
    return scene.moving(ax.plot([], [], marker, **MARK | style)[0])


def line(scene: Scene, ax: Axes, **style: Any) -> Line2D:
    """A moving line."""
    usual: dict[str, Any] = {"color": INK, "linewidth": 1.8}
    return scene.moving(ax.plot([], [], **usual | style)[0])


def caption(scene: Scene, ax: Axes) -> Text:
    """A moving text in the lower right corner."""
    return scene.moving(ax.text(0.97, 0.04, "", transform=ax.transAxes, ha="right", size=10))


def empty_roc(ax: Axes, title: str, legend: str | None = None) -> None:
    """The axes and diagonal of a ROC plot whose curves will move."""
    guide(begin(ax), [0, 1], [0, 1], "guessing")
    finish(ax, title, FPR_AXIS, TPR_AXIS, legend, **unit_square())


def readout(title: str, values: Mapping[str, str]) -> Table:
    """A frame's numbers as a table of one row."""
    tints = {(0, j): name for j, name in enumerate(values, start=1) if name in COLOURS}
    return Table(title, ["", *values], [["", *values.values()]], outcomes=tints)


def described(counts: Counts, metrics: Sequence[str]) -> dict[str, str]:
    """The four counts and some metrics, as text by name."""
    shown = dict(zip(COLOURS, map(amount, counts), strict=True))
    return shown | {METRICS[name].title: number(getattr(counts, name)) for name in metrics}


def threshold_steps(*sweeps: Sweep) -> Array:
    """A hundred or so round thresholds that cover the scores."""
    lows, highs = zip(*map(score_range, sweeps), strict=True)
    power = math.floor(math.log10((max(highs) - min(lows)) / 50))
    step = next(m for m in (1, 2, 5, 10) if (max(highs) - min(lows)) / (m * 10.0**power) <= 150)
    first, last = (end / (step * 10.0**power) for end in (min(lows), max(highs)))
    multiples = range(math.floor(first), math.ceil(last) + 1)
    return np.array([float(f"{i * step}e{power}") for i in multiples])


def following_stops(s: Sweep, start: float | None) -> list[float]:
    """`start`, and thresholds at even steps of recall and of FPR, wherever the scores lie."""
    thresholds, c = s.outline()
    rates = [
        (c.recall, np.linspace(0, 1, 11)),
        (c.fpr, [0.001, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 0.7, 1]),
    ]
    places = np.concatenate([rate.searchsorted(wanted) for rate, wanted in rates])
    found = {s.accepts(t): t for t in thresholds[places.clip(1, len(thresholds) - 1)].tolist()}
    stops = {n: float(s.cutoff(t)) for n, t in found.items() if math.isfinite(t)}
    start = float(s.cutoff(s.eer().threshold)) if start is None else start
    return sorted((stops | {s.accepts(start): start}).values())


def nearest(values: Array, wanted: float) -> float:
    """The value closest to the one wanted."""
    return float(values[np.abs(values - np.clip(wanted, values[0], values[-1])).argmin()])
