import numpy as np
import pandas as pd

import evalkit as ek


def test_every_result_gives_its_figures_unrounded(walkthrough):
    y, p, s, cm = walkthrough.y, walkthrough.scores, walkthrough.s, walkthrough.cm
    c, old, bmi = cm.counts(), walkthrough.X["age"] > 30, walkthrough.X["bmi"]
    rates, many = ek.by_group(y, p >= 0.5, old), ek.multiclass_auc(y, np.c_[1 - p, p])
    for result, figure in [
        (cm, 447),
        (c, 148),
        (c.explain("precision"), c.precision),
        (cm.report(), cm.average("f1")),
        (s, s.auc),
        (s.counts, 500),
        (s.eer(), s.eer().threshold),
        (ek.choose.by_f1(s), ek.choose.by_f1(s).threshold),
        (ek.calibration(y, p), ek.calibration(y, p).predicted[3]),
        (many, many.macro),
        (ek.auc_interval(y, p), ek.auc_interval(y, p).low),
        (ek.compare_auc(y, p, bmi), ek.compare_auc(y, p, bmi).high),
        (ek.compare(y, p, bmi), ek.compare(y, p, bmi).high),
        (ek.mcnemar(y, p >= 0.5, bmi > 30), ek.mcnemar(y, p >= 0.5, bmi > 30).p_value),
        (rates, rates.interval(True, "recall").low),
        (rates.table("f1"), rates.counts[False].f1),
        (ek.report({"label": y, "score": p}), s.auc),
    ]:
        frame = result.to_frame()
        assert isinstance(frame, pd.DataFrame) and (frame.to_numpy() == figure).any(), result


def test_rows_and_columns_keep_their_labels_and_nothing_is_cut(walkthrough):
    assert walkthrough.cm.report().to_frame().loc[1, "recall"] == 148 / 268
    assert len(walkthrough.s.counts.to_frame()) == len(walkthrough.s.thresholds)
    names = [f"c{i}" for i in range(40)]
    assert ek.confusion_matrix(names, names[::-1]).to_frame().loc["c0", "c39"] == 1
