"""Net benefit, the top k, lift, the hull, and probabilities for a new prevalence."""

import numpy as np
import pytest
from pytest import approx
from scipy.spatial import ConvexHull
from sklearn import metrics

import evalkit as ek


def cases(seed):
    rng = np.random.default_rng(seed)
    y = np.append([0, 1], rng.integers(0, 2, rng.integers(3, 60)))
    return y, ((rng.random(len(y)) + y / 2) / 1.5).round(rng.integers(1, 4))


@pytest.mark.parametrize("seed", range(25))
def test_against_counting(seed):
    y, p = cases(seed)
    s, thresholds = ek.sweep(y, p), [0, 0.1, 0.5, 0.9]
    for t, found in zip(thresholds, s.net_benefit(thresholds), strict=True):
        _, fp, _, tp = metrics.confusion_matrix(y, p >= t).ravel()
        assert found == approx((tp - fp * t / (1 - t)) / len(y)) == s.net_benefit(t)
    for k in range(len(y) + 2):
        taken = np.array([np.sum(p >= score) <= k for score in p])
        top = ek.choose.by_count(s, at_most=k)
        assert (
            top.counts == ek.confusion_matrix(y, taken.astype(int)).counts() == s.at(top.threshold)
        )
        assert not taken.any() or top.counts.lift == approx(y[taken].mean() / y.mean())
    points = np.column_stack([[*s.counts.fp, s.counts.fp[-1]], [*s.counts.tp, 0]])
    corners = s.hull().counts
    assert np.trapezoid(corners.tp, corners.fp) == approx(ConvexHull(points).volume)
    assert len(corners.tp) == len(ConvexHull(points).vertices) - 1


def test_the_top_k_of_distances_and_weights():
    s = ek.sweep([1, 0, 1, 0], [1, 2, 3, 4], sample_weight=[2, 1, 3, 1], lower_is_positive=True)
    assert [ek.choose.by_count(s, k).counts.accepted for k in (1.5, 5, 6)] == [0, 3, 6]


def test_adjusted_probabilities_are_calibrated_in_the_new_world():
    rng = np.random.default_rng(0)
    y = rng.random(400_000) < 0.05
    even = 1 / (1 + np.exp(-2 * rng.normal(2 * y - 1)))  # right if the classes were equally common
    assert ek.calibration(y, ek.adjust_probabilities(even, old=0.5, new=0.05)).ece < 0.002
    assert ek.adjust_probabilities([0, 1], old=0.3, new=0.9).tolist() == [0, 1]


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda s: s.net_benefit(1), "infinitely"),
        (lambda s: s.net_benefit([0.2, 20]), "from 0 to 1"),
        (lambda s: s.at(0.5).net_benefit("a fifth"), "threshold"),
        (lambda s: s.at(0.5).net_benefit(np.nan), "threshold"),
        (lambda s: s.flipped().net_benefit(0.2), "probability"),
        (lambda s: ek.sweep([0, 1], [80, 140]).net_benefit(0.2), "probability"),
        (lambda s: ek.choose.by_count(s, 0.1), "whole number"),
        (lambda s: ek.adjust_probabilities([30], old=0.3, new=0.1), "0 to 1"),
        (lambda s: ek.adjust_probabilities([0.3], old=30, new=0.1), "old"),
    ],
)
def test_refusals(walkthrough, call, message):
    with pytest.raises(ValueError, match=message):
        call(walkthrough.s)
