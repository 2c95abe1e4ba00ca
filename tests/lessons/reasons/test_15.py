import numpy as np
from sklearn.model_selection import StratifiedKFold, cross_val_predict, cross_val_score

import evalkit as ek


def test_15_proxies(v, rng):
    """Other features, such as housing and employment, carry information about age
    The model now has less information, so it refuses more good customers in both groups"""
    X, good = v.X.drop(columns="age"), np.flatnonzero(v.y == 0)
    X.loc[good, v.five] = X.loc[rng.permutation(good), v.five].to_numpy()  # unrelated to age
    scores = cross_val_predict(v.model, X, v.y, cv=v.folds, method="predict_proba")[:, 1]
    rates = ek.by_group(v.y, scores >= 1 / 6, v.age)
    assert rates.gap("fpr", "young", "older").estimate < 0.06
    assert ek.sweep(v.y, scores).auc > ek.sweep(v.y, v.scores).auc - 0.02
    assert np.mean(scores[good] >= 1 / 6) < v.refused[good].mean() + 0.05 < v.again[good].mean()


def test_15_prevalence(v):
    """The groups have different prevalences, so the precision would be
    Almost equal FPRs make the difference in precision larger"""
    older, young = v.older.at(1 / 6), v.young.at(1 / 6)
    matched = ek.choose.by_far(v.young, older.fpr).counts
    assert matched.precision > young.precision > older.precision
    assert abs(matched.at_prevalence(older.prevalence).precision - older.precision) < 0.04


def test_15_other_folds(v):
    """Removing only housing and employment leaves most of the difference
    Other shuffles of the rows often give a smaller difference, with the same sign"""

    def difference(X, folds):
        refused = (
            cross_val_predict(v.model, X, v.y, cv=folds, method="predict_proba")[:, 1] >= 1 / 6
        )
        return refused[v.good_young].mean() - refused[v.good_older].mean()

    others = [StratifiedKFold(5, shuffle=True, random_state=seed) for seed in range(1, 9)]
    every, fewer, fewest = (
        np.array([difference(v.features.drop(columns=removed), folds) for folds in others])
        for removed in ([], v.two, v.five)
    )
    assert np.all(every > 0.05) and np.mean(every < difference(v.features, v.folds)) >= 0.5
    assert fewer.mean() > every.mean() / 2 > fewest.mean()


def test_15_each_feature_alone(v):
    """Many features carry a little information about age
    two of the most useful features, the account's status and the credit history"""

    def auc(name, target):
        prepare = v.StandardScaler() if name in v.numbers else v.encode
        model = v.make_pipeline(prepare, v.model[-1])
        return cross_val_score(model, v.features[[name]], target, scoring="roc_auc").mean()

    assert sum(auc(name, v.age == "young") > 0.55 for name in v.features) >= 6
    best = sorted(v.features, key=lambda name: auc(name, v.y))[-3:]
    assert {"checking_status", "credit_history"} <= set(best)
