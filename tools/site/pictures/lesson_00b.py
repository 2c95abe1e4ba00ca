"""Pictures for the slides of lesson 00b."""

from collections.abc import Collection

import numpy as np
import pandas as pd
from matplotlib.axes import Axes

from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import SHADES, WIDTH


def parts_of_a_table(small: pd.DataFrame) -> None:
    """Five loans in a table. The row names are marked as the index, and one column as a Series."""
    ax = _table(small)
    for x, name, shade in [(0, "the index", 2), (3, "a Series", 1)]:
        ax.fill_between([x - 0.45, x + 0.45], -0.5, len(small) - 0.5, color=SHADES[shade], lw=0)
        ax.text(x, len(small), name, size=SIZE, ha="center", va="center")
    ax.set_ylim(len(small) + 0.4, -1.5)


def selected_rows(loans: pd.DataFrame, young_and_bad: pd.DataFrame) -> None:
    """The first six loans. Two are shaded: they are bad loans, and their customers are young."""
    _table(loans[["age_group", "outcome"]].head(6), young_and_bad.index)


def row_named_zero(ranked: pd.DataFrame) -> None:
    """The loans, sorted by probability. The row whose name is 0 is far below the first row."""
    column = ranked[["logistic"]]
    dots = pd.DataFrame({"logistic": ["…"]}, index=["…"])
    ax = _table(pd.concat([column.head(3), dots, column.loc[[0]], dots]), [0])
    for row, words in [(0, "← highest"), (4, "← [0]")]:
        ax.text(1.6, row, words, size=SIZE, va="center")
    ax.set_xlim(-0.5, 2.6)


def _table(table: pd.DataFrame, lit: Collection[object] = ()) -> Axes:
    """The table with its index. The rows whose names are in `lit` are shaded."""
    ax, ends = begin(None, (WIDTH, 3.5)), (-0.5, table.shape[1] + 0.5)
    for x, heading in enumerate(table.columns, 1):
        ax.text(x, -1, heading, size=SIZE, ha="center", va="center", weight="bold")
    for y, row in enumerate(table.itertuples()):
        ax.plot(ends, [y - 0.5] * 2, color=GREY, linewidth=0.5)
        if row[0] in lit:
            ax.fill_between(ends, y - 0.5, y + 0.5, color=SHADES[1], lw=0)
        for x, value in enumerate(row):
            text = "NaN" if pd.isna(value) else str(value)
            ax.text(x, y, text, size=SIZE, ha="center", va="center", weight=None if x else "bold")
    ax.set_axis_off()
    return finish(ax, "", xlim=ends, ylim=(len(table) - 0.5, -1.5))


def amounts(small: pd.DataFrame) -> None:
    """A bar for each loan's amount. One of the five loans has no bar, and is marked NaN."""
    _amounts(small["amount"])


def mean_amount(small: pd.DataFrame) -> None:
    """The four known amounts as bars, with a dashed line at their mean."""
    ax, mean = _amounts(small["amount"]), small["amount"].mean()
    ax.axhline(mean, color=INK, linestyle="--")
    ax.text(2, mean + 20, f"mean\n{mean:.0f}", size=SIZE, ha="center")


def _amounts(column: pd.Series) -> Axes:
    ax = begin(None, (WIDTH, 3.6))
    drawn = ax.bar(column.index, column.fillna(0), color=MODELS[0])
    ax.bar_label(drawn, ["NaN" if pd.isna(x) else f"{x:.0f}" for x in column], size=SIZE, padding=2)
    return finish(ax, "", "row", "amount", ylim=(0, 1.1 * column.max()))


def group_sizes(loans: pd.DataFrame) -> None:
    """A dot for each loan, in two groups by age. The older group is nearly four times as large."""
    ax = begin(None, (WIDTH, 3.8))
    for place, (name, size) in enumerate(loans["age_group"].value_counts().items()):
        _dots(ax, place, np.zeros(size, dtype=bool), f"{name}: {size} loans")


def bad_in_each_group(loans: pd.DataFrame) -> None:
    """The two groups, with a cross for each bad loan. The young group's fraction is larger."""
    ax, groups = begin(None, (WIDTH, 3.8)), loans.groupby("age_group")["bad"]
    for place, name in enumerate(loans["age_group"].value_counts().index):
        bad = groups.get_group(name).sort_values(ascending=False).to_numpy()
        _dots(ax, place, bad, f"{name}: {bad.sum()} of {len(bad)} = {bad.mean():.3f}")


def _dots(ax: Axes, place: int, is_bad: Array, heading: str) -> None:
    rows, columns = np.divmod(np.arange(len(is_bad)), 25)
    rows += 16 * place
    ax.plot(columns[is_bad], rows[is_bad], "X", color=MODELS[0], markersize=9, mew=0)
    ax.plot(columns[~is_bad], rows[~is_bad], "o", color=GREY, markersize=7, mew=0, alpha=0.6)
    ax.text(-0.3, rows[0] - 1, heading, size=SIZE)
    ax.set_axis_off()
    ax.set_ylim(rows[-1] + 1, -2.5)
