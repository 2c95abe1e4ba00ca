"""From a file's spellings to classes. Labels are text: 007 stays 007, and NA can be a class."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..inputs.arguments import listed
from ..inputs.arrays import Array
from ..inputs.classes import binary_pair, check_class_count, positive_label
from ..inputs.labels import Labels
from .numbers import MISSING, looks_fractional
from .sheet import Columns

MAX_LABEL_LENGTH = 200
_ANSWERS = ("01", "ny", "ft", "fm", "jn", "np")  # yes/no, true/false, male/female and the like
_BINARY = {"0": "0", "1": "1", "-1": "-1", "+1": "1", "false": "0", "true": "1"}


def tidy(spelling: str) -> str:
    """A label without stray spaces or quotes. Tools write the label 1 as 1.0 or 1.000e+00 too."""
    text = " ".join(unicodedata.normalize("NFC", spelling).split()).replace("−", "-").strip("\0")
    text = re.sub(r'^"(.*)"$', r"\1", text)
    if re.fullmatch(r"-?\d\.\d{3,}e\+\d\d", text) and not looks_fractional(text):
        return str(int(float(text)))
    return re.sub(r"^([-+]?\d+)[.,]0+$", r"\1", text)


def meaning(label: str) -> str:
    """What two spellings share when they name one class."""
    folded = unicodedata.normalize("NFKC", tidy(label)).casefold()
    # Typists end with a full stop, and Hugging Face calls class 1 LABEL_1.
    folded = re.sub(r"(?<=[a-z])\.$|^label_(?=\d+$)", "", folded)
    return _BINARY.get(folded, folded)


def in_a_name(label: str) -> str:
    """A class as it would stand in a column's name, where big cat becomes big_cat."""
    return meaning(label).replace(" ", "_")


def read_classes(
    sources: Sequence[tuple[Columns, str]], notes: list[str], are_classes: bool = True
) -> list[Labels]:
    """Read columns that share one set of classes, joining spellings such as Yes and YES."""
    read = [columns.spellings(name) for columns, name in sources]
    uses: dict[str, int] = defaultdict(int)
    for (columns, name), (spellings, codes) in zip(sources, read, strict=True):
        check_class_count(len(spellings), f"column {name!r}")
        _check_spellings(columns, name, spellings, codes, are_classes)
        for spelling, count in zip(spellings, np.bincount(codes).tolist(), strict=True):
            uses[tidy(spelling)] += (
                count if columns is sources[0][0] and name == sources[0][1] else 0
            )

    alike: dict[str, list[str]] = defaultdict(list)
    for label in sorted(uses, key=lambda label: -uses[label]):
        alike[meaning(label)].append(label)
    class_of = {}
    for labels in alike.values():
        # Beside n, the letters y and Y are one answer. In an alphabet they are two classes.
        distinct = max(map(len, labels)) == 1 and "".join(sorted(alike)) not in _ANSWERS
        class_of.update({label: label if distinct else labels[0] for label in labels})
        if len(labels) > 1 and not distinct:
            notes.append(f"Read {listed(labels)} as one {'class' if are_classes else 'group'}.")

    if odd := [label for label in uses if label.casefold() in MISSING]:
        notes.append(f"Read {listed(odd)} as a name, not as a missing value.")

    results = []
    for spellings, codes in read:
        classes = [class_of[tidy(spelling)] for spelling in spellings]
        place = {label: i for i, label in enumerate(sorted(set(classes)))}
        lookup = np.array([place[label] for label in classes], np.min_scalar_type(len(place)))
        results.append(Labels(tuple(place), lookup[codes]))
    return results


def _check_spellings(
    columns: Columns, name: str, spellings: list[str], codes: Array, are_classes: bool
) -> None:
    real = set(map(meaning, spellings)) - MISSING
    gaps = {""}  # what means "missing" here; elsewhere NA and None are classes
    if are_classes and real and all(label.lstrip("-").isdigit() for label in real):
        gaps = set(MISSING) if real in ({"0", "1"}, {"-1", "1"}) else {"", "nan"}
    for code, label in enumerate(map(tidy, spellings)):
        is_header = label == name and columns.sheet.has_header and len(real) > 2
        if label.casefold() in gaps:
            raise columns.missing(int(np.argmax(codes == code)), name, label)
        if len(label) > MAX_LABEL_LENGTH:
            problem = f"has over {MAX_LABEL_LENGTH} characters, the limit for a label."
        elif are_classes and looks_fractional(label):
            problem = f"has {label}, which looks like a score, not a label. Pass it as --score."
        elif label.startswith(("# ", "---")):
            problem = "holds a comment or a drawn line. Delete that row."
        elif is_header:
            problem = "repeats the header. Delete that row, or rename the column."
        else:
            continue
        raise columns.fault(int(np.argmax(codes == code)), name, problem)


def in_reading_order(labels: Sequence[str]) -> list[str]:
    """Sorted as people would: 2 before 10."""

    def key(label: str) -> tuple[bool, int, str]:
        is_whole = bool(re.fullmatch(r"[-+]?\d+", label))
        return not is_whole, int(label) if is_whole else 0, label

    return sorted(set(labels), key=key)


def choose_positive(classes: Sequence[str], wanted: str | None, needed: bool) -> str | None:
    """The positive class: the one named, or 1 or true where that goes without saying."""
    meanings = [meaning(label) for label in classes]
    if wanted is not None and wanted not in classes and meanings.count(meaning(wanted)) == 1:
        wanted = classes[meanings.index(meaning(wanted))]
    numbers = [int(m) for m in meanings if m in ("-1", "0", "1")]
    if wanted is None and len(numbers) == len(classes) == 2 and binary_pair(numbers):
        wanted = classes[numbers.index(1)]
    return positive_label(classes, wanted, "--pos-label") if needed or wanted is not None else None
