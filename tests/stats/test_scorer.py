import pickle

import numpy as np
import pytest
from pytest import approx
from sklearn import metrics
from sklearn.datasets import load_iris
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import TunedThresholdClassifierCV, cross_val_score, cross_validate
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

import evalkit as ek

X, Y = ek.datasets.diabetes()
MODEL = make_pipeline(StandardScaler(), LogisticRegression())


@pytest.mark.parametrize(
    "ours, theirs",
    [
        ("auc", "roc_auc"),
        ("average_precision", "average_precision"),
        ("brier", "neg_brier_score"),
        ("log_loss", "neg_log_loss"),
        ("mcc", "matthews_corrcoef"),
        ("sensitivity", "recall"),
        ("macro_f1", "f1_macro"),
        ("balanced_accuracy", "balanced_accuracy"),
    ],
)
def test_agrees_with_scikit_learn(ours, theirs):
    scorer = pickle.loads(pickle.dumps(ek.scorer(ours)))
    found = cross_val_score(MODEL, X, Y, scoring=scorer, cv=2)
    assert found == approx(cross_val_score(MODEL, X, Y, scoring=theirs, cv=2))


@pytest.mark.parametrize(
    "ours, theirs",
    [("auc", "roc_auc_ovr"), ("mcc", "matthews_corrcoef"), ("log_loss", "neg_log_loss")]
    + [(name, name) for name in ("accuracy", "f1_weighted")],
)
def test_many_classes(ours, theirs):
    flowers, kinds = load_iris(return_X_y=True)
    model = LogisticRegression().fit(flowers[:, :2], kinds)
    found = ek.scorer(ours)(model, flowers[:, :2], kinds)
    assert found == approx(metrics.get_scorer(theirs)(model, flowers[:, :2], kinds))


@pytest.mark.parametrize("learner", [LogisticRegression(), LinearSVC()])
@pytest.mark.parametrize("sick, well", [("diabetic", "healthy"), ("yes", "no")])
def test_sign_and_positive_class(learner, sick, well):
    y = np.where(Y, sick, well)
    model = make_pipeline(StandardScaler(), learner).fit(X, y)
    s = ek.sweep(y, model.decision_function(X), sick, lower_is_positive=sick < well)
    assert ek.scorer("eer", sick)(model, X, y) == approx(-s.eer().rate)
    assert ek.scorer("AP", sick)(model, X, y) == approx(s.average_precision)
    missed = 1 - metrics.recall_score(y, model.predict(X), pos_label=sick)
    assert ek.scorer("fnr", sick)(model, X, y) == approx(-missed)


def test_an_undefined_score_cannot_win():
    assert ek.scorer("precision")(DummyClassifier().fit(X, Y), X, Y) == 0
    ours, theirs = (
        TunedThresholdClassifierCV(MODEL, scoring=scoring).fit(X, Y)
        for scoring in (ek.scorer("mcc"), "matthews_corrcoef")
    )
    assert ours.best_threshold_ == approx(theirs.best_threshold_)
    assert 0.2 < ours.predict(X).mean() < 0.5


@pytest.mark.parametrize("name", ["prevalence", "lr_positive", "nope"])
def test_refused(name):
    with pytest.raises(ValueError, match=r"cannot be a scorer|No metric"):
        ek.scorer(name)


def test_beside_other_scorers_each_keeps_its_own_class():
    y = np.where(Y, "fraud", "ok")
    scoring = {"loss": "neg_log_loss", "ap": ek.scorer("AP", "fraud"), "ok": ek.scorer("AP", "ok")}
    together = cross_validate(MODEL, X, y, scoring=scoring, cv=2)
    for name, scorer in scoring.items():
        assert together[f"test_{name}"] == approx(
            cross_val_score(MODEL, X, y, scoring=scorer, cv=2)
        )


def test_a_fold_of_one_class():
    assert ek.scorer("macro_f1")(DummyClassifier().fit(X, Y), X[Y == 0], Y[Y == 0]) == 1
