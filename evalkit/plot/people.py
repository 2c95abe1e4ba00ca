"""Pictures in which every case can be counted: as a dot, or as a tile with its name."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Rectangle

from ..core.counts import Counts
from ..core.registry import find
from ..display.cells import number
from ..display.colours import COLOURS, GREY, INK, MODELS
from .style import SIZE, begin, finish
from .text import as_typed, wrapped

MOST_DOTS, MOST_TILES = 2500, 16
MARKERS = {"TP": "o", "FN": "X", "FP": "X", "TN": "o"}  # an error is a cross
TILES = [(GREY, ""), (MODELS[0], ""), (MODELS[1], "-"), (MODELS[2], ":")]  # with outlines


def crowd(counts: Counts, ax: Axes | None = None) -> Axes:
    """A dot for each case: first the positives, then the false alarms, then the rest.

    Args:
        counts: Whole counts of at most 2,500 cases.
        ax: The Axes to draw on; a new figure if left out.
    """
    sizes = _whole(counts)
    ax, across = begin(ax, (4.3, 4.1)), math.ceil(math.sqrt(1.6 * counts.total))
    rows, columns = np.divmod(np.arange(sum(sizes.values())), across)
    start = 0
    for name, size in sizes.items():
        some, start = slice(start, start + size), start + size
        look: Any = {"color": COLOURS[name], "markersize": min(260 / across, 14), "mew": 0}
        look["alpha"] = 0.3 if name == "TN" else 1
        ax.plot(columns[some], rows[some], MARKERS[name], label=f"{name}: {size}", **look)
    ax.set(xticks=[], yticks=[], aspect="equal")
    ax.spines[:].set_visible(False)
    title = f"Really positive: {counts.support:,} of {counts.total:,}"
    return finish(ax, title, legend="under", xlim=(-1, across), ylim=(rows[-1] + 1, -1))


def share(counts: Counts, metric: str, ax: Axes | None = None) -> Axes:
    """The four cells as dots, with a box round the cases that a metric is a fraction of.

    Args:
        counts: Whole counts, of at most 25 cases each.
        metric: A fraction of one row or column, such as "precision" or "recall".
        ax: The Axes to draw on; a new figure if left out.
    """
    sizes, rate = _whole(counts), find(metric, "counts")
    boxes = {"accepted": (1, 0, 1, 2), "rejected": (0, 0, 1, 2), "support": (0, 1, 2, 1)}
    boxes |= {"negatives": (0, 0, 2, 1), "total": (0, 0, 2, 2)}
    if rate.share_of not in boxes or max(sizes.values()) > 25:
        raise ValueError("This plot needs a fraction of cases, and at most 25 cases in each cell.")
    ax, (left, top, width, height) = begin(ax, (4.3, 4)), boxes[rate.share_of]
    across = math.ceil(math.sqrt(max(*sizes.values(), 9)))
    for name, (x, y) in {"TN": (0, 0), "FP": (1, 0), "FN": (0, 1), "TP": (1, 1)}.items():
        is_lit = left <= x < left + width and top <= y < top + height
        rows, columns = np.divmod(np.arange(sizes[name]), across)
        place = x + 0.15 + 0.7 * (columns + 0.5) / across, y + 0.3 + 0.65 * (rows + 0.5) / across
        look: Any = {"color": COLOURS[name], "alpha": 1 if is_lit else 0.25, "mew": 0}
        ax.plot(*place, MARKERS[name], markersize=54 / across, gid=name, **look)
        ax.text(x + 0.1, y + 0.2, name, size=SIZE, weight="bold" if is_lit else None)
    outline = (left + 0.03, top + 0.03), width - 0.06, height - 0.06
    ax.add_patch(Rectangle(*outline, fill=False, edgecolor=MODELS[0], linewidth=2.5))
    ax.set_xticks([0.5, 1.5], ["negative", "positive"])
    ax.set_yticks([0.5, 1.5], ["negative", "positive"], rotation=90, va="center")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    value, total = rate.function(counts), getattr(counts, rate.share_of)
    part = f"{round(value * total)} of {total} = " if total else ""
    title = f"{rate.title}: {part}{number(value, 2)}"
    return finish(ax, title, "predicted", "actual", xlim=(0, 2), ylim=(2, 0), aspect="equal")


def _whole(counts: Counts) -> dict[str, int]:
    is_whole = isinstance(counts, Counts) and all(isinstance(count, int) for count in counts)
    if not is_whole or not 0 < counts.total <= MOST_DOTS:
        raise ValueError(f"This plot needs Counts of whole cases, from 1 to {MOST_DOTS:,} of them.")
    return dict(zip(COLOURS, map(int, counts), strict=True))


def tiles(
    rows: Mapping[Any, Sequence[Any]],
    kinds: Sequence[Sequence[Any]],
    legend: Mapping[Any, str],
    ax: Axes | None = None,
    *,
    title: str = "",
    colours: Mapping[Any, Any] | None = None,
) -> Axes:
    """Rows of small labelled tiles, each coloured by its kind: for folds, draws and votes.

    Args:
        rows: For each row's name, the text on its tiles; at most 16 of them.
        kinds: For each row, each tile's kind.
        legend: What to call each kind, for up to four kinds. The first is drawn in grey.
        ax: The Axes to draw on; a new figure if left out.
        title: The figure's title.
        colours: Your own colour for some kinds. These have no outline.
    """
    widths = [len(texts) for texts in rows.values()]
    if widths != [len(row) for row in kinds] or not 0 < max(widths, default=0) <= MOST_TILES:
        raise ValueError(f"Give each row up to {MOST_TILES} tiles, and each tile one kind.")
    looks = {kind: _fill(*look) for kind, look in zip(legend, TILES, strict=False)}
    if any(kind not in looks for row in kinds for kind in row):
        raise ValueError(f"Name every kind in legend, which takes at most {len(TILES)}.")
    looks |= {kind: {"facecolor": colour, "lw": 0} for kind, colour in (colours or {}).items()}
    ax = begin(ax, (4.3, 0.55 + 0.4 * len(rows) + 0.25 * len(legend)))
    for y, (texts, row) in enumerate(zip(rows.values(), kinds, strict=True)):
        for x, (text, kind) in enumerate(zip(texts, row, strict=True)):
            tile = (x + 0.06, y - 0.42), 0.88, 0.84
            ax.add_patch(Rectangle(*tile, gid=str(kind), **looks[kind]))
            ax.text(x + 0.5, y, as_typed(text), ha="center", va="center", size=SIZE)
    for kind, name in legend.items():
        key = Rectangle((0, 0), 0, 0, label=as_typed(name), **looks[kind])
        if not key.get_linewidth():  # a small, pale box is hard to see on a dark page
            key.set(edgecolor=GREY, linewidth=0.6)
        ax.add_patch(key)
    longest = max((len(word) for name in rows for word in str(name).split()), default=0)
    across = min(max(9, longest), 14)  # letters, so that a word is seldom cut
    ax.set_yticks(range(len(rows)), [wrapped(as_typed(name), across) for name in rows])
    ax.set_xticks([])
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    return finish(ax, title, legend="list", xlim=(0, max(widths)), ylim=(len(rows) - 0.5, -0.5))


def _fill(colour: str, outline: str) -> dict[str, Any]:
    face = {"facecolor": to_rgba(colour, 0.18 if colour == GREY else 0.5)}
    return face | ({"edgecolor": INK, "linestyle": outline, "lw": 1.5} if outline else {"lw": 0})
