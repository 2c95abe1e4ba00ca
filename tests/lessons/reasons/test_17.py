import numpy as np
from pytest import approx

import evalkit as ek


def test_17_the_formula(v, rng):
    """A prediction matches its label when both are right, or when both are wrong
    It is wrong only if most raters make a mistake on the same case"""
    model_wrong, labels_wrong = rng.random(10**5) < 0.2, (rng.random((10**5, 3)) < 0.1).sum(1) >= 2
    table = ek.explore.noisy_labels().scene.frame(percent=10, raters=3).readout
    shown = dict(zip(table.header, table.rows[0], strict=True))
    assert float(shown["model 0.8"]) == approx(np.mean(model_wrong == labels_wrong), abs=0.005)


def test_17_the_same_unclear_sentences(v, rng):
    """If raters made their mistakes on random sentences, almost no vote would be close
    a vote of nine would differ from the reference on about one sentence
    Some of the model's "errors" were really the rater's errors"""
    mistakes = v.votes[:, :9] != v.reference[:, None]
    scattered = rng.permuted(mistakes, axis=0)  # as many mistakes, on sentences taken at random
    assert np.mean(scattered.sum(1) > 4) < 0.003 and np.mean(mistakes.sum(1) > 4) > 0.03
    at_random = v.reference[:, None] != (rng.random((50, *v.votes.shape)) < 0.1)
    differ = (at_random[..., :9].sum(2) > 4) != (at_random[..., 9:].sum(2) > 5)
    assert 0.5 < differ.sum(1).mean() < 2
    assert np.mean(abs(at_random.sum(2) - 10) <= 3) < 0.005 < 0.05 < np.mean(abs(v.count - 10) <= 3)
    aucs = [ek.sweep(label, v.score).auc for label in v.votes.T]
    assert max(aucs[:18]) < ek.sweep(v.majority, v.score).auc


def test_17_an_easier_test(v):
    """Sentences that are hard for people are also hard for the model"""
    sure_anyway = ~v.all_agree & ((v.count <= 4) | (v.count >= 16))  # these labels are not in doubt
    assert v.right[sure_anyway].mean() < v.right[v.all_agree].mean() - 0.1
