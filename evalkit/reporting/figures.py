"""The report's figures as HTML: inline SVG for the page, PNG for a notebook."""

import base64
import html
import io
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import matplotlib as mpl
from matplotlib.figure import Figure

from .. import plot
from ..core.sweep import Sweep
from ..display.cells import number
from ..explore.parts import following_stops
from ..explore.scenes import Threshold
from ..explore.static import slider_html
from ..plot.matrix import MOST_NUMBERED
from ..plot.text import font_with
from .model import Model


def figures(model: Model, as_svg: bool) -> str:
    """Every figure that the model's columns allow."""
    draw, s, cm = partial(_figure, as_svg), model.sweep, model.matrix
    drawn = []
    if cm is not None and len(cm.labels) <= MOST_NUMBERED:
        alt = "The confusion matrix: actual classes in rows, predicted classes in columns."
        matrix = partial(plot.confusion, cm, pos_label=s.pos_label if s else None)
        side = max(3.9, 2.5 + 0.22 * len(cm.labels))
        drawn.append(draw(matrix, alt, (side + 0.3, side)))
    if s is not None:
        alt = f"The ROC curve, TPR against FPR, with an area under it of {number(s.auc)}."
        drawn.append(draw(partial(plot.roc, s, threshold=model.threshold), alt))
        alt = f"The precision-recall curve, with an area of {number(s.average_precision)}."
        drawn.append(draw(partial(plot.pr, s, threshold=model.threshold), alt))
        alt = f"FAR and FRR against the threshold. They cross at {number(s.eer().rate)}."
        drawn.append(draw(partial(plot.far_frr, s), alt))
    if model.calibration is not None:
        alt = "The share of positives against the mean predicted probability, in ten bins."
        drawn.append(draw(partial(plot.reliability, model.calibration), alt))
    style = "display:flex;flex-wrap:wrap;gap:8px;margin:1em 0"
    return f'<div class="figures" style="{style}">{"".join(drawn)}</div>'


def _figure(
    as_svg: bool, paint: Callable[..., Any], alt: str, size: tuple[float, float] = (4.2, 3.9)
) -> str:
    # In the SVG, text stays text for the browser to draw, so glyphs missing here do not matter.
    settings: Any = {"svg.fonttype": "none" if as_svg else "path", "svg.hashsalt": alt}
    with mpl.rc_context(settings), warnings.catch_warnings(action="ignore"):
        figure = Figure(size, dpi=82, facecolor="white", layout="constrained")
        paint(ax=figure.subplots())
        buffer = io.BytesIO()
        blank = dict.fromkeys(["Creator", "Date", "Format", "Type"] if as_svg else ["Software"])
        figure.savefig(buffer, format="svg" if as_svg else "png", metadata=blank)
    if as_svg:
        svg = buffer.getvalue().decode().partition("<svg ")[2]
        return f'<svg role="img" aria-label="{html.escape(alt)}" {svg}'
    source = "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()
    return f'<img alt="{html.escape(alt)}" style="max-width:100%;align-self:start" src="{source}">'


def slider(s: Sweep, start: float | None) -> str:
    """The threshold explorer's frames. They are pictures, so a label needs an installed font."""
    labels = f"{s.pos_label}{s.neg_label}"
    if len(labels) > 30 or not all(map(font_with, labels)):
        s = replace(s, pos_label="positive", neg_label="negative")
    return slider_html(Threshold(s, start, following_stops(s, start)))
