"""A matplotlib figure as SVG for a page, or as PNG for a saved notebook."""

import base64
import io
import re
import warnings
from typing import Any

import matplotlib as mpl
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.gridspec import GridSpec
from PIL import Image

from ..display import figures
from ..display.colours import ON_PAGE
from .text import restored, wrapped

POINTS = 72  # to an inch. In a page, a point is drawn as about one pixel.
NARROW = 300  # points: what fits a phone, with 12-point labels still 11 pixels high
SHOWN_DPI, STORED_DPI = 90, 180


class CourseFigure(Figure):
    """In a notebook, this shows as SVG, with a PNG for wherever that is not trusted."""

    def _ipython_display_(self) -> None:
        from IPython.display import display

        png, name = as_png([self]), describe(self)
        width = round(SHOWN_DPI * self.get_figwidth())
        data = {
            "text/html": figures.figure(responsive(self, name), name, png, width),
            "image/png": base64.b64encode(png).decode(),
            "text/plain": f"<Figure: {'; '.join(ax.get_title('left') for ax in self.axes)}>",
        }
        display(data, metadata={"image/png": {"width": width}}, raw=True)


def describe(figure: Figure) -> str:
    """What a figure says in words: its titles, axes, legend and labels."""
    return restored(" ".join(map(_describe, figure.axes)).replace(r"\$", "$"))


def _describe(ax: Axes) -> str:
    parts = [
        ax.get_title("left"),
        " against ".join(filter(None, [ax.get_ylabel(), ax.get_xlabel()])),
    ]
    legend = ax.get_legend()
    labels = [*(legend.get_texts() if legend else []), *ax.texts[:30]]
    if not ax.get_ylabel():  # then the rows, or else the columns, have names
        labels = [*(ax.get_yticklabels() or ax.get_xticklabels())[:12], *labels]
    parts.append("; ".join(" ".join(label.get_text().split()) for label in labels))
    return "".join(f"{part[:1].upper()}{part[1:]}. " for part in parts if part).strip()


def svg_content(figure: Figure) -> str:
    """What goes inside an <svg>: text as text, in the page's colours, with ids still to be set."""
    buffer = io.StringIO()
    settings: Any = {"svg.fonttype": "none", "svg.hashsalt": ""}
    with mpl.rc_context(settings), warnings.catch_warnings(action="ignore"):  # no glyph is needed
        figure.savefig(buffer, format="svg", transparent=True, dpi=STORED_DPI)
    text = buffer.getvalue().partition("</style>")[2].partition("</defs>")[2]
    text = re.sub("<[^>]*>", _tidy_tag, restored(text.rpartition("</svg>")[0]))
    return re.sub(
        r'(?:<use [^>]*( style="[^"]*")/>\s*)(?:<use [^>]*\1/>\s*)+', _one_style, text
    ).replace("\n", "")


def _one_style(dots: re.Match[str]) -> str:
    """A run of dots says its style once, which halves the size of a scatter plot."""
    return f"<g{dots[1]}>{' '.join(dots[0].replace(dots[1], '').split())}</g>"


def _tidy_tag(match: re.Match[str]) -> str:
    tag = re.sub(r'<g id="[^"]*"', "<g", " ".join(match[0].split()))
    tag = re.sub(r"font-family: [^;\"]*;? ?", "", tag)
    tag = re.sub(r'( id="|href="#|url\(#)', rf"\1{figures.ID}", tag)
    tag = re.sub(r"(\.\d\d)\d{3,}", r"\1", tag) if " d=" in tag or " x=" in tag else tag
    return re.sub("#[0-9a-f]{6}", lambda colour: ON_PAGE.get(colour[0], colour[0]), tag)


def _svg(figure: Figure, name: str, extra: str = "") -> str:
    width, height = figure.get_size_inches() * POINTS
    return figures.svg(svg_content(figure), round(width, 2), round(height, 2), name, extra)


def responsive(figure: Figure, name: str) -> str:
    """The figure; and if it is wide, a narrow one with its panels stacked, for small screens."""
    size, axes = figure.get_size_inches().copy(), figure.axes
    width = size[0] * POINTS
    if width <= 1.04 * NARROW or any(len(ax.texts) > 150 for ax in axes):
        return _svg(figure, name)
    wide = _svg(figure, name, f'class="{figures.ID}wide"')
    before = [(ax.get_subplotspec(), ax.get_title("left"), ax.get_xlabel()) for ax in axes]
    grid = GridSpec(len(axes), 1, figure)
    for i, (ax, (_, title, xlabel)) in enumerate(zip(axes, before, strict=True)):
        ax.set_subplotspec(grid[i])
        _label(ax, wrapped(title, 30), wrapped(xlabel, 36))
    figure.set_size_inches(NARROW / POINTS, len(axes) * min(size[1] + 0.3, 4.6))
    narrow = _svg(figure, name, f'class="{figures.ID}narrow"').replace(figures.ID, f"{figures.ID}n")
    figure.set_size_inches(*size)
    for ax, (place, title, xlabel) in zip(axes, before, strict=True):
        ax.set_subplotspec(place)  # type: ignore[arg-type]
        _label(ax, title, xlabel)
    one, other = f".ek-figure .{figures.ID}wide", f".ek-figure .{figures.ID}nnarrow"
    swap = f"{one} {{ display: none }} {other} {{ display: block }}"
    style = f"{other} {{ display: none }} @container (width < {0.93 * width:.0f}px) {{ {swap} }}"
    return f"<style>{style}</style>{wide}{narrow}"


def _label(ax: Axes, title: str, xlabel: str) -> None:
    ax._left_title.set_text(title)  # type: ignore[attr-defined]
    ax.xaxis.label.set_text(xlabel)


def as_png(panels: list[Figure], across: int = 3) -> bytes:
    """Figures side by side on white, at twice the size shown, for a high-density screen."""
    pictures = []
    for figure in panels:
        buffer = io.BytesIO()
        figure.savefig(buffer, format="tiff", dpi=STORED_DPI, facecolor="white")
        pictures.append(Image.open(buffer).convert("RGB"))
    rows = [pictures[i : i + across] for i in range(0, len(pictures), across)]
    heights = [max(picture.height for picture in row) for row in rows]
    sheet = Image.new("RGB", (sum(picture.width for picture in rows[0]), sum(heights)), "white")
    for i, row in enumerate(rows):
        for j, picture in enumerate(row):
            sheet.paste(picture, (j * picture.width, sum(heights[:i])))
    buffer = io.BytesIO()
    sheet.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE).save(buffer, "png")
    return buffer.getvalue()
