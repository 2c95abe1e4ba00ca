import numpy as np
from pytest import approx
from scipy.stats import binom, binomtest, norm, permutation_test

import evalkit as ek


def test_12b_the_leads(v, rng):
    """because the coins favour neither model
    about nine in a hundred are orange-red"""
    favoured = 2 * rng.binomial(v.cases, 0.6, 5000) - v.cases
    assert abs(v.leads.mean()) < 0.3 and favoured.mean() > 5
    assert round(100 * v.by_hand) == round(100 * v.test.pvalue) == 9


def test_12b_z_gives_the_p_value(v):
    """It computes z with a formula, and then gets the p-value from z"""
    result = ek.compare_auc(v.y_test, v.full, v.glucose)
    assert result.p_value == approx(2 * norm.sf(result.z))


def test_12b_the_limit(v):
    """because a large enough test set makes even a tiny difference significant
    The 0.05 limits the test's false positive rate"""
    assert binomtest(501, 1000).pvalue > 0.9 and binomtest(5_010_000, 10_000_000).pvalue < 0.001
    for limit in (0.2, 0.05, 0.01):
        assert 0.7 * limit < np.mean(v.projects < limit) < 1.1 * limit


def test_12b_power(v):
    """because a small test set can fail to show a real difference
    the test finds this real difference only about half of the time"""

    def power(size):
        wins = np.arange(size + 1)
        return binom.pmf(wins, size, 2 / 3) @ [binomtest(k, size).pvalue < 0.05 for k in wins]

    assert power(v.cases) == approx(0.5, abs=0.08) and power(10 * v.cases) > 0.99


def test_12b_bonferroni(v):
    """The probability of one or more false positives is then at most 5%"""
    for tests in (2, 20, 200):
        one_test = binom.pmf(np.arange(421), 420, 0.5) @ (v.p_value_of < 0.05 / tests)
        assert 1 - (1 - one_test) ** tests <= 0.05


def test_12b_different_things(v):
    """Accuracy uses one threshold, and AUC uses the order of all the scores"""
    # Without the order of the scores on each side of the threshold, the strong evidence goes.
    classes = (np.where(scores >= 0.5, 0.75, 0.25) for scores in (v.full, v.glucose))
    with_order = ek.compare_auc(v.y_test, v.full, v.glucose).p_value
    assert ek.compare_auc(v.y_test, *classes).p_value > 5 * with_order


def test_12b_permutation_test(v):
    """to keep the cases paired, because its default is not paired"""

    def p_value(**options):
        arrays = v.full_right * 1.0, v.glucose_right * 1.0
        return permutation_test(arrays, lambda a, b: a.mean() - b.mean(), rng=0, **options).pvalue

    assert p_value(permutation_type="samples") == approx(v.test.pvalue, abs=0.015)
    assert p_value() > 0.25
