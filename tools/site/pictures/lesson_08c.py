"""Pictures for the slides of lesson 08c."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import binom
from sklearn.dummy import DummyClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import cross_val_score

import evalkit as ek
from evalkit.display.colours import INK, MODELS
from evalkit.explore.scene import Frame
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish, guide

from .lesson_08 import top_of_tree
from .parts import SHADES, WIDTH, bars, still, strips


def baselines(logistic: Any, X_train: pd.DataFrame, y_train: pd.Series, folds: Any) -> None:
    """Three bars of AUC. Glucose alone is far above the dummy, and a little below the model."""
    aucs = {
        "dummy": _auc(DummyClassifier(), X_train, y_train, folds),
        "glucose alone": _auc(logistic, X_train[["glucose"]], y_train, folds),
        "logistic regression": _auc(logistic, X_train, y_train, folds),
    }
    bars(aucs, "Cross-validated AUC", lit=["dummy", "glucose alone"], form=".3f")


def depth_two(tree: Any, X_train: pd.DataFrame, y_train: pd.Series) -> None:
    """A decision tree that asks two questions about each woman, and then gives her a score."""
    top_of_tree(tree.set_params(max_depth=2).fit(X_train, y_train))


def three_sets(X_train: pd.DataFrame, X_test: pd.DataFrame, folds: Any) -> None:
    """The rows as a strip. The validation set is a part of the training set, not the test set."""
    training, test = len(X_train), len(X_test)
    fold = training / folds.get_n_splits()
    strips(
        {
            "All the rows": [("training set", training, 0), ("test set", test, 1)],
            "One round of cross-validation": [
                ("for fitting", training - fold, 0),
                ("vali-\ndation", fold, 2),
            ],
        }
    )


def by_depth(sweeps: dict[int, tuple[ek.Sweep, ek.Sweep]]) -> Frame:
    """AUC against depth. The training AUC keeps rising. The held-out AUC rises, and then falls."""
    best = max(sweeps, key=lambda depth: sweeps[depth][1].auc)
    return still(ek.explore.held_out(sweeps), "auc", value=best)


def the_grid(search: Any) -> None:
    """A table of mean AUCs for four depths and two leaf sizes. The highest of them is shaded."""
    depths, leaves = search.param_grid.values()
    aucs = search.cv_results_["mean_test_score"].reshape(len(depths), len(leaves))
    ax = begin(None, (WIDTH, 3.8))
    for (y, x), auc in np.ndenumerate(aucs):
        ax.barh(y, 0.95, 0.9, left=x - 0.475, color=SHADES[int(auc == search.best_score_)])
        ax.text(x, y, f"{auc:.3f}", size=SIZE, ha="center", va="center")
    ax.set_xticks(range(len(leaves)), leaves)
    ax.set_yticks(range(len(depths)), depths)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    finish(ax, "Mean held-out AUC", "leaf size", "depth", ylim=(len(depths) - 0.5, -0.5))


def best_coin(is_right: Array) -> None:
    """The best coin's mean result rises with the number of coins. On new cases, it gets half."""
    ax, (coins, cases), tried = begin(None, (WIDTH, 3.8)), is_right.shape, np.arange(1, 31)
    best = np.sum(1 - binom.cdf(np.arange(cases), cases, 0.5) ** tried[:, None], axis=1)
    ax.plot(tried, best, color=MODELS[0], linewidth=2.2, label="on the same cases")
    ax.plot(coins, best[coins - 1], "o", color=INK)
    ax.text(coins, best[coins - 1] - 0.9, f"{coins} coins", size=SIZE)
    guide(ax, tried[[0, -1]], [cases / 2] * 2, "on new cases")
    labels = "The best coin, on average", "number of coins tried", f"right, out of {cases}"
    finish(ax, *labels, "lower right", ylim=(0, cases))


def random_features(logistic: Any, selected: Array, labels: Array, folds: Any) -> None:
    """Two bars. Random features that were selected first get an AUC far above that of guessing."""
    aucs = {
        "guessing": _auc(DummyClassifier(), selected, labels, folds),
        "random features": _auc(logistic, selected, labels, folds),
    }
    bars(aucs, "Cross-validated AUC", lit=["random features"], form=".3f")


def what_selection_sees(labels: Array, folds: Any) -> None:
    """One round's rows. Selecting first uses the held-out rows too, but a pipeline does not."""
    held_out = len(labels) / folds.get_n_splits()
    training = len(labels) - held_out
    strips(
        {
            "One round": [("training rows", training, 0), ("held\nout", held_out, 1)],
            "Select before splitting": [
                ("uses these rows", training, 0),
                ("and\nthese!", held_out, 2),
            ],
            "Select inside the pipeline": [("uses only these", training, 0)],
        }
    )


def final_result(
    y_test: pd.Series, scores: Array, X_test: pd.DataFrame, low: float, high: float
) -> None:
    """The model's test AUC with its wide interval, and the lower AUC of glucose alone."""
    ax = begin(None, (WIDTH, 3.4))
    model, glucose = roc_auc_score(y_test, scores), roc_auc_score(y_test, X_test["glucose"])
    ax.plot([low, high], [0, 0], "|-", color=MODELS[0], linewidth=2)
    ax.scatter([model, glucose], [0, 1], 60, [MODELS[0], INK])
    ax.text(model, -0.2, f"{model:.2f} ({low:.2f} to {high:.2f})", size=SIZE, ha="center")
    ax.text(glucose, 0.8, f"{glucose:.2f}", size=SIZE, ha="center")
    ax.set_yticks([0, 1], ["logistic\nregression", "glucose\nalone"])
    finish(ax, "", "test AUC", xlim=(0.6, 1), ylim=(1.6, -0.6))


def repeats(folds: Any) -> None:
    """Four repeats of cross-validation. Each puts the same ten patients into different folds."""
    rng, count = np.random.default_rng(0), folds.get_n_splits()
    rows = {f"repeat {k + 1}": rng.permutation(list("ABCDEFGHIJ")).tolist() for k in range(4)}
    kinds = [[name == "A" for name in row] for row in rows.values()]
    legend = {False: "other patients", True: "patient A"}
    ax = ek.plot.tiles(
        rows, kinds, legend, begin(None, (WIDTH, 3.2)), title="Ten patients in five folds"
    )
    ax.vlines(np.linspace(0, 10, count + 1)[1:-1], -0.5, len(rows) - 0.5, INK)


def _auc(model: Any, X: Any, y: Any, folds: Any) -> float:
    return float(cross_val_score(model, X, y, cv=folds, scoring="roc_auc").mean())
