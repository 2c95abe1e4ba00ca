"""Other inputs and other jobs, beside scikit-learn. None may be slower than it."""

import tracemalloc
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
from sklearn import metrics

import evalkit as ek

from .cases import scored
from .timing import Job, check_agreement, heading, ms, race, row, verdict


def _auc(y: Any, x: Any, pos_label: Any = None, weights: Any = None) -> tuple[Job, Job]:
    return (
        lambda: ek.sweep(y, x, pos_label, weights).auc,
        lambda: metrics.roc_auc_score(y, x, sample_weight=weights),
    )


def _matrix(y: Any, predicted: Any, weights: Any = None) -> tuple[Job, Job]:
    return (
        lambda: ek.confusion_matrix(y, predicted, sample_weight=weights),
        lambda: metrics.confusion_matrix(y, predicted, sample_weight=weights),
    )


def jobs(rows: int) -> dict[str, tuple[Job, Job]]:
    rng = np.random.default_rng(1)
    y, x = scored(rows, seed=1)
    whole, said, weights, order = (
        y.astype(int),
        (x >= 0.5).astype(int),
        rng.random(rows),
        x.argsort(),
    )
    words, said_words = np.array(["no", "yes"])[whole], np.array(["no", "yes"])[said]
    many = rng.permutation(np.arange(rows) % min(1000, rows // 3))
    guesses = np.where(y, rng.permutation(many), many)
    groups, ten, table = many % 20, many % 10, rng.dirichlet(np.ones(10), rows)
    return {
        "AUC, int64 labels": _auc(whole, x),
        "AUC, heavy ties": _auc(y, x.round(2)),
        "AUC, sorted": _auc(y[order], x[order]),
        "AUC, 0.1% positive": _auc(np.arange(rows) % 1000 == 0, x),
        "AUC, float32": _auc(y, x.astype(np.float32)),
        "AUC, weights": _auc(y, x, weights=weights),
        "AUC, string labels": _auc(words, x, "yes"),
        "AUC, categorical labels": _auc(pd.Series(words, dtype="category"), x, "yes"),
        "AUC, lists": _auc(whole.tolist(), x.tolist()),
        "AUC, pandas": _auc(pd.Series(whole), pd.Series(x)),
        "AUC, polars": _auc(pl.Series(whole), pl.Series(x)),
        "AUC with DeLong's interval, against AUC alone": (
            lambda: ek.auc_interval(y, x).estimate,
            lambda: metrics.roc_auc_score(y, x),
        ),
        "Paired DeLong, against two AUCs": (
            lambda: ek.compare_auc(y, x, weights).difference,
            lambda: metrics.roc_auc_score(y, x) - metrics.roc_auc_score(y, weights),
        ),
        "AUC, 10 classes": (
            lambda: ek.multiclass_auc(ten, table).macro,
            lambda: metrics.roc_auc_score(ten, table, multi_class="ovr"),
        ),
        "Matrix, int64 labels": _matrix(whole, said),
        "Matrix, weights": _matrix(whole, said, weights),
        "Matrix, string labels": _matrix(words, said_words),
        "Matrix, polars strings": _matrix(pl.Series(words), pl.Series(said_words)),
        "Matrix, lists": _matrix(whole.tolist(), said.tolist()),
        "Matrix, up to 1,000 classes": _matrix(many, guesses),
        "Macro F1, up to 1,000 classes": (
            lambda: ek.confusion_matrix(many, guesses).average("f1"),
            lambda: metrics.f1_score(many, guesses, average="macro"),
        ),
        "Recall in 20 groups": (
            lambda: [c.recall for c in ek.by_group(y, said, groups).counts.values()],
            lambda: [metrics.recall_score(y[groups == g], said[groups == g]) for g in range(20)],
        ),
        "Brier score": (lambda: ek.calibration(y, x).brier, lambda: metrics.brier_score_loss(y, x)),
        "Log loss": (lambda: ek.calibration(y, x).log_loss, lambda: metrics.log_loss(y, x)),
    }


def other_inputs() -> None:
    sizes = (768, 100_000, 1_000_000)
    heading("Times faster than scikit-learn", ["Job", *(f"{n:,} rows" for n in sizes), "Goal"])
    by_size = [jobs(rows) for rows in sizes]
    for job in by_size[0]:
        leads = []
        for ours, theirs in (one[job] for one in by_size):
            times, answers = race({"evalkit": ours, "scikit-learn": theirs}, 0.2)
            check_agreement(job, answers, 1e-6)
            leads.append(times["scikit-learn"] / times["evalkit"])
        row(job, *(f"{lead:.1f}" for lead in leads), verdict(min(leads), 1))


def growth() -> None:
    columns = ["Rows", "ms", "Peak memory ÷ input", "Goal"]
    heading("AUC's time and memory as the input grows", columns)

    def auc(y: Any, x: Any) -> float:
        return ek.sweep(y, x).auc

    for rows in (10**5, 10**6, 10**7, 10**8):
        y, x = scored(rows)
        tracemalloc.start()
        auc(y, x)
        share = tracemalloc.get_traced_memory()[1] / (y.nbytes + x.nbytes)
        tracemalloc.stop()
        seconds = race({"": partial(auc, y, x)}, 0.2)[0][""]
        row(f"{rows:,}", ms(seconds), f"{share:.2f}", verdict(share, 2, at_most=True))
