import math
import re

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from sklearn.metrics import class_likelihood_ratios

import evalkit as ek
from evalkit.core.registry import METRICS as ALL

METRICS = sorted({m.name for m in ALL.values() if m.needs == "counts"})

FOUR = st.tuples(*[st.integers(0, 3) | st.integers(0, 1000)] * 4)


@given(FOUR)
def test_each_shown_formula_is_what_the_code_computes(four):
    c = ek.Counts(*four)
    for metric in METRICS:
        filled = c.explain(metric).rows[1][1].replace("×", "*").replace("√", "math.sqrt")
        try:
            assert getattr(c, metric) == approx(eval(filled), abs=1e-12)
            assert c.why_undefined(metric) is None
        except ZeroDivisionError:
            ending = "undefined\nThis is 0/0: .+" if math.isnan(getattr(c, metric)) else "infinite"
            assert not math.isfinite(getattr(c, metric))
            assert re.search(ending, repr(c.explain(metric)))


@given(st.lists(FOUR, min_size=1, max_size=5))
def test_arrays_give_what_numbers_give(rows):
    together = ek.Counts(*np.array(rows).T)
    for metric in METRICS:
        apart = [getattr(ek.Counts(*row), metric) for row in rows]
        np.testing.assert_allclose(getattr(together, metric), apart, atol=1e-12)


def test_no_positive_predictions():
    c = ek.confusion_matrix([1, 1, 0], [0, 0, 0]).counts()
    assert math.isnan(c.precision) and c.f1 == 0
    assert c.why_undefined("precision") == "nothing was predicted positive"


def test_nothing_overflows():
    assert ek.ConfusionMatrix([[60000, 20000], [20000, 60000]]).counts().mcc == approx(0.5)
    assert ek.Counts(*np.full((4, 2), 200, dtype=np.uint8)).total.tolist() == [800, 800]


def test_another_prevalence_keeps_the_rates():
    c = ek.Counts(9, 1, 5, 95).at_prevalence(0.5)
    assert (c.tpr, c.fpr, c.precision, c.total) == approx((0.9, 0.05, 0.9 / 0.95, 110))


def test_displays_name_the_positive_class_and_keep_labels_as_text():
    cm = ek.confusion_matrix(["<b>", "$5$", "患病"], ["<b>", "<b>", "\x1b[2J"])
    assert "positive class: <b>" in repr(cm.counts("<b>"))
    for result in (cm, cm.report(), cm.counts("<b>")):
        assert "<b>" not in result._repr_html_() and "$5$" not in result._repr_html_()
        assert "\x1b" not in repr(result)


def test_likelihood_ratios(walkthrough):
    c = walkthrough.cm.counts()
    theirs = class_likelihood_ratios(walkthrough.y, walkthrough.predicted)
    assert (c.lr_positive, c.lr_negative) == approx(theirs)
    assert (
        ek.Counts(3, 1, 0, 5).lr_positive == ek.Counts([3], [1], [0], [5]).lr_positive[0] == np.inf
    )
