"""Pictures for the slides of lesson 11b."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH, bars, strips

SHAPE = WIDTH, 3.8


def ten_weights(bad: Array, weights: Array) -> None:
    """Ten customers as blocks. With weights, the two bad loans fill half of the row."""
    rows = {"Plain": np.ones_like(weights), "With class weights": weights}
    strips(
        {
            name: [(str(size), size, shade) for size, shade in zip(row, bad, strict=True)]
            for name, row in rows.items()
        }
    )


def what_weights_change(y_test: Array, p_plain: Array, p_weighted: Array) -> None:
    """Bars show that the AUCs are almost equal, but the weighted model expects far too many."""
    models, (left, right) = {"plain": p_plain, "weighted": p_weighted}, ek.plot.panels(2, 2.2)
    aucs = {name: ek.sweep(y_test, p).auc for name, p in models.items()}
    expected = {name: p.sum() for name, p in models.items()} | {"really bad": y_test.sum()}
    bars(aucs, "AUC", form=".3f", ax=left)
    bars(expected, "Expected bad loans", lit=models, top=200, form=".0f", ax=right)


def _diagram(y_test: Array, models: dict[str, Array]) -> Axes:
    """Reliability diagrams, in the deck's words."""
    ax = ek.plot.reliability(
        {name: ek.calibration(y_test, p, bins=5) for name, p in models.items()}
    )
    return finish(ax, "", "mean probability in the bin", "fraction of bad loans")


def weighted_diagram(y_test: Array, p_weighted: Array) -> None:
    """The weighted model's reliability diagram. All five points are below the diagonal."""
    _diagram(y_test, {"weighted": p_weighted})


def new_positives(cases: Array, nearest: Array, new: Array) -> None:
    """Three real positives, joined to their neighbours by lines. New positives are on the lines."""
    ax = begin(None, SHAPE)
    for one, other in zip(cases, nearest, strict=True):
        ax.plot(*np.transpose([one, other]), color=GREY, linewidth=1)
    ax.plot(*cases.T, "o", color=MODELS[0], markersize=10, label="real positive")
    ax.plot(*new.T, "X", color=MODELS[1], markersize=10, label="new positive")
    finish(ax, "", "first feature", "second feature", "lower right", xticks=[], yticks=[])


def balanced_by_smote(y_train: Array, y_test: Array, new_rows: Array) -> None:
    """New bad loans make the training set half bad. The test set gets no new loans."""
    train, test = (
        [(f"{np.sum(y == k)}\n{name}", np.sum(y == k), k) for k, name in enumerate(["good", "bad"])]
        for y in (y_train, y_test)
    )
    added = f"{len(new_rows)}\nnew bad", len(new_rows), 2
    strips({"Training set": train, "Training set, after SMOTE": [*train, added], "Test set": test})


def expected_numbers(
    X_test: Any, y_test: Array, p_plain: Array, p_weighted: Array, smote: Any, prepare: Any
) -> None:
    """Bars of expected bad loans. Weights and SMOTE both give far more than the real number."""
    p_smote = smote.predict_proba(prepare.transform(X_test))[:, 1]
    sets = {"really bad": y_test, "plain": p_plain, "weighted": p_weighted, "SMOTE": p_smote}
    sums = {name: p.sum() for name, p in sets.items()}
    bars(sums, "Expected bad loans", lit=["SMOTE"], top=200, form=".0f")


def two_repairs(sigmoid: Any, isotonic: Any, grid: Array) -> None:
    """Probability against score. Both repairs are mostly below the model's own curve."""
    curves = {
        "weighted model": 1 / (1 + np.exp(-grid)),
        "sigmoid": sigmoid.predict_proba(grid.reshape(-1, 1))[:, 1],
        "isotonic": isotonic.predict(grid),
    }
    ax = begin(None, SHAPE)
    for (name, curve), colour, dashes in zip(curves.items(), MODELS, [":", "--", "-"], strict=True):
        ax.plot(grid, curve, dashes, color=colour, linewidth=2.2, label=name)
    finish(ax, "", "score", "probability", "upper left")


def repaired(y_test: Array, p_weighted: Array, sigmoid: Any, scores: Array) -> None:
    """Two reliability diagrams. The sigmoid moves most points up, close to the diagonal."""
    p_sigmoid = sigmoid.predict_proba(scores.reshape(-1, 1))[:, 1]
    _diagram(y_test, {"weighted": p_weighted, "sigmoid": p_sigmoid})


def last_step(held_out: Array, y_train: Array, isotonic: Any, grid: Array) -> None:
    """The isotonic steps, and a mark for each held-out loan. Very few loans make the last step."""
    ax, on_top = begin(None, SHAPE), held_out[isotonic.predict(held_out) == 1]
    rest, places = held_out < on_top.min(), np.where(y_train, 1.08, -0.08)
    ax.plot(held_out[rest], places[rest], "|", color=GREY, markersize=9, mew=0.6)
    ax.plot(grid, isotonic.predict(grid), color=MODELS[2], linewidth=2.2)
    heights = 1.06 + 0.06 * (np.arange(len(on_top)) % 2)  # so that none hides the next
    ax.plot(np.sort(on_top), heights, "o", color=INK, markersize=5, mew=0)
    label, arrow = f"only {len(on_top)} loans\nmake this step", {"arrowstyle": "->", "color": INK}
    ax.annotate(label, (on_top.min(), 1), (grid[0], 0.72), size=SIZE, arrowprops=arrow)
    ax.set_yticks([0, 0.5, 1])
    for y, name in [(1.16, "bad loans"), (-0.23, "good loans")]:
        ax.text(0, y, name, size=SIZE, ha="center")
    finish(
        ax,
        "Each mark is a held-out loan",
        "score",
        "probability",
        xlim=(-5.3, 5.3),
        ylim=(-0.28, 1.28),
    )


def distances(y_test: Array, p_plain: Array) -> None:
    """A vertical line joins each bin's point to the diagonal. Each has its number of loans."""
    c, ax = ek.calibration(y_test, p_plain, bins=5), begin(None)
    ax.plot([0, 1], [0, 1], color=GREY, linewidth=1, dashes=(2, 2))
    ax.vlines(c.predicted, c.predicted, c.observed, MODELS[1], linewidth=3)
    ax.plot(c.predicted, c.observed, "o", color=MODELS[0], markersize=5)
    for x, y, size in zip(c.predicted, c.observed, c.sizes, strict=True):
        ax.text(
            x, y + (0.06 if y > x else -0.06), f"{size:.0f}", size=SIZE, ha="center", va="center"
        )
    title = f"Plain model: ECE {c.ece:.3f}"
    finish(ax, title, "mean probability in the bin", "fraction of bad loans", aspect="equal")


def ece_by_chance(y_test: Array, p_plain: Array, made_up: Array) -> None:
    """A histogram of the ECE on made-up labels. None is 0, and almost all are below our ECE."""
    c, ax = ek.calibration(y_test, p_plain, bins=5), begin(None, SHAPE)
    in_bin = (p_plain[:, None] > c.edges[:-1]) & (p_plain[:, None] <= c.edges[1:])
    eces = np.abs((made_up - p_plain) @ in_bin).sum(axis=1) / len(p_plain)
    top = 1.08 * np.max(ax.hist(eces, 20, color=(MODELS[0], 0.6))[0])
    for x, name, colour in [(eces.mean(), "mean", INK), (c.ece, "real labels", MODELS[1])]:
        ax.vlines(x, 0, top, colour, linewidth=2)
        ax.text(x, 1.03 * top, f"{name}\n{x:.3f}", size=SIZE, ha="center")
    ax.locator_params(nbins=4)
    finish(
        ax, "", "ECE, with 5 bins", "sets of made-up labels", xlim=(0, None), ylim=(0, 1.25 * top)
    )


def one_point(y_test: Array, same_for_all: Array) -> None:
    """A reliability diagram with only one point, which is exactly on the diagonal."""
    ax, x = _diagram(y_test, {"rule": same_for_all}), same_for_all[0]
    ax.legend().remove()
    ece = ek.calibration(y_test, same_for_all).ece
    ax.text(x + 0.06, x - 0.12, f"all loans are here:\nECE {ece:.3f}", size=SIZE)
