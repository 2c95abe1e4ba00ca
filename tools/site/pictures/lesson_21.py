"""Pictures for the slides of lesson 21. None shows a number that only an exercise finds."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.colors import to_rgba
from sklearn.metrics import brier_score_loss, roc_auc_score, roc_curve

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH, bars, strips

AT_THE_BANK = 0.05  # the report's premise: this fraction of the bank's loans is bad
FAINT = to_rgba(GREY, 0.45)


def _difference(estimate: float, low: float, high: float, title: str) -> None:
    ax = begin(None, (WIDTH, 3.4))
    ax.plot([low, high], [0, 0], "|-", color=MODELS[0], linewidth=3, markersize=14)
    ax.plot(estimate, 0, "o", color=MODELS[0], markersize=10)
    for end in (low, high):
        ax.text(end, 0.15, f"{end:.2f}".replace("-", "−"), size=SIZE, ha="center")
    reach = 1.3 * max(-low, high)
    ax.axvline(0, color=INK, linewidth=1, dashes=(4, 2))
    for x, name in [(-reach / 2, "old model\nis better"), (reach / 2, "new model\nis better")]:
        ax.text(x, 0.65, name, size=SIZE, ha="center")
    ax.spines["left"].set_visible(False)
    ax.locator_params(axis="x", nbins=3)
    limits: dict[str, Any] = {"xlim": (-reach, reach), "ylim": (-0.6, 1.1), "yticks": []}
    finish(ax, title, "difference in AUC, with 95% interval", **limits)


def the_study(y_train: pd.Series, y_test: pd.Series) -> None:
    """The study's loans, divided into a training set and a smaller test set. Most are good."""
    sets = {"training loans": y_train, "test loans": y_test}
    strips(
        {
            f"{len(y)} {name}": [
                (f"{(y == 0).sum()}\ngood", (y == 0).sum(), 0),
                (f"{y.sum()}\nbad", y.sum(), 1),
            ]
            for name, y in sets.items()
        }
    )


def copies(y: pd.Series, balanced: Array, y_balanced: pd.Series, folds: Any) -> None:
    """One fold. Most of its bad test loans have a copy in the training set. No good loan has."""
    train, test = (balanced[rows] for rows in next(folds.split(balanced, y_balanced)))
    is_bad, is_seen = y.to_numpy()[test] == 1, np.isin(test, train)
    ax = begin(None, (WIDTH, 3.8))
    rows, columns = np.divmod(np.arange(len(test)), 20)
    kinds = {
        "bad, with a copy in training": (is_bad & is_seen, "X", MODELS[1]),
        "bad, with no copy in training": (is_bad & ~is_seen, "s", MODELS[0]),
        "good": (~is_bad, "o", FAINT),
    }
    start = 0
    for name, (which, marker, colour) in kinds.items():
        some, start = slice(start, start + which.sum()), start + which.sum()
        label = f"{which.sum()} {name}"
        ax.plot(columns[some], -rows[some], marker, color=colour, markersize=9, mew=0, label=label)
    ax.set_axis_off()
    finish(ax, "The test loans of the first fold", legend="list")


def one_corner(scorecard: Any, X_test: pd.DataFrame, y_test: pd.Series) -> None:
    """The scorecard's ROC curve, and under it two straight lines from its yes-or-no predictions."""
    sweep = ek.sweep(y_test, scorecard.predict_proba(X_test)[:, 1])
    ax = ek.plot.roc({"scores": sweep}, begin(None, (WIDTH, 4)), auc=False)
    fpr, tpr, _ = roc_curve(y_test, scorecard.predict(X_test))
    ax.plot(fpr, tpr, "o--", color=MODELS[1], linewidth=2.2, markevery=[1], label="yes or no")
    finish(ax, "The scorecard", ax.get_xlabel(), ax.get_ylabel(), legend="lower right")


def accuracies(forest_right: pd.Series, scorecard_right: pd.Series) -> None:
    """Bars of accuracy for the forest and the scorecard. They have almost the same length."""
    values = {"forest": forest_right.mean(), "scorecard": scorecard_right.mean()}
    bars(values, f"Accuracy, {len(forest_right)} test loans", form=".3f")


def disagreements(forest_right: pd.Series, scorecard_right: pd.Series) -> None:
    """A dot for each loan that only one model gets right. The forest has one more dot."""
    ax = begin(None, (WIDTH, 3.4))
    wins = {"forest": forest_right & ~scorecard_right, "scorecard": scorecard_right & ~forest_right}
    for i, (name, which) in enumerate(wins.items()):
        rows, columns = np.divmod(np.arange(which.sum()), 10)
        ax.text(-0.3, 5 * i, f"Only the {name} is right", size=SIZE)
        ax.plot(columns, 5 * i + 1 + rows, "o", color=MODELS[i], markersize=15)
    ax.set_axis_off()
    finish(ax, "", xlim=(-0.6, 9.6), ylim=(9, -1))


def brier_scores(y_test: pd.Series, scores: Array, same_for_all: Array) -> None:
    """Bars of the Brier score. The forest's bar is shorter than the baseline's."""
    outputs = {"forest": scores, "same for all": same_for_all}
    values = {name: brier_score_loss(y_test, one) for name, one in outputs.items()}
    bars(values, "", lit=["forest"], top=0.25, form=".3f", ax=begin(None, (7.2, 1.5)))


def fair_test(y_test: pd.Series, scores: Array, old_scores: Array, low: float, high: float) -> None:
    """The interval for the forest's AUC minus the scorecard's. It reaches to both sides of 0."""
    estimate = roc_auc_score(y_test, scores) - roc_auc_score(y_test, old_scores)
    _difference(estimate, low, high, "Forest minus scorecard")


def three_models(y_test: pd.Series, scores: Array, old_scores: Array, simple_scores: Array) -> None:
    """Three ROC curves. The two models overlap, and the one-column rule is a little below them."""
    outputs = {"forest": scores, "scorecard": old_scores, "one column": simple_scores}
    sweeps = {name: ek.sweep(y_test, one) for name, one in outputs.items()}
    ax = ek.plot.roc(sweeps, begin(None, (WIDTH, 4.6)))
    finish(ax, "", ax.get_xlabel(), ax.get_ylabel(), legend="below")


def study_and_bank(y: pd.Series) -> None:
    """Two squares of a hundred loans. The study has many bad loans, and the bank has few."""
    ax = begin(None, (WIDTH, 2.6))
    rows, columns = np.divmod(np.arange(100), 10)
    for x, name, prevalence in [(0, "The data", y.mean()), (12, "The bank", AT_THE_BANK)]:
        bad = round(100 * prevalence)
        ax.text(x - 0.4, -1.2, f"{name}:\n{bad} in 100 are bad", size=SIZE)
        ax.plot(x + columns[:bad], rows[:bad], "X", color=MODELS[1], markersize=11, mew=0)
        ax.plot(x + columns[bad:], rows[bad:], "o", color=FAINT, markersize=9, mew=0)
    ax.set_axis_off()
    finish(ax, "", xlim=(-1, 22), ylim=(10, -3.5), aspect="equal")


def claimed_and_fair(
    aucs: Array, scorecard: Any, X_test: Any, y_test: pd.Series, scores: Array, old_scores: Array
) -> None:
    """In the report, the two AUCs are far apart. In the fair test, they meet."""
    ax = begin(None, (WIDTH, 3.8))
    claims = [aucs.mean(), roc_auc_score(y_test, scorecard.predict(X_test))]
    for i, (name, output) in enumerate({"forest": scores, "scorecard": old_scores}.items()):
        fair = roc_auc_score(y_test, output)
        ax.plot([0, 1], [claims[i], fair], "o-", color=MODELS[i], linewidth=2.2)
        ax.text(-0.08, claims[i], f"{name}\n{claims[i]:.2f}", size=SIZE, ha="right", va="center")
        ax.text(1.08, fair - 0.02 + 0.04 * i, f"{fair:.3f}", size=SIZE, va="center", c=MODELS[i])
    ax.set_xticks([0, 1], ["the report", "the fair test"])
    finish(ax, "", "", "AUC", xlim=(-0.8, 1.5), ylim=(0.5, 1.02))


def spam_filters() -> None:
    """The interval for the new filter's AUC minus the old filter's. Its low end is below 0."""
    _difference(0.93 - 0.91, -0.01, 0.05, "New filter minus old filter")  # the exercise's premises
