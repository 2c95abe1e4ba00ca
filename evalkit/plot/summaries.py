"""A few named figures side by side: with intervals, or as the spread of repeats."""

import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..display.colours import GREY, INK, MODELS
from ..stats.intervals import Interval
from .style import SIZE, begin, finish, guide
from .text import as_typed


def rows(ax: Axes | None, names: Iterable[Any]) -> Axes:
    """An Axes with a named row for each figure, from the top down."""
    labels = [textwrap.fill(as_typed(name), 10, break_long_words=False) for name in names]
    ax = begin(ax, (7.2, 1.2 + 0.65 * len(labels)))
    ax.set_yticks(range(len(labels)), labels)
    ax.set_ylim(len(labels) - 0.4, -0.6)
    ax.tick_params(axis="y", length=0)
    return ax


def intervals(
    results: Mapping[Any, Interval],
    ax: Axes | None = None,
    *,
    title: str = "",
    marks: Iterable[float] = (),
) -> Axes:
    """Each estimate as a dot, on a line that spans its interval.

    Args:
        results: A dict of intervals by name.
        ax: The Axes to draw on; a new figure if left out.
        title: The figure's title.
        marks: Values to mark with an upright line in each row. 0 is marked if it is in view.
    """
    ax, marks = rows(ax, results), list(marks)
    ax.update_datalim([(mark, 0) for mark in marks])
    for row, result in enumerate(results.values()):
        ax.plot([result.low, result.high], [row, row], "|-", color=MODELS[0], linewidth=2)
        ax.plot(result.estimate, row, "o", color=MODELS[0])
    left, right = ax.get_xlim()
    for row, result in enumerate(results.values()):  # each label is in its dot's third
        across = np.nan_to_num((result.estimate - left) / (right - left), nan=0.5)
        third = int(np.clip(3 * across, 0, 2))
        place: Any = {
            "transform": ax.get_yaxis_transform(),
            "ha": ("left", "center", "right")[third],
        }
        ax.text((0.02, 0.5, 0.98)[third], row - 0.2, result.brief, size=SIZE, **place)
    heights = np.arange(len(results))
    for mark in [*marks, 0] if left < 0 < right else marks:  # in pieces, clear of the labels
        ax.vlines([mark] * len(heights), heights - 0.14, heights + 0.4, GREY, zorder=0)
    ax.locator_params(axis="x", nbins=4)
    levels = ", ".join(dict.fromkeys(f"{100 * result.level:g}%" for result in results.values()))
    return finish(ax, title, f"estimate and {levels} interval")


def spread(
    repeats: Mapping[Any, Any],
    ax: Axes | None = None,
    *,
    xlabel: str = "",
    marks: Iterable[float] = (),
    title: str | None = None,
) -> Axes:
    """Repeated measurements as dots, a row for each name, with their mean.

    Args:
        repeats: A dict with a list of measurements for each name.
        ax: The Axes to draw on; a new figure if left out.
        xlabel: What was measured.
        marks: Values at which to draw a dashed line.
        title: A title of your own. The means are then left out.
    """
    ax = rows(ax, repeats)
    is_crowded = any(len(values) > 50 for values in repeats.values())  # let dots show through
    for row, values in enumerate(repeats.values()):
        jitter = np.random.default_rng(0).uniform(-0.25, 0.25, len(values))  # so dots do not hide
        size, alpha = (16, 0.55) if is_crowded else (28, 1)
        ax.scatter(values, row + jitter, size, MODELS[row % len(MODELS)], alpha=alpha, linewidth=0)
        if title is None:
            ax.vlines(np.mean(values), row - 0.38, row + 0.38, INK, linewidth=2)
    ax.locator_params(axis="x", nbins=4)
    for mark in marks:
        ax.axvline(mark, color=INK, linewidth=1, dashes=(4, 2))
    return finish(ax, title or "A dot for each result, and a bar at their mean", xlabel)


def paired(results: Mapping[Any, Any], ax: Axes | None = None, *, title: str = "") -> Axes:
    """Two models' results on the same draws, one against the other, with a dot for each draw.

    Args:
        results: A dict with a list of results for each of two models, in the same order.
        ax: The Axes to draw on; a new figure if left out.
        title: The figure's title.
    """
    if len(results) != 2 or len({len(values) for values in results.values()}) != 1:
        raise ValueError("Pass a dict of two equally long lists, one for each model.")
    (above, y), (below, x) = results.items()
    ax, limits = begin(ax), (min(*x, *y), max(*x, *y))
    ax.scatter(x, y, 12, MODELS[0], alpha=0.4, linewidth=0)
    guide(ax, limits, limits, "a tie")
    ax.locator_params(nbins=4)
    return finish(ax, title, str(below), str(above), "lower right", aspect="equal")
