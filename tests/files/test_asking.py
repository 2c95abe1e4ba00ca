"""Without evidence the report asks, and what it is then told is believed."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from sklearn.metrics import roc_auc_score

import evalkit as ek

RNG = np.random.default_rng(0)
Y = np.arange(60) % 2
P = 1 / (1 + np.exp(1 - 2 * Y - RNG.normal(size=60)))
SAID, SURE, AUC = 1 * (P >= 0.5), np.maximum(P, 1 - P), roc_auc_score(Y, P)
AGE, IDS = RNG.integers(20, 80, 60), [f"c{i}" for i in range(60)]
TWICE = {"label": np.tile(Y, 2), "score": np.append(P, RNG.random(60))}
KINDS = np.arange(60) % 3

# The table, what its question must say, and an answer that gives the true AUC.
ASKED = {
    "Label is the prediction": ({"Won": Y, "Label": SAID, "Score": P}, "--truth", {"truth": "Won"}),
    "in another coding": (
        {"Won": np.where(Y, "True", "False"), "Label": np.where(SAID, "a", "b"), "Score": P},
        "--truth",
        {"truth": "Won"},
    ),
    "two truths": ({"label": SAID, "y_true": Y, "score": P}, "--truth", {"truth": "y_true"}),
    "the last one left": ({"id": IDS, "Won": Y, "prob": P}, r"'Won' \(0, 1\)", {"truth": "Won"}),
    "a feature named score": ({"y": Y, "credit_score": AGE, "xgb": P}, "--score", {"score": "xgb"}),
    "just a number": ({"label": Y, "size": 100 * P}, "--score", {"score": "size"}),
    "two models": ({"label": Y, "score_a": P, "score_b": P}, "--score", {"score": "score_a"}),
    "a confidence": (
        {"label": Y, "pred": SAID, "score": SURE},
        "--confidence",
        {"confidence": "score"},
    ),
    "never below a half": ({"y_true": Y, "score": 0.5 + P / 2}, "confidence", {"score": "score"}),
    "a distance": ({"y": Y, "distance": 3 - P}, "--lower-is-positive", {"lower_is_positive": True}),
    "reversed": ({"label": Y, "score": 1 - P}, "worse than guessing", {"lower_is_positive": True}),
    "the other class": ({"label": Y, "prob_no": 1 - P}, "prob_no", {"lower_is_positive": True}),
    "named for it": (
        {"label": Y, "prob_0": P},
        "--higher-is-positive",
        {"higher_is_positive": True},
    ),
    "words": ({"label": np.where(Y, "b", "a"), "score": P}, "--pos-label", {"pos_label": "b"}),
    "two models' rows": (
        {"id": IDS * 2, "tag": np.repeat(["a", "b"], 60), **TWICE},
        "--where tag=.*--group tag",
        {"where": "tag=a"},
    ),
    "without IDs": ({"model": np.repeat([1, 2], 60), **TWICE}, "--where", {"where": {"model": 1}}),
    "a grid search, with rows numbered and renumbered": (
        {"": range(120), "rowIndex": [*range(60)] * 2, "C": np.repeat([0.1, 2.5], 60), **TWICE},
        "--where C=",
        {"where": "C=0.1"},
    ),
    "a run that lacks a row": (
        pd.DataFrame({"model": np.repeat([1, 2], 60), **TWICE})[:-1],
        "--where",
        {"where": {"model": 1}},
    ),
    "0/1 marks called a score": (
        {"gold": Y, "response": SAID, "score": 1 * (Y == SAID), "x": P + 1},
        "'score'.*'response'",
        {"score": "x"},
    ),
    "a time beside the answers": ({"gold": Y, "gpt": SAID, "time": P}, "'gpt'", {"score": "time"}),
    **{
        held: ({"part": np.repeat([held, fit], 60), **TWICE}, "training", {"where": f"part={held}"})
        for fit, held in [("1_Training", "2_Testing"), ("in-sample", "out-of-sample")]
    },
    "training rows": (
        {"part": np.repeat(["test", "Train"], 60), **TWICE},
        "training rows",
        {"where": "part=test"},
    ),
}


@pytest.mark.parametrize("table, question, answer", ASKED.values(), ids=ASKED)
def test_asked_and_then_believed(table, question, answer):
    with pytest.raises(ValueError, match=question):
        ek.report(table)
    assert ek.report(table, **answer).as_dict()["models"][0]["auc"] == approx(AUC)


@pytest.mark.parametrize(
    "table, options, message",
    [
        ({"Won": Y, "Label": SAID, "Score": SURE}, {}, "^(?!.*--pred).*--truth"),
        ({"survived": Y, "class": KINDS + 1, "pred": SAID}, {}, "--truth"),
        ({"y_true": Y, "male": SAID}, {}, "--pred"),
        ({"label": Y, "confidence": SURE}, {}, "--confidence"),
        ({"y_true": Y, "y_pred": 2 * SAID - 1}, {}, "'-1'.*never '0'"),
        ({"y_true": KINDS + 1, "y_pred": KINDS}, {}, "y_pred"),
        ({"label": Y, "pred": np.where(SAID, "y", "n")}, {}, "spell them alike"),
        ({"label": Y, "pred": [None, *SAID[1:]]}, {}, "row 1.*no value"),
        ({"label": Y, "pred": P}, {"pred": "pred"}, "--score"),
        ({"label": [1, 1], "score": [0.2, 0.4]}, {}, "both classes"),
        ({"label": Y, "score": np.ma.array(P, mask=Y)}, {}, "row 2.*no value"),
        ({"label": Y, "score": P, "w": 1 - 2 * Y}, {"weight": "w"}, "row 2"),
        ({"label": Y, "score": P}, {"score": "nope"}, "'label' .*'score'"),
        ({"label": range(20_000), "pred": range(20_000)}, {}, "ID column"),
    ],
)
def test_refused(table, options, message):
    with pytest.raises(ValueError, match=message):
        ek.report(table, **options)


def test_a_stated_label_is_believed():
    table = {"label": np.where(Y, "yes", np.where(KINDS, "no", "NA")), "score": P}
    assert ek.report(table, pos_label="yes", accept_label="NA").as_dict()["n"] == 60
    blank = ek.report({"label": Y, "pred": [None, *Y[1:]]}, accept_label="").as_dict()["models"][0]
    assert (blank["accuracy"], blank["other_answers"]) == (59 / 60, {"": 1})


def test_ordinary_files_are_not_asked_about():
    for extra in [{"age": AGE}, {"male": KINDS % 2}, {"fold": KINDS}, {"model": AGE % 2}]:
        table = pd.DataFrame({"id": IDS, "y_true": Y, "score": P, **extra})
        assert ek.report(table).as_dict()["models"][0]["auc"] == approx(AUC)
    absent = {"y_true": np.take(["cat", "dog", "fox"], KINDS)}
    absent["y_pred"] = ["owl", *absent["y_true"][1:]]
    assert ek.report(absent).as_dict()["models"][0]["accuracy"] == 59 / 60


def test_open_answers_may_be_wrong_in_many_ways():
    table = {"target": IDS, "prediction": [*IDS[:50], *"abcdefghij"]}
    assert ek.report(table).as_dict()["models"][0]["accuracy"] == 50 / 60


def test_separate_tests_by_group_are_never_pooled():
    table = {"id": IDS * 2, "model": np.repeat(["a", "b"], 60), **TWICE}
    report = ek.report(table, group="model", require="auc>=0.7")
    (found,) = report.as_dict()["models"]
    assert found["auc"] is None and found["groups"][0]["auc"] == approx(AUC)
    assert [check["passed"] for check in report.as_dict()["requirements"]] == [True, False]


@pytest.mark.parametrize(
    "table, options",
    [
        ({"label": Y, "logit": P}, {}),
        ({"label": np.where(Y, "target", "nontarget"), "score": P}, {"pos_label": "target"}),
        (None, {"genuine": P[Y == 1], "impostor": P[Y == 0]}),
    ],
)
def test_not_every_score_from_0_to_1_is_a_probability(table, options):
    found = ek.report(table, **options).as_dict()["models"][0]
    assert (found["auc"], found["brier"], found["threshold"]) == (approx(AUC), None, None)
