"""The bootstrap: an interval for any metric, from test sets redrawn out of the one you have."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..display.cells import naming, number
from ..display.table import Table
from ..inputs.arguments import check_choice, check_count
from ..inputs.arrays import Array, blocks
from .ends import Draws
from .intervals import Interval, check_level
from .resample import Hat
from .setup import set_up
from .trial import Measure, Trial

METHODS = {"adjusted": "bootstrap", "percentile": "percentile bootstrap"}
BATCH = 20_000  # units times draws at one go, which keeps the scratch arrays in the cache
PATIENCE = 2.0  # seconds of work before a progress bar appears


def bootstrap(
    y_true: Any,
    scores: Any,
    metric: str | Callable[..., float] = "auc",
    resamples: int = 1000,
    seed: int = 0,
    *,
    pos_label: Any = None,
    level: float = 0.95,
    threshold: float | None = None,
    groups: Any = None,
    stratify: bool | None = None,
    lower_is_positive: bool = False,
    method: str = "adjusted",
) -> Interval:
    """An interval for any metric, from resampling the cases with replacement.

    Args:
        y_true: Each case's actual class.
        scores: Each case's score, or its predicted class.
        metric: Any metric's name, such as "auc", "f1", "kappa" or "macro_f1"; a function of a
            `Sweep`; or a function of the first two arguments, such as one of scikit-learn's.
        resamples: How many test sets to draw.
        seed: The same seed gives the same draws.
        pos_label: The positive class, where the metric has one; 1 or True if left out. A
            function then gets 1 for this class and 0 for the rest.
        level: How often intervals made this way should hold the truth.
        threshold: Turns scores into predicted classes, for a metric such as "f1".
        groups: Each case's group, such as its speaker, if cases are not independent. Whole
            groups are then resampled.
        stratify: Whether to resample each class apart. By default only metrics that ignore the
            class sizes are; for the others, the number of positives is part of the luck. Pass
            True if the study fixed the sizes.
        lower_is_positive: True for distances, and other scores that are low for positives.
        method: "adjusted" holds its level with few cases, errors or groups. "percentile" is the
            textbook interval, the middle of the draws.

    >>> y, scores = [0, 0, 0, 0, 1, 1, 1, 1], [1, 2, 3, 6, 4, 5, 7, 8]
    >>> bootstrap(y, scores, lambda s: s.at(5).recall).estimate
    0.75
    >>> bootstrap(["cat", "dog", "fox"] * 20, ["cat", "dog", "dog"] * 20, "accuracy").brief
    '0.667 (0.533 to 0.789)'
    """
    check_choice(method, "method", METHODS)
    options = metric, pos_label, threshold, groups, lower_is_positive, method == "adjusted"
    trial = set_up(y_true, {"scores": scores}, *options)
    return _run(trial, resamples, seed, level, stratify, method)[0]


@dataclass(frozen=True, repr=False)
class Comparison(Interval):
    """Two models' figures, `a` and `b`. `estimate`, `low` and `high` are for a - b."""

    a: float = math.nan
    b: float = math.nan

    def table(self) -> Table:
        """Both figures, above their difference and its interval."""
        table = super().table()
        figures = {"a": self.a, "b": self.b, "difference, a - b": self.estimate}
        rows = [[name, number(value)] for name, value in figures.items()]
        return replace(table, rows=[*rows, table.rows[1]])


def compare(
    y_true: Any,
    a: Any,
    b: Any,
    metric: str | Callable[..., float] = "auc",
    resamples: int = 1000,
    seed: int = 0,
    *,
    pos_label: Any = None,
    level: float = 0.95,
    threshold: float | None = None,
    groups: Any = None,
    stratify: bool | None = None,
    lower_is_positive: bool = False,
    method: str = "adjusted",
) -> Comparison:
    """The difference between two models in any metric. Both are measured on each draw, so the
    luck that they share cancels out.

    Args:
        y_true: Each case's actual class.
        a: The first model's scores, or its predicted classes.
        b: The second model's, for the same cases.
        metric: A metric's name or a function, as for `bootstrap`.
        resamples: How many test sets to draw.
        seed: The same seed gives the same draws.
        pos_label: The positive class, where the metric has one; 1 or True if left out.
        level: How often intervals made this way should hold the truth.
        threshold: Turns both models' scores into predicted classes.
        groups: Each case's group, if cases are not independent.
        stratify: Whether to resample each class apart; see `bootstrap`.
        lower_is_positive: True if both models' scores are low for positives.
        method: "adjusted" or "percentile"; see `bootstrap`.

    >>> y = [0, 1] * 50
    >>> result = compare(y, y, [1] * 100, "precision")
    >>> result.estimate, result.low > 0
    (0.5, True)
    """
    check_choice(method, "method", METHODS)
    options = metric, pos_label, threshold, groups, lower_is_positive, method == "adjusted"
    trial = set_up(y_true, {"a": a, "b": b}, *options)
    interval, (first, second) = _run(trial, resamples, seed, level, stratify, method)
    return Comparison(**vars(interval), a=first, b=second)


def _run(
    trial: Trial, resamples: int, seed: int, level: float, stratify: bool | None, method: str
) -> tuple[Interval, list[float]]:
    """The interval for one model, or for the first minus the second; and each one's own figure."""
    resamples, level = check_count(resamples, "resamples", 2, 10**7), check_level(level)
    rng = np.random.default_rng(check_count(seed, "seed", 0))
    hat, metric, is_pair = trial.hat, trial.metric, len(trial.measures) == 2
    name = (metric.title if metric else "Your metric") + naming(trial.pos_label)
    how = METHODS[method] if hat.groups is None else f"{METHODS[method]} of groups"
    seen = [float(measure(hat.as_seen)[0]) for measure in trial.measures]
    estimate = math.nan if trial.is_undefined else seen[0] - seen[1] if is_pair else seen[0]
    units = hat.independent_units(trial.rests_on)
    if units < 2 and math.isfinite(estimate):
        too_few = f"it takes at least two {'cases' if hat.groups is None else 'groups'} of a class"
        return Interval.undefined(name, estimate, level, how, too_few), seen

    if stratify is None:
        stratify = metric is not None and metric.ignores_class_sizes

    def each_model(times: Array) -> Array:
        return np.array([measure(times) for measure in trial.measures])

    values, strangers = draw_values(hat, each_model, resamples, rng, stratify)
    with np.errstate(invalid="ignore"):
        draws = Draws(estimate, values[0] - values[1] if is_pair else values[0], strangers, level)
    reason = draws.why_undefined()
    if reason and trial.failures and math.isfinite(estimate):
        cause = f"{type(trial.failures[0]).__name__}: {trial.failures[0]}".rstrip(".")
        reason = f"the metric works on these cases, but failed on most draws ({cause})"
    if not reason:
        low, high = draws.middle() if method == "percentile" else _adjusted(draws, trial, seen)
        if not math.isclose(low, high, rel_tol=1e-12):
            return Interval(name, estimate, low, high, level, how), seen
        reason = "the draws all agree, so these cases show no spread to measure"
    return Interval.undefined(name, estimate, level, how, reason), seen


def draw_values(
    hat: Hat, measure: Measure, resamples: int, rng: np.random.Generator, stratify: bool
) -> tuple[Array, Array]:
    """The measure's figures, a column for each draw, and how many strangers each draw held."""
    draw, values, strangers = hat.drawer(rng, stratify), [], np.empty(resamples)
    with np.errstate(invalid="ignore", divide="ignore"):
        for part in _with_progress(resamples, max(1, BATCH // len(hat.classes))):
            times = draw(part.stop - part.start)
            values.append(measure(times))
            strangers[part] = times[:, len(hat.copies) :].sum(1)
    return np.hstack(values), strangers


def _adjusted(draws: Draws, trial: Trial, seen: list[float]) -> tuple[float, float]:
    """The middle of the draws, widened as this trial needs, within the metric's range."""
    ends, units = [draws.estimate, *draws.middle()], trial.hat.independent_units(trial.rests_on)
    if trial.hat.groups is not None:
        ends += draws.for_few_groups(units)
    elif len(seen) == 2 and trial.is_scored:
        ends += draws.for_paired_scores(_unseen_variance(trial, seen), units)
    if trial.many_classes:
        ends = [draws.estimate, *draws.for_many_classes(min(ends), max(ends))]
    low, high = (trial.metric.low, trial.metric.high) if trial.metric else (-math.inf, math.inf)
    if not trial.metric and len(seen) == 1:  # a function's range is taken from its draws
        low = 0 if np.nanmin(draws.values) >= 0 else low
        high = 1 if np.nanmax(draws.values) <= 1 else high
    if len(seen) == 2:
        low, high = low - high, high - low
    return float(max(min(ends), low)), float(min(max(ends), high))


def _unseen_variance(trial: Trial, seen: list[float]) -> float:
    """From how far one stranger moves either model's figure, in the class where that is most."""
    hat, real = trial.hat, len(trial.hat.copies)
    moves = np.zeros((len(seen), len(hat.chances)))
    for j in range(len(hat.chances)):
        times = hat.as_seen
        times[0, real + j] = 1
        moves[:, j] = [
            measure(times)[0] - one for measure, one in zip(trial.measures, seen, strict=True)
        ]
    squares = np.nan_to_num(moves, posinf=0, neginf=0) ** 2
    return 1.5 * max(squares[:, hat.classes[real:] == side].mean() for side in (0, 1))


def _with_progress(total: int, batch: int) -> Iterator[slice]:
    """Batches of draws, with a progress bar once the job has proved to be long."""
    parts, start = blocks(total, batch), time.monotonic()
    for part in parts:
        yield part
        if time.monotonic() - start > PATIENCE and part.stop < total:
            from tqdm import tqdm

            with tqdm(desc="bootstrap", initial=part.stop, total=total, leave=False) as bar:
                for rest in parts:
                    yield rest
                    bar.update(rest.stop - rest.start)
