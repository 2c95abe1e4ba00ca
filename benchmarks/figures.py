"""Plots at ten million rows, and the time that each lesson's explorer takes to follow a slider."""

import statistics
import time
from functools import partial
from typing import Any

import matplotlib as mpl
import numpy as np

import evalkit as ek
from evalkit.bundled import lessons
from tools.notebooks import read, run_here

from .cases import scored
from .timing import heading, ms, race, row, verdict


def plots() -> None:
    mpl.use("agg")
    import matplotlib.pyplot as plt

    y, x = scored(10**7)
    draws = {
        name: getattr(ek.plot, name)
        for name in ("roc", "pr", "det", "far_frr", "metrics", "scores")
    }
    draws["cost"] = partial(ek.plot.cost, fn=5, fp=1)

    def from_raw_arrays(name: str) -> None:
        if name == "confusion":
            ax = ek.plot.confusion(ek.confusion_matrix(y, x >= 0.5))
        elif name == "reliability":
            ax = ek.plot.reliability(ek.calibration(y, x))
        else:
            ax = draws[name](ek.sweep(y, x))
        ax.figure.canvas.draw()
        plt.close("all")

    names = [*draws, "confusion", "reliability"]
    heading("Plots from 10 million rows, sorting and drawing included", ["Plot", "ms"])
    for name, seconds in race({n: partial(from_raw_arrays, n) for n in names})[0].items():
        row(name, ms(seconds))


def frames() -> None:
    columns = ["Explorer", "Median, ms", "Slowest, ms", "Goal"]
    heading("One slider move, from new value to SVG", columns)
    widgets: dict[str, Any] = {}
    for path in lessons():
        for widget in run_here(read(path))[1].values():
            if hasattr(widget, "scene"):
                widgets.setdefault(type(widget.scene).__name__, widget)
    widgets["Threshold, 10 million rows"] = ek.explore.threshold(ek.sweep(*scored(10**7)))
    for name, widget in widgets.items():
        control, times = widget.scene.controls[0], []
        widget.controls[control.name].value = control.values[1]
        for value in np.tile(np.array(control.values, dtype=object), 2):
            start = time.perf_counter()
            widget.controls[control.name].value = value
            times.append(time.perf_counter() - start)
        goal = 16 if name.startswith("Threshold") else 33
        row(
            name,
            ms(statistics.median(times)),
            ms(max(times)),
            verdict(1000 * max(times), goal, True),
        )
