"""Pictures for the slides of lesson 18."""

from itertools import combinations

import numpy as np
import pandas as pd
from matplotlib.colors import to_rgba

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, MODELS, PAPER
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish
from evalkit.stats.intervals import Interval

from .parts import WIDTH, bars, flow, strips


def one_prompt() -> None:
    """A sentence and a question go into a language model. Its answer, yes, becomes a class."""
    prompt = "Prompt: “It broke in a week. Is the writer being negative?”"
    flow(prompt, "Language model", "Answer: “Yes”", "Predicted class: complaint", lit=[1])


def real_answers(reviews: pd.DataFrame) -> None:
    """Bars that count each answer. Most are yes or no, but a few are like (a) or (II)."""
    counts = {str(word): n for word, n in reviews["is_negative"].value_counts().items()}
    bars(counts, "The judge's answers", top=len(reviews), form="d")


def third_column(label: pd.Series, yes_no: Array) -> None:
    """A confusion matrix with a third column, for the unreadable answers in each class."""
    classes = ["other", "complaint"]
    table = pd.crosstab(label, yes_no).loc[classes, [*classes, "unreadable"]]
    outcomes = [["TN", "FP", ""], ["FN", "TP", "FN"]]
    ax = begin(None, (WIDTH, 3.4))
    for (row, column), count in np.ndenumerate(table):
        name = outcomes[row][column]
        fill = to_rgba(COLOURS.get(name, GREY), 0.45)
        ax.bar(column, 0.96, 0.96, row - 0.48, color=fill)
        ax.text(column, row, f"{name}\n{count}".strip(), size=SIZE, ha="center", va="center")
    ax.set_xticks(range(3), table.columns)
    ax.set_yticks(range(2), table.index, rotation=90, va="center")
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    finish(ax, "The yes/no judge", "the judge's prediction", "people's label", ylim=(1.5, -0.5))


def two_judges(label: pd.Series, judges: dict[str, Array]) -> None:
    """Bars of TPR and FPR. The sentiment judge has the higher TPR, and also the higher FPR."""
    is_complaint = label == "complaint"
    for ax, (name, predicted) in zip(ek.plot.panels(2, 2.2), judges.items(), strict=True):
        says = predicted == "complaint"
        rates = {"TPR": says[is_complaint].mean(), "FPR": says[~is_complaint].mean()}
        bars(rates, f"The {name} judge", ax=ax)


def too_many(label: pd.Series, sentiment: Array) -> None:
    """The judge finds nearly all real complaints, and adds many false positives to its count."""
    tp, fn, fp, _ = ek.confusion_matrix(label, sentiment).counts(pos_label="complaint")
    found = (f"{tp} TP", tp, "TP")
    strips(
        {
            f"People count {tp + fn} ({fn} are FN)": [found, ("", fn, "FN")],
            f"The judge counts {tp + fp}": [found, (f"{fp} FP", fp, "FP")],
        },
        f"Complaints in {len(label)} sentences",
    )


def three_rates(rates: dict[str, Interval]) -> None:
    """Three narrow intervals. One judge's is far below the people's, and the other's far above."""
    ax, people = begin(None, (WIDTH, 3.6)), rates["people"].estimate
    ek.plot.intervals(rates, ax, title="Complaints (line: people)", marks=[people])


def dropped(matches: pd.Series, readable: Array) -> None:
    """The same right answers, as a part of the readable answers and then of all answers."""
    sizes = {"right": matches.sum(), "wrong": np.sum(readable & ~matches)}
    sizes["cannot\nread"] = np.sum(~readable)
    right, wrong, unread = ((f"{n}\n{name}", n) for name, n in sizes.items())
    read = [(*right, 1), (*wrong, 2)]
    strips(
        {
            f"Readable only: accuracy {matches[readable].mean():.3f}": read,
            f"All sentences: accuracy {matches.mean():.3f}": [*read, (*unread, 0)],
        }
    )


def accuracies(right: pd.DataFrame) -> None:
    """Bars of accuracy. Two judges are well above the baseline, and the feeling judge is below."""
    values = {name: right[name].mean() for name in right.columns}
    bars(values, "Accuracy", lit=list(right.columns[:-1]), form=".3f")


def _margins(rows: dict[str, tuple[float, float]], xlabel: str, form: str) -> None:
    """For each name, an estimate with a margin on each side."""
    ax = begin(None, (WIDTH, 3.4))
    for y, (name, (middle, margin)) in enumerate(rows.items()):
        ax.errorbar(middle, y, xerr=margin, fmt="o", color=MODELS[0], linewidth=2.2, capsize=6)
        words = f"{name}\n{middle:{form}} ± {margin:{form}}"
        ax.text(middle, y - 0.15, words, size=SIZE, ha="center")
    if ax.get_xlim()[0] < 0:
        ax.vlines(0, -0.1, len(rows) - 0.5, GREY, linestyle="--")
    ax.spines["left"].set_visible(False)
    ax.locator_params(axis="x", nbins=5)
    finish(ax, "", xlabel, yticks=[], ylim=(len(rows) - 0.5, -0.7))


def no_winner(difference: pd.Series, margin: float) -> None:
    """The interval for the difference in accuracy reaches well to both sides of 0."""
    row = {"yes/no minus sentiment": (difference.mean(), margin)}
    _margins(row, "difference in accuracy", ".3f")


def six_pairs(right: pd.DataFrame) -> None:
    """Four judges at the corners of a square. Six lines join each judge to each other judge."""
    corners = dict(zip(right.columns, [(0, 1), (1, 1), (0, 0), (1, 0)], strict=True))
    ax = begin(None, (WIDTH, 3.6))
    for one, two in combinations(corners.values(), 2):
        ax.plot(*zip(one, two, strict=True), color=MODELS[0], linewidth=2.2)
    box = {"boxstyle": "round,pad=0.5", "facecolor": PAPER, "edgecolor": GREY}
    for name, (x, y) in corners.items():
        ax.text(x, y, name, size=SIZE, ha="center", va="center", bbox=box)
    ax.set_axis_off()
    finish(ax, "Each line is one comparison", xlim=(-0.3, 1.3), ylim=(-0.15, 1.15))


def six_intervals(drawn: dict[str, Interval]) -> None:
    """Six intervals for differences in accuracy. The first and the last reach the line at 0."""
    ax = begin(None, (WIDTH, 4))
    for y, pair in enumerate(drawn.values()):
        ax.plot(pair.bounds, [y, y], "|-", color=MODELS[0], linewidth=2.2)
        ax.plot(pair.estimate, y, "o", color=MODELS[0])
    ax.axvline(0, color=GREY, linestyle="--")
    ax.set_yticks(range(len(drawn)), [name.replace(" − ", "\n− ") for name in drawn])
    ax.tick_params(axis="y", length=0)
    finish(ax, "", "difference in accuracy", ylim=(len(drawn) - 0.5, -0.5))


def two_errors(runs: pd.DataFrame, means: pd.Series) -> None:
    """One accuracy with two standard errors. That from the means is over twice as large."""
    ways = {f"from {len(runs)} answers": runs["right"], f"from {len(means)} means": means}
    rows = {
        name: (values.mean(), values.std() / np.sqrt(len(values))) for name, values in ways.items()
    }
    _margins(rows, "accuracy ± one standard error", ".2f")


def good_judge() -> None:
    """A thousand sentences as dots. There are as many false positives as true positives."""
    complaints, others = 100, 900
    tp, fp = round(0.9 * complaints), round(0.1 * others)
    ek.plot.crowd(ek.Counts(tp, complaints - tp, fp, others - fp))
