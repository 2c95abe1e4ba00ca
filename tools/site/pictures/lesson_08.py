"""Pictures for the slides of lesson 08."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.plot.style import SIZE, begin, finish, next_line

from .parts import CLASSES, SHADES, WIDTH, bars, strips

Auc = Callable[[Any, pd.DataFrame, pd.Series], float]


def six_patients(stored: dict[int, int], patients: list[tuple[int, int]]) -> None:
    """Six patients' glucose, labels and predictions. Both errors are among the three new ones."""
    glucose, labels = zip(*patients, strict=True)
    rows = {"glucose": glucose, "label": labels, "predicted": [stored.get(g, 0) for g in glucose]}
    is_new = [value not in stored for value in glucose]
    legend = {False: "stored patient", True: "new patient"}
    ek.plot.tiles(rows, [is_new] * len(rows), legend, begin(None, (WIDTH, 3.2)))


def the_split(X_train: pd.DataFrame, X_test: pd.DataFrame) -> None:
    """A strip for all the women, divided into a large training set and a small test set."""
    training, test = len(X_train), len(X_test)
    parts = [(f"training set\n{training}", training, 0), (f"test set\n{test}", test, 1)]
    everyone = [(f"{training + test} women", training + test, 0)]
    strips({"All the rows": everyone, "After the split": parts})


def top_of_tree(tree: Any) -> None:
    """A decision tree's first question, and the question that follows each answer."""
    ax, nodes = begin(None, (WIDTH, 3.6)), tree.tree_

    def draw(node: int, x: float, level: int) -> None:
        if level < 2:
            feature = tree.feature_names_in_[nodes.feature[node]].replace("bmi", "BMI")
            text = f"Is {feature}\nabove {nodes.threshold[node]:g}?"
            for answer, children, side in [
                ("no", nodes.children_left, -1),
                ("yes", nodes.children_right, 1),
            ]:
                step = side / 2**level
                ax.plot([x, x + step], [level, level + 1], color=GREY)
                ax.text(x + step / 2 + side / 4, level + 0.52, answer, size=SIZE, ha="center")
                draw(children[node], x + step, level + 1)
        else:
            is_leaf = nodes.children_left[node] < 0
            text = f"score\n{nodes.value[node, 0, 1]:.2f}" if is_leaf else "ask\nmore"
        box = {"boxstyle": "round", "facecolor": "white", "edgecolor": MODELS[0], "linewidth": 2}
        ax.text(x, level, text, size=SIZE, ha="center", va="center", bbox=box)

    draw(0, 0, 0)
    ax.set_axis_off()
    finish(ax, "", xlim=(-2, 2), ylim=(2.3, -0.3))


def tree_aucs(
    tree: Any,
    auc_on: Auc,
    X_train: pd.DataFrame,
    y_train: pd.Series,
    X_test: pd.DataFrame,
    y_test: pd.Series,
) -> None:
    """Two bars. The tree's AUC is perfect on the training set, and much lower on the test set."""
    training, test = auc_on(tree, X_train, y_train), auc_on(tree, X_test, y_test)
    bars({"training set": training, "test set": test}, "The tree's AUC", lit=["test set"])


def scaling(X_train: pd.DataFrame) -> None:
    """Three features as rows of dots. Their ranges differ greatly, until they are scaled."""
    features = X_train[["pregnancies", "age", "glucose"]]
    scaled = (features - features.mean()) / features.std(ddof=0)
    left, right = ek.plot.panels(2, 2.6)
    for ax, table, title in [(left, features, "Before scaling"), (right, scaled, "After scaling")]:
        ek.plot.spread(dict(table.items()), ax, title=title, xlabel="value (a dot for each woman)")


def two_models(
    tree: Any,
    logistic: Any,
    auc_on: Auc,
    X_train: pd.DataFrame,
    y_train: pd.Series,
    X_test: pd.DataFrame,
    y_test: pd.Series,
) -> None:
    """From training set to test set, the tree's AUC falls. Logistic regression's rises a little."""
    ax = begin(None, (WIDTH, 3.8))
    for name, model in {"logistic regression": logistic, "decision tree": tree}.items():
        aucs = auc_on(model, X_train, y_train), auc_on(model, X_test, y_test)
        ax.plot(["training set", "test set"], aucs, marker="o", label=name, **next_line(ax))
        ax.text(-0.07, aucs[0], f"{aucs[0]:.3f}", size=SIZE, ha="right", va="center")
        ax.text(1.07, aucs[1], f"{aucs[1]:.3f}", size=SIZE, va="center")
    finish(ax, "", "", "AUC", "lower left", xlim=(-0.5, 1.5), ylim=(0.5, 1.03))


def thirty_splits(aucs: list[float]) -> None:
    """A dot for the test AUC of each of thirty splits. The first split's is the highest of all."""
    ax = begin(None, (WIDTH, 3.8))
    ax.plot(range(1, len(aucs) + 1), aucs, "o", color=MODELS[0])
    ax.annotate(
        "our first split",
        (1, aucs[0]),
        (4, aucs[0] + 0.012),
        size=SIZE,
        arrowprops={"arrowstyle": "->"},
    )
    ax.axhline(float(np.mean(aucs)), color=INK, linewidth=1, label=f"mean {np.mean(aucs):.3f}")
    ax.locator_params(nbins=4)
    finish(ax, "", "split", "test AUC", "lower right", ylim=(min(aucs) - 0.025, max(aucs) + 0.025))


def five_rounds(by_hand: list[float]) -> None:
    """A dot for the held-out AUC of each round, on both sides of a line at their mean."""
    ax, rounds, mean = begin(None, (WIDTH, 3.8)), range(1, len(by_hand) + 1), np.mean(by_hand)
    ax.plot(rounds, by_hand, "o", color=MODELS[0], markersize=9)
    for x, auc in zip(rounds, by_hand, strict=True):
        ax.text(x, auc + (0.007 if auc > mean else -0.015), f"{auc:.3f}", size=SIZE, ha="center")
    ax.axhline(float(mean), color=INK, linewidth=1, label=f"mean {mean:.3f}")
    ax.set_xticks(rounds)
    ax.locator_params(axis="y", nbins=4)
    finish(ax, "", "round", "held-out AUC", "upper left", xlim=(0.4, 5.6), ylim=(0.75, 0.92))


def copies(orders: dict[str, Any]) -> None:
    """Six patients, of whom two are positive. With a copy of each, four of eight are positive."""
    rows = {"before": list(orders["patients"]), "after": sorted(orders["copy first"])}
    copied = {name[0] for name in rows["after"] if name not in rows["before"]}
    kinds = [[name[0] in copied for name in row] for row in rows.values()]
    legend = {False: "negative", True: "positive"}
    ek.plot.tiles(rows, kinds, legend, begin(None, (WIDTH, 2.4)), colours=CLASSES)


def two_orders(
    forest: Any,
    auc_on: Auc,
    X_a: pd.DataFrame,
    y_a: pd.Series,
    X_b: pd.DataFrame,
    y_b: pd.Series,
    X_test: pd.DataFrame,
    y_test: pd.Series,
) -> None:
    """Two bars. The test AUC is much higher if we copy first than if we split first."""
    split_first = auc_on(forest, X_test, y_test)
    copy_first = auc_on(forest.fit(X_a, y_a), X_b, y_b)
    bars({"copy first": copy_first, "split first": split_first}, "The forest's test AUC")


def leaked_positives(y_a: pd.Series, y_b: pd.Series) -> None:
    """A dot for each test positive, if we copy first. Most have a copy in the training set."""
    has_copy = np.sort(y_b[y_b == 1].index.isin(y_a.index))[::-1]
    ax, (rows, columns) = begin(None, (WIDTH, 3.8)), np.divmod(np.arange(len(has_copy)), 15)
    for chosen, name, colour in [
        (has_copy, "have a copy in the training set", MODELS[1]),
        (~has_copy, "are really new", SHADES[0]),
    ]:
        look: Any = {"color": colour, "markersize": 13, "mew": 0}
        ax.plot(columns[chosen], rows[chosen], "o", label=f"{chosen.sum()} {name}", **look)
    ax.set_axis_off()
    finish(
        ax,
        "Test positives, copy first",
        legend="list",
        ylim=(rows[-1] + 1, -1),
    )


def visits() -> None:
    """Four patients with five visits each. After a random split, most are in both sets."""
    is_test = np.random.default_rng(1).permutation(20).reshape(4, 5) < 5
    rows = {f"patient {name}": [f"{name}{visit + 1}" for visit in range(5)] for name in "ABCD"}
    legend = {False: "training set", True: "test set"}
    ek.plot.tiles(
        rows, is_test.tolist(), legend, begin(None, (WIDTH, 3.4)), title="A tile for each visit"
    )
