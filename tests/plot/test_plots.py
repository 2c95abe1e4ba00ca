"""nbval cannot see pictures, so these check the data behind each one."""

import io
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from pytest import approx
from sklearn import metrics
from sklearn.calibration import calibration_curve

import evalkit as ek
from evalkit.plot.text import font_with

TEN = ek.sweep([1] * 4 + [0] * 6, [0.9, 0.8, 0.55, 0.3, 0.7, 0.6, 0.4, 0.2, 0.15, 0.1])


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


def texts(ax):
    return [text.get_text() for text in ax.texts]


def test_roc(walkthrough):
    w, given = walkthrough, plt.subplots()[1]
    assert ek.plot.roc(w.s, given, threshold=0.5, eer=True) is given
    curve, mark, eer = given.lines[:3]
    np.testing.assert_allclose(
        curve.get_data(), metrics.roc_curve(w.y, w.scores, drop_intermediate=False)[:2]
    )
    assert mark.get_xydata()[0] == approx([53 / 500, 148 / 268])
    assert eer.get_xydata()[0] == approx([0.228, 0.772])
    assert "positive: 1" in given.get_title("left")


def test_pr_is_the_steps_whose_area_is_average_precision(walkthrough):
    curve, guessing = ek.plot.pr(walkthrough.s).lines
    x, y = curve.get_data()
    assert curve.get_drawstyle() == "steps-pre"
    assert np.diff(x) @ y[1:] == approx(
        metrics.average_precision_score(walkthrough.y, walkthrough.scores)
    )
    assert guessing.get_ydata()[0] == approx(268 / 768)


def test_det(walkthrough):
    drawn = {tuple(point) for point in ek.plot.det(walkthrough.s).lines[0].get_xydata().round(9)}
    far, frr, _ = metrics.det_curve(walkthrough.y, walkthrough.scores)
    assert set(zip(far.round(9), frr.round(9), strict=True)) <= drawn


@pytest.mark.parametrize("s", [TEN, TEN.flipped()], ids=["higher", "lower"])
def test_threshold_plots_show_the_right_value_between_scores(s):
    lines = [*ek.plot.far_frr(s).lines[:2], ek.plot.metrics(s, ["f1"]).lines[0]]
    lines.append(ek.plot.cost(s, fn=5, fp=1).lines[0])
    for line, value in zip(
        lines, ["c.far", "c.frr", "c.f1", "(5 * c.fn + c.fp) / 10"], strict=True
    ):
        x, y = line.get_data()
        assert line.get_drawstyle() == "steps-post"
        assert y[:-1] == approx(eval(value, {"c": s.at((x[:-1] + x[1:]) / 2)}))


@pytest.mark.parametrize("flip", [False, True])
def test_histogram_areas_are_the_four_rates(walkthrough, flip):
    s = walkthrough.s.flipped() if flip else walkthrough.s
    c, areas = s.at(0.4), {}
    for piece in ek.plot.scores(s, threshold=0.4).patches:
        x, y = piece.get_xy().T
        areas[piece.get_gid()] = abs(np.trapezoid(y, x)) * 25
    assert areas == approx({"TP": c.tpr, "FN": c.frr, "FP": c.fpr, "TN": c.specificity})


def test_cases_and_pairs():
    named = {t.get_position()[0]: t.get_text() for t in ek.plot.cases(TEN, threshold=0.55).texts}
    assert [named[score] for score in (0.55, 0.3, 0.6, 0.4)] == ["TP", "FN", "FP", "TN"]
    assert texts(ek.plot.pairs(TEN)).count("1") == 19


def test_confusion(walkthrough):
    cm = walkthrough.cm
    assert texts(ek.plot.confusion(cm)) == ["TN\n447", "FP\n53", "FN\n120", "TP\n148"]
    assert texts(ek.plot.confusion(cm, pos_label=0, normalize="actual")) == [
        "TP\n89",
        "FN\n11",
        "FP\n45",
        "TN\n55",
    ]


def test_thirty_classes_stay_readable():
    cells = np.random.default_rng(0).integers(0, 30, (30, 30)) + 300 * np.eye(30, dtype=int)
    ax = ek.plot.confusion(ek.ConfusionMatrix(cells, [f"species {i}" for i in range(30)]))
    ax.figure.canvas.draw()
    for group in (ax.get_xticklabels(), ax.get_yticklabels(), ax.texts[:60]):
        boxes = [text.get_window_extent() for text in group]
        assert len(boxes) >= 30 and all(box.count_overlaps(boxes) == 1 for box in boxes)


def test_reliability(walkthrough):
    x, y = (
        ek.plot.reliability(ek.calibration(walkthrough.y, walkthrough.scores)).lines[0].get_data()
    )
    np.testing.assert_allclose(
        [y, x], calibration_curve(walkthrough.y, walkthrough.scores, n_bins=10, strategy="uniform")
    )


def test_summaries_and_images():
    interval = ek.wilson(6, 10)
    span, dot = ek.plot.intervals({"a": interval}).lines
    assert [*span.get_xdata(), *dot.get_xdata()] == [interval.low, interval.high, 0.6]
    dots, mean = ek.plot.spread({"a": [1, 2, 6]}).collections
    assert dots.get_offsets()[:, 0].tolist() == [1, 2, 6] and mean.get_segments()[0][0, 0] == 3
    strip = ek.plot.images([[[1]], [[2]]], "ab").images[0].get_array()
    assert strip.tolist() == [[0, 1, 0, 0, 2, 0]]


def test_labels_are_drawn_as_typed_with_no_empty_boxes():
    labels = ["$5$", "$\\nope$", "<b>", "患病"]
    ax = ek.plot.confusion(ek.confusion_matrix(labels, labels))
    with warnings.catch_warnings(action="error"):  # a missing glyph warns
        ax.figure.savefig(io.BytesIO())
    shown = [label.get_text() for label in ax.get_yticklabels()]
    assert shown[0] == r"\$5\$" and shown[3] == ("患病" if font_with("患") else r"\u60a3\u75c5")


def test_models_differ_in_more_than_colour():
    ax = ek.plot.roc({"_a": TEN, "b": TEN})
    assert ax.lines[0].get_linestyle() != ax.lines[1].get_linestyle()
    assert ax.get_legend().get_texts()[0].get_text() == "_a: AUC 0.792"


def test_each_case_is_one_mark():
    counts = ek.Counts(9, 1, 20, 25)
    crowd = ek.plot.crowd(counts).lines
    assert [len(line.get_xdata()) for line in crowd] == list(counts)
    assert len({tuple(point) for line in crowd for point in line.get_xydata()}) == counts.total
    ax = ek.plot.share(counts, "precision")
    assert {line.get_gid() for line in ax.lines if line.get_alpha() == 1} == {"TP", "FP"}
    assert ax.get_title("left") == "precision: 9 of 29 = 0.31"
    with pytest.raises(ValueError, match="whole cases"):
        ek.plot.crowd(ek.Counts(9, 1, 50, 10**6))


def test_a_kind_of_tile_and_its_key_take_your_own_colour():
    red = (1, 0, 0, 0.5)
    ax = ek.plot.tiles({"a": "xy"}, [[0, 1]], {0: "in", 1: "out"}, colours={1: red})
    for boxes in (ax.patches[:2], ax.get_legend().get_patches()):
        assert [box.get_facecolor() == red for box in boxes] == [False, True]


def test_tiles_and_pairs():
    ax = ek.plot.tiles({"a": "$y", "b": "z"}, [[0, 1], [1]], {0: "in", 1: "out"})
    assert texts(ax) == [r"\$", "y", "z"] and [p.get_gid() for p in ax.patches[:3]] == [*"011"]
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["in", "out"]
    with pytest.raises(ValueError, match="every kind"):
        ek.plot.tiles({"a": "x"}, [[2]], {0: "in"})
    dots = ek.plot.paired({"up": [1, 2], "along": [3, 5]}).collections[0]
    assert dots.get_offsets().tolist() == [[3, 1], [5, 2]]


def test_decision_curve_gains_and_hull(walkthrough):
    w = walkthrough
    model, everyone = (line.get_xydata()[100] for line in ek.plot.net_benefit(w.s).lines[:2])
    assert [*model, everyone[1]] == approx([0.5, (148 - 53) / 768, (268 - 500) / 768])
    found = ek.plot.gains(w.s).lines[0].get_xydata()[201]
    assert found == approx([201 / 768, 148 / 268])
    corners = ek.plot.roc(TEN, hull=True).lines[1].get_xydata()
    assert corners.tolist() == [[0, 0], [0, 0.5], [0.5, 1], [1, 1]]


def test_an_outcome_with_no_cases_has_no_area():
    s = ek.sweep([0, 0, 1, 1], [0.05, 0.2, 0.3, 0.49])  # 0.5 cuts the last score's bin
    pieces = {one.get_gid(): one.get_xy()[:, 1] for one in ek.plot.scores(s, threshold=0.5).patches}
    assert {name for name, heights in pieces.items() if heights.any()} == {"TN", "FN"}


def test_tiles_do_not_cut_a_rows_name_inside_a_word():
    ax = ek.plot.tiles({"the difference": [1]}, [[0]], {0: "a"})
    assert ax.get_yticklabels()[0].get_text() == "the\ndifference"
