"""Training rows against held-out rows, as a model grows more flexible."""

from collections.abc import Mapping

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ...core.sweep import Sweep
from ...display.cells import naming, number
from ...display.table import Table
from ...plot.style import GREY, INK, begin, finish, positive
from ..parts import empty_roc, line, readout
from ..scene import Control, Scene

STYLES = {"training rows": (GREY, "--"), "held-out rows": (INK, "-")}


class HeldOut(Scene):
    description = (
        "AUC on training rows and on held-out rows for each value of a setting, beside the two "
        "ROC curves at the chosen value."
    )

    def __init__(self, sweeps: Mapping[int, tuple[Sweep, Sweep]], setting: str) -> None:
        self.sweeps, self.setting = dict(sweeps), setting
        self.controls = [Control("value", setting, list(sweeps), next(iter(sweeps)))]

    def set_up(self, figure: Figure) -> None:
        left, right = figure.subplots(1, 2, width_ratios=[1.25, 1])
        self.curves = []
        for i, (name, (colour, dashes)) in enumerate(STYLES.items()):
            aucs = [pair[i].auc for pair in self.sweeps.values()]
            begin(left).plot(list(self.sweeps), aucs, "o", color=colour, ls=dashes, label=name)
            self.curves.append(line(self, right, color=colour, linestyle=dashes, label=name))
        self.cut = self.moving(left.axvline(self.controls[0].start, color=INK, linewidth=1))
        left.xaxis.set_major_locator(MaxNLocator(integer=True))
        first = next(iter(self.sweeps.values()))[0]
        finish(left, "AUC" + positive(first), self.setting, "", "lower right", ylim=(0.5, 1.02))
        empty_roc(right, "The two ROC curves", "lower right")

    def move(self, value: int) -> Table:
        pair = self.sweeps[value]
        self.cut.set_xdata([value, value])
        for curve, s in zip(self.curves, pair, strict=True):
            c = s.outline().counts
            curve.set_data(c.fpr, c.tpr)
        aucs = {name: number(s.auc) for name, s in zip(STYLES, pair, strict=True)}
        return readout(f"AUC at {self.setting} {value}" + naming(pair[0].pos_label), aucs)
