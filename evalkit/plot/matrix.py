"""Grids: the confusion matrix, and the images behind one of its cells."""

import math
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, PowerNorm, to_rgba

from ..core.confusion import ConfusionMatrix
from ..display.cells import amount
from ..display.colours import COLOURS, MODELS, PALE
from ..display.text import printable, width
from ..inputs.arrays import Array
from ..inputs.classes import binary_pair, positive_label
from .rendering import POINTS
from .style import SIZE, begin, finish
from .text import as_typed

Outcomes = Sequence[Sequence[str]]  # "TP", "FN", "FP" or "TN" for each cell

MOST_NUMBERED = 40  # classes; past this the cells are shades alone
MOST_DRAWN = 1000
LONGEST_NAME = 14  # characters; past this the classes are numbered, and only rows are named
LETTER = 0.62 * SIZE  # points, across


def confusion(
    cm: ConfusionMatrix,
    ax: Axes | None = None,
    *,
    pos_label: Any = None,
    normalize: str | None = None,
) -> Axes:
    """The matrix, with its cells coloured as TP, FN, FP and TN if a class is positive.

    Otherwise a stronger colour means more, on a square-root scale so that rare errors show.

    Args:
        cm: A confusion matrix.
        ax: The Axes to draw on; a new figure if left out.
        pos_label: The positive class; 1 or True if left out, and none for other labels.
        normalize: Show percentages of each "actual" row, each "predicted" column, or "all" cases.
    """
    k = len(cm.labels)
    if k > MOST_DRAWN:
        raise ValueError(f"{k} classes are too many to draw. Use cm.most_confused() instead.")
    side = min(3.3 + 0.22 * k, 10)
    ax = begin(ax, size_for(cm, numbered_names(cm)) if has_long_names(cm) else (side + 0.5, side))
    values = cm.cells if normalize is None else 100 * cm.normalized(normalize)
    title = "Confusion matrix" if normalize is None else f"% of {_TOTALS[normalize]}"
    outcomes = None
    if pos_label is not None or binary_pair(cm.labels):
        outcomes = cm.outcomes(pos_label)
        title += f" (positive: {positive_label(cm.labels, pos_label)})"
    _colour_cells(ax, values, outcomes)
    if k <= MOST_NUMBERED:
        _write_cells(ax, values, outcomes, amount if normalize is None else _percent)
    _name_classes(ax, cm, side)
    return finish(ax, title, "predicted", "actual")


def _colour_cells(ax: Axes, values: Array, outcomes: Outcomes | None) -> None:
    k = len(values)
    if outcomes:
        colours = np.array([[to_rgba(COLOURS.get(x, PALE), 0.45) for x in row] for row in outcomes])
    else:  # see-through, so that the page's own text colour reads on every shade
        colours = np.tile(to_rgba(MODELS[0]), (k, k, 1))
        colours[..., 3] = 0.6 * PowerNorm(0.5, 0, np.nanmax(values) or 1)(np.nan_to_num(values))
    edges = np.arange(k + 1) - 0.5
    ax.pcolormesh(edges, edges, colours, rasterized=k > MOST_NUMBERED, linewidth=0)
    ax.set(aspect="equal", ylim=(k - 0.5, -0.5))


def _write_cells(
    ax: Axes, values: Array, outcomes: Outcomes | None, as_text: Callable[[float], str]
) -> None:
    """The figures, with lines between them. Only a small matrix shows zeros and outcomes."""
    k = len(values)
    is_small, size = k <= 5, SIZE if k <= 15 else 7
    for (i, j), value in np.ndenumerate(values):
        if value != 0 or is_small:
            heading = f"{outcomes[i][j]}\n" if outcomes and is_small else ""
            ax.text(j, i, heading + as_text(value), ha="center", va="center", size=size)
    lines = np.arange(k - 1) + 0.5
    rule = "white" if outcomes else PALE
    ax.hlines(lines, -0.5, k - 0.5, rule, linewidth=1)
    ax.vlines(lines, -0.5, k - 0.5, rule, linewidth=1)


def _name_classes(ax: Axes, cm: ConfusionMatrix, side: float) -> None:
    """Label the rows and columns of a grid that is `side` inches wide."""
    k = len(cm.labels)
    shown = range(0, k, math.ceil(k / MOST_NUMBERED))
    if has_long_names(cm):
        rows, columns = numbered_names(cm)[:: shown.step], [str(i + 1) for i in shown]
    else:
        rows = columns = [as_typed(cm.labels[i]) for i in shown]
    upright = max(map(len, columns)) * len(columns) > 6 * side
    ax.set_xticks(shown, columns, rotation=90 * upright)
    ax.set_yticks(shown, rows)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0, labelsize=SIZE if k <= 15 else 9)


def has_long_names(cm: ConfusionMatrix) -> bool:
    return max(width(printable(label)) for label in cm.labels) > LONGEST_NAME


def numbered_names(cm: ConfusionMatrix) -> list[str]:
    """Each class's name, cut to fit beside its row, and then its column's number."""
    most = 2 if len(cm.labels) <= 15 else 1
    names = []
    for number, name in enumerate(map(printable, cm.labels), 1):
        room = 22 * len(name) // max(width(name), 1) or 1  # a wide character takes two places
        lines = textwrap.wrap(name, room)
        lines = lines if len(lines) <= most else [*lines[: most - 1], lines[most - 1] + "…"]
        names.append("\n".join(map(as_typed, lines)) + f" ({number})")
    return names


def size_for(cm: ConfusionMatrix, names: Sequence[str]) -> tuple[float, float]:
    """The inches in which every count fits its cell, with these names beside the rows."""
    k = len(cm.labels)
    digits = len(max(map(amount, cm.cells.flat), key=len)) if k <= MOST_NUMBERED else 0
    cell = max((LETTER if k <= 15 else 0.6 * LETTER) * digits + 5, 14 if k <= 15 else 12)
    cell = max(cell, 2.5 * SIZE) if any("\n" in name for name in names) else cell
    grid = max(cell * min(k, MOST_NUMBERED), 200)
    margin = LETTER * max(width(line) for name in names for line in name.split("\n"))
    return (grid + margin + 36) / POINTS, (grid + 90) / POINTS


_TOTALS = {"actual": "each row", "predicted": "each column", "all": "all cases"}


def _percent(value: float) -> str:
    return "n/a" if np.isnan(value) else "<1" if 0 < value < 0.5 else f"{value:.0f}"


def images(pictures: Any, captions: Sequence[Any], ax: Axes | None = None) -> Axes:
    """Small one-colour pictures in a row, with a caption under each.

    Args:
        pictures: Arrays of one size, with a number for each pixel.
        captions: A caption for each.
        ax: The Axes to draw on; a new figure if left out.
    """
    padded = np.pad(np.asarray(pictures), [(0, 0), (0, 0), (1, 1)])
    ax = begin(ax, (min(0.9 * len(padded) + 0.3, 10), 1.7))
    ink = ListedColormap([to_rgba(MODELS[0], alpha) for alpha in np.linspace(0, 1, 17)])
    ax.imshow(np.hstack(list(padded)), cmap=ink, interpolation="nearest")
    centres = (np.arange(len(padded)) + 0.5) * padded.shape[2] - 0.5
    ax.set_xticks(
        centres,
        [textwrap.fill(as_typed(caption), 5, break_long_words=False) for caption in captions],
    )
    ax.set_yticks([])
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    return finish(ax, "")
