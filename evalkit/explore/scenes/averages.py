"""The three averages as the class sizes change."""

from matplotlib.figure import Figure

from ...core.averages import AVERAGES
from ...core.confusion import ConfusionMatrix
from ...core.registry import METRICS
from ...display.cells import number
from ...display.table import Table
from ...plot.style import begin, finish, next_line
from ..parts import Bars, readout
from ..scene import Control, Scene


class Averages(Scene):
    description = (
        "The macro, weighted and micro averages against the second class's share of the cases, "
        "beside bars for each class and each average at the chosen share."
    )
    size = (8.6, 3.4)

    def __init__(self, cm: ConfusionMatrix) -> None:
        if len(cm.labels) != 2:
            raise ValueError(f"cm has {len(cm.labels)} classes. This explorer needs two.")
        self.labels, c = cm.labels, cm.counts(cm.labels[1])
        self.matrices = {}
        for percent in range(1, 100):
            tp, fn, fp, tn = c.at_prevalence(percent / 100)
            self.matrices[percent] = ConfusionMatrix([[tn, fp], [fn, tp]], cm.labels)
        start = min(max(round(100 * c.prevalence), 1), 99)
        self.controls = [
            Control("percent", f"% in class {cm.labels[1]}", range(1, 100), start),
            Control("metric", "metric", ["f1", "precision", "recall"], "f1", switch=True),
        ]

    def set_up(self, figure: Figure, metric: str) -> None:
        self.metric, title = metric, METRICS[metric].title
        left, right = figure.subplots(1, 2, width_ratios=[1.4, 1])
        for how in AVERAGES:
            values = [cm.average(metric, how) for cm in self.matrices.values()]
            begin(left).plot(list(self.matrices), values, label=how, **next_line(left))
        self.cut = self.moving(left.axvline(50, color="black", linewidth=1))
        xlabel = f"% of cases in class {self.labels[1]}"
        finish(
            left, f"Three averages of {title}", xlabel, "", "lower left", xlim=(0, 100), ylim=(0, 1)
        )
        self.names = [*(f"class {label}" for label in self.labels), *AVERAGES]
        self.bars = Bars(self, right, self.names, f"At this share: {title}")

    def move(self, percent: int) -> Table:
        cm = self.matrices[percent]
        values = getattr(cm.per_class, self.metric).tolist()
        values += [cm.average(self.metric, how) for how in AVERAGES]
        self.cut.set_xdata([percent, percent])
        self.bars.show(values)
        shown = dict(zip(self.names, map(number, values), strict=True))
        title = f"{METRICS[self.metric].title} with {percent}% of cases in class {self.labels[1]}"
        return readout(title, shown | {"accuracy": number(cm.accuracy)})
