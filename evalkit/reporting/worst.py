"""The cases that a model gets most wrong: the place to start looking for causes."""

import numpy as np

from ..files.predictions import Predictions
from ..inputs.arrays import Array
from ..inputs.numbers import reach
from ..inputs.scored import ScoredCases
from .model import Mistake, Model

EACH = 5  # misses, and false alarms; twice as many where there is no positive class


def worst_cases(data: Predictions, model: Model, cases: ScoredCases | None) -> list[Mistake]:
    """The errors with the most misleading scores, or without scores the commonest kinds."""
    if model.predicted:
        is_wrong = ~model.is_right(data)
    else:  # with no threshold, an error is one even at the threshold that treats the classes alike
        assert cases and model.sweep
        accepted = reach(cases.scores, model.sweep.eer().threshold, cases.lower_is_positive)
        is_wrong = accepted != cases.is_positive
    if data.weights is not None:
        is_wrong &= data.weights > 0

    scores = None
    if cases:
        scores, sign = cases.scores, -1.0 if cases.lower_is_positive else 1.0
        assert model.sweep
        rows = []
        for is_positive, step in [(True, -1), (False, 1)]:  # the misses, then the false alarms
            suspect = is_wrong & (cases.is_positive == is_positive)
            classes, ranked = model.sweep.is_positive[::step], model.sweep.scores[::step]
            for place in np.flatnonzero(classes[:100_000] == is_positive)[EACH - 1 : EACH]:
                suspect &= reach(scores, ranked[place], cases.lower_is_positive != is_positive)
            found = np.flatnonzero(suspect)
            rows += _lowest(found, -step * sign * scores[found], EACH)
    else:
        assert model.predicted
        wrong = np.flatnonzero(is_wrong)
        if model.class_auc:
            scores = np.zeros(len(is_wrong))
            for label in data.truth.classes:
                np.copyto(scores, data.class_scores[label], where=data.truth.matches(label))
            rows = _lowest(wrong, scores[wrong] * (-1 if "lowest" in model.rule else 1), 2 * EACH)
        else:  # one case of each kind of error in turn, the commonest kinds first
            wrong = wrong[:100_000]
            kinds = data.truth.codes[wrong].astype(np.int64) * len(model.predicted.classes)
            kinds += model.predicted.codes[wrong]
            distinct, sizes = np.unique(kinds, return_counts=True)
            each = [
                wrong[kinds == kind][: 2 * EACH]
                for kind in distinct[np.argsort(-sizes, kind="stable")[: 2 * EACH]]
            ]
            rows = [row[turn] for turn in range(2 * EACH) for row in each if turn < len(row)][
                : 2 * EACH
            ]

    def mistake(row: int) -> Mistake:
        said = model.predicted.classes[int(model.predicted.codes[row])] if model.predicted else None
        actual = data.truth.classes[int(data.truth.codes[row])]
        return Mistake(
            data.name_of(row), actual, said, None if scores is None else float(str(scores[row]))
        )

    return [mistake(int(row)) for row in rows]


def _lowest(rows: Array, values: Array, count: int) -> list[int]:
    """The rows with the lowest values. Of equals, the earliest."""
    if len(rows) > count:
        is_low = values <= np.partition(values, count - 1)[count - 1]
        rows, values = rows[is_low], values[is_low]
    return list(rows[values.argsort(kind="stable")[:count]])
