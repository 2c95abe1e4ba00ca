"""The part that every shipped sheet shares: a real model, on the student's own rows."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

import evalkit as ek
from evalkit.inputs.arrays import Array

Scored = dict[str, tuple[Array, Array]]  # each part's labels and scores
GRID = np.arange(1, 100) / 100
PARTS = {"train": slice(0, 250), "tune": slice(250, 400), "test": slice(400, 600)}


def diabetes() -> pd.DataFrame:
    X, y = ek.datasets.diabetes()
    return X[["glucose", "bmi", "age", "pregnancies"]].assign(y=y)


def credit() -> pd.DataFrame:
    X, y = ek.datasets.credit()
    has_account = 1 * (X["checking_status"] != "no checking")
    return X[["duration", "age"]].assign(has_account=has_account, y=y)


def fit(data: pd.DataFrame) -> Scored:
    X, y = data.drop(columns="y").to_numpy(float), data["y"].to_numpy()
    model = LogisticRegression(solver="newton-cholesky").fit(X[PARTS["train"]], y[PARTS["train"]])
    scores = model.predict_proba(X)[:, 1]
    return {name: (y[rows], scores[rows]) for name, rows in PARTS.items()}


def at(scored: Scored, part: str, threshold: float) -> ek.Counts:
    y, scores = scored[part]
    tn, fp, fn, tp = np.bincount(2 * y + (scores >= threshold), minlength=4).tolist()
    return ek.Counts(tp, fn, fp, tn)


def _on_grid(scored: Scored, part: str) -> tuple[Array, Array]:
    """FN and FP at each threshold of the grid."""
    y, scores = scored[part]
    flagged = scores >= GRID[:, None]
    return (~flagged[:, y == 1]).sum(axis=1), flagged[:, y == 0].sum(axis=1)


def for_recall(scored: Scored, part: str, target: float) -> float:
    positives = scored[part][0].sum()
    return GRID[(positives - _on_grid(scored, part)[0]) / positives >= target].max()


def cheapest(scored: Scored, part: str, fn: float, fp: float) -> float:
    return GRID[np.dot([fn, fp], _on_grid(scored, part)).argmin()]


def ends(interval: Any) -> tuple[float, float]:
    return interval.low, interval.high


def split_and_fit(sheet: ek.sheets.Sheet) -> None:
    """Add the step `scored`, and the two questions that lead a student to it."""

    @sheet.step
    def scored(data: pd.DataFrame) -> Scored:
        return fit(data)

    @sheet.value(marks=1)
    def test_positives(scored: Scored) -> int:
        """`my.data` holds your own 600 rows, already shuffled. `y` is 1 for a positive. Split them
        into rows to fit on, rows to choose a threshold on, and rows to test on:

        ```python
        train, tune, test = my.data[:250], my.data[250:400], my.data[400:]
        ```

        How many positives are in `test`?
        """
        return scored["test"][0].sum()

    test_positives.mistake(
        "negatives",
        "You counted the rows where y is 0.",
        lambda scored: (scored["test"][0] == 0).sum(),
        0,
    )

    @sheet.value(marks=2)
    def test_accuracy(scored: Scored) -> Any:
        """Fit scikit-learn's `LogisticRegression(solver="newton-cholesky")` to `train`, predicting
        `y` from all the other columns. A row's score is its probability of class 1, from
        `predict_proba`. What is the accuracy on `test`, at a threshold of 0.5?
        """
        return at(scored, "test", 0.5).accuracy

    test_accuracy.mistake(
        "training_rows",
        "This is the accuracy on the rows that the model was fitted to.",
        lambda scored: at(scored, "train", 0.5).accuracy,
    )
