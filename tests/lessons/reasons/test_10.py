import numpy as np
from pytest import approx
from sklearn.base import clone
from sklearn.model_selection import (
    TunedThresholdClassifierCV,
    cross_val_predict,
    cross_val_score,
    train_test_split,
)

import evalkit as ek


def test_10_the_fewest_errors(v):
    """The threshold 0.8 makes the fewest errors, but both of its errors are expensive"""
    ten = ek.sweep(v.actual, v.score)
    assert ek.choose.by_cost(ten, fn=1, fp=1).threshold == 0.8
    assert (ten.at(0.8).fn, ten.at(0.8).fp) == (2, 0)


def test_10_the_formula(v, rng):
    """The formula needs correct probabilities"""
    p = rng.choice(v.held_out, 200_000)
    y = rng.random(len(p)) < p
    assert ek.choose.by_cost(ek.sweep(y, p), fn=5, fp=1).threshold == approx(1 / 6, abs=0.02)
    assert ek.choose.by_cost(ek.sweep(y, p / 2), fn=5, fp=1).threshold == approx(1 / 12, abs=0.01)


def test_10_the_lowest_point(v, rng):
    """the exact lowest point depends on chance
    The curve is almost flat from the search's 0.127 to the formula's 0.167"""
    assert v.best == ek.choose.by_cost(ek.sweep(v.y_train, v.held_out), fn=5, fp=1).threshold
    assert v.cost(v.y_train, v.held_out >= 1 / 6) < 1.1 * min(v.costs)
    draws = rng.choice(len(v.held_out), (200, len(v.held_out)))
    sweeps = [ek.sweep(v.y_train.to_numpy()[rows], v.held_out[rows]) for rows in draws]
    chosen = [ek.choose.by_cost(s, fn=5, fp=1).threshold for s in sweeps]
    low, high = np.quantile(chosen, [0.025, 0.975])
    assert low < v.best and high > 1 / 6


def test_10_searching_on_the_test_set(v):
    """The best of many results is partly chance, so it overstates the model"""
    costs = []
    for seed in range(200):
        y_a, y_b, a, b = train_test_split(
            v.y_test, v.scores, test_size=0.5, stratify=v.y_test, random_state=seed
        )
        halves = ek.sweep(y_a, a), ek.sweep(y_b, b)
        searched = ek.choose.by_cost(halves[0], fn=5, fp=1).threshold
        costs.append([[s.at(t).cost(fn=5, fp=1) for s in halves] for t in (searched, 1 / 6)])
    (claimed, real), (first, second) = np.mean(costs, axis=0)
    assert real > 1.1 * claimed and second == approx(first, rel=0.03)


def test_10_other_splits(v):
    """on other splits, each wins about half of the time
    On other splits, the model is usually a little cheaper than this rule, but not always
    a good threshold matters more than the other features"""
    costs = []
    for seed in range(1, 31):
        X_a, X_b, y_a, y_b = train_test_split(
            v.X, v.y, test_size=0.4, stratify=v.y, random_state=seed
        )
        p = clone(v.model).fit(X_a, y_a).predict_proba(X_b)[:, 1]
        held_out = cross_val_predict(v.model, X_a, y_a, cv=v.folds, method="predict_proba")[:, 1]
        best = ek.choose.by_cost(ek.sweep(y_a, held_out), fn=5, fp=1).threshold
        simple = X_b["checking_status"].map(y_a.groupby(X_a["checking_status"]).mean())
        rules = p >= 0.5, p >= 1 / 6, p >= best, simple >= 1 / 6
        costs.append([v.cost(y_b, rule) for rule in rules])
    default, formula, search, one_feature = np.transpose(costs)
    assert 0.35 < np.mean(formula < search) < 0.65
    assert 0.6 < np.mean(formula < one_feature) < 0.9 < formula.mean() / one_feature.mean()
    assert default.mean() > 280 and np.all(default - formula > one_feature - formula)


def test_10_a_target_for_recall(rng):
    """On new cases, recall will be below the target about half of the time"""
    y, missed = np.repeat([0, 1], 300), []
    for _ in range(300):
        one, other = (ek.sweep(y, rng.normal(y)) for _ in range(2))
        missed.append(
            [other.at(ek.choose.by_recall(one, r).threshold).recall < 0.8 for r in (0.8, 0.88)]
        )
    just, with_margin = np.mean(missed, axis=0)
    assert 0.4 < just < 0.6 and with_margin < 0.05


def test_10_evenly_spaced(v):
    """This tool tries evenly spaced thresholds, so its result differs slightly from ours"""
    near = np.sort(v.held_out[np.abs(v.held_out - v.best) < 0.02])
    tuned = TunedThresholdClassifierCV(v.model, scoring=v.scorer, cv=v.folds, thresholds=near)
    ours = abs(tuned.fit(v.X_train, v.y_train).best_threshold_ - v.best)
    assert ours < abs(v.tuned.best_threshold_ - v.best)


def test_10_the_best_single_feature(v):
    """the best single feature in the training set"""

    def auc(name):
        prepare = v.StandardScaler() if name in v.numbers else v.encode
        model = v.make_pipeline(prepare, v.model[-1])
        return cross_val_score(model, v.X_train[[name]], v.y_train, scoring="roc_auc").mean()

    assert max(v.X_train, key=auc) == "checking_status"
