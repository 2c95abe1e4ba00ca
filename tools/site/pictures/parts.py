"""Kinds of picture that many decks use, beside those of `evalkit.plot`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import to_rgba

from evalkit.display.colours import COLOURS, GREY, INK, MODELS, NEGATIVE, POSITIVE
from evalkit.explore.scene import Frame
from evalkit.plot.style import SIZE, begin, finish
from evalkit.plot.text import wrapped

WIDTH = 4.3  # inches: a picture of this width, and nearly as high, stands beside the words
SHADES = [to_rgba(GREY, 0.18), *(to_rgba(colour, 0.35) for colour in MODELS)]
CLASSES: dict[Any, Any] = {0: to_rgba(NEGATIVE, 0.55), 1: to_rgba(POSITIVE, 0.55)}
OUTCOMES = {name: to_rgba(colour, 0.45) for name, colour in COLOURS.items()}


def still(explorer: Any, *panels: str, **values: Any) -> Frame:
    """These panels of an explorer, or all of them, with its controls at these values."""
    frame = explorer.scene.frame(**values)
    kept = {key: frame.panels[key] for key in panels or frame.panels}
    marks = {  # nothing may look as if it could be dragged
        key: [replace(mark, grips="") for mark in marks if getattr(mark, "shape", "") != "↔"]
        for key, marks in frame.marks.items()
    }
    return replace(frame, panels=kept, marks=marks)


def bars(
    values: Mapping[str, float],
    title: str,
    *,
    lit: Collection[str] = (),
    top: float = 1,
    form: str = ".2f",
    ax: Axes | None = None,
) -> Axes:
    """A bar from 0 for each name, with its value. If some are `lit`, the others are grey."""
    ax = begin(ax, (WIDTH, 3.6))
    colours = [MODELS[0] if name in lit or not lit else to_rgba(GREY, 0.5) for name in values]
    drawn = ax.barh(range(len(values)), list(values.values()), 0.6, color=colours)
    ax.bar_label(drawn, [format(value, form) for value in values.values()], padding=4, size=SIZE)
    ax.set_yticks(range(len(values)), [wrapped(name, 14) for name in values])
    ax.set_xticks([0, top], ["0", f"{top:,g}"])
    ax.spines["bottom"].set_bounds(0, top)
    ax.tick_params(axis="y", length=0)
    end = 1.22 * max(top, *values.values())  # room for a value, and one scale for panels of one top
    finish(ax, "", xlim=(0, end), ylim=(len(values) - 0.4, -0.6))
    ax.set_title(wrapped(title, 24), size=SIZE, loc="left")
    return ax


def strips(rows: Mapping[str, Sequence[tuple[str, float, int | str]]], title: str = "") -> Axes:
    """How a whole is divided. Each row has its name above it, and parts of (label, size, shade).
    A shade is a place in `SHADES`, or an outcome such as "TP"."""
    ax = begin(None, (WIDTH, max(3.4, 1.05 * len(rows))))
    widest = max(sum(size for _, size, _ in parts) for parts in rows.values())
    for y, (name, parts) in enumerate(rows.items()):
        ax.text(0, y - 0.33, name, size=SIZE)
        left = 0.0
        for label, size, shade in parts:
            colour = OUTCOMES[shade] if isinstance(shade, str) else SHADES[shade]
            ax.barh(y, size, 0.56, left=left, color=colour, edgecolor=INK, linewidth=0.8)
            ax.text(left + size / 2, y, label, size=SIZE, ha="center", va="center")
            left += size
    ax.set_axis_off()
    return finish(ax, title, xlim=(-widest / 100, 1.01 * widest), ylim=(len(rows) - 0.6, -0.6))


def flow(*steps: str, lit: Collection[int] = (), title: str = "") -> Axes:
    """Steps in boxes, from the top down, joined by arrows. Those at the `lit` places are shaded."""
    ax, above = begin(None, (WIDTH, max(3.4, 0.85 * len(steps)))), None
    for y, step in enumerate(steps):
        box = {"boxstyle": "round,pad=0.45", "facecolor": SHADES[y in lit], "edgecolor": GREY}
        text = ax.text(0, y, wrapped(step, 34), size=SIZE, ha="center", va="center", bbox=box)
        if above:
            arrow = {"arrowstyle": "-|>", "color": INK, "shrinkA": 7, "shrinkB": 7}
            ax.annotate("", (0.5, 1), (0.5, 0), xycoords=text, textcoords=above, arrowprops=arrow)
        above = text
    ax.set_axis_off()
    return finish(ax, title, xlim=(-1, 1), ylim=(len(steps) - 0.5, -0.5))
