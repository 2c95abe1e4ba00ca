import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import binomtest

import evalkit as ek


def test_wilson_reference():
    r = ek.wilson(148, 268)
    assert (r.low, r.high) == approx((0.492384, 0.610617), abs=5e-7)


@given(st.integers(0, 50), st.integers(0, 50), st.sampled_from([0.8, 0.95]))
def test_wilson_and_mcnemar_agree_with_scipy(k, rest, level):
    if k + rest:
        theirs, ours = binomtest(k, k + rest), ek.wilson(k, k + rest, level)
        assert (ours.low, ours.high) == approx(tuple(theirs.proportion_ci(level, "wilson")))
        a = np.repeat([1, 0], [k, rest])
        assert ek.mcnemar(np.ones(k + rest), a, 1 - a).p_value == approx(theirs.pvalue)


def test_models_that_never_differ():
    assert ek.mcnemar(["a", "b"], ["a", "a"], ["a", "a"]).p_value == 1


@pytest.mark.parametrize("counts", [ek.Counts(0, 3, 0, 4), ek.Counts(1.5, 3.0, 2.0, 4.0)])
def test_no_interval_for_empty_or_weighted_counts(counts):
    r = ek.rate_interval(counts, "precision")
    assert math.isnan(r.low) and r.reason in repr(r)


def test_groups_match_counting_each_apart(walkthrough):
    y, predicted, band = walkthrough.y, walkthrough.predicted, walkthrough.X["age"] // 20
    rates = ek.by_group(y, predicted, band, names=[4, 3, 2, 1, 0])
    for group in (1, 2, 3):
        assert (
            rates.counts[group]
            == ek.confusion_matrix(y[band == group], predicted[band == group]).counts()
        )
    assert rates.is_small(3, "recall") and not rates.is_small(1, "recall")
    assert rates.interval(0, "recall").reason == "there are no actual positives"
    assert math.isnan(rates.gap("recall", 0, 1).low)
    assert "* Computed from fewer than 30" in repr(rates)


def test_no_answer_is_not_a_right_answer():
    rates = ek.by_group(
        pd.Categorical(["y", "n"] * 20, ["y", "n", "abstain"]),
        ["y", "abstain"] * 20,
        ["g"] * 40,
        "y",
    )
    c = rates.counts["g"]
    assert (c.accuracy, c.error_rate, c.specificity, c.fpr, c.precision) == (0.5, 0.5, 0, 0, 1)
    assert rates.interval("g", "accuracy").span == ek.wilson(20, 40).span
    assert "no class" in repr(c) and "no class" in repr(rates)


@pytest.mark.parametrize("call", [ek.confusion_matrix, lambda y, said: ek.mcnemar(y, y, said)])
def test_two_spellings_of_a_class_are_refused(call):
    with pytest.raises(ValueError, match="'No' where y_true has 'no'"):
        call(["yes", "no"] * 10, ["Yes", "No"] * 10)


def test_a_rate_of_anything_that_has_counts(walkthrough):
    choice, cm = ek.choose.by_f1(walkthrough.s), ek.confusion_matrix(list("abca"), list("abcc"))
    assert ek.rate_interval(choice, "recall") == ek.rate_interval(choice.counts, "recall")
    assert ek.rate_interval(cm, "accuracy").estimate == 0.75
    for counts, metric in [(walkthrough.s, "recall"), (0.5, "recall"), (choice, "mcc")]:
        with pytest.raises(ValueError, match=r"Pick one|Pass Counts|bootstrap"):
            ek.rate_interval(counts, metric)
