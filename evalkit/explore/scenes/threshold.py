"""One threshold, seen in the scores, the four counts, the curves and the metrics."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from ...core.registry import find
from ...core.sweep import Sweep, check_sweeps
from ...display.cells import naming
from ...display.colours import COLOURS
from ...display.table import Table
from ...outlines import Histograms, layout, score_range
from ..marks import Area
from ..parts import bars, bars_height, cells, described, figures, on_curves, readout, upright
from ..scene import Control, Marks, Scene
from ..slider_steps import nearest, threshold_steps, with_start

if TYPE_CHECKING:
    from ..canvas import Canvas

EVERYTHING = ("accuracy", "precision", "recall", "f1", "far", "frr")


class Threshold(Scene):
    numbers_are_drawn = True

    def __init__(
        self,
        s: Sweep,
        start: float | None = None,
        metrics: Sequence[str] = EVERYTHING,
        steps: Sequence[float] | None = None,
        can_flip: bool = True,
    ) -> None:
        check_sweeps(s)
        self.metrics = [metrics] if isinstance(metrics, str) else list(metrics)
        names = {find(name, "counts").name for name in self.metrics}
        self.shows_errors = "frr" in names
        self.shows_roc = "recall" in names or not self.shows_errors
        curves = ["the FAR and FRR curves"] if self.shows_errors else []
        curves += ["the ROC curve"] if self.shows_roc else []
        self.description = (
            "A threshold cuts the two classes' scores into TP, FN, FP and TN. Beside them are the "
            f"counts, the metrics, and the same threshold on {' and '.join(curves)}."
        )
        self.sweeps = {s.pos_label: s} | ({s.neg_label: s.flipped()} if can_flip else {})
        self.histograms: dict[Any, Histograms] = {}
        values = threshold_steps(s) if steps is None else np.array(steps)
        if start is None:
            usual = 0.5 if score_range(s) == (0, 1) and steps is None else s.eer().threshold
            start = nearest(values, usual)
        values, start = with_start(values, start, "start")
        self.controls = [Control("threshold", "threshold", values, start)]
        if can_flip:
            labels, titles = list(self.sweeps), list(map(str, self.sweeps))
            self.controls.append(
                Control("positive", "positive class", labels, labels[0], titles, True)
            )

    def _sweep(self, positive: Any) -> Sweep:
        return next(iter(self.sweeps.values())) if positive is None else self.sweeps[positive]

    def set_up(self, canvas: Canvas, positive: Any = None) -> None:
        s = self._sweep(positive)
        self.histograms[positive] = Histograms.of(s)
        ax = canvas.plot.scores(s, canvas.panel("scores"), threshold=0)
        for moving in (*ax.patches, ax.lines[0]):
            moving.remove()
        if self.shows_errors:
            canvas.plot.far_frr(s, canvas.panel("errors"), eer=False)
        if self.shows_roc:
            canvas.plot.roc(s, canvas.panel("roc"), auc=False)
        canvas.blank("cells", "The four counts in a grid, with a dot for each case.")
        canvas.blank("metrics", "A bar for each metric.", bars_height(len(self.metrics)))

    def move(self, threshold: float, positive: Any = None) -> tuple[Marks, Table]:
        s = self._sweep(positive)
        c, (classes, outcomes) = s.at(threshold), layout(s)
        areas = [
            Area(piece[:, 0], piece[:, 1], COLOURS[name], striped=name[0] == "F", outcome=name)
            for name, piece in self.histograms[positive].pieces(s, threshold).items()
        ]
        steps = self.controls[0].values
        marks: Marks = {
            "scores": [*areas, *upright("threshold", threshold, steps, 0)],
            "cells": cells(c, outcomes, classes, max(c.support, c.negatives)),
            **on_curves(s, threshold, steps),
            "metrics": bars(
                f"Positive if score {s.rule} {threshold:.15g}", figures(c, self.metrics)
            ),
        }
        title = f"Positive when score {s.rule} {threshold:.15g}" + naming(c.pos_label)
        return marks, readout(title, described(c, self.metrics))
