"""A few plain sentences that the numbers support, each with the lesson that explains it."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from ..core.confusion import ConfusionMatrix
from ..display.cells import amount, number
from ..stats.groups import SMALL
from ..stats.intervals import difference, rate_interval, wilson
from .evaluate import Evaluation, Model

MOST_MODELS = 3  # further models are left to the tables
MOST_GROUPS = 30
COMPARED = {"recall": "Recall", "fpr": "FPR", "accuracy": "Accuracy"}


def findings(e: Evaluation) -> list[str]:
    """What a careful reader of the tables would say first."""
    said = []
    for model in e.models[:MOST_MODELS]:
        about = [*_on_labels(model, e.pos_label), *_on_scores(model), *_on_groups(model)]
        prefix = f"{model.name}: " if len(e.models) > 1 else ""
        said += [f"{prefix}{sentence} (Lesson {lesson:02}.)" for sentence, lesson in about]
    for (a, b), result in e.comparisons.items():
        if not result.reason:
            better, worse = (a, b) if result.difference > 0 else (b, a)
            verdict = f"{better} ranks the cases better than {worse}"
            if result.p_value >= 0.05 / len(e.comparisons):  # more tests, more chances of luck
                verdict = f"These cases do not show whether {a} or {b} ranks better"
            gap = f"{a} minus {b} in AUC is {number(result.difference)} ({result.span})"
            test = f"p = {number(result.p_value)}"
            if (tests := len(e.comparisons)) > 1:
                test += f", against {0.05 / tests:.2g} for {tests} comparisons"
            said.append(f"{verdict}: {gap}, {test}. (Lesson 12.)")
    return [
        *said,
        "All this holds only if no model was fitted or tuned on these rows. (Lesson 08.)",
    ]


Found = Iterator[tuple[str, int]]


def _on_labels(model: Model, pos_label: str | None) -> Found:
    cm: ConfusionMatrix | None = model.matrix
    if cm is None:
        return
    largest = cm.labels[int(np.argmax(cm.per_class.support))]
    link = "but" if cm.accuracy <= cm.baseline + 0.02 else "and"
    always = f"always answering '{largest}' gives {number(cm.baseline)}"
    yield f"Accuracy is {number(cm.accuracy)}, {link} {always}.", 2
    if pos_label is not None and (c := cm.counts(pos_label)).support:
        found = f"It finds {amount(c.tp)} of the {amount(c.support)} '{pos_label}' cases"
        yield f"{found}, with {amount(c.fp)} false alarm{'s' * (c.fp != 1)}.", 3
    if len(cm.labels) > 2:
        for actual, predicted, cases in cm.most_confused(1):
            yield (
                f"No error is commoner than '{actual}' taken for '{predicted}': {amount(cases)}.",
                13,
            )


def _on_scores(model: Model) -> Found:
    s, auc = model.sweep, model.auc
    if s is None or auc is None:
        return
    if model.labels_as_scores:
        yield "The scores are only class labels, so the curves have one real point each.", 6
    elif auc.reason:
        hint = " Check the positive class and the scores' direction." * (s.auc < 0.25)
        yield f"AUC is {number(s.auc)}, with no interval: {auc.reason}.{hint}", 12
    elif auc.high < 0.5:
        check = "Check the positive class, and whether low scores mean positive."
        yield f"AUC is {number(s.auc)}, below the 0.5 of guessing. {check}", 6
    elif auc.low <= 0.5:
        yield f"AUC is {auc.brief}, which these cases cannot tell apart from guessing.", 12
    else:
        yield f"AUC is {auc.brief}: the chance that a positive outranks a negative.", 6
    if s.weights is None and (fewest := min(s.top(0).support, s.top(0).negatives)) < SMALL:
        yield (
            f"One class has only {fewest} case{'s' * (fewest != 1)}, so every figure is rough.",
            12,
        )
    c = model.calibration
    if c is not None and s.scores[-1] >= 0.5:
        slip = "If this is the confidence of the predicted class, these results are wrong"
        yield f"No score is below 0.5. {slip}: use --pred with --confidence.", 16
    elif c is not None and s.weights is None:
        mean = float(np.nansum(c.predicted * c.sizes) / c.sizes.sum())
        share = wilson(s.top(0).support, len(s.scores))
        if not share.low - 0.01 <= mean <= share.high + 0.01:
            actual = f"{number(share.estimate)} of the cases are positive"
            yield f"The scores average {number(mean)}, but {actual}: they are not calibrated.", 11


def _on_groups(model: Model) -> Found:
    """A gap between two groups, if one stands after allowing for how many were tried."""
    if not model.groups or not (metrics := [m for m in COMPARED if m in model.groups[0].rates]):
        return
    if len(model.groups) > MOST_GROUPS:
        yield "There are too many groups to test each pair, so read the table by group.", 15
        return
    tried = list(product(metrics, combinations(model.groups, 2)))
    for metric, (a, b) in tried:
        rate = "recall" if metric == "accuracy" else metric  # of "got it right"
        strict = [rate_interval(g.counts, rate, 1 - 0.05 / len(tried)) for g in (a, b) if g.counts]
        gap = difference(strict[0], strict[1], metric)
        if gap.low > 0 or gap.high < 0:
            rates = f"{a.rates[metric].brief} for '{a.name}' but {b.rates[metric].brief}"
            yield f"{COMPARED[metric]} is {rates} for '{b.name}', a gap unlikely to be luck.", 15
            return
    yield "These cases show no clear gap between groups, which does not prove there is none.", 15
