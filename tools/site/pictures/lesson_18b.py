"""Pictures for the slides of lesson 18b."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.plot.style import SIZE, begin, finish
from evalkit.stats.corrected import by_error_rates
from evalkit.stats.intervals import Interval

from .parts import SHADES, WIDTH, bars, strips

Rows = dict[str, Sequence[str]]


def _counts(made_up: Rows) -> ek.Counts:
    return ek.confusion_matrix(made_up["people"], made_up["judge"]).counts(pos_label="Y")


def _judge_line(tpr: float, fpr: float, title: str) -> Axes:
    """The raw rate that a judge reports at each true rate."""
    ax = begin(None, (WIDTH, 3.9))
    ax.plot([0, 1], [fpr, tpr], "o-", color=MODELS[1], linewidth=2.2, clip_on=False)
    ax.text(0.03, fpr - 0.09, f"FPR {fpr:.2f}", size=SIZE)
    ax.text(0.94, tpr, f"TPR {tpr:.2f}", size=SIZE, ha="right", va="bottom")
    ax.set(xlim=(0, 1), ylim=(0, 1.05), xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    return finish(ax, title, "true rate", "raw rate")


def _read_back(tpr: float, fpr: float, raw: float, title: str) -> Axes:
    """Arrows from a raw rate to the judge's line, and down to the corrected rate."""
    ax, rate = _judge_line(tpr, fpr, title), (raw - fpr) / (tpr - fpr)
    arrow = {"arrowstyle": "-|>", "color": INK, "linewidth": 1.5}
    ax.annotate("", (rate, raw), (0, raw), arrowprops=arrow)
    ax.annotate("", (rate, 0), (rate, raw), arrowprops=arrow)
    ax.text(0.02, raw + 0.03, f"raw {raw:.3g}", size=SIZE)
    ax.text(rate + 0.03, 0.04, f"corrected\n{rate:.3f}", size=SIZE)
    return ax


def _intervals(results: dict[str, Interval], title: str, marks: Sequence[float] = ()) -> None:
    ek.plot.intervals(results, begin(None, (WIDTH, 3.6)), title=title, marks=marks)


def true_and_raw(made_up: Rows) -> None:
    """Fifteen sentences as dots: four true positives, one false negative, two false positives."""
    ek.plot.crowd(_counts(made_up)).set_title("Positive means complaint", loc="left")


def straight_line(made_up: Rows) -> None:
    """As the true rate goes from 0 to 1, the raw rate goes in a straight line from FPR to TPR."""
    counts = _counts(made_up)
    _judge_line(counts.tpr, counts.fpr, "The made-up judge")


def backwards(made_up: Rows) -> None:
    """Arrows go from the raw rate across to the judge's line, and down to one third."""
    counts = _counts(made_up)
    _read_back(counts.tpr, counts.fpr, counts.selection_rate, "The made-up judge")


def who_reads_what(checked: pd.DataFrame, rest: pd.DataFrame) -> None:
    """People label a small part of the sentences. The judge labels that part, and the rest."""
    few, many = len(checked), len(rest)
    strips(
        {
            "People label": [(f"{few}", few, 1)],
            "The judge labels": [(f"{few}", few, 1), (f"{many}", many, 0)],
            "So we can measure": [("TPR,\nFPR", few, 1), ("raw rate", many, 0)],
        }
    )


def real_judge(tpr: float, fpr: float, raw: float) -> None:
    """Arrows go from the real judge's raw rate to its line, and down to a much lower rate."""
    _read_back(tpr, fpr, raw, "The real judge")


def two_widths(corrected: Interval, alone: Interval) -> None:
    """Two intervals that overlap. The corrected rate's is wider than the simple count's."""
    _intervals({"corrected": corrected, "checked only": alone}, "Rate of complaints")


def picked_complaints(yes_no: pd.DataFrame, picked: pd.DataFrame) -> None:
    """The judge finds a larger part of the picked complaints than of all the complaints."""
    rows = {}
    for name, cases in {"All complaints": yes_no, "Picked complaints": picked}.items():
        found = cases[cases["label"]]["judge"]
        tpr = found.mean()
        parts = [(f"{found.sum()} TP", tpr, "TP"), (f"{np.sum(~found)}\nFN", 1 - tpr, "FN")]
        rows[f"{name}: TPR {tpr:.2f}"] = parts
    strips(rows)


def two_blocks(p: float, precision: float, missed: float) -> None:
    """All sentences as a square, in two columns by prediction. Each column's complaints are a
    shaded block. The two blocks' area is the rate."""
    ax, middles, widths = begin(None, (WIDTH, 3.8)), [p / 2, (1 + p) / 2], [p, 1 - p]
    ax.bar(middles, 1, widths, color=SHADES[0], edgecolor=INK)
    blocks = ax.bar(middles, [precision, missed], widths, color=SHADES[1], edgecolor=INK)
    names = [f"height\n{precision:.0%}", f"height {missed:.0%}"]
    ax.bar_label(blocks, names, label_type="center", size=SIZE)
    ax.set_xticks(middles, [f"positive\nwidth {p:.1%}", f"negative\nwidth {1 - p:.1%}"])
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    finish(ax, "Complaints are purple", "the judge's prediction", yticks=[], xlim=(-0.01, 1.01))


def two_formulas(biased: Interval, fixed: Interval, yes_no: pd.DataFrame) -> None:
    """The first formula's interval is far below the people's rate. The second's contains it."""
    rate = yes_no["label"].mean()
    results = {"TPR and FPR": biased, "two blocks": fixed}
    _intervals(results, f"Grey line: people, all sentences, {rate:.3f}", [rate])


def new_text(fpr: float, editorials: pd.DataFrame) -> None:
    """Bars of the same judge's FPR. It is twice as high on newspaper articles as on reviews."""
    new = editorials[~editorials["label"]]["judge"].mean()
    bars({"product reviews": fpr, "newspaper articles": new}, "The first judge's FPR")


def resampled(result: Any, low: float, high: float) -> None:
    """A histogram of the corrected rate in each resample. Two lines enclose the middle 95%."""
    ax = begin(None, (7.2, 2.1))
    ax.hist(result.bootstrap_distribution, 40, color=SHADES[1])
    for end in (low, high):
        ax.axvline(end, color=GREY, linestyle="--")
    finish(ax, f"The middle 95%: {low:.2f} to {high:.2f}", "corrected rate", "resamples")


def more_of_which(tpr: float, fpr: float, raw: float) -> None:
    """Three intervals. More judged cases change almost nothing; more checked cases halve it."""
    plans = {"now": (2000, 60), "judge more": (22000, 60), "check more": (2000, 260)}
    results = {}
    for name, (judged, checked) in plans.items():
        each = checked // 2
        tp, fp = round(tpr * each), round(fpr * each)
        counts = ek.Counts(tp, each - tp, fp, each - fp)
        results[name] = by_error_rates(counts, round(raw * judged), judged)
    _intervals(results, "With a judge like ours")
