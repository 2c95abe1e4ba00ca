"""A threshold across a handful of cases, each a dot that can be counted."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np

from ...core.counts import Counts
from ...core.registry import find
from ...core.sweep import Sweep, check_sweeps
from ...display.cells import amount, naming, number
from ...display.colours import COLOURS, GREY, INK, MODELS, PAPER
from ...display.table import Table
from ...inputs.arguments import check_number
from ...inputs.arrays import Array
from ...inputs.numbers import reach
from ...outlines import layout, score_range
from ..marks import Area, Dots, Label, Line, Mark, box
from ..parts import described, on_curves, readout, shortened, terms_of, upright
from ..scene import Control, Marks, Scene
from ..slider_steps import threshold_steps

if TYPE_CHECKING:
    from ..canvas import Canvas

MOST_CASES = 20
LEFT, RIGHT, TOP, ROW, FRACTION = 26, 296, 24, 64, 50  # in points
BOTTOM = TOP + 2 * ROW
CURVES = {None: "", "roc": "the ROC curve", "far_frr": "the FAR and FRR curves"}


@dataclass(frozen=True)
class ScoreAxis:
    """Where scores lie across a blank panel."""

    low: float
    high: float

    @classmethod
    def of_few(cls, s: Sweep) -> ScoreAxis:
        check_sweeps(s)
        if len(s.scores) > MOST_CASES:
            raise ValueError(
                f"This explorer draws every case, so it takes at most {MOST_CASES}. "
                "Use evalkit.explore.threshold for more."
            )
        return cls(*score_range(s))

    def x(self, scores: Any) -> Any:
        return np.interp(scores, [self.low, self.high], [LEFT + 10, RIGHT - 10])

    def ticks(self, y: float) -> list[Mark]:
        ticks = np.linspace(self.low, self.high, 6)
        return [Label(self.x(t), y, INK, f"{t:.3g}", "center") for t in ticks]

    def dots(self, scores: Array, y: float, colour: str, outcome: str = "") -> Dots:
        """Cases with the same score are piled up."""
        below = np.array([np.sum(scores[:i] == score) for i, score in enumerate(scores)])
        return Dots(self.x(scores), y - 8 * below, colour, size=13, outcome=outcome)


class Cases(Scene):
    numbers_are_drawn = True

    def __init__(self, s: Sweep, start: float, metrics: Sequence[str], curve: str | None) -> None:
        self.axis, self.s, self.curve = ScoreAxis.of_few(s), s, curve
        if curve not in CURVES:
            raise ValueError(f'curve is {curve!r}. Use "roc" or "far_frr", or leave it out.')
        self.metrics = [metrics] if isinstance(metrics, str) else list(metrics)
        for metric in (find(name, "counts") for name in self.metrics):
            above, below = terms_of(metric.formula)
            if not above or not {*above, *below} <= COLOURS.keys():
                raise ValueError(f"{metric.title} is not a fraction of the cases, as recall is.")
        pictures = [self.metrics] if curve or not self.metrics else [[m] for m in self.metrics]
        self.pictures = {f"cases{i}": shown for i, shown in enumerate(pictures)}
        start = float(check_number(start, "threshold"))
        self.steps = sorted({*threshold_steps(s).tolist(), start})
        self.controls = [Control("threshold", "threshold", self.steps, start)]
        self.description = (
            "Each case is a dot along the score axis, in the row of its actual class. A threshold "
            "cuts the two rows into TP, FN, FP and TN."
        )
        if self.metrics:
            titles = " and ".join(find(name).title for name in self.metrics)
            self.description += f" Below, those counts make {titles}."
        if curve:
            self.description += f" The same threshold is marked on {CURVES[curve]}."

    def set_up(self, canvas: Canvas) -> None:
        for key, metrics in self.pictures.items():
            name = "The cases as dots, on each side of the threshold."
            canvas.blank(key, name, BOTTOM + 40 + FRACTION * len(metrics))
        if self.curve == "far_frr":
            canvas.plot.far_frr(self.s, canvas.panel("errors", 290))
        elif self.curve == "roc":
            ax = canvas.plot.roc(self.s, canvas.panel("roc", 290), label_points=True, auc=False)
            for line in ax.lines:  # the part that the threshold has passed is drawn over it
                line.set_alpha(0.3)

    def move(self, threshold: float) -> tuple[Marks, Table]:
        s, c = self.s, self.s.at(threshold)
        marks = on_curves(s, threshold, self.steps)
        curve = s.counts[: int(s.counts.accepted.searchsorted(c.accepted)) + 1]
        marks["roc"].insert(0, Line(curve.fpr, curve.tpr, MODELS[0], 3.5))
        for key, metrics in self.pictures.items():
            boxed = [] if self.curve or not metrics else terms_of(find(metrics[0]).formula)[1]
            marks[key] = self._cases(threshold, c, boxed)
            for i, name in enumerate(metrics):
                marks[key] += _fraction(c, name, BOTTOM + 64 + FRACTION * i)
        title = f"Positive when score {s.rule} {threshold:.15g}" + naming(c.pos_label)
        return marks, readout(title, described(c, self.metrics))

    def _cases(self, threshold: float, c: Counts, boxed: list[str]) -> list[Mark]:
        """The confusion matrix, with the threshold between its columns and the cases in it."""
        s, x, (classes, outcomes) = self.s, self.axis.x(threshold), layout(self.s)
        is_accepted = reach(s.scores, threshold, s.lower_is_positive)
        sides = [(LEFT, x - LEFT, LEFT + 6, "left"), (x, RIGHT - x, RIGHT - 6, "right")]
        marks, corners, tags = self.axis.ticks(BOTTOM + 11), [], []
        for i, label in enumerate(shortened(label, 8) for label in classes):
            top, row = TOP + ROW * i, f"actual {label}" if len(label) < 3 else label
            marks.append(Label(12, top + ROW / 2, INK, row, "center", upright=True))
            heading, (_, room, edge, align) = f"predicted {label}", sides[i]
            if room > 5 * len(heading):  # or it would stand over the other side's cases
                marks.append(Label(edge, 11, INK, heading, align))
            for name, (left, width, edge, align) in zip(outcomes[i], sides, strict=True):
                is_here = (is_accepted == (name[1] == "P")) & (
                    s.is_positive == (name in ("TP", "FN"))
                )
                count = f"{name} {amount(getattr(c, name.lower()))}"
                marks += [
                    Area(*box(left, top + 1, width, ROW - 2), COLOURS[name], 0.16, counts=name),
                    self.axis.dots(s.scores[is_here], top + 42, COLOURS[name], name),
                ]
                tags += _tag(name, count, edge, top, align)
                corners += [(left, top), (left + width, top + ROW)] * (name in boxed)
        if corners:
            first, last = np.min(corners, axis=0), np.max(corners, axis=0)
            marks.append(Line(*box(*first, *(last - first)), MODELS[0], 3))
        caption = f"score; the threshold is {threshold:.6g}"
        marks.append(Label((LEFT + RIGHT) / 2, BOTTOM + 28, INK, caption, "center"))
        steps, ends = self.axis.x(self.steps), (TOP - 4, BOTTOM + 3)
        *line, knob = upright("threshold", x, steps, TOP + ROW, ends)
        return [*marks, *line, *tags, knob]


def _tag(outcome: str, count: str, edge: float, top: float, align: str) -> list[Mark]:
    """A count on its cell's colour, so that it can be read when the cell is narrower than it."""
    width = 9 * len(count) + 6
    outline = box(edge - 3 if align == "left" else edge + 3 - width, top + 6, width, 18)
    return [
        Area(*outline, PAPER, 1),
        Area(*outline, COLOURS[outcome], 0.35, counts=outcome),
        Label(edge, top + 15, INK, count, align, 14, True, counts=outcome),
    ]


def _fraction(c: Counts, name: str, y: float) -> list[Mark]:
    """A metric as its counts above and below a line at the height `y`, and its value."""
    metric = find(name, "counts")
    above, below = terms_of(metric.formula)
    half, value = 22 * len(below) - 3, number(metric.function(c), 2)
    marks: list[Mark] = [
        Label(154 - half, y, INK, metric.title, "right", bold=True),
        Line([160 - half, 160 + half], [y, y], GREY, 1.5),
        Label(165 + half, y, INK, f"= {value}", bold=True),
    ]
    for terms, middle in [(above, y - 12), (below, y + 12)]:
        for i, term in enumerate(terms):
            x, count = 160 + 44 * (i - (len(terms) - 1) / 2), amount(getattr(c, term.lower()))
            marks.append(Area(*box(x - 17, middle - 9, 34, 18), COLOURS[term], 0.35, counts=term))
            marks.append(Label(x, middle, INK, f"{term} {count}", "center", outcome=term))
            marks += [Label(x - 22, middle, INK, "+", "center")] * (i > 0)
    return marks
