"""Pictures for the slides of lesson 16."""

from typing import Any

import numpy as np
import pandas as pd

import evalkit as ek
from evalkit.display.colours import INK, MODELS
from evalkit.plot.style import SIZE, begin, finish
from evalkit.reporting import Report
from evalkit.stats.intervals import Interval

from .parts import WIDTH, bars


def _results(report: Report) -> dict[str, Any]:
    return report.as_dict()["models"][0]


def _sweep(loans: pd.DataFrame, scores: Any) -> ek.Sweep:
    return ek.sweep(loans["outcome"].to_numpy(), np.asarray(scores), pos_label="bad")


def _interval(estimate: float, low: float, high: float) -> Interval:
    return Interval("", estimate, low, high, 0.95, "from the report")


def _roc(curves: dict[str, ek.Sweep]) -> None:
    """The legend goes under the square, because a curve may be on either side of the diagonal."""
    ax = ek.plot.roc(curves, begin(None, (WIDTH, 4.6)))
    finish(ax, "", ax.get_xlabel(), ax.get_ylabel(), legend="below")


def six_cases(six: pd.DataFrame) -> None:
    """Six cases along the score axis, in a row for each label. The threshold is in the middle."""
    ax = begin(None, (WIDTH, 3.4))
    ax.scatter(six["score"], six["label"], 420, "none", edgecolors=MODELS[0], linewidths=2)
    for row, (label, score) in enumerate(six.to_numpy()):
        ax.text(score, label, str(row), size=SIZE, ha="center", va="center")
    ax.axvline(0.5, color=INK)
    for x, name in [(0.25, "predicted 0"), (0.75, "predicted 1")]:
        ax.text(x, -0.5, name, size=SIZE, ha="center")
    ax.set_yticks([0, 1], ["label 0", "label 1"])
    finish(ax, "", "score", xlim=(0, 1), ylim=(1.5, -0.7), xticks=[0, 0.5, 1])


def what_was_read(table: pd.DataFrame, report: Report) -> None:
    """The scores of the good loans and of the bad loans. A low threshold divides both classes."""
    ax, threshold = begin(None, (WIDTH, 3.8)), _results(report)["threshold"]
    ek.plot.scores(_sweep(table, table["logistic"]), ax, threshold=threshold)
    finish(ax, f"The line is the threshold, {threshold}", "score", "fraction of the class")


def matrix(table: pd.DataFrame, report: Report) -> None:
    """The report's confusion matrix. It has few false negatives, and many false positives."""
    predicted = np.where(table["logistic"] >= _results(report)["threshold"], "bad", "good")
    cm = ek.confusion_matrix(table["outcome"], predicted, labels=["good", "bad"])
    ek.plot.confusion(cm, pos_label="bad")


def costs(tn: int, fp: int, fn: int, tp: int) -> None:
    """Bars of total cost. The model costs less than refusing or approving every loan."""
    totals = {"approve all": 5 * (fn + tp), "refuse all": tn + fp, "model": 5 * fn + fp}
    bars(totals, "Total cost of the errors", lit=["model"], top=max(totals.values()), form="d")


def metrics(report: Report) -> None:
    """Recall, accuracy and precision, each with its interval. Precision is much the lowest."""
    results = _results(report)
    bad = results["classes"][results["labels"].index("bad")]
    sources = {"recall": bad, "accuracy": results, "precision": bad}
    rows = {name: _interval(row[name], *row[f"{name}_interval"]) for name, row in sources.items()}
    ek.plot.intervals(rows, begin(None, (WIDTH, 3.6)), title="Positive class: bad")


def curves(table: pd.DataFrame) -> None:
    """The ROC curve is well above its diagonal. The reliability diagram rises, but it is below
    its diagonal at high probabilities."""
    left, right = ek.plot.panels(2, 3.5)
    ek.plot.roc(_sweep(table, table["logistic"]), left)
    left.set_title("Ranking: the ROC curve", size=SIZE, loc="left")
    ek.plot.reliability(ek.calibration(table["outcome"], table["logistic"], "bad", bins=5), right)
    right.set_title("Calibration", size=SIZE, loc="left")


def comparison(both: Report, pair: dict[str, Any]) -> None:
    """The intervals of the two AUCs overlap. But the interval of their difference is above 0."""
    left, right = ek.plot.panels(2, 2.5)
    models = both.as_dict()["models"]
    each = {one["name"]: _interval(one["auc"], *one["auc_interval"]) for one in models}
    ek.plot.intervals(each, left, title="Each model's AUC")
    difference = _interval(pair["difference"], pair["low"], pair["high"])
    ek.plot.intervals({"": difference}, right, title="logistic minus tree", marks=[0])


def by_position(truth: pd.DataFrame, shuffled: pd.DataFrame, joined: pd.DataFrame) -> None:
    """Two ROC curves. With the rows matched by position, the curve falls to the diagonal."""
    right, wrong = _sweep(joined, joined["logistic"]), _sweep(truth, shuffled["logistic"])
    _roc({"correct order": right, "by position": wrong})


def matched_ids(truth: pd.DataFrame, shuffled: pd.DataFrame, joined: pd.DataFrame) -> None:
    """The first five IDs. The shuffled scores have other IDs than the labels, until the merge."""
    tables = {"labels": truth, "shuffled scores": shuffled, "after merge": joined}
    ids = {name: list(rows["loan_id"][:5]) for name, rows in tables.items()}
    kinds = [np.not_equal(row, ids["labels"]).tolist() for row in ids.values()]
    legend = {False: "the label's loan", True: "another loan"}
    ek.plot.tiles(ids, kinds, legend, begin(None, (7.2, 2.2)), title="The IDs of the first rows")


def two_meanings(table: pd.DataFrame, confidence: pd.Series) -> None:
    """Confidence against the probability of "bad" makes a V. It is high at both ends."""
    ax, says_bad = begin(None, (WIDTH, 3.8)), table["logistic"] >= 0.5
    for rows, name, x, colour in [(~says_bad, "good", 0.25, 0), (says_bad, "bad", 0.75, 1)]:
        ax.scatter(table["logistic"][rows], confidence[rows], 16, MODELS[colour])
        ax.text(x, 1.03, f"predicted {name}", size=SIZE, ha="center")
    ax.plot([0.1, 0.9], [0.9, 0.9], "o--", color=INK, markersize=9, linewidth=1)
    ticks = {"xticks": [0.1, 0.5, 0.9], "yticks": [0.5, 0.7, 0.9], "ylim": (0.45, 1.1)}
    finish(ax, "A small dot for each loan", "probability of bad", "confidence", None, **ticks)


def confidence_as_score(table: pd.DataFrame, confidence: pd.Series) -> None:
    """Two ROC curves. The score's is above the diagonal, and the confidence's is far below it."""
    _roc({"score": _sweep(table, table["logistic"]), "confidence": _sweep(table, confidence)})
