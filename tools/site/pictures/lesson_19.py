"""Pictures for the slides of lesson 19."""

from typing import Any

import pandas as pd
from sklearn.model_selection import LeaveOneGroupOut, TimeSeriesSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

import evalkit as ek
from evalkit.display.colours import COLOURS, GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH, bars, strips

TEXTS = {"product": "product reviews", "tweet": "tweets", "film": "film reviews"}
TEXTS |= {"editorial": "editorials"}


def _is_right(sounds: pd.DataFrame, ill: pd.Series, **split: Any) -> pd.Series:
    """The model's results. After the lesson's loop, its variables hold only the baseline's."""
    return cross_val_predict(KNeighborsClassifier(), sounds, ill, **split) == ill


def _accuracies(sounds: pd.DataFrame, ill: pd.Series, speaker: Any, folds: Any) -> dict[str, float]:
    return {
        "at random": _is_right(sounds, ill, cv=folds).mean(),
        "by person": _is_right(sounds, ill, cv=LeaveOneGroupOut(), groups=speaker).mean(),
    }


def _predicted_positive(rows: pd.DataFrame, threshold: float, *kinds: str) -> dict[str, float]:
    fractions = (rows["score"] >= threshold).groupby(rows["kind"]).mean()
    return {TEXTS[kind]: fractions[kind] for kind in kinds}


def two_splits(sounds: pd.DataFrame, ill: pd.Series, speaker: pd.Series, folds: Any) -> None:
    """Bars of accuracy. It is almost perfect with a random split, and much lower by person."""
    bars(_accuracies(sounds, ill, speaker, folds), "The model's accuracy")


def with_baseline(
    sounds: Any, ill: Any, speaker: Any, folds: Any, at_random: pd.Series, by_person: pd.Series
) -> None:
    """Bars for the model and the baseline, with each split. Both fall when we split by person."""
    model = _accuracies(sounds, ill, speaker, folds)
    baseline = {"at random": at_random.mean(), "by person": by_person.mean()}
    for ax, split in zip(ek.plot.panels(2, 2.4), model, strict=True):
        values = {"model": model[split], "baseline": baseline[split]}
        bars(values, f"Accuracy, {split}", lit=["baseline"], ax=ax).set_xlim(0, 1.2)


def nine_men(sounds: pd.DataFrame, ill: pd.Series, speaker: pd.Series) -> None:
    """A dot for each man's accuracy when he is new. The nine dots are very far apart."""
    is_right = _is_right(sounds, ill, cv=LeaveOneGroupOut(), groups=speaker)
    ax, each = begin(None, (WIDTH, 3.8)), is_right.groupby(speaker).mean()
    ax.plot(each.index, each, "o", color=MODELS[0], markersize=11)
    ax.axhline(is_right.mean(), color=INK, linewidth=1, dashes=(4, 2))
    title = f"The line: all recordings, {is_right.mean():.2f}"
    finish(ax, title, "the man who is tested", "accuracy", xticks=each.index, ylim=(-0.04, 1.04))


def moving_fraud(month: Array, size: Array, fraud: Array) -> None:
    """A dot for each payment. The band of fraud moves from large payments to small payments."""
    ax = begin(None, (WIDTH, 4))
    ax.plot(month[~fraud], size[~fraud], ".", color=GREY, alpha=0.25, mew=0, label="honest")
    ax.plot(month[fraud], size[fraud], ".", color=MODELS[1], label="fraud")
    finish(ax, "", "month", "size of the payment", legend="below", xticks=range(0, 25, 6))


def missed_fraud(payments: Array, fraud: Array, is_test: Array, forest: Any) -> None:
    """The fraud, split by time. The model finds less and less of it as the test months pass."""
    ax, found = begin(None, (WIDTH, 4)), forest.predict(payments)
    ax.plot(*payments[fraud & ~is_test].T, ".", color=GREY, alpha=0.5, mew=0)
    ax.plot(*payments[fraud & is_test & found].T, "o", color=COLOURS["TP"], ms=4, label="found")
    ax.plot(
        *payments[fraud & is_test & ~found].T, "x", color=COLOURS["FN"], ms=5, label="not found"
    )
    ax.axvline(payments[is_test, 0].min(), color=INK, linewidth=1)
    for x, name in [(12, "training"), (21.5, "test")]:
        ax.text(x, 0.95, name, size=SIZE, ha="center")
    labels = "Only the fraud", "month", "size of the payment"
    finish(ax, *labels, legend="lower left", xticks=range(0, 25, 6))


def reweighted(bad: float, good: float) -> None:
    """Loans with one score. Half are bad in the data, but only a small part is bad at the bank."""
    fractions = {"In the training data": 0.5, "At the bank": bad / (bad + good)}
    rows = {name: [(f"{p:.0%}\nbad", p, 2), ("good", 1 - p, 0)] for name, p in fractions.items()}
    strips(rows, "Loans with a score of 0.5")


def recalls(snippets: pd.DataFrame, threshold: float) -> None:
    """Bars of recall for four kinds of text. It is highest for products, lowest for editorials."""
    values = _predicted_positive(snippets[snippets["label"]], threshold, *TEXTS)
    bars(values, "Recall, with the same threshold", lit=[TEXTS["product"]])


def any_mix(snippets: pd.DataFrame, in_middle: pd.Series, is_product: pd.Series) -> None:
    """A line shows every mix of the two old classes. The editorials are above all of the line."""
    ax = begin(None, (WIDTH, 3.8))
    ends = in_middle[is_product].groupby(snippets["label"]).mean().to_numpy()
    editorials = in_middle[snippets["kind"] == "editorial"].mean()
    ax.plot([0, 1], ends, "o-", color=MODELS[0], linewidth=2.2)
    ax.text(0.35, ends[0] - 0.04, "product reviews,\nat each prevalence", size=SIZE)
    ax.axhline(editorials, color=MODELS[1], linewidth=2.2, dashes=(4, 2))
    ax.text(0, editorials + 0.02, "editorials", size=SIZE)
    ax.set_yticks([0, *ends, editorials], [f"{y:.2f}" for y in (0, *ends, editorials)])
    finish(ax, "", "prevalence of complaints", "fraction in the middle", ylim=(0, 0.56))


def same_warning(snippets: pd.DataFrame, threshold: float) -> None:
    """Tweets and editorials are predicted positive equally often, but their recalls differ."""
    left, right = ek.plot.panels(2, 2.6)
    kinds, complaints = ("product", "tweet", "editorial"), snippets[snippets["label"]]
    lit = [TEXTS[kind] for kind in kinds[1:]]
    bars(_predicted_positive(snippets, threshold, *kinds), "Predicted positive", lit=lit, ax=left)
    bars(_predicted_positive(complaints, threshold, *kinds), "Recall", lit=lit, ax=right)


def growing_past(payments: Array, by_time: Array) -> None:
    """Three folds in order of time. Each tests on the rows that follow its training rows."""
    folds = zip(TimeSeriesSplit(len(by_time)).split(payments), by_time, strict=True)
    rows = {
        f"Fold {i}: recall {recall:.2f}": [("training", len(train), 0), ("test", len(test), 1)]
        for i, ((train, test), recall) in enumerate(folds, 1)
    }
    strips(rows, "The payments, in order of time")
