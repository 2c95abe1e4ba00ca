"""The same scores, with positives made rarer or commoner."""

from matplotlib.figure import Figure

from ...core.registry import METRICS
from ...core.sweep import Sweep
from ...display.cells import naming, number
from ...display.table import Table
from ...plot.curves import pr_steps
from ...plot.style import GREY, begin, finish, positive, unit_square
from ..parts import caption, dot, empty_roc, line, readout
from ..scene import Control, Scene

PERCENTS = [0.1, 0.2, 0.5, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 70, 90]
SHOWN = ("recall", "fpr", "precision", "accuracy", "mcc")


class Prevalence(Scene):
    description = (
        "The ROC curve, which does not change with the share of positives, beside the "
        "precision-recall curve, which does. A dot marks one threshold on each."
    )

    size = (8.6, 4.2)

    def __init__(self, s: Sweep, threshold: float) -> None:
        self.s, self.threshold = s, threshold
        self.outline, self.at = s.outline(300).counts, s.at(threshold)
        start = min(PERCENTS, key=lambda percent: abs(percent - 100 * self.at.prevalence))
        self.controls = [Control("percent", "% positive", PERCENTS, start)]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2)
        empty_roc(left, "ROC curve" + positive(self.s))
        title = f"Precision and recall; ● is threshold {self.s.cutoff(self.threshold)}"
        self.guessing = line(self, right, color=GREY, linewidth=1, dashes=(2, 2), label="guessing")
        finish(begin(right), title, "recall", "precision", "below", **unit_square())
        self.roc, self.pr = line(self, left), line(self, right, drawstyle="steps-pre")
        self.roc_dot, self.pr_dot = dot(self, left), dot(self, right)
        self.caption = caption(self, left)

    def move(self, percent: float) -> Table:
        share = percent / 100
        curve, c = self.outline.at_prevalence(share), self.at.at_prevalence(share)
        self.roc.set_data(curve.fpr, curve.tpr)
        self.pr.set_data(*pr_steps(curve.precision, curve.recall))
        self.guessing.set_data([0, 1], [share, share])
        self.roc_dot.set_data([c.fpr], [c.tpr])
        self.pr_dot.set_data([c.recall], [c.precision])
        self.caption.set_text(f"{percent:g}% positive")
        shown = {METRICS[name].title: number(getattr(c, name)) for name in SHOWN}
        title = f"{percent:g}% positive, threshold {self.s.cutoff(self.threshold)}" + naming(
            c.pos_label
        )
        return readout(title, shown)
