from itertools import combinations

import numpy as np
import pandas as pd
from pytest import approx
from scipy.stats import norm, sem

import evalkit as ek


def test_18_unreadable_answers(v):
    """are not false positives, but they are not true negatives either
    Our rule reads the nine most common answers
    The feeling prompt gave over a hundred different answers"""
    shown = ek.compare(v.label, v.yes_no, v.sentiment, "specificity", pos_label="complaint")
    assert shown.a == approx(645 / (20 + 645 + 9))
    counts = v.reviews["feeling"].str.lower().value_counts()
    assert set(counts.index[:9]) == {*v.happy, *v.unhappy} and len(counts) > 100


def test_18_bias(v, rng):
    """It does not shrink when you add more cases
    A raw rate is right only if the judge makes equally many false positives and false negatives"""
    for predicted in (v.yes_no, v.sentiment):
        said, actual = predicted == "complaint", v.label.to_numpy() == "complaint"
        bias = said.mean() - actual.mean()
        assert bias == approx(np.mean(said & ~actual) - np.mean(~said & actual))
        for size in (100, 10_000):
            rows = rng.integers(len(said), size=(200, size))
            assert said[rows].mean() - actual[rows].mean() == approx(bias, abs=0.01)


def test_18_the_ranking_survives_the_groups(v):
    """Intervals that include this effect are wider. Here the conclusions stay the same"""
    unclear = []
    for a, b in combinations(v.judges, 2):
        difference = v.right[a] - v.right[b]
        sums = (difference - difference.mean()).groupby(v.reviews["document"]).sum()
        by_review = sums.std() * np.sqrt(len(sums)) / len(difference)
        assert by_review > difference.sem()
        is_clear = [abs(difference.mean()) > 2.64 * one for one in (by_review, difference.sem())]
        assert is_clear[0] == is_clear[1]
        unclear += [] if is_clear[0] else [(a, b)]
    assert unclear == [("yes/no", "sentiment"), ("feeling", "baseline")]


def test_18_the_table_of_margins(rng):
    """With these margins, all the intervals are right together at least 95% of the time
    we may easily find a difference that is not real
    it divides the 5% of misses among the pairs"""
    for judges, margin in {3: 2.39, 4: 2.64, 5: 2.81}.items():
        pairs = list(combinations(range(judges), 2))
        assert norm.isf(0.05 / len(pairs) / 2) == approx(margin, abs=0.005)
        right = (rng.random((judges, 2000, 300)) < 0.8).astype(int)  # equally good judges
        differences = (right[a] - right[b] for a, b in pairs)
        largest = np.max([abs(one.mean(1)) / sem(one, axis=1) for one in differences], axis=0)
        assert np.mean(largest > margin) < 0.055 < 0.09 < np.mean(largest > 2)


def test_18_runs(rng):
    """A hard sentence is hard in every run, so its runs are not independent
    That is much too small"""
    for chances, is_too_small in [([1, 0.6, 0], True), ([0.53], False)]:
        tests = rng.random((2000, 30, 5)) < rng.choice(chances, (2000, 30, 1))
        true = tests.mean(axis=(1, 2)).std()
        assert sem(tests.mean(axis=2), axis=1).mean() == approx(true, rel=0.1)
        assert (sem(tests.reshape(2000, -1), axis=1).mean() < 0.7 * true) == is_too_small


def test_18_the_command(v):
    """`evalkit report` can rank models from a file of answers"""
    once = v.right.assign(snippet=v.reviews["snippet"])
    once = once.melt("snippet", var_name="prompt", value_name="right")
    thrice = pd.concat([once.assign(run=run) for run in (1, 2, 3)])
    text = str(ek.report(thrice, correct="right", model="prompt", id="snippet", repeat="run"))
    assert "allowing for 6 comparisons" in " ".join(text.split())
    row = next(line for line in text.splitlines() if line.startswith("yes/no minus sentiment"))
    low, _, high = row.split()[5:8]
    assert (float(high) - float(low)) / 2 == approx(0.042, abs=0.004)
