import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

import evalkit as ek
from tests.strategies import scored

DUST = 1e-14  # sums of weights are rounded


@given(scored(), st.sampled_from([0, 0.25, 0.5, 0.9, 1]), st.booleans())
def test_each_rule_against_trying_every_threshold(case, target, lower):
    y, scores, weights = case
    s = ek.sweep(y, scores, sample_weight=weights, lower_is_positive=lower)
    every = [s.at(t) for t in [*scores, -math.inf, math.inf]]

    def achieved(point):
        assert list(s.at(point.threshold)) == approx(list(point.counts))
        return point.counts

    cheapest = achieved(ek.choose.by_cost(s, fn=5, fp=1))
    assert 5 * cheapest.fn + cheapest.fp == approx(min(5 * c.fn + c.fp for c in every))
    assert achieved(ek.choose.by_f1(s)).f1 == approx(max(c.f1 for c in every))
    assert achieved(ek.choose.by_youden(s)).youden == approx(max(c.tpr - c.fpr for c in every))
    found = achieved(ek.choose.by_recall(s, target))
    assert found.recall >= target - DUST * (weights is not None)
    safe = achieved(ek.choose.by_far(s, target))
    assert safe.far <= target + DUST * (weights is not None)
    if weights is None:
        assert found.fp == min(c.fp for c in every if c.recall >= target)
        assert safe.tp == max(c.tp for c in every if c.far <= target)
        if precise := [c.tp for c in every if c.precision >= target]:
            best = achieved(ek.choose.by_precision(s, target))
            assert best.precision >= target and best.tp == max(precise)


def test_a_target_is_met_not_approached():
    s = ek.sweep([1, 1, 0, 0], [2, 3, 1, 3])
    assert ek.choose.by_far(s, 0).counts.frr == 1
    with pytest.raises(ValueError, match=r"highest is 0\.66"):
        ek.choose.by_precision(s, 0.9)


NEAR = st.floats(-1e6, 1e6) | st.sampled_from([0.67896, 0.679, 0.9999787, 0.99998, 1, 1e-300])


@given(st.lists(NEAR, min_size=4, max_size=8), st.booleans(), st.sampled_from(["f4", "f8"]))
@pytest.mark.filterwarnings("ignore:scores holds only class labels")
def test_a_printed_threshold_gives_the_printed_counts(scores, lower, dtype):
    y = np.arange(len(scores)) % 2
    s = ek.sweep(y, np.array(scores, dtype), lower_is_positive=lower)
    for choice in (ek.choose.by_recall(s, 1), ek.choose.by_far(s, 0), ek.choose.by_f1(s)):
        assert s.at(float(choice.table().rows[0][0])) == choice.counts
    assert s.at(float(s.eer().table().rows[1][1])) == s.eer().counts


def test_a_printed_threshold_is_short():
    s = ek.sweep([0, 0, 1, 1], [0.1, 0.2, 0.67896, 0.9])
    assert ek.choose.by_recall(s, 1).table().rows[0][0] == "0.6789"


@pytest.mark.parametrize("prevalence", [0.01, 0.1, 1 / 3, 0.7])
def test_rounding_of_weights_does_not_move_a_choice(prevalence):
    rng = np.random.default_rng(0)
    y = np.repeat([0, 1], [1000, 100])
    s = ek.sweep(y, rng.normal(2 * y))
    for target in (0.01, 0.05, 0.1, 0.5, 0.9):
        for choose in (ek.choose.by_far, ek.choose.by_recall):
            moved = choose(s.at_prevalence(prevalence), target)
            assert moved.threshold == choose(s, target).threshold
    even = ek.sweep([1, 0, 1, 0], [1, 2, 3, 4], sample_weight=[0.1, 0.2, 0.2, 0.1])
    assert ek.choose.by_precision(even, 0.5).threshold == 1


def test_infinite_scores_get_a_real_threshold_or_a_reason():
    s = ek.sweep([0, 0, 1, 1], [math.inf, 0, 1, 2])
    for choice in (ek.choose.by_cost(s, fn=1, fp=99), ek.choose.by_recall(s, 0)):
        assert s.at(choice.threshold) == choice.counts
    with pytest.raises(ValueError, match="infinite"):
        ek.choose.by_far(s, 0)


def test_a_chooser_names_what_it_needs():
    with pytest.raises(ValueError, match="needs a Sweep"):
        ek.choose.by_f1(ek.confusion_matrix([0, 1], [0, 1]))
