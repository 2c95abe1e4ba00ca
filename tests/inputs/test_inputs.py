"""Inputs that have tripped other libraries, and others of the same kinds."""

import math
from decimal import Decimal

import numpy as np
import pandas as pd
import polars as pl
import pytest
from pytest import approx

import evalkit as ek

Y, INF = [0, 0, 1, 1], math.inf
SCORES = [0.1, 0.6, 0.4, 0.9]


@pytest.mark.parametrize(
    "y, scores, auc",
    [
        (Y, [1, 2, 2, 3], 7 / 8),
        ([1, 0, 0, 0, 0], [0.3] * 5, 1 / 2),
        ([0, 1], [1, 1 + 2**-40], 1),
        ([0, 1], [2**53, 2**53 + 1], 1),
        ([0, 1], np.array([2**64 - 2, 2**64 - 1], dtype=np.uint64), 1),
        ([0, 1], pd.Series([2**53, 2**53 + 1], dtype=object), 1),
        (Y, [-INF, 0, 1, INF], 1),
        (Y, [-0.0, -1, 0.0, 2], 7 / 8),
        (Y, np.array(SCORES)[:, None], 3 / 4),
        (Y, np.column_stack([1 - np.array(SCORES), SCORES]), 3 / 4),
        (Y, [Decimal(str(x)) for x in SCORES], 3 / 4),
        (Y, np.array(SCORES, dtype=np.float16), 3 / 4),
    ],
)
def test_auc_of_awkward_scores(y, scores, auc):
    s = ek.sweep(y, scores)
    assert s.auc == auc
    assert np.trapezoid(s.counts.tpr, s.counts.fpr) == auc
    assert all(s.at(t) == s.counts[i] for i, t in enumerate(s.thresholds) if t == t)


def test_constant_scores():
    assert ek.sweep([1, 0, 0, 0, 0], [0.3] * 5).average_precision == approx(1 / 5)


def test_two_columns_follow_the_positive_class():
    table = np.column_stack([1 - np.array(SCORES), SCORES])
    assert ek.sweep(["a", "a", "b", "b"], table, pos_label="a").auc == 3 / 4


@pytest.mark.parametrize("dtype", ["uint8", "int8", "uint64", "float32"])
def test_distances(dtype):
    s = ek.sweep(Y, np.array([9, 7, 0, 2], dtype=dtype), lower_is_positive=True)
    assert s.auc == 1
    assert s.thresholds.tolist() == [-INF, 0, 2, 7, 9]
    assert [s.at(t).accepted for t in (-1, 0, 1.9, 2, 7.5, 1e30, INF)] == [0, 1, 1, 2, 3, 4, 4]


@pytest.mark.parametrize("dtype", ["float32", "float16"])
@pytest.mark.parametrize("lower", [False, True])
def test_a_threshold_is_rounded_as_the_scores_were(dtype, lower):
    scores = np.array([0.1, 0.2, 0.7, 0.9], dtype=dtype)  # float32(0.7) is just below 0.7
    s = ek.sweep(Y, scores, lower_is_positive=lower)
    for t in (0.1, 0.2, 0.7, 0.9):
        expected = (scores <= t if lower else scores >= t).sum()
        assert s.at(t).accepted == s.at([t])[0].accepted == expected
        found = ek.bootstrap(Y, scores, "selection_rate", 9, threshold=t, lower_is_positive=lower)
        assert found.estimate == expected / 4


@pytest.mark.parametrize("call", [ek.sweep, ek.calibration, ek.bootstrap, ek.multiclass_auc])
def test_two_models_are_not_one_models_probabilities(call):
    with pytest.raises(ValueError, match="do not add up to 1"):
        call(Y, pd.DataFrame({"logistic": SCORES, "tree": [0.2, 0.2, 0.7, 0.7]}))


def test_only_nan_rejects_an_infinite_score():
    assert math.isnan(ek.sweep(Y, [0, 1, 2, INF]).thresholds[0])


@pytest.mark.parametrize(
    "column",
    [
        list,
        tuple,
        np.array,
        pd.Series,
        pl.Series,
        pd.Categorical,
        lambda v: pd.Series(v).convert_dtypes(),
        lambda v: pd.DataFrame({"x": v}),
    ],
)
@pytest.mark.parametrize("no, yes", [(0, 1), (False, True), (0.0, 1.0), (-1, 1), ("n", "y")])
def test_every_kind_of_column(column, no, yes):
    y, predicted = column([no, no, yes, yes]), column([no, yes, yes, yes])
    assert np.asarray(ek.confusion_matrix(y, predicted)).tolist() == [[1, 1], [0, 2]]
    assert ek.sweep(y, column(SCORES), pos_label=yes).auc == 3 / 4


def test_one_class_of_a_known_pair():
    assert np.asarray(ek.confusion_matrix([1, 1], [1, 1])).tolist() == [[0, 0], [0, 2]]


@pytest.mark.parametrize("same", [[1.0, 0.0, 1.0], [True, False, True], np.array([1.0, 0, 1])])
def test_equal_labels_of_other_types(same):
    assert ek.confusion_matrix([1, 0, 1], same).accuracy == 1


def test_float32_weights_are_summed_wide():
    weights = np.array([2**24, 1], dtype=np.float32)
    assert ek.confusion_matrix([1, 1], [1, 1], sample_weight=weights).counts().tp == 16777217


def test_a_case_of_weight_zero_plays_no_part():
    s = ek.sweep([0, 1, 0], [3, 2, 1], sample_weight=[0, 1, 1])
    assert s.average_precision == 1
    assert s.thresholds.tolist() == [INF, 2, 1]


@pytest.mark.parametrize(
    "y, scores", [(Y, [0, 1, 1, 1]), ([-1, 1, 1], [-1, 1, -1]), (Y, [False, True] * 2)]
)
def test_hard_predictions_warn_at_the_callers_line(y, scores):
    with pytest.warns(UserWarning, match="predict_proba") as warned:
        ek.sweep(y, scores)
    assert warned[0].filename == __file__


SHUFFLED = pd.Series(Y), pd.Series([1, 1, 0, 0], index=[3, 2, 1, 0])


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: ek.sweep(Y, [1, 2, np.nan, 3]), "scores.*position 2"),
        (lambda: ek.sweep(Y, [1, np.nan, 2, 3], sample_weight=[1, 0, 1, 1]), "position 1"),
        (lambda: ek.sweep(Y, [1, None, 2, 3]), "scores.*position 1"),
        (lambda: ek.sweep(Y, pl.Series([1.0, None, 2, 3])), "position 1"),
        (lambda: ek.sweep(Y, np.ma.array(SCORES, mask=[0, 0, 0, 1])), "position 3"),
        (lambda: ek.sweep(Y, ["1", "2", "3", "4"]), "not a number"),
        (lambda: ek.sweep(Y, [0.5, 2**53 + 1, 2**53, 1]), "rounded"),
        (lambda: ek.sweep([0, None, 1, 1], SCORES), "y_true.*position 1"),
        (lambda: ek.sweep(["a", "b", np.nan, "a"], SCORES, "a"), "position 2"),
        (lambda: ek.sweep(pd.Series([True, pd.NA, False, True]), SCORES), "position 1"),
        (lambda: ek.sweep(Y, SCORES, sample_weight=[1, 1, -1, 1]), "sample_weight.*position 2"),
        (lambda: ek.sweep(Y, SCORES, sample_weight=[1, INF, 1, 1]), "position 1"),
        (lambda: ek.sweep(Y, SCORES, sample_weight=[0, 0, 1, 1]), "no negative"),
        (lambda: ek.sweep(Y, SCORES[:3]), "4 cases.*3"),
        (lambda: ek.sweep([], []), "empty"),
        (lambda: ek.sweep(None, SCORES), "y_true"),
        (lambda: ek.sweep([1, 1], [0.2, 0.3]), "both classes"),
        (lambda: ek.sweep(["fraud", "ok"], [0.2, 0.3]), "'fraud', 'ok'"),
        (lambda: ek.sweep([1, 2], [0.2, 0.3]), "1, 2"),
        (lambda: ek.sweep(Y, SCORES, pos_label="1"), "pos_label"),
        (lambda: ek.sweep(Y, np.ones((4, 3))), "3 columns"),
        (lambda: ek.sweep(Y, SCORES).at(np.nan), "threshold"),
        (lambda: ek.sweep(*SHUFFLED), "another order"),
        (lambda: ek.confusion_matrix(*SHUFFLED), "another order"),
        (lambda: ek.confusion_matrix(["1", "0"], [1, 0]), "different types"),
        (lambda: ek.confusion_matrix(["1", 0], ["1", "0"]), "different types"),
        (lambda: ek.confusion_matrix(Y, SCORES), "y_pred.*looks like a score"),
        (lambda: ek.confusion_matrix(Y, np.array(SCORES)), "y_pred.*looks like a score"),
        (lambda: ek.confusion_matrix([0, 1, 2], [0, 1, 1], labels=[0, 1]), "leaves out 2"),
        (lambda: ek.confusion_matrix(Y, Y, labels=[0, 1, 1]), "more than once"),
        (lambda: ek.confusion_matrix(*[np.arange(100_000)] * 2), "ID column"),
        (lambda: ek.confusion_matrix(["a", "b"], ["a", "b"]).counts(), "'a', 'b'"),
        (lambda: ek.ConfusionMatrix([[1, 2, 3], [4, 5, 6]]), "shape"),
        (lambda: ek.ConfusionMatrix([[1, -2], [4, 5]]), "at least 0"),
        (lambda: ek.Counts(1, -1, 0, 0), "fn"),
    ],
)
def test_refused(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_series_with_unrelated_indexes_match_by_position():
    assert ek.confusion_matrix(pd.Series(Y, index=[9, 4, 7, 0]), pd.Series(Y)).accuracy == 1


def test_inputs_are_unchanged_and_results_are_locked():
    y, scores, weights = np.array([1, 0, 1, 0], dtype=bool), np.array(SCORES), np.ones(4)
    s, cm = ek.sweep(y, scores, sample_weight=weights), ek.confusion_matrix(y, y)
    assert scores.tolist() == SCORES and y.flags.writeable and weights.flags.writeable
    for array in (s.thresholds, s.counts.tp, s.counts.support, cm.cells, cm.per_class.tp):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 5
    for result, name in [(s, "auc"), (cm, "labels"), (cm.counts(), "tp")]:
        with pytest.raises(AttributeError):
            setattr(result, name, 1)


def test_names_on_a_table_are_not_ignored():
    table = pd.DataFrame({"spam": SCORES, "ham": 1 - np.array(SCORES)})
    assert ek.sweep(["ham", "ham", "spam", "spam"], table, "spam").auc == 3 / 4
    assert (
        ek.multiclass_auc(list("abc"), pd.DataFrame(np.eye(3)[::-1], columns=list("cba"))).macro
        == 1
    )
    assert ek.ConfusionMatrix(
        pd.crosstab(pd.Series(list("aab")), pd.Series(list("abb")))
    ).labels == ("a", "b")
    with pytest.raises(ValueError, match="different labels"):
        ek.ConfusionMatrix(pd.crosstab(pd.Series(list("aab")), pd.Series(list("aac"))))


@pytest.mark.parametrize(
    "column",
    [
        lambda v: np.array(v, object),
        pd.Series,
        pl.Series,
        pd.Categorical,
        lambda v: pd.Series(v, dtype="string"),
    ],
)
def test_long_text_columns_hide_no_rare_or_missing_label(column):
    words = ["no", "yes", "yes"] * 3000
    assert ek.confusion_matrix(column(words), np.array(words)).cells.tolist() == [
        [3000, 0],
        [0, 6000],
    ]
    words[4001] = "rare"
    assert ek.confusion_matrix(column(words), words).counts("rare").tp == 1
    words[4001] = None
    with pytest.raises(ValueError, match="position 4001"):
        ek.confusion_matrix(column(words), ["no"] * 9000)
