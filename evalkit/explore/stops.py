"""Where a threshold slider stops."""

import math

import numpy as np

from ..core.sweep import Sweep
from ..inputs.arrays import Array
from ..shapes import score_range


def threshold_steps(*sweeps: Sweep) -> Array:
    """A hundred or so round thresholds that cover the scores."""
    lows, highs = zip(*map(score_range, sweeps), strict=True)
    power = math.floor(math.log10((max(highs) - min(lows)) / 50))
    step = next(m for m in (1, 2, 5, 10) if (max(highs) - min(lows)) / (m * 10.0**power) <= 150)
    first, last = (end / (step * 10.0**power) for end in (min(lows), max(highs)))
    multiples = range(math.floor(first), math.ceil(last) + 1)
    return np.array([float(f"{i * step}e{power}") for i in multiples])


def following_stops(s: Sweep, start: float | None) -> list[float]:
    """`start`, and thresholds at even steps of recall and of FPR, wherever the scores lie."""
    thresholds, c = s.outline()
    rates = [
        (c.recall, np.linspace(0, 1, 41)),
        (c.fpr, [*np.geomspace(1e-4, 0.04, 12), *np.linspace(0.05, 1, 20)]),
    ]
    places = np.concatenate([rate.searchsorted(wanted) for rate, wanted in rates])
    found = {s.accepts(t): t for t in thresholds[places.clip(1, len(thresholds) - 1)].tolist()}
    stops = {n: float(s.cutoff(t)) for n, t in found.items() if math.isfinite(t)}
    start = float(s.cutoff(s.eer().threshold)) if start is None else start
    return sorted((stops | {s.accepts(start): start}).values())


def nearest(values: Array, wanted: float) -> float:
    """The value closest to the one wanted."""
    return float(values[np.abs(values - np.clip(wanted, values[0], values[-1])).argmin()])
