"""The confusion matrix: actual classes against predicted ones."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ..display.cells import amount
from ..display.table import Displayed, Table
from ..inputs.arguments import check_choice, check_count, listed
from ..inputs.arrays import Array, read_only
from ..inputs.classes import as_class_list, as_matrix, places, positive_label
from ..inputs.coding import check_same_coding
from ..inputs.columns import check_aligned
from ..inputs.labels import as_labels
from ..inputs.numbers import as_weights
from . import averages, fast
from .class_report import ClassReport
from .counts import Counts, ratio
from .unanswered import classes_of, from_five

if TYPE_CHECKING:
    import pandas as pd

MOST_SHOWN = 30  # a wider matrix is displayed as its most confused pairs


def confusion_matrix(
    y_true: Any, y_pred: Any, labels: Any = None, sample_weight: Any = None
) -> "ConfusionMatrix":
    """Count each pairing of actual and predicted class.

    Args:
        y_true: Each case's actual class.
        y_pred: Each case's predicted class.
        labels: The classes in the order you want. It may add some that never occur. Without it,
            predictions that seem to code the classes another way (0/1 for 1/2) are refused.
        sample_weight: How much each case counts; 1 if left out.

    >>> confusion_matrix([0, 0, 1, 1, 1], [0, 1, 1, 1, 0])
    Confusion matrix
              predicted 0  predicted 1
    actual 0            1            1
    actual 1            1            2
    """
    actual, predicted = as_labels(y_true, "y_true"), as_labels(y_pred, "y_pred")
    weights = as_weights(sample_weight)
    check_aligned(y_true=y_true, y_pred=y_pred, sample_weight=sample_weight)
    if labels is None:
        labels = check_same_coding(actual, predicted, "y_pred")
        strays = set(labels) - classes_of(actual)
    else:
        labels, strays = as_class_list(labels), set()

    rows, columns, cases = fast.count_pairs(actual, predicted, weights)
    rows = np.take(places(actual.classes, labels), rows)
    columns = np.take(places(predicted.classes, labels), columns)
    return ConfusionMatrix(Pairs(rows, columns, cases), labels, strays=strays)


class Pairs(NamedTuple):
    """The filled cells of a matrix. With thousands of classes, nearly all the rest are empty."""

    rows: Array
    columns: Array
    cases: Array  # may have a row for each of several bootstrap draws

    def per_class(self, classes: int) -> Counts:
        """Each class against the rest: its cell on the diagonal, its row and its column."""
        right = self.rows == self.columns
        tp = fast.add_up(self.rows, self.cases * right, classes)
        fn = fast.add_up(self.rows, self.cases * ~right, classes)
        fp = fast.add_up(self.columns, self.cases * ~right, classes)
        total = (tp + fn).sum(-1, keepdims=True)
        tn = total - tp - fn - fp
        if tn.dtype.kind == "f":  # sums of weights leave rounding dust where 0 belongs
            tn[tn < 1e-14 * total] = 0
        return Counts._of(tp, fn, fp, tn)


@dataclass(frozen=True, repr=False, eq=False, init=False)
class ConfusionMatrix(Displayed):
    """How many cases of each actual class (rows) got each prediction (columns).

    Args:
        cells: The counts, as a square list of lists, an array or a pandas crosstab.
        labels: The class of each row and column; 0, 1, 2 and so on if left out.
        strays: Labels that are no class, such as "cannot say". They are never true negatives.

    >>> cm = ConfusionMatrix([[6, 1], [2, 3]], labels=["ok", "fraud"])
    >>> cm.accuracy, cm.counts("fraud").recall
    (0.75, 0.6)
    """

    pairs: Pairs
    labels: tuple[Any, ...]
    strays: frozenset[Any]

    def __init__(self, cells: Any, labels: Any = None, *, strays: Collection[Any] = ()) -> None:
        if not isinstance(cells, Pairs):
            cells, labels = as_matrix(cells, labels)
            rows, columns = cells.nonzero()
            cells = Pairs(rows, columns, cells[rows, columns])
        vars(self).update(pairs=cells, labels=labels, strays=frozenset(strays))

    @cached_property
    def cells(self) -> Array:
        """The counts as a square array."""
        cells = np.zeros((len(self.labels),) * 2, dtype=self.pairs.cases.dtype)
        cells[self.pairs.rows, self.pairs.columns] = self.pairs.cases
        return read_only(cells)

    @cached_property
    def per_class(self) -> Counts:
        """Counts of arrays: each class in turn as positive, in the order of `labels`."""
        counts, (rows, columns, cases) = self.pairs.per_class(len(self.labels)), self.pairs
        if not self.strays:
            return counts
        is_stray = np.array([label in self.strays for label in self.labels])
        by_row = fast.add_up(rows, cases * is_stray[columns], len(self.labels))
        unanswered = (by_row.sum() - by_row) * ~is_stray
        true_negatives = np.maximum(counts.tn - unanswered, 0)  # weights may leave rounding dust
        return from_five([counts.tp, counts.fn, counts.fp, true_negatives, unanswered], None)

    def counts(self, pos_label: Any = None) -> Counts:
        """The four counts with one class as positive and all the others as negative.

        Args:
            pos_label: The positive class; 1 or True if left out.
        """
        label = positive_label(self.labels, pos_label)
        if label not in self.labels:  # a one-class matrix built by hand
            return Counts(0, 0, 0, self.total, pos_label=label)
        counts = self.per_class[self.labels.index(label)]
        return from_five([*counts, getattr(counts, "unanswered", 0)], label)

    @property
    def total(self) -> float:
        """How many cases there are, or their total weight."""
        return self.pairs.cases.sum().item()

    @property
    def accuracy(self) -> float:
        """The fraction of cases on the diagonal."""
        return averages.accuracy(self.per_class)

    @property
    def baseline(self) -> float:
        """The accuracy of always answering with the largest class."""
        return float(self.per_class.prevalence.max())

    @property
    def kappa(self) -> float:
        """Cohen's kappa: how far accuracy has come from that of chance (0) to perfect (1)."""
        return averages.kappa(self.per_class)

    @property
    def mcc(self) -> float:
        """Matthews' correlation between truth and prediction, for any number of classes."""
        return averages.mcc(self.per_class)

    def average(
        self,
        metric: str,
        how: str = "macro",
        zero_division: float | None = None,
        *,
        labels: Any = None,
    ) -> float:
        """One figure for several classes.

        Args:
            metric: The name of any metric of the four counts.
            how: "macro", "weighted" or "micro".
            zero_division: What an undefined class counts as; nan leaves it out. Without this,
                an undefined class makes the average undefined.
            labels: The classes to average over, if not all. Every case still counts.

        >>> round(ConfusionMatrix([[6, 1], [2, 3]]).average("recall", "macro"), 3)
        0.729
        """
        return float(averages.average(self.of_classes(labels)[1], metric, how, zero_division))

    def report(
        self, zero_division: float | None = None, digits: int = 3, *, labels: Any = None
    ) -> ClassReport:
        """Precision, recall, F1 and support for each class, then their averages.

        Args:
            zero_division: What an undefined value counts as; see `average`.
            digits: The decimal places to show.
            labels: The classes to list and average over, if not all.
        """
        return ClassReport.of(*self.of_classes(labels), zero_division, digits)

    def of_classes(self, labels: Any) -> tuple[tuple[Any, ...], Counts]:
        """Some of the classes, or all if `labels` is None, and their `per_class` counts."""
        if labels is None:
            return self.labels, self.per_class
        labels = as_class_list(labels)
        if unknown := set(labels) - set(self.labels):
            raise ValueError(f"labels has {listed(unknown)}. Choose from {listed(self.labels)}.")
        return labels, self.per_class[places(labels, self.labels)]

    def normalized(self, by: str = "actual") -> Array:
        """The cells as fractions. An empty total gives nan.

        Args:
            by: Divide by each "actual" row's total, which puts recall on the diagonal; each
                "predicted" column's, which puts precision there; or "all" the cases.
        """
        axes = {"actual": 1, "predicted": 0, "all": None}
        check_choice(by, "by", axes)
        return np.asarray(ratio(self.cells, self.cells.sum(axes[by], keepdims=True)))

    def most_confused(self, count: int = 5) -> list[tuple[Any, Any, float]]:
        """The commonest errors, as (actual, predicted, cases).

        Args:
            count: The most to list.

        >>> ConfusionMatrix([[6, 1], [2, 3]]).most_confused()
        [(1, 0, 2), (0, 1, 1)]
        """
        rows, columns, cases = (part[self.pairs.rows != self.pairs.columns] for part in self.pairs)
        worst = np.lexsort((columns, rows, -cases))[: check_count(count, "count", 0)]
        return [(self.labels[rows[i]], self.labels[columns[i]], cases[i].item()) for i in worst]

    def outcomes(self, pos_label: Any = None) -> list[list[str]]:
        """Each cell's name: TP, FN, FP or TN. A negative case's stray answer has none.

        Args:
            pos_label: The positive class; 1 or True if left out.
        """
        label = positive_label(self.labels, pos_label)
        sides = [int(other == label) for other in self.labels]
        negative = ["" if other in self.strays else "TN" for other in self.labels]
        columns = list(zip(sides, negative, strict=True))
        return [[(tn, "FP", "FN", "TP")[2 * i + j] for j, tn in columns] for i in sides]

    def table(self) -> Table:
        """The matrix with its rows and columns named."""
        if len(self.labels) > MOST_SHOWN:
            errors = [[str(a), str(p), amount(n)] for a, p, n in self.most_confused(10)]
            title = f"Confusion matrix of {len(self.labels)} classes: the commonest errors"
            return Table(title, ["actual", "predicted", "cases"], errors)
        prefix = "predicted " if len(self.labels) <= 4 else ""
        header = ["" if prefix else "predicted:", *(f"{prefix}{label}" for label in self.labels)]
        rows = [
            [f"actual {label}", *map(amount, row)]
            for label, row in zip(self.labels, self.cells, strict=True)
        ]
        return Table("Confusion matrix", header, rows)

    def to_frame(self) -> "pd.DataFrame":
        """The whole matrix as a data frame, labelled by class."""
        import pandas as pd

        rows, columns = (pd.Index(self.labels, name=name) for name in ("actual", "predicted"))
        return pd.DataFrame(self.cells, rows, columns, copy=True)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.cells, dtype=dtype, copy=copy)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, ConfusionMatrix):
            return NotImplemented
        ours, theirs = (set(zip(*cm.pairs, strict=True)) for cm in (self, other))
        return self.labels == other.labels and ours == theirs
