"""The steps of a threshold slider."""

import math

import numpy as np

from ..core.sweep import Sweep
from ..inputs.arguments import check_number
from ..inputs.arrays import Array
from ..outlines import score_range


def threshold_steps(*sweeps: Sweep, most: int = 150) -> Array:
    """Round thresholds that cover the scores, in at most about `most` steps."""
    lows, highs = zip(*map(score_range, sweeps), strict=True)
    power = math.floor(math.log10((max(highs) - min(lows)) / (most / 3)))
    step = next(m for m in (1, 2, 5, 10) if (max(highs) - min(lows)) / (m * 10.0**power) <= most)
    first, last = (end / (step * 10.0**power) for end in (min(lows), max(highs)))
    multiples = range(math.floor(first), math.ceil(last) + 1)
    return np.array([float(f"{i * step}e{power}") for i in multiples])


def round_steps(s: Sweep) -> list[float]:
    """The thresholds that a reader is likely to type: steps of 0.05 for scores from 0 to 1."""
    if 0 <= s.scores.min() <= s.scores.max() <= 1:
        return [i / 20 for i in range(21)]
    return threshold_steps(s, most=30).tolist()


def following_steps(s: Sweep, start: float) -> list[float]:
    """`start`, round thresholds, and thresholds at even steps of recall and of FPR."""
    thresholds, c = s.outline()
    rates = [
        (c.recall, np.linspace(0, 1, 41)),
        (c.fpr, [*np.geomspace(1e-4, 0.04, 12), *np.linspace(0.05, 1, 20)]),
    ]
    places = np.concatenate([rate.searchsorted(wanted) for rate, wanted in rates])
    found = {s.accepts(t): t for t in thresholds[places.clip(1, len(thresholds) - 1)].tolist()}
    steps = {n: float(s.cutoff(t)) for n, t in found.items() if math.isfinite(t)}
    kept = {start, *round_steps(s)}  # even where two of them give the same counts
    covered = {s.accepts(t) for t in kept}
    return sorted(kept | {t for n, t in steps.items() if n not in covered})


def with_start(steps: Array, start: float, name: str) -> tuple[Array, float]:
    """The steps with the caller's own threshold among them, so that it is shown exactly. Infinity
    has no place on a slider, and becomes the last step."""
    start = float(check_number(start, name))
    start = start if math.isfinite(start) else nearest(steps, start)
    return np.union1d(steps, start), start


def nearest(values: Array, wanted: float) -> float:
    """The value closest to the one wanted."""
    return float(values[np.abs(values - np.clip(wanted, values[0], values[-1])).argmin()])
