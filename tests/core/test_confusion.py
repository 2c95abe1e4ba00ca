import math
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from sklearn import metrics

import evalkit as ek
from tests.strategies import labelled

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


@given(labelled())
def test_agrees_with_scikit_learn(case):
    y, predicted, weights = case
    cm = ek.confusion_matrix(y, predicted, np.union1d(y, predicted), weights)
    shared = {"labels": list(cm.labels), "sample_weight": weights}
    np.testing.assert_allclose(cm, metrics.confusion_matrix(y, predicted, **shared))
    assert cm.accuracy == approx(metrics.accuracy_score(y, predicted, sample_weight=weights))
    for how in ("macro", "weighted", "micro"):
        for fill in (0, 1):
            theirs = metrics.precision_recall_fscore_support(
                y, predicted, average=how, zero_division=fill, **shared
            )
            ours = [cm.average(m, how, zero_division=fill) for m in ("precision", "recall", "f1")]
            assert ours == approx(theirs[:3])
    if not math.isnan(cm.mcc):
        assert cm.mcc == approx(metrics.matthews_corrcoef(y, predicted, sample_weight=weights))
    if not math.isnan(cm.kappa):
        assert cm.kappa == approx(metrics.cohen_kappa_score(y, predicted, sample_weight=weights))
    blocks = metrics.multilabel_confusion_matrix(y, predicted, **shared)
    c = cm.per_class
    np.testing.assert_allclose(
        np.array([[c.tn, c.fp], [c.fn, c.tp]]).transpose(2, 0, 1), blocks, atol=1e-9
    )


@pytest.mark.parametrize("classes", [2, 7, 300])
def test_more_rows_than_one_block(classes):
    y, predicted = np.random.default_rng(0).integers(classes, size=(2, 400_000))
    assert np.array_equal(ek.confusion_matrix(y, predicted), metrics.confusion_matrix(y, predicted))


def test_other_two_class_metrics(walkthrough):
    y, predicted, c = walkthrough.y, walkthrough.predicted, walkthrough.cm.counts()
    assert c.fbeta(2) == approx(metrics.fbeta_score(y, predicted, beta=2))
    assert c.balanced_accuracy == approx(metrics.balanced_accuracy_score(y, predicted))


def test_macro_f1_is_not_the_f1_of_the_macros():
    cm = ek.confusion_matrix(list("aaaab"), list("abbbb"))
    assert [cm.average(m, "macro") for m in ("precision", "recall", "f1")] == approx(
        [5 / 8, 5 / 8, 2 / 5]
    )


def test_an_average_is_undefined_only_if_it_gives_weight_to_an_undefined_class():
    never_predicted = ek.confusion_matrix([0, 1], [0, 0])
    assert math.isnan(never_predicted.average("precision", "weighted"))
    assert never_predicted.average("precision", "macro", zero_division=np.nan) == 0.5
    assert "precision is undefined: nothing was predicted" in repr(never_predicted.report())
    never_present = ek.confusion_matrix([0, 0], [0, 1])
    assert math.isnan(never_present.average("recall", "macro"))
    assert never_present.average("recall", "weighted") == 0.5


def test_labels_set_the_order_and_may_add_classes():
    cm = ek.confusion_matrix(["a", "b"], ["b", "b"], labels=["c", "b", "a"])
    assert np.asarray(cm).tolist() == [[0, 0, 0], [0, 1, 0], [0, 1, 0]]
    assert np.isnan(cm.normalized("actual")[0]).all()
    assert cm.normalized("predicted")[:, 1].tolist() == [0, 0.5, 0.5]
    assert cm.most_confused() == [("a", "b", 1)]


@given(labelled())
def test_averages_over_chosen_classes(case):
    y, predicted, weights = case
    cm, chosen = ek.confusion_matrix(y, predicted, sample_weight=weights), sorted(set(y))[::-2]
    for i, how in enumerate(("macro", "weighted", "micro")):
        options = {"labels": chosen, "average": how, "zero_division": 0, "sample_weight": weights}
        theirs = metrics.f1_score(y, predicted, **options)
        assert cm.average("f1", how, 0, labels=chosen) == approx(theirs)
        assert cm.report(0, labels=chosen).averages[i, 2] == approx(theirs)


def test_memory_grows_with_the_rows_not_the_classes():
    rng = np.random.default_rng(0)
    y = rng.permutation(np.arange(50_000) % 10_000)
    said = np.where(rng.random(len(y)) < 0.7, y, rng.permutation(y))
    tracemalloc.start()
    cm = ek.confusion_matrix(y, said)
    found = cm.average("f1"), repr(cm), repr(cm.report()), cm.kappa
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found[0] == approx(metrics.f1_score(y, said, average="macro")) and peak < 40e6


@pytest.mark.parametrize("metric", ["accuracy", "specificity", "fpr", "npv", "mcc", "recall"])
def test_an_answer_that_is_no_class_is_never_a_true_negative(metric):
    y, said = ["no"] * 6 + ["yes"] * 4, ["no"] * 3 + ["?"] * 2 + ["yes"] * 4 + ["?"]
    cm = ek.confusion_matrix(y, said)
    counts = cm.counts("yes")
    assert (*counts, counts.total, counts.accuracy) == (3, 1, 1, 3, 10, cm.accuracy)
    assert getattr(counts, metric) == approx(
        ek.bootstrap(y, said, metric, pos_label="yes").estimate
    )
    assert cm.average(metric, labels=["yes"]) == approx(getattr(counts, metric))
    assert cm.outcomes("yes")[1:] == [["", "TN", "FP"], ["FN", "FN", "TP"]]
    assert ek.confusion_matrix(y, said, labels=["no", "yes", "?"]).counts("yes").tn == 5
