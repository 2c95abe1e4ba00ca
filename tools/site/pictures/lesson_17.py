"""Pictures for the slides of lesson 17."""

import numpy as np
from matplotlib.axes import Axes
from sklearn.metrics import roc_auc_score

import evalkit as ek
from evalkit.display.colours import GREY, INK, MODELS
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import WIDTH, bars, strips

VOTERS = [1, 3, 5, 9]
LOOKS = {
    "dot": ("o", MODELS[0]),
    "faint": (".", GREY),
    "cross": ("X", MODELS[1]),
    "square": ("s", MODELS[2]),
}


def _grid(title: str, **kinds: tuple[str, Array]) -> Axes:
    """A mark for each cell of a table. Each look has a name, and is True in its own cells."""
    ax = begin(None, (WIDTH, 3.9))
    for look, (name, cells) in kinds.items():
        (rows, columns), (shape, colour) = np.nonzero(cells), LOOKS[look]
        ax.plot(columns, rows, shape, color=colour, markersize=11, mew=0, label=name)
    ax.spines[:].set_visible(False)
    ax.tick_params(length=0)
    ax.invert_yaxis()
    return finish(ax, title, legend="list", xticks=[], yticks=[])


def every_pair(first: Array, second: Array) -> None:
    """Each label of one rater meets each label of the other. Two blocks of these pairs agree."""
    one, two = np.sort(first), np.sort(second)
    same = one[:, None] == two
    ax = _grid("", square=("the two labels agree", same), cross=("they differ", ~same))
    ax.set_xticks(range(len(two)), two)
    ax.set_yticks(range(len(one)), one)
    ax.xaxis.set(ticks_position="top", label_position="top")
    finish(ax, "", "second rater", "first rater")


def two_scales(first: Array, second: Array) -> None:
    """Kappa's scale starts at the chance agreement. Our raters are about halfway along it."""
    agreement, chance = np.mean(first == second), np.mean(first[:, None] == second)
    kappa = (agreement - chance) / (1 - chance)
    ax = begin(None, (WIDTH, 3.4))
    ax.hlines([1, 0], [0, chance], 1, [GREY, MODELS[0]], linewidth=5)
    ax.vlines([chance, agreement, 1], 0, 1, GREY, linestyle=":")
    ax.plot([agreement] * 2, [1, 0], "o", color=INK, markersize=11)
    places = {"chance": (chance, 0), "ours": (agreement, kappa), "perfect": (1, 1)}
    for name, (x, value) in places.items():
        ax.text(x, 1.15, f"{name}\n{x:.2f}", size=SIZE, ha="center")
        ax.text(x, -0.25, f"{value:.2g}", size=SIZE, ha="center")
    ax.text(0, 1.15, "agreement\n0", size=SIZE)
    ax.text(chance - 0.04, 0, "kappa", size=SIZE, ha="right", va="center")
    ax.set_axis_off()
    finish(ax, "", xlim=(-0.02, 1.1), ylim=(-0.5, 1.6))


def real_votes(votes: Array) -> None:
    """Twenty votes on each of ten sentences. In some rows all votes agree, and in others not."""
    some = votes[:10]
    ax = _grid("A column for each vote", dot=("complaint", some), faint=("other", ~some))
    ax.set_yticks(range(len(some)), [str(row + 1) for row in range(len(some))])
    ax.set_ylabel("sentence")


def hundred_cases() -> None:
    """The model is wrong in one row of ten, and the label in one column. One case is in both."""
    rows, columns = np.indices((10, 10))
    model, label = rows == 9, columns == 9
    ax = _grid(
        "100 made-up cases",
        dot=("both are right", ~model & ~label),
        cross=("only one is wrong", model != label),
        square=("both are wrong", model & label),
    )
    ax.set_yticks([9], ["model\nwrong"])
    ax.set_xticks([9], ["label\nwrong"])


def five_votes() -> None:
    """Five votes on each of three made-up sentences: five, none and two are for complaint."""
    rows = {
        "It broke in a week.": "YYYYY",
        "I love it.": "nnnnn",
        "It is fine, for the price.": "nYnnY",
    }
    ax = begin(None, (WIDTH, 3.4))
    ek.plot.tiles(rows, list(rows.values()), {"n": "other", "Y": "complaint"}, ax)


def two_groups(votes: Array) -> None:
    """A sentence's twenty ratings. Eleven give the reference, and up to nine others vote."""
    rest = votes.shape[1] - VOTERS[-1]
    reference = (f"reference: {rest}", rest, 2)
    strips({f"A vote of {n}": [reference, *[("", 1, 3)] * n] for n in VOTERS[1:]})


def _majority(votes: Array, raters: int) -> Array:
    return votes[:, :raters].mean(axis=1) > 0.5


def differences(votes: Array, reference: Array) -> None:
    """Bars of the sentences where a vote differs from the reference. They shrink, but not to 0."""
    differ = {f"vote of {n}": np.sum(_majority(votes, n) != reference) for n in VOTERS}
    bars(differ, "Sentences that differ from the reference", lit=["vote of 9"], top=100, form="d")


def rising_auc(votes: Array, score: Array) -> None:
    """The AUC of the same scores rises as more raters vote on the labels."""
    aucs = [roc_auc_score(_majority(votes, n), score) for n in VOTERS]
    ax = begin(None, (WIDTH, 3.8))
    ax.plot(VOTERS, aucs, "o-", color=MODELS[0], linewidth=2.2)
    for n, auc in zip(VOTERS, aucs, strict=True):
        ax.text(n, auc + 0.006, f"{auc:.3f}", size=SIZE, ha="center")
    labels = "The same scores each time", "raters who vote on the labels", "the model's AUC"
    finish(ax, *labels, xticks=VOTERS, xlim=(0, 10), ylim=(0.9, 1))


def easier_test(right: Array, all_agree: Array) -> None:
    """Right and wrong predictions. Most wrong ones are on sentences where the raters disagree."""
    groups = {"All sentences": right, "Kept": right[all_agree], "Dropped": right[~all_agree]}
    strips(
        {
            f"{name}: accuracy {some.mean():.3f}": [
                (f"{some.sum()} of {len(some)}", some.sum(), 1),
                ("", np.sum(~some), 2),
            ]
            for name, some in groups.items()
        },
        "Wrong predictions are orange",
    )


def above_the_ceiling() -> None:
    """Of 100 labels, 8 are wrong. To match 97 labels, a model must copy at least 5 wrong ones."""
    place = np.arange(100).reshape(10, 10)
    is_right, matches = place < 100 - 8, place < 97
    _grid(
        "97 of every 100 labels matched",
        dot=("right label, matched", is_right),
        square=("wrong label, matched", matches & ~is_right),
        cross=("wrong label, not matched", ~matches),
    )
