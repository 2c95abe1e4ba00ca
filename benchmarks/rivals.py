"""Each job as each library does it. A process imports only the library that it is timing."""

import importlib
import json
import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import numpy as np

from evalkit.inputs.arrays import Array

from .cases import variant

MODULES = {
    "evalkit": "evalkit",
    "scors": "scors",
    "rapidstats": "rapidstats",
    "polars-ds": "polars_ds",
    "score-analysis": "score_analysis",
    "scikit-learn": "sklearn.metrics",
    "SciPy": "scipy.stats",
}
Way = Callable[[Any, Array, Array], Any]  # (library, labels, scores) to an answer


def _our_curve(ek: Any, y: Array, x: Array) -> tuple[Array, Array]:
    s = ek.sweep(y, x)
    return (s.counts.fpr, s.counts.tpr, s.thresholds)[:2]  # all three are computed


def _polars_curve(ds: Any, y: Array, x: Array) -> tuple[Array, ...]:
    import polars as pl

    table = pl.DataFrame({"y": y, "x": x}).cast({"y": pl.UInt32})
    curve = table.select(ds.query_tpr_fpr("y", "x")).to_series().struct.unnest()
    return tuple(curve[name].to_numpy()[::-1] for name in ("fpr", "tpr"))


def _rapid_matrix(rs: Any, y: Array, x: Array) -> list[list[float]]:
    c = rs.metrics.confusion_matrix(y, x >= 0.5)
    return [[c.tn, c.fp], [c.fn, c.tp]]


def _macro_f1(text: object) -> float:
    return float(next(line for line in str(text).splitlines() if "macro" in line).split()[-2])


def _ends(interval: Any) -> tuple[float, float]:
    return interval.low, interval.high


def _paired(ours: str, theirs: str, cut: bool) -> dict[str, Way]:
    def two(x: Array) -> tuple[Array, Array]:
        other = (x + np.random.default_rng(1).random(len(x))) / 2
        return (x >= 0.5, other >= 0.5) if cut else (x, other)

    def scipy(stats: Any, y: Array, x: Array) -> tuple[float, float]:
        score = getattr(importlib.import_module("sklearn.metrics"), theirs)
        options = {"paired": True, "n_resamples": 1000, "method": "percentile", "rng": 0}
        result = stats.bootstrap((y, *two(x)), lambda y, a, b: score(y, a) - score(y, b), **options)
        return _ends(result.confidence_interval)

    return {"evalkit": lambda ek, y, x: _ends(ek.compare(y, *two(x), ours)), "SciPy": scipy}


JOBS: dict[str, dict[str, Way]] = {
    "AUC": {
        "evalkit": lambda ek, y, x: ek.sweep(y, x).auc,
        "scors": lambda scors, y, x: scors.roc_auc(y, x),
        "rapidstats": lambda rs, y, x: rs.metrics.roc_auc(y, x),
        "scikit-learn": lambda sk, y, x: sk.roc_auc_score(y, x),
    },
    "AUC, with words for labels": {"evalkit": lambda ek, y, x: ek.sweep(y, x, "yes").auc},
    "Average precision": {
        "evalkit": lambda ek, y, x: ek.sweep(y, x).average_precision,
        "scors": lambda scors, y, x: scors.average_precision(y, x),
        "scikit-learn": lambda sk, y, x: sk.average_precision_score(y, x),
    },
    "Full ROC curve": {
        "evalkit": _our_curve,
        "polars-ds": _polars_curve,
        "scikit-learn": lambda sk, y, x: sk.roc_curve(y, x, drop_intermediate=False)[:2],
    },
    "EER": {
        "evalkit": lambda ek, y, x: ek.sweep(y, x).eer().rate,
        "score-analysis": lambda sa, y, x: sa.Scores.from_labels(y, x).eer()[1],
    },
    "Binary confusion matrix": {
        "evalkit": lambda ek, y, x: ek.confusion_matrix(y, x >= 0.5).cells,
        "rapidstats": _rapid_matrix,
        "scikit-learn": lambda sk, y, x: sk.confusion_matrix(y, x >= 0.5),
    },
    "Per-class report, as text": {
        "evalkit": lambda ek, y, x: _macro_f1(ek.confusion_matrix(y, x >= 0.5).report()),
        "scikit-learn": lambda sk, y, x: _macro_f1(sk.classification_report(y, x >= 0.5, digits=3)),
    },
    "1,000 bootstrap AUCs": {
        "evalkit": lambda ek, y, x: _ends(ek.bootstrap(y, x, "auc", resamples=1000)),
        "rapidstats": lambda rs, y, x: rs.Bootstrap(iterations=1000, seed=0).roc_auc(y, x)[::2],
    },
    "`compare`, average precision": _paired("average_precision", "average_precision_score", False),
    "`compare`, Brier score": _paired("brier", "brier_score_loss", False),
    "`compare`, accuracy": _paired("accuracy", "accuracy_score", True),
}


def timed(job: str, library: str, rows: int, kind: tuple[str, float, str]) -> dict[str, Any]:
    """The first call's time, the median of later calls, and the answer (for a curve, its area)."""
    module, (y, x) = importlib.import_module(MODULES[library]), variant(rows, *kind)
    for name in ("bootstrap", "metrics"):  # loading code is not part of a call
        getattr(module, name, None)
    if job.startswith("`compare`"):
        importlib.import_module("sklearn.metrics")  # and with it, SciPy's special functions
    times: list[float] = []
    while len(times) < 2 or (sum(times) < 0.15 and len(times) < 40):
        answer: Any = None
        start = time.perf_counter()
        answer = JOBS[job][library](module, y, x)
        times.append(time.perf_counter() - start)
    if job == "Full ROC curve":
        answer = np.trapezoid(answer[1], answer[0])
    later = statistics.median(times[1:])
    return {"first": times[0], "later": later, "answer": np.ravel(answer).tolist()}


if __name__ == "__main__":
    print(json.dumps(timed(*json.loads(sys.argv[1]))))
