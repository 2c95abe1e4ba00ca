"""The look that all figures share. Nothing here changes matplotlib's global settings."""

from collections.abc import Mapping
from typing import Any, TypeVar

from matplotlib.axes import Axes

from ..display.colours import COLOURS, GREY, INK, MODELS, NEGATIVE, POSITIVE
from .rendering import CourseFigure
from .text import add_fonts, as_typed, wrapped

SIZE = 12  # points, for every label
SQUARE, WIDE = (4.3, 4.4), (7.2, 3.8)
HATCHES = {"TP": "", "FN": "////", "FP": "\\\\\\\\", "TN": ""}  # errors are striped
LINES = [*zip([*MODELS, NEGATIVE, POSITIVE, INK], ["-", "--", ":", "-.", "-", "--"], strict=True)]

# For plots whose curves can be anywhere: a strip above the data, or a place under the Axes.
_LEGENDS: dict[str, dict[str, Any]] = {
    "strip": {"loc": "upper center", "ncols": 2, "borderaxespad": 0},
    "below": {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "borderaxespad": 3.4},
    "under": {"loc": "upper center", "bbox_to_anchor": (0.5, 0), "ncols": 2},
    "list": {"loc": "upper left", "bbox_to_anchor": (0, 0), "borderaxespad": 0},
}

_UNNAMED = ("_child", "_nolegend_")  # matplotlib's labels; a user's may start with _ too

T = TypeVar("T")


def panels(count: int, height: float = 4.4) -> list[Axes]:
    """A row of Axes, to pass to plots that belong side by side.

    Args:
        count: How many.
        height: Their height in inches.
    """
    return _new_axes(count, (min(4.2 * count, 11.5), height))


def _new_axes(count: int, size: tuple[float, float]) -> list[Axes]:
    import matplotlib.pyplot as plt  # explorers and reports bring their own Axes, and skip this

    figure = plt.figure(figsize=size, layout="constrained", FigureClass=CourseFigure)
    axes = list(figure.subplots(1, count, squeeze=False)[0])
    for ax in axes:
        ax._ipython_display_ = _quiet
    return axes


def _quiet() -> None:
    """A notebook shows the figure anyway, so spare it a line of <Axes: ...> above that."""


def begin(ax: Axes | None, size: tuple[float, float] = SQUARE) -> Axes:
    """The Axes to draw on, in the course's style."""
    ax = _new_axes(1, size)[0] if ax is None else ax
    ax.spines[["top", "right"]].set_visible(False)
    ax.spines[["left", "bottom"]].set_color(GREY)
    ax.tick_params(labelsize=SIZE, color=GREY)
    return ax


def finish(
    ax: Axes, title: str, xlabel: str = "", ylabel: str = "", legend: Any = None, **limits: Any
) -> Axes:
    """Label the Axes, and list its named lines in a legend at the place given."""
    ax.set_title(
        wrapped(as_typed(title), int(8 * ax.bbox.width / ax.figure.dpi) + 6),
        size=SIZE,
        loc="left",
    )
    ax.xaxis.label.set_fontsize(SIZE)
    ax.yaxis.label.set_fontsize(SIZE)
    ax.set(xlabel=as_typed(xlabel), ylabel=as_typed(ylabel), **limits)
    drawn = [*ax.lines, *ax.patches]
    named = [one for one in drawn if not str(one.get_label() or "_child").startswith(_UNNAMED)]
    if legend and named:
        labels = [str(one.get_label()) for one in named]
        place = _LEGENDS.get(legend, {"loc": legend})
        ax.legend(
            named, labels, fontsize=SIZE, frameon=False, labelspacing=0.2, handlelength=1.6, **place
        )
    add_fonts(ax)
    return ax


def unit_square() -> dict[str, Any]:
    """Limits for a plot of one rate against another."""
    return {"xlim": (-0.02, 1.02), "ylim": (-0.02, 1.02), "aspect": "equal"}


def next_line(ax: Axes) -> dict[str, Any]:
    """The style of the next model's line on this Axes."""
    drawn = sum(line.get_gid() == "model" for line in ax.lines)
    colour, dashes = LINES[drawn % len(LINES)]
    return {"color": colour, "linestyle": dashes, "linewidth": 2.2, "gid": "model"}


def guide(ax: Axes, x: Any, y: Any, name: str) -> None:
    """A faint reference line, drawn once however many models share the Axes."""
    if not any(line.get_gid() == "guide" and line.get_label() == name for line in ax.lines):
        ax.plot(x, y, color=GREY, linewidth=1, dashes=(2, 2), label=name, gid="guide")


def outcome_fill(outcome: str) -> dict[str, Any]:
    """How an area of TP, FN, FP or TN is filled."""
    fill = {"facecolor": COLOURS[outcome], "edgecolor": "white", "linewidth": 0}
    return fill | {"hatch": HATCHES[outcome]}


def named(results: T | Mapping[Any, T], kind: type[T]) -> dict[str, T]:
    """One result, or a dict of them, as a dict keyed by the start of each legend entry."""
    given = results if isinstance(results, Mapping) else {None: results}
    if not given or not all(isinstance(result, kind) for result in given.values()):
        raise ValueError(
            f"This plot needs a {kind.__name__}, or a dict of them by name, not "
            f"{type(results).__name__}. Pass the result of evalkit.{kind.__name__.lower()}(...)."
        )
    return {"" if name is None else f"{as_typed(name)}: ": one for name, one in given.items()}


def positive(*results: Any) -> str:
    """The end of a title, which names the positive class."""
    labels = dict.fromkeys(str(result.pos_label) for result in results)
    return f" (positive: {', '.join(labels)})"
