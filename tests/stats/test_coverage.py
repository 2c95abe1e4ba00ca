"""By seeded simulation: default 95% intervals hold the truth in hard settings, and are not wide."""

import numpy as np
import pytest
from scipy.stats import binom

import evalkit as ek
from benchmarks import coverage


@pytest.mark.parametrize("name", coverage.SETTINGS)
def test_coverage(name):
    repeats = 120 if "F1, 50" in name else 400
    assert coverage.covers(coverage.SETTINGS[name], repeats)[0] >= coverage.goal(name)


def test_the_settings_are_hard():
    assert coverage.covers(coverage.SETTINGS["AUC 0.99, 10 positives"], 400, textbook=True)[0] < 0.8


@pytest.mark.parametrize("shape", [coverage.bell, coverage.skewed])
def test_plenty_of_cases_cost_no_width(shape):
    rng, y = np.random.default_rng(0), np.repeat([0, 1], 300)
    ratios = []
    for _ in range(20):
        a, b = shape(0.85)(rng, y), shape(0.85)(rng, y)
        one, two = ek.auc_interval(y, a, method="delong"), ek.compare_auc(y, a, b, method="delong")
        ours = (
            ek.auc_interval(y, a),
            ek.bootstrap(y, a),
            ek.compare_auc(y, a, b),
            ek.compare(y, a, b),
        )
        pairs = zip(ours, (one, one, two, two), strict=True)
        ratios.append([(r.high - r.low) / (book.high - book.low) for r, book in pairs])
    assert np.abs(np.mean(ratios, axis=0) - 1).max() < 0.1


@pytest.mark.parametrize("n", [2, 5, 10, 15, 30, 100])
def test_a_rate_holds_whatever_its_true_value(n):
    rates = [ek.rate_interval(ek.Counts(k, n - k, 0, 0), "recall") for k in range(n + 1)]
    true = np.linspace(0.001, 0.999, 999)[:, None]
    holds = ([r.low for r in rates] <= true) & (true <= [r.high for r in rates])
    exact = (binom.pmf(np.arange(n + 1), n, true) * holds).sum(1)
    assert exact.min() > 0.91 and np.mean(exact >= 0.92) > 0.99 and exact.mean() > 0.95
