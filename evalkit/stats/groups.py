"""The same rates for each group of cases, with intervals that show which gaps to believe."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

import numpy as np

from ..core.counts import Counts
from ..core.fast import count_pairs
from ..core.registry import find
from ..core.unanswered import FIVE_OUTCOMES, PartlyAnswered, five_outcomes, from_five
from ..display.cells import TableCell, amount, naming
from ..display.table import Displayed, Table
from ..inputs.arguments import listed
from ..inputs.classes import as_class_list, check_class_count, places, positive_label
from ..inputs.columns import check_aligned
from ..inputs.labels import Labels, as_labels
from ..inputs.numbers import as_weights
from ..inputs.predicted import predicted_cases
from .bounds import check_level
from .intervals import SMALL, Interval, difference, rate_interval, why_undefined

USUAL = ("recall", "fpr", "precision")


@dataclass(frozen=True)
class Group:
    """A row of a table by group: its sizes and rates by name, and which rates are `small`."""

    name: Any
    sizes: dict[str, float]
    rates: dict[str, Interval]
    small: set[str]


def group_table(groups: Sequence[Group], pos_label: Any, notes: Iterable[str] = ()) -> Table:
    """A row for each group, with an interval beside each rate."""
    rows: list[list[str]] = []
    for g in groups:
        rates = [r.brief.marked("*") if m in g.small else r.brief for m, r in g.rates.items()]
        rows.append([TableCell(str(g.name), g.name), *map(amount, g.sizes.values()), *rates])
    every = [rate for g in groups for rate in g.rates.values()]
    said = [f"In parentheses: {100 * rate.level:g}% intervals." for rate in every[:1]]
    if any(g.small for g in groups):
        said.append(f"* Computed from fewer than {SMALL} cases.")
    header = ["group", *groups[0].sizes, *(find(name).title for name in groups[0].rates)]
    return Table(
        "By group" + naming(pos_label), header, rows, [*said, *why_undefined(every), *notes]
    )


@dataclass(frozen=True, repr=False, eq=False)
class GroupRates(Displayed):
    """`counts` maps each group to its `Counts`. Make one with `ek.by_group`."""

    counts: Mapping[Any, Counts]
    pos_label: Any
    level: float

    def interval(self, group: Any, metric: str) -> Interval:
        """One group's rate with its interval.

        Args:
            group: The group's name.
            metric: A metric that is a fraction of cases, such as "recall", or "f1".
        """
        return rate_interval(self._counts(group), metric, self.level)

    def gap(self, metric: str, a: Any, b: Any) -> Interval:
        """One group's rate minus another's, with an interval for that difference.

        Args:
            metric: A metric that is a fraction of cases, such as "recall", or "f1".
            a: The first group.
            b: The group whose rate is taken away.
        """
        first, second = self.interval(a, metric), self.interval(b, metric)
        name = f"{find(metric).title}: {a} minus {b}" + naming(self.pos_label)
        return difference(first, second, name)

    def is_small(self, group: Any, metric: str) -> bool:
        """Whether a rate is a fraction of fewer than 30 cases.

        Args:
            group: The group's name.
            metric: The rate's name.
        """
        cases = getattr(self._counts(group), find(metric, "counts").share_of or "support")
        return isinstance(cases, int) and 0 < cases < SMALL

    def table(self, metrics: str | Sequence[str] = USUAL) -> Table:
        """A row for each group.

        Args:
            metrics: The rate to show, or a list of them.
        """
        notes = []
        if any(isinstance(c, PartlyAnswered) for c in self.counts.values()):
            notes.append("A prediction that is no class counts as not flagged, and never as right.")
        return group_table(self._rows(metrics), self.pos_label, notes)

    def _rows(self, metrics: str | Sequence[str]) -> list[Group]:
        names = [metrics] if isinstance(metrics, str) else metrics
        return [
            Group(
                group,
                {"cases": c.total, "positives": c.support},
                {name: self.interval(group, name) for name in names},
                {name for name in names if self.is_small(group, name)},
            )
            for group, c in self.counts.items()
        ]

    def _counts(self, group: Any) -> Counts:
        if group not in self.counts:
            raise ValueError(f"group is {group!r}. Choose one of {listed(self.counts)}.")
        return self.counts[group]


def by_group(
    y_true: Any,
    y_pred: Any,
    groups: Any,
    pos_label: Any = None,
    sample_weight: Any = None,
    *,
    level: float = 0.95,
    names: Any = None,
) -> GroupRates:
    """Count each group's outcomes. The intervals take the cases as independent.

    Args:
        y_true: Each case's actual class.
        y_pred: Each case's predicted class. One that `y_true` never has is never right.
        groups: Each case's group.
        pos_label: The positive class; 1 or True if left out.
        sample_weight: How much each case counts. Weighted rates get no interval.
        level: How often the intervals should hold the truth.
        names: The groups in the order you want. It may add empty ones.

    >>> rates = by_group([1, 1, 0, 1, 0], [1, 0, 0, 1, 1], ["a", "a", "a", "b", "b"])
    >>> rates.counts["a"].recall, rates.interval("b", "recall").span
    (0.5, '0.051 to 1.000')
    """
    cases = predicted_cases(y_true, y_pred=y_pred)
    members, weights = as_labels(groups, "groups"), as_weights(sample_weight)
    check_aligned(y_true=y_true, y_pred=y_pred, groups=groups, sample_weight=sample_weight)
    check_class_count(len(members.classes), "groups")
    pos_label = positive_label(cases.classes, pos_label)
    names = members.classes if names is None else as_class_list(names, "names")

    outcomes = Labels(FIVE_OUTCOMES, five_outcomes(cases.actual, cases.models[0], pos_label))
    group, outcome, found = count_pairs(members, outcomes, weights)
    cells = np.zeros((len(names), len(FIVE_OUTCOMES)), dtype=found.dtype)
    cells[np.take(places(members.classes, names, "names"), group), outcome] = found
    counts = {name: from_five(five, pos_label) for name, five in zip(names, cells, strict=True)}
    return GroupRates(MappingProxyType(counts), pos_label, check_level(level))
