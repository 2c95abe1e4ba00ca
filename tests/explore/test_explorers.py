"""An error in a widget's callback never reaches nbval, so the callbacks are driven here."""

import math
import pickle
import subprocess
import sys

import numpy as np
import pytest
from pytest import approx

import evalkit as ek
from evalkit.explore.marks import Dots, Label, Line, Track
from evalkit.explore.static import static_html

ACTUAL = [1, 0, 0, 1, 0, 1, 0, 0, 1, 0]
TEN = ek.sweep(ACTUAL, [0.9, 0.2, 0.7, 0.55, 0.1, 0.3, 0.6, 0.4, 0.8, 0.15])


@pytest.fixture(scope="module")
def make(walkthrough):
    w, explore = walkthrough, ek.explore
    other = ek.sweep(w.y, w.X["glucose"] / 200)
    return {
        "threshold": lambda: explore.threshold(w.s),
        "cases": lambda: explore.cases(TEN, 0.5, ["tpr", "fpr"], "roc"),
        "pairs": lambda: explore.pairs(TEN, 0.3),
        "counts": lambda: explore.counts(w.cm.counts()),
        "averages": lambda: explore.averages(w.cm),
        "separation": explore.separation,
        "held_out": lambda: explore.held_out({1: (other, other), 2: (w.s, other)}),
        "prevalence": lambda: explore.prevalence(w.s),
        "costs": lambda: explore.costs(w.s),
        "confidence": lambda: explore.confidence(w.y, w.scores),
        "sample_size": explore.sample_size,
        "one_against_rest": lambda: explore.one_against_rest(
            ek.ConfusionMatrix([[5, 1, 1], [2, 4, 1], [0, 3, 3]])
        ),
        "label_thresholds": lambda: explore.label_thresholds(
            np.column_stack([w.y, 1 - w.y]), np.column_stack([w.scores, 1 - w.scores]), "ab"
        ),
        "far_target": lambda: explore.far_target(w.s, other),
        "groups": lambda: explore.groups({"a": w.s, "b": other}),
        "repeats": lambda: explore.repeats([-4, 0, 2, 0, 6, -2, 0, 2, 4], "lead", observed=4),
        "noisy_labels": explore.noisy_labels,
        "judge": lambda: explore.judge(0.9, 0.2),
        "shift": lambda: explore.shift(w.y, w.scores, old=268 / 768),
        "net_benefit": lambda: explore.net_benefit(w.s),
        "abstain": lambda: explore.abstain([0.3, 0.6, 0.6, 0.7, 0.9], [1, 0, 1, 0, 0]),
    }


def shown(widget):
    """The readout's first row, by column."""
    return dict(zip(widget.frame.readout.header, widget.frame.readout.rows[0], strict=True))


@pytest.mark.parametrize("name", ek.explore.__all__)
def test_every_control_redraws_and_leaves_no_trace(make, name):
    widget = make[name]()
    start = widget.frame.layers()
    for control in widget.scene.controls:
        for value in {control.values[0], control.values[-1]} - {control.start}:
            widget.controls[control.name].value = value
            assert widget.frame.layers() != start
        widget.controls[control.name].value = control.start
        assert widget.frame.layers() == start
    assert widget.scene.still()[0].startswith(b"\x89PNG") and len(widget.scene.description) > 40


MOVE_WITH_NUMPY_ALONE = """
import pickle, sys
sys.modules.update(dict.fromkeys(["matplotlib", "scipy", "pandas", "sklearn", "ipywidgets"]))
scenes = pickle.load(sys.stdin.buffer)
frames = [s.frame(**{s.controls[0].name: s.controls[0].values[0]}).layers() for s in scenes]
pickle.dump(frames, sys.stdout.buffer)
"""


def test_a_scene_that_is_set_up_needs_only_numpy(make):
    scenes = [maker().scene for maker in make.values()]
    frames = [s.frame(**{s.controls[0].name: s.controls[0].values[0]}).layers() for s in scenes]
    command = [sys.executable, "-c", MOVE_WITH_NUMPY_ALONE]
    assert pickle.loads(subprocess.check_output(command, input=pickle.dumps(scenes))) == frames


@pytest.mark.parametrize(
    "name, settings, expected",
    [
        ("threshold", {"threshold": 0.3}, {"TP": "222", "FP": "160", "FAR": "0.320"}),
        ("threshold", {"positive": 0}, {"TP": "447", "FN": "53", "precision": "0.788"}),
        ("cases", {"threshold": 0.3}, {"TP": "4", "FP": "3", "FPR": "0.500"}),
        ("pairs", {"score": 0.4}, {"pairs in order": "19.5 of 24", "AUC": "0.812"}),
        ("pairs", {"score": 0.75}, {"pairs in order": "22 of 24", "AUC": "0.917"}),
        ("prevalence", {"threshold": 0.3}, {"recall": "0.828", "FPR": "0.320"}),
        ("counts", {"tp": 0, "fp": 0}, {"precision": "undefined", "F1": "0.000"}),
        ("averages", {"metric": "recall", "percent": 50}, {"macro": "0.723", "micro": "0.723"}),
        ("separation", {"gap": 2.0}, {"AUC": "0.921", "EER": "0.159"}),
        ("held_out", {"value": 2}, {"training rows": "0.836", "held-out rows": "0.788"}),
        ("prevalence", {"percent": 50}, {"recall": "0.552", "precision": "0.839"}),
        ("confidence", {"boldness": 1}, {"AUC": "0.836", "Brier": "0.156"}),
        ("one_against_rest", {"label": 1}, {"TP": "4", "FN": "3", "FP": "4", "TN": "9"}),
        ("label_thresholds", {"first": 0.3}, {"TP": "222", "FP": "160"}),
        ("far_target", {"percent": 10}, {"FP": "50"}),
        ("groups", {"first": 0.3}, {"recall": "0.828", "FPR": "0.320"}),
        ("repeats", {"repeats": 9}, {"as far from 0 as ours": "3 of 9", "mean": "0.889"}),
        ("noisy_labels", {"raters": 3}, {"labels wrong": "0.028", "perfect": "0.972"}),
        ("judge", {"percent": 20}, {"": "raw", "contain the truth": "0 of 15"}),
        ("shift", {"percent": 5}, {"": "unchanged", "AUC": "0.836"}),
        ("net_benefit", {"threshold": 0.5}, {"model": "0.124", "everyone": "-0.302"}),
        ("abstain", {"threshold": 0.6}, {"wrong": "1", "coverage": "0.800", "risk": "0.250"}),
        ("abstain", {"threshold": 1.0}, {"answered": "0", "risk": "undefined"}),
    ],
)
def test_readouts(make, name, settings, expected):
    widget = make[name]()
    for control, value in settings.items():
        widget.controls[control].value = value
    assert expected.items() <= shown(widget).items()


@pytest.mark.parametrize("name", ek.explore.__all__)
def test_a_handle_is_where_its_track_says(make, name):
    scene = make[name]().scene
    for control in scene.controls:
        for place in range(0, len(control.values), 7):
            frame = scene.frame(**{control.name: control.values[place]})
            for marks in (frame.marks.get(key, []) for key in frame.panels):
                tracks = {mark.control: mark for mark in marks if isinstance(mark, Track)}
                for dot in (m for m in marks if isinstance(m, Dots) and m.grips == control.name):
                    x, y = np.broadcast_arrays(tracks[dot.grips].x, tracks[dot.grips].y)
                    assert len(x) == len(control.values)
                    assert (x[place], y[place]) == approx((dot.x, dot.y), nan_ok=True)


@pytest.mark.parametrize("s", [TEN, TEN.flipped()])
def test_each_case_is_a_dot_of_its_outcome(s):
    scene = ek.explore.cases(s, metrics=["accuracy"]).scene
    for threshold in (0, 0.3, 0.55, 0.56, 1):
        marks = scene.frame(threshold=threshold).marks["cases0"]
        dots = {m.outcome: len(m.x) for m in marks if isinstance(m, Dots) and m.outcome}
        assert [dots[name] for name in ("TP", "FN", "FP", "TN")] == list(s.at(threshold))


@pytest.mark.parametrize("threshold, classes", [(0, ["1"]), (0.5, ["0", "1"]), (1, ["0"])])
def test_no_heading_stands_over_the_other_sides_cases(threshold, classes):
    marks = ek.explore.cases(TEN).scene.frame(threshold=threshold).marks["cases0"]
    texts = [m.text for m in marks if isinstance(m, Label)]
    assert [text[-1] for text in texts if text.startswith("predicted")] == classes


def test_the_curve_is_drawn_as_far_as_the_threshold(make):
    drawn = make["cases"]().scene.frame(threshold=0.7).marks["roc"][0]
    assert drawn.x == approx([0, 0, 0, 1 / 6]) and drawn.y == approx([0, 0.25, 0.5, 0.5])


def test_the_pairs_that_changed_are_marked(make):
    scene = make["pairs"]().scene
    for score, changed in [(0.3, 0), (0.5, 1), (1, 3), (0, 3)]:
        marks = scene.frame(score=score).marks["pairs"]
        assert sum(isinstance(m, Line) and m.width > 2 for m in marks) == changed


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: ek.explore.cases(ek.sweep(ACTUAL * 3, range(30))), "at most 20"),
        (lambda: ek.explore.cases(TEN, metrics=["f1"]), "not a fraction"),
        (lambda: ek.explore.cases(TEN, curve="pr"), "far_frr"),
        (lambda: ek.explore.pairs(TEN, 0.31), "No case"),
        (lambda: ek.explore.pairs(TEN.flipped(), 0.3), "higher scores"),
    ],
)
def test_the_small_explorers_refuse_what_they_cannot_draw(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_the_threshold_picture_moves_with_its_numbers(make):
    scene = make["threshold"]().scene
    marks = [mark for panel in scene.frame(threshold=0.3).marks.values() for mark in panel]
    dots = [(mark.x, mark.y) for mark in marks if isinstance(mark, Dots)]
    assert approx((160 / 500, 222 / 268)) in dots and approx((0.3, 46 / 268)) in dots
    assert ">46</text>" in "".join(scene.frame(threshold=0.3).layers())


@pytest.mark.parametrize(
    "scores",
    [
        [5, 5, 5, 5],
        [-math.inf, 0, 1, math.inf],
        [1e-9, 3e-9, 2e-9, 4e-9],
        np.array([1, 200, 3, 255], "uint8"),
    ],
)
@pytest.mark.parametrize("lower", [False, True])
def test_the_slider_covers_any_scores(scores, lower):
    s = ek.sweep([0, 0, 1, 1], scores, lower_is_positive=lower)
    steps = ek.explore.threshold(s).scene.controls[0].values
    finite = [x for x in scores if math.isfinite(x)]
    assert steps[0] <= min(finite) and max(finite) <= steps[-1] and 20 < len(steps) < 200


@pytest.mark.parametrize(
    "top, wrong, message",
    [
        ([0.5, 0.6], [True], "one value of each"),
        ([[0.4, 0.6]], [[0, 1]], "one value of each"),
        ([0.5, 60], [0, 1], "probabilities"),
        ([0.5, math.nan], [0, 1], "probabilities"),
        ([True, False], [0.5, 0.6], "True or False"),
    ],
)
def test_abstain_refuses_other_inputs(top, wrong, message):
    with pytest.raises(ValueError, match=message):
        ek.explore.abstain(top, wrong)


def test_abstain_draws_a_model_with_no_errors():
    widget = ek.explore.abstain(np.float32([0.7, 0.7]), [False, False])
    widget.controls["threshold"].value = 0.7
    assert {"coverage": "1.000", "risk": "0.000"}.items() <= shown(widget).items()


def test_a_label_stays_text_on_a_static_page():
    s = ek.sweep(["<b>", "</script>"], [0.2, 0.7], pos_label="</script>")
    page = static_html(ek.explore.threshold(s).scene)
    assert page.count("</script>") == 1 and "<b>" not in page.partition("<script>")[0]


def test_a_starting_threshold_is_used_exactly():
    s = ek.sweep([0, 1, 0, 1], [0.1, 0.168, 0.3, 0.9])
    for widget in (ek.explore.threshold(s, 0.167), ek.explore.groups({"a": s, "b": s}, 0.167)):
        control = widget.scene.controls[0]
        assert control.start == 0.167 and 0.167 in control.values


def test_a_metric_that_is_not_taught_yet_can_be_left_out():
    y, p = [0, 1, 0, 1], [0.1, 0.4, 0.6, 0.9]
    for shown in (True, False):
        assert ("EER" in repr(ek.explore.separation(eer=shown).scene.frame().readout)) == shown
        assert (
            "ECE" in repr(ek.explore.confidence(y, p, ece=shown).scene.frame().readout)
        ) == shown


def test_costs_starts_at_the_callers_price():
    s = ek.sweep([0, 1, 0, 1], [0.1, 0.2, 0.3, 0.9])
    assert "an FN costs 6 " in repr(ek.explore.costs(s, 6).scene.frame().readout)
    for price in (0, -1, float("inf"), float("nan")):
        with pytest.raises(ValueError, match="price"):
            ek.explore.costs(s, price)


def test_net_benefit_without_the_hull_shows_the_counts_that_it_uses():
    s = ek.sweep([0, 0, 1, 1], [0.1, 0.4, 0.3, 0.9])
    frame = ek.explore.net_benefit(s, hull=False).scene.frame(threshold=0.2)
    assert list(frame.panels) == ["benefit", "cells"]
    assert list(map(float, frame.readout.rows[0][1:])) == approx([1.75 / 4, 1.5 / 4, 0], abs=0.001)
