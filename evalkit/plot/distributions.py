"""The scores themselves: as histograms, case by case, and pair by pair."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap, to_rgba
from matplotlib.patches import Polygon
from matplotlib.ticker import FuncFormatter

from ..core.sweep import Sweep
from ..display.colours import COLOURS, GREY, INK, MODELS, NEGATIVE, POSITIVE
from ..inputs.arrays import Array
from ..inputs.numbers import reach
from ..outlines import Histograms, layout, score_range
from .style import SIZE, WIDE, begin, finish, outcome_fill, positive
from .text import as_typed

MOST_CASES = 40  # for the plots that draw every case


def scores(
    s: Sweep, ax: Axes | None = None, *, threshold: float | None = None, xlabel: str = "score"
) -> Axes:
    """Each class's scores as a histogram, back to back.

    Args:
        s: A sweep.
        ax: The Axes to draw on; a new figure if left out.
        threshold: A threshold, which cuts the scores into the four outcomes.
        xlabel: What to call the scores.
    """
    ax, histograms = begin(ax, WIDE), Histograms.of(s)
    classes, _ = layout(s)
    if threshold is None:
        for row, label in enumerate(classes):
            colour = POSITIVE if label == s.pos_label else NEGATIVE
            ax.add_patch(Polygon(histograms.outline(row), facecolor=colour))
    else:
        corners = [(0.015, 0.93), (0.985, 0.93), (0.015, 0.03), (0.985, 0.03)]
        threshold = s.as_number(threshold)
        pieces = histograms.pieces(s, threshold).items()
        for (name, piece), (x, y) in zip(pieces, corners, strict=True):
            ax.add_patch(Polygon(piece, gid=name, **outcome_fill(name)))
            side = "left" if x < 0.5 else "right"
            ax.text(x, y, name, transform=ax.transAxes, ha=side, weight="bold", size=SIZE)
        ax.axvline(threshold, color=INK, linewidth=1.5)
    for y, label in zip([0.75, 0.25], classes, strict=True):
        name = as_typed(f"actual {label}")
        ax.text(1.01, y, name, transform=ax.transAxes, rotation=-90, va="center", size=SIZE)
    ax.axhline(0, color=INK, linewidth=0.8)
    ax.yaxis.set_major_formatter(FuncFormatter(lambda share, _: f"{100 * abs(share):.3g}%"))
    tallest = 1.25 * np.abs(histograms.heights).max()
    limits = {"xlim": score_range(s), "ylim": (-tallest, tallest)}
    return finish(ax, "The two classes" + positive(s), xlabel, "fraction of the class", **limits)


def _few(s: Sweep) -> tuple[Array, Array]:
    """Each class's scores, from the least positive to the most."""
    pos, neg = s.scores[s.is_positive][::-1], s.scores[~s.is_positive][::-1]
    if max(len(pos), len(neg)) > MOST_CASES:
        raise ValueError(
            f"This plot draws every case, so it takes at most {MOST_CASES} of each class. "
            "Use evalkit.plot.scores for more."
        )
    return pos, neg


def cases(s: Sweep, ax: Axes | None = None, *, threshold: float, xlabel: str = "score") -> Axes:
    """A handful of cases as dots along the score axis, each named for its outcome.

    Args:
        s: A sweep with at most 40 cases of each class.
        ax: The Axes to draw on; a new figure if left out.
        threshold: The threshold that decides each outcome.
        xlabel: What to call the scores.
    """
    (pos, neg), threshold = _few(s), s.as_number(threshold)
    ax, (classes, _) = begin(ax, (7.2, 2.6)), layout(s)
    for label, values, sides in [(s.pos_label, pos, "FN TP"), (s.neg_label, neg, "TN FP")]:
        accepted = reach(values, threshold, s.lower_is_positive)
        names = [sides.split()[side] for side in accepted.tolist()]
        row = classes.index(label)
        ax.scatter(values, [row] * len(values), 110, [COLOURS[name] for name in names], zorder=3)
        for i, (value, name) in enumerate(zip(values, names, strict=True)):
            ax.text(value, row + (0.4 if i % 2 else -0.2), name, ha="center", size=SIZE)
    ax.axvline(threshold, color=INK, linewidth=1.5)
    ax.set_yticks([0, 1], [f"actual\n{as_typed(label)}" for label in classes])
    title = f"Threshold {s.cutoff(threshold)}" + positive(s)
    return finish(ax, title, xlabel, xlim=score_range(s), ylim=(1.6, -0.6))


def pairs(s: Sweep, ax: Axes | None = None) -> Axes:
    """Every (positive, negative) pair of a handful of cases: 1 if in the right order, ½ if tied.

    Args:
        s: A sweep with at most 40 cases of each class.
        ax: The Axes to draw on; a new figure if left out.
    """
    pos, neg = _few(s)
    ax = begin(ax)
    rows, columns = pos[::-1, None], neg[::-1]
    credit = (rows < columns if s.lower_is_positive else rows > columns) + 0.5 * (rows == columns)
    shades = ListedColormap([to_rgba(MODELS[0], alpha) for alpha in (0, 0.15, 0.3)])
    ax.pcolormesh(credit, cmap=shades, vmin=0, vmax=1, edgecolors=GREY, linewidth=0.5)
    for (i, j), value in np.ndenumerate(credit):
        ax.text(
            j + 0.5, i + 0.5, {0: "0", 0.5: "½", 1: "1"}[value], ha="center", va="center", size=SIZE
        )
    for axis, values in [(ax.yaxis, pos), (ax.xaxis, neg)]:
        axis.set_ticks(np.arange(len(values)) + 0.5, list(map(s.cutoff, values[::-1])))
    ax.set_box_aspect(1)
    return finish(ax, "Pairs in order" + positive(s), "a negative's score", "a positive's score")
