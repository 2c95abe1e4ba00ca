import numpy as np
import pytest
from pytest import approx
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report

import evalkit as ek


def test_01_the_default_solver(v):
    """Today's default stops with a warning on this data"""
    with pytest.warns(ConvergenceWarning):
        LogisticRegression().fit(v.X7, v.y)


def test_02_errors_alike(v):
    """since both treat the two errors alike"""
    one, other = v.cm.counts(1), v.cm.counts(0)
    assert one.accuracy == other.accuracy and one.cost(fn=1, fp=1) == other.cost(fn=1, fp=1)
    assert one.cost(fn=2, fp=1) != other.cost(fn=2, fp=1)


def test_02_the_baseline(v):
    """because that is the share of women without diabetes"""
    assert v.always_no.accuracy == approx(np.mean(v.y == 0))
    assert v.always_no.counts().at_prevalence(0.5).accuracy == approx(0.5)


def test_03_cheating(v):
    """because it pays for cheating
    TN appears in neither"""
    s = ek.sweep(v.y, v.model.predict_proba(v.X7))
    surest, everyone = s.top(1), s.top(len(v.y))
    assert (everyone.precision + everyone.recall) / 2 > (v.precision_1 + v.recall_1) / 2
    assert everyone.f1 < v.cm.counts().f1 and surest.f1 < 0.01
    c = v.cm.counts()
    crowded = ek.Counts(c.tp, c.fn, c.fp, 100 * c.tn)
    assert crowded.f1 == c.f1 and crowded.accuracy > 0.99


def test_03_positives_to_find(v):
    """since there were positives to find"""
    assert (v.always_no.recall, v.always_no.f1) == (0, 0)
    assert np.isnan([ek.Counts(0, 0, 0, 500).recall, ek.Counts(0, 0, 0, 500).f1]).all()


def test_04_one_class_each(v):
    """This holds whenever each case has exactly one class"""
    assert "micro avg" not in classification_report(v.y, v.predicted)
    several = classification_report([[1, 1], [0, 1]], [[1, 0], [1, 1]], zero_division=0)
    assert "micro avg" in several and "accuracy" not in several


def test_04_drowning(v):
    """because its few true positives drown among the false alarms"""
    c = v.cm.counts()
    no_alarms = ek.Counts(c.tp, c.fn, 0, c.negatives)
    assert c.at_prevalence(0.01).f1 < 0.1 and no_alarms.at_prevalence(0.01).f1 == approx(
        no_alarms.f1
    )


def test_04_not_listening(v):
    """since they have all but stopped listening to class 1"""

    def averages(recall, share):
        cells = np.array([[0.894, 0.106], [1 - recall, recall]]) * [[1 - share], [share]]
        return np.array([ek.ConfusionMatrix(cells).average("f1", k) for k in ("weighted", "micro")])

    assert (averages(0.552, 0.01) > averages(0.552, 0.35)).all()
    assert (averages(1, 0.01) - averages(0, 0.01) < 0.011).all()
    assert (averages(1, 0.35) - averages(0, 0.35) > 0.3).all()


def test_04_covering_for_each_other(v):
    """averaging first lets each cover for the other"""
    even = ek.ConfusionMatrix([[3, 2], [2, 1]])  # each class's precision equals its recall
    assert v.both_ways(even).count(f"{even.average('f1'):.3f}") == 2


def test_05_overlap(v):
    """because the scores overlap"""
    assert v.s.counts.errors.min() > 0 and ek.sweep(v.y, v.scores + v.y).counts.errors.min() == 0


def test_05_what_moves_the_curve(v):
    """The curve itself moves only when the order of the scores changes"""
    worse = v.scores + np.random.default_rng(0).normal(0, 0.3, len(v.y))
    assert ek.sweep(v.y, v.scores**3).counts == v.s.counts and ek.sweep(v.y, worse).auc < v.s.auc


def test_05_dips(v):
    """it dips whenever the case that drops out is a true positive"""
    c = v.s.counts[1:]
    assert np.array_equal(np.diff(c.precision) > 0, (np.diff(c.tp) > 0) & (c.fp[1:] > 0))


def test_06_the_ranking_thrown_away(v):
    """Predictions of 0 and 1 have thrown the ranking away"""
    ranked_again = v.model.predict(v.X7) + v.scores / 1000
    assert ek.sweep(v.y, ranked_again).auc == v.s.auc > v.hard.auc


def test_07_more_negatives(v):
    """There are more negatives than positives, so accuracy cares more about FAR"""

    def most_accurate(s):
        return s.thresholds[s.counts.accuracy.argmax()]

    assert 0.5 < most_accurate(v.s) < 0.6
    assert most_accurate(v.s.at_prevalence(0.5)) == approx(v.eer.threshold, abs=0.03)


def test_07_steps(v):
    """Since the curves cross, it seems
    they step past each other without landing on the same value"""
    same_steps = np.append(np.flatnonzero(v.y == 0)[:268], np.flatnonzero(v.y == 1))
    c = ek.sweep(v.y[same_steps], v.scores[same_steps]).counts
    assert (c.far == c.frr).any() and not (v.fars == v.frrs).any()
