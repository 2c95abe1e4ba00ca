"""How often each default 95% interval holds the truth, by seeded simulation in hard settings."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from typing import Any

import numpy as np
from scipy.stats import norm

import evalkit as ek
from evalkit.core.counts import ratio
from evalkit.inputs.arrays import Array
from evalkit.stats.matrix_intervals import MatrixIntervals

from .timing import heading, row, verdict

Rng = np.random.Generator
Experiment = Callable[[Rng, bool], tuple[Any, float]]  # (rng, textbook) to (interval, truth)
DRAWS = 400


def bell(auc: float, spread: float = 1) -> Callable[[Rng, Array], Array]:
    """Normal scores, with the positives' spread this many times the negatives'."""
    gap = norm.ppf(auc) * np.hypot(1, spread)
    return lambda rng, y: rng.normal(gap * y, np.where(y, spread, 1))


def skewed(auc: float) -> Callable[[Rng, Array], Array]:
    return lambda rng, y: rng.exponential(np.where(y, auc / (1 - auc), 1))


def some_hopeless(auc: float) -> Callable[[Rng, Array], Array]:
    """Most positives are obvious, and the rest look like negatives."""
    return lambda rng, y: rng.normal(9 * y * (rng.random(len(y)) < 2 * auc - 1))


def _labels(positives: int, negatives: int) -> Array:
    return np.repeat([1, 0], [positives, negatives])


def _options(rng: Rng, textbook: bool) -> dict[str, Any]:
    method = "percentile" if textbook else "adjusted"
    return {"resamples": DRAWS, "seed": int(rng.integers(2**31)), "method": method}


def auc(positives: int, negatives: int, true: float, shape: Any = bell) -> Experiment:
    y, scores = _labels(positives, negatives), shape(true)
    return lambda rng, textbook: (
        ek.auc_interval(y, scores(rng, y), method="delong" if textbook else "adjusted"),
        true,
    )


def booted(metric: str, positives: int, true_auc: float, shape: Any = bell) -> Experiment:
    """Among 200 negatives. Metrics of the counts are taken at the true EER's threshold."""
    scores = shape(true_auc)

    @cache
    def population() -> tuple[dict[str, Any], float]:
        y = _labels(5000 * positives, 5000 * 200)
        s = ek.sweep(y, scores(np.random.default_rng(1), y))
        whole = {"auc": true_auc, "average_precision": s.average_precision, "eer": s.eer().rate}
        if metric in whole:
            return {}, whole[metric]
        return {"threshold": s.eer().threshold}, getattr(s.eer().counts, metric)

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        found = max(rng.binomial(positives + 200, positives / (positives + 200)), 2)
        y, (cut, truth) = _labels(found, positives + 200 - found), population()
        return ek.bootstrap(y, scores(rng, y), metric, **_options(rng, textbook) | cut), truth

    return experiment


def paired(positives: int, a: float, b: float, likeness: float, drawn: bool) -> Experiment:
    """Two models whose noise has this correlation, with the positives' spread doubled."""
    y = _labels(positives, 200)

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        shared, *own = rng.normal(size=(3, len(y))) * (1 + y)
        first, second = (
            norm.ppf(true) * 5**0.5 * y + likeness**0.5 * shared + (1 - likeness) ** 0.5 * noise
            for true, noise in zip((a, b), own, strict=True)
        )
        if drawn:
            return ek.compare(y, first, second, **_options(rng, textbook)), a - b
        return ek.compare_auc(y, first, second, method="delong" if textbook else "adjusted"), a - b

    return experiment


def spoiled(positives: int, share: float, drawn: bool) -> Experiment:
    """A model of AUC 0.95, against a copy of it that can only guess at this share of the cases."""
    y, scores = _labels(positives, 200), bell(0.95)

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        a = scores(rng, y)
        b = np.where(rng.random(len(y)) < share, rng.normal(size=len(y)), a)
        if drawn:
            return ek.compare(y, a, b, **_options(rng, textbook)), 0.45 * share
        return ek.compare_auc(y, a, b, method="delong" if textbook else "adjusted"), 0.45 * share

    return experiment


def grouped(metric: str, groups: int, true_auc: float, size: int = 40) -> Experiment:
    """Groups of both classes, with 60% of the scores' variance between groups."""
    members, gap = np.arange(groups).repeat(size), norm.ppf(true_auc) * 2**0.5
    y = np.arange(len(members)) % 2
    cut, truth = ({}, true_auc) if metric == "auc" else ({"threshold": gap / 2}, norm.sf(gap / 2))

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        shared = rng.normal(size=(2, groups))[y, members]
        scores = gap * y + 0.6**0.5 * shared + 0.4**0.5 * rng.normal(size=len(y))
        options = _options(rng, textbook) | cut
        return ek.bootstrap(y, scores, metric, groups=members, **options), truth

    return experiment


def macro_f1(classes: int, rows: int, accuracy: float, taper: int = 0) -> Experiment:
    """The report's interval. With a `taper` of 1, class k is k times rarer than the first."""
    right = np.eye(classes)
    cells = accuracy * right + (1 - accuracy) * (1 - right) / (classes - 1)
    cells /= np.arange(1, classes + 1)[:, None] ** taper
    truth = ek.ConfusionMatrix(cells).average("f1")

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        y, said = np.divmod(rng.choice(classes**2, rows, p=cells.ravel() / cells.sum()), classes)
        if textbook:
            return ek.bootstrap(y, said, "macro_f1", **_options(rng, textbook)), truth
        return MatrixIntervals(ek.confusion_matrix(y, said), np.unique(y)).averages["macro"][
            2
        ], truth

    return experiment


def recall(positives: int, true: float) -> Experiment:
    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        found = rng.binomial(positives, true)
        counts = ek.Counts(found, positives - found, 0, 0)
        return ek.wilson(found, positives) if textbook else ek.rate_interval(counts, "recall"), true

    return experiment


def gap(positives: int, a: float, b: float) -> Experiment:
    members = _labels(positives, positives)

    def experiment(rng: Rng, _textbook: bool) -> tuple[Any, float]:
        found = rng.random(len(members)) < np.where(members, a, b)
        return ek.by_group(np.ones(len(members)), found, members).gap("recall", 1, 0), a - b

    return experiment


def corrected(
    checked: int, judged: int, rate: float, tpr: float, fpr: float, at_random: bool = False
) -> Experiment:
    """The textbook interval takes the judge's TPR and FPR as known, and corrects Wilson's ends."""

    def experiment(rng: Rng, textbook: bool) -> tuple[Any, float]:
        y = rng.random(checked + judged) < rate
        said = rng.random(len(y)) < np.where(y, tpr, fpr)
        samples = y[:checked], said[:checked], said[checked:]
        if not textbook:
            return ek.corrected_rate(*samples, same_batch=at_random), rate
        c, raw = (
            ek.confusion_matrix(*samples[:2]).counts(),
            ek.wilson(int(samples[2].sum()), judged),
        )
        low, high = np.sort(ratio(np.array([raw.low, raw.high]) - c.fpr, c.youden)).clip(0, 1)
        return replace(raw, low=low, high=high), rate

    return experiment


WIDE = partial(bell, spread=2)
SETTINGS: dict[str, Experiment] = {
    "AUC 0.9, 10 positives": auc(10, 200, 0.9),
    "AUC 0.99, 10 positives": auc(10, 200, 0.99),
    "AUC 0.95, 10 positives of twice the spread": auc(10, 200, 0.95, WIDE),
    "AUC 0.99, 100 positives, 1,000 negatives": auc(100, 1000, 0.99),
    "AUC 0.9, 20 positives, skewed scores": auc(20, 200, 0.9, skewed),
    "AUC 0.95, 30 positives, a tenth of them hopeless": auc(30, 200, 0.95, some_hopeless),
    "AUC 0.85, 300 a class": auc(300, 300, 0.85),
    "`compare_auc`, 0.99 against 0.9, 10 positives": paired(10, 0.99, 0.9, 0.5, False),
    "`compare_auc`, 0.95 against 0.9, 20 positives": paired(20, 0.95, 0.9, 0.8, False),
    "`compare`, AUC 0.99 against 0.9, 10 positives": paired(10, 0.99, 0.9, 0.5, True),
    "`compare`, AUC 0.95 against 0.9, 20 positives": paired(20, 0.95, 0.9, 0.8, True),
    "`compare_auc`, models alike on 90% of cases, 20 positives": spoiled(20, 0.1, False),
    "`compare`, models alike on 95% of cases, 50 positives": spoiled(50, 0.05, True),
    "Bootstrap AUC 0.95, 10 positives of twice the spread": booted("auc", 10, 0.95, WIDE),
    "Bootstrap AUC 0.9, 30 positives, skewed scores": booted("auc", 30, 0.9, skewed),
    "Bootstrap average precision, 10 positives": booted("average_precision", 10, 0.9),
    "Bootstrap EER, 15 positives": booted("eer", 15, 0.99, WIDE),
    "Bootstrap recall, 15 positives": booted("recall", 15, 0.99, WIDE),
    "Bootstrap precision, 10 positives": booted("precision", 10, 0.9),
    "Bootstrap MCC, 15 positives": booted("mcc", 15, 0.99, WIDE),
    "AUC 0.76 over 5 groups": grouped("auc", 5, 0.76),
    "AUC 0.97 over 10 groups": grouped("auc", 10, 0.97),
    "AUC 0.85 over 50 groups": grouped("auc", 50, 0.85, 10),
    "FAR over 5 groups": grouped("far", 5, 0.95),
    "Macro F1, 50 classes, 300 rows": macro_f1(50, 300, 0.8),
    "Macro F1, 50 unequal classes, 300 rows": macro_f1(50, 300, 0.95, taper=1),
    "Macro F1, 10 unequal classes, 100 rows": macro_f1(10, 100, 0.9, taper=1),
    "Recall 0.99, 15 positives": recall(15, 0.99),
    "A gap in recall, 0.95 against 0.7, 12 positives each": gap(12, 0.95, 0.7),
    "Corrected rate 0.35, 100 checked, 5,000 judged": corrected(100, 5000, 0.35, 0.95, 0.22),
    "Corrected rate 0.35, 1,000 checked, 50 judged": corrected(1000, 50, 0.35, 0.95, 0.22),
    "Corrected rate 0.05, 200 checked, a near-perfect judge": corrected(
        200, 2000, 0.05, 0.98, 0.01
    ),
    "Corrected rate 0.6, 60 checked, a weak judge": corrected(60, 1000, 0.6, 0.7, 0.35),
    "Corrected rate 0.35, 100 checked at random": corrected(100, 5000, 0.35, 0.95, 0.22, True),
    "Corrected rate 0.05, 200 checked at random": corrected(200, 2000, 0.05, 0.98, 0.01, True),
}
# Shown in the manual as the limit of these methods.
BEYOND: dict[str, Experiment] = {
    "FAR over 5 groups of 400": grouped("far", 5, 0.95, 400),
}


def goal(name: str) -> float:
    return 0.9 if " groups" in name else 0.92


def covers(experiment: Experiment, repeats: int, textbook: bool = False) -> tuple[float, float]:
    """The share of intervals that hold the truth, where an undefined one fails; and their width."""
    rng = np.random.default_rng(0)
    with warnings.catch_warnings(action="ignore"):
        results = [experiment(rng, textbook) for _ in range(repeats)]
    held = np.mean([r.low <= truth <= r.high for r, truth in results])
    return float(held), float(np.nanmean([r.high - r.low for r, _ in results]))


def coverage() -> None:
    columns = ["Setting", "Textbook", "Width", "Default", "Width", "Goal"]
    heading("Coverage of 95% intervals, in 2,000 test sets", columns)
    for name, experiment in (SETTINGS | BEYOND).items():
        (old, old_width), (new, width) = (covers(experiment, 2000, book) for book in (True, False))
        shown = f"{old:.1%}", f"{old_width:.3f}", f"{new:.1%}", f"{width:.3f}"
        row(name, *shown, verdict(100 * new, 100 * goal(name)))
