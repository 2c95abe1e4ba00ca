"""Bootstrap draws. A draw says how many times each unit came out of the hat.

A plain bootstrap can only draw what the test set holds, so ten positives that were all found
look certain to be found. The hat therefore also holds a few *strangers*: cases that the test set
might have held and did not. They weigh about one case in all, so they matter only when cases or
errors are few.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from ..inputs.arrays import Array


@dataclass(frozen=True, eq=False)
class Hat:
    """The units to draw from: the real ones, and then the strangers."""

    classes: Array  # each unit's actual class, as a code
    copies: Array  # how many cases each real unit stands for
    chances: Array  # each stranger's weight, in cases
    groups: Array | None = None  # each real unit's group, as a code

    @property
    def as_seen(self) -> Array:
        """The draw that is the test set itself."""
        return np.append(self.copies, np.zeros(len(self.chances), dtype=np.int64))[None]

    def drawer(self, rng: np.random.Generator, stratify: bool) -> Callable[[int], Array]:
        """A function that makes so many draws, a row for each."""
        if self.groups is not None:
            return self._by_group(rng, self.groups, stratify)
        if not stratify:
            return partial(self._by_case, rng, np.arange(len(self.classes)))
        strata = _members(self.classes)
        back = np.concatenate(strata).argsort()
        return lambda draws: np.hstack([self._by_case(rng, s, draws) for s in strata]).take(back, 1)

    def _by_case(self, rng: np.random.Generator, units: Array, draws: int) -> Array:
        real = units[units < len(self.copies)]
        copies, chances = self.copies[real], self.chances[units[len(real) :] - len(self.copies)]
        size, weights = int(copies.sum()), np.append(copies, chances)
        if size > 8 * len(units):  # few units with many copies are dealt out all at once
            return rng.multinomial(size, weights / weights.sum(), draws)
        picks = rng.integers(size, size=(draws, size))
        if size > len(real):
            picks = np.repeat(np.arange(len(real)), copies).take(picks)
        if len(chances):  # each pick has a small chance of being a stranger instead
            swapped = rng.binomial(picks.size, chances.sum() / weights.sum())
            places = rng.integers(picks.size, size=swapped)
            which = chances.cumsum().searchsorted(rng.random(swapped) * chances.sum())
            picks.flat[places] = len(real) + which.clip(max=len(chances) - 1)
        return _tally(picks, len(units))

    def _by_group(
        self, rng: np.random.Generator, groups: Array, stratify: bool
    ) -> Callable[[int], Array]:
        """Draw whole groups. That can go class by class only if no group holds two classes."""
        class_of = np.zeros(groups.max() + 1, dtype=np.intp)
        class_of[groups] = self.classes[: len(groups)]
        apart = stratify and np.array_equal(class_of[groups], self.classes[: len(groups)])
        strata = _members(class_of) if apart else [np.arange(len(class_of))]
        # Where errors come in clumps, so do strangers: more than one case, less than a group.
        company = max(1, round(math.sqrt(self.copies.sum() / len(class_of) / 2)))

        def draw(draws: int) -> Array:
            times = np.empty((draws, len(class_of)), dtype=np.int64)
            for members in strata:
                size = len(members)
                times[:, members] = _tally(rng.integers(size, size=(draws, size)), size)
            strangers = rng.poisson(self.chances, (draws, len(self.chances))) * company
            return np.hstack([times.take(groups, axis=1) * self.copies, strangers])

        return draw

    def independent_units(self, classes: Sequence[int | None]) -> float:
        """How many cases or groups the smallest of these classes has. None stands for all cases.

        Groups of unequal size count as fewer: one of 98 cases and two of 1 are about one group.
        """
        counts = []
        for code in classes:
            sizes = self.copies * (code is None or self.classes[: len(self.copies)] == code)
            if self.groups is None:
                counts.append(float(sizes.sum()))
            else:
                sizes = np.bincount(self.groups, sizes)
                effective = sizes.sum() ** 2 / (sizes**2).sum() if sizes.any() else 0
                counts.append(max(float(effective), min(int(np.count_nonzero(sizes)), 2)))
        return min(counts)


def _members(codes: Array) -> list[Array]:
    """The positions that hold each code."""
    order = codes.argsort(kind="stable")
    return np.split(order, np.flatnonzero(np.diff(codes[order])) + 1)


def _tally(picks: Array, size: int) -> Array:
    """How often each of `size` things was picked, for each row of picks."""
    picks += size * np.arange(len(picks))[:, None]  # each draw counts into a row of its own
    return np.bincount(picks.ravel(), minlength=len(picks) * size).reshape(-1, size)
