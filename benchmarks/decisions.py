"""The decision curve and the corrected rate, against the libraries made for each."""

from importlib import import_module
from typing import Any

import numpy as np
import pandas as pd

import evalkit as ek

from .cases import scored
from .timing import Job, check_agreement, heading, ms, race, row, verdict

THRESHOLDS = np.arange(100) / 100


def _decision_curve(rows: int) -> dict[str, Job]:
    y, p = scored(rows, seed=3)
    table, dcurves = pd.DataFrame({"y": y, "p": p}), import_module("dcurves")

    def theirs() -> Any:
        found = dcurves.dca(table, "y", ["p"], THRESHOLDS.tolist())
        return found.loc[found["model"] == "p", "net_benefit"]

    return {"evalkit": lambda: ek.sweep(y, p).net_benefit(THRESHOLDS), "dcurves": theirs}


def _corrected_rate(rows: int) -> dict[str, Job]:
    y, p = scored(rows + 200, seed=3)
    said = (p >= 0.5).astype(int)
    samples, judgy = (y[:200].astype(int), said[:200], said[200:]), import_module("judgy")
    return {
        "evalkit": lambda: ek.corrected_rate(*samples).estimate,
        "judgy": lambda: judgy.estimate_success_rate(*samples)[0],
    }


def decisions() -> None:
    columns = ["Job", "Rows", "evalkit, ms", "Peer", "Its ms", "Times faster", "Goal"]
    heading("Net benefit and the corrected rate", columns)
    for name, make in {
        "Decision curve": _decision_curve,
        "Corrected rate": _corrected_rate,
    }.items():
        for rows in (768, 100_000, 1_000_000):
            times, answers = race(make(rows))
            check_agreement(name, answers, 1e-9)
            (_, ours), (peer, theirs) = times.items()
            lead = theirs / ours
            row(name, f"{rows:,}", ms(ours), peer, ms(theirs), f"{lead:.1f}", verdict(lead, 2))
