"""The report's figures, and its threshold slider."""

from collections.abc import Callable
from functools import partial
from typing import Any

from matplotlib.figure import Figure

from .. import plot
from ..core.sweep import Sweep
from ..display import figures
from ..display.cells import number
from ..explore.scenes import Threshold
from ..explore.static import static_html
from ..explore.stops import following_stops
from ..plot.matrix import MOST_NUMBERED
from ..plot.rendering import responsive
from .model import Model


def model_figures(model: Model) -> str:
    """Every figure that the model's columns allow."""
    s, cm, drawn = model.sweep, model.matrix, []
    if cm is not None and len(cm.labels) <= MOST_NUMBERED:
        alt = "The confusion matrix: actual classes in rows, predicted classes in columns."
        matrix = partial(
            plot.confusion, cm, pos_label=s.pos_label if s and not model.other_answers else None
        )
        drawn.append(_figure(matrix, alt, max(4.3, 2.5 + 0.25 * len(cm.labels))))
    if s is not None:
        alt = f"The ROC curve, TPR against FPR, with an area under it of {number(s.auc)}."
        drawn.append(_figure(partial(plot.roc, s, threshold=model.threshold), alt))
        alt = f"The precision-recall curve, with an area of {number(s.average_precision)}."
        drawn.append(_figure(partial(plot.pr, s, threshold=model.threshold), alt))
        alt = f"FAR and FRR against the threshold. They cross at {number(s.eer().rate)}."
        drawn.append(_figure(partial(plot.far_frr, s), alt))
    if model.calibration is not None:
        alt = "The share of positives against the mean predicted probability, in ten bins."
        drawn.append(_figure(partial(plot.reliability, model.calibration), alt))
    panels = "".join(one.replace(figures.ID, f"{figures.ID}{i}") for i, one in enumerate(drawn))
    return figures.figure(f'<div class="ek-panels">{panels}</div>')


def _figure(paint: Callable[..., Any], alt: str, side: float = 4.3) -> str:
    figure = Figure((side, side), layout="constrained")
    paint(ax=figure.subplots())
    return responsive(figure, alt)


def slider(s: Sweep, start: float | None) -> str:
    """The threshold explorer, opening on the report's own threshold."""
    stops = following_stops(s, start)
    return static_html(Threshold(s, start, ("recall", "fpr", "precision"), stops, can_flip=False))
