"""Counts in words: a formula with the counts put in, and why a metric can be undefined."""

from __future__ import annotations

import math
import re
from typing import TYPE_CHECKING

import numpy as np

from ..display.cells import amount, naming, number
from ..display.colours import COLOURS
from ..display.table import Table
from .registry import find

if TYPE_CHECKING:
    from .counts import Counts

EMPTY = {
    "total": "there are no cases",
    "support": "there are no actual positives",
    "negatives": "there are no actual negatives",
    "accepted": "nothing was predicted positive",
    "rejected": "nothing was predicted negative",
}


def reason_undefined(counts: Counts, name: str) -> str | None:
    """Which empty total made the metric 0/0."""
    metric = find(name, "counts")
    if np.ndim(counts.tp):
        raise ValueError("These counts hold arrays. Pick one entry first, as in counts[3].")
    if not math.isnan(metric.function(counts)):
        return None
    empty = next((total for total in EMPTY if getattr(counts, total) == 0), "rejected")
    return EMPTY[metric.share_of or empty]


def explanation(counts: Counts, name: str) -> Table:
    """The formula, the counts put in, the result."""
    metric, reason = find(name, "counts"), reason_undefined(counts, name)
    value = metric.function(counts)
    filled = re.sub("TP|FN|FP|TN", lambda m: amount(getattr(counts, m[0].lower())), metric.formula)
    rows = [["formula", metric.formula], ["counts", filled], ["result", number(value)]]
    notes = [f"This is 0/0: {reason}."] if reason else []
    if math.isinf(value):
        notes.append("This divides a number above 0 by 0, so it is infinite.")
    return Table(metric.title + naming(counts.pos_label), rows=rows, notes=notes)


def counts_table(counts: Counts, most: int = 12) -> Table:
    """One row of TP, FN, FP and TN for each entry."""
    columns = [np.ravel(count) for count in counts]
    size = len(columns[0])
    rows = [
        [str(i) if np.ndim(counts.tp) else "cases", *(amount(column[i]) for column in columns)]
        for i in range(min(size, most))
    ]
    notes = [f"The first {most} of {size} entries."] if size > most else []
    tints = {(i, j): name for i in range(len(rows)) for j, name in enumerate(COLOURS, start=1)}
    return Table("Counts" + naming(counts.pos_label), ["", *COLOURS], rows, notes, tints)
