"""Pictures for the slides of lesson 00."""

import evalkit as ek
from evalkit.inputs.arrays import Array
from evalkit.plot.style import begin


def two_groups(counts: ek.Counts) -> None:
    """Ten patients in two rows: predicted ill, and predicted healthy. Each row has both kinds."""
    rows = {
        "predicted ill": ["ill"] * int(counts.tp) + ["healthy"] * int(counts.fp),
        "predicted healthy": ["ill"] * int(counts.fn) + ["healthy"] * int(counts.tn),
    }
    legend = {"healthy": "really healthy", "ill": "really ill"}
    ax = begin(None, (5.4, 2.8))
    ek.plot.tiles(rows, list(rows.values()), legend, ax, title="Ten made-up patients")


def right_and_wrong(counts: ek.Counts) -> None:
    """The ten patients in four groups. Seven are dots, for right, and three are crosses."""
    ax = ek.plot.share(counts, "accuracy")
    ax.set(xticklabels=["healthy", "ill"], yticklabels=["healthy", "ill"])
    ax.set_title("Dot: right. Cross: wrong.", loc="left")


def compared(ages: Array, over_40: Array) -> None:
    """Four ages. Under each is True or False, and then 1 or 0. The two ages over 40 are True."""
    rows = {"age": ages.tolist(), "over 40?": over_40.tolist(), "counts as": (1 * over_40).tolist()}
    _items(rows, over_40)


def selected(ages: Array, over_40: Array) -> None:
    """Four ages, with True or False under each. Only the ages with True reach the last row."""
    kept = [age if is_over else "" for age, is_over in zip(ages, over_40, strict=True)]
    _items({"age": ages.tolist(), "over 40?": over_40.tolist(), "selected": kept}, over_40)


def _items(rows: dict[str, list[object]], over_40: Array) -> None:
    legend = {False: "40 or under", True: "over 40"}
    ek.plot.tiles(rows, [over_40.tolist()] * len(rows), legend, begin(None, (4.3, 3.2)))
