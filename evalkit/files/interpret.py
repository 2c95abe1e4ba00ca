"""Settle the positive class, and what each column of scores is a score of."""

import numpy as np

from ..inputs.arguments import listed
from ..inputs.arrays import Array
from . import roles
from .classes import choose_positive, meaning, read_classes
from .options import Options
from .predictions import Predictions
from .sheet import Columns
from .vocabulary import class_affixes


def interpret(
    data: Predictions, columns: Columns, out: roles.Outputs, options: Options, spare: list[str]
) -> None:
    """Fill in `data.pos_label`, and turn `data.scores` into that class's scores."""
    if data.pred and not set(data.pred.classes) & set(data.truth.classes):
        raise ValueError(
            f"The actual classes are {listed(data.truth.classes)}, but the predicted ones are "
            f"{listed(data.pred.classes)}. Spell them alike, or pass scores with --score."
        )
    strangers = set(data.pred.classes) - set(data.truth.classes) if data.pred else set()
    if (
        not options.pred
        and len(strangers) > len(data.truth.classes)
        and all(map(str.isdigit, strangers))
    ):
        raise ValueError(
            f"Column {out.pred!r} has numbers that are not classes, such as "
            f"{listed(sorted(strangers), 3)}. Name it with --score, or confirm it with --pred."
        )
    if data.class_scores and (unscored := set(data.classes) - set(data.class_scores)):
        raise ValueError(f"No column of scores was found for {listed(sorted(unscored))}.")
    two_columns = len(data.class_scores) == 2
    has_score = bool(data.scores or out.confidence or two_columns)
    if has_score and len(data.truth.classes) == 1:
        raise ValueError(
            f"Every case has the actual class {data.truth.classes[0]!r}. Scores can only be "
            "judged on cases of both classes."
        )
    if not has_score and options.threshold is not None:
        raise ValueError("--threshold needs one column of scores. Name it with --score.")
    data.pos_label = positive = choose_positive(data.classes, options.pos_label, has_score)
    if positive is None:
        return
    if two_columns:
        name = list(out.per_class.values())[list(data.class_scores).index(positive)]
        data.scores, data.class_scores = {name: data.class_scores[positive]}, {}
    elif out.confidence and data.pred:
        data.scores = {out.confidence: _from_confidence(data, columns, out.confidence)}
    for name in out.scores:
        if not options.score:
            _refuse_other_class(name, data.classes, positive)
        if not options.lower_is_positive:
            _refuse_confidence(data, columns, name, spare)


def _refuse_other_class(name: str, classes: list[str], positive: str) -> None:
    """A lone column called prob_0 or p_negative does not hold class 1's scores."""
    others = [label for label in classes if label != positive]
    aliases = [*others, *["negative", "neg", "false"] * (meaning(positive) == "1")]
    if any(class_affixes(name, label) for label in aliases) and not class_affixes(name, positive):
        raise ValueError(
            f"Column {name!r} seems to score another class than the positive one, {positive!r}. "
            "Name its class with --pos-label, or confirm the column with --score."
        )


def _from_confidence(data: Predictions, columns: Columns, name: str) -> Array:
    values = columns.numbers(name)
    if len(data.classes) != 2:
        raise ValueError("--confidence gives a score only with two classes. Use --pred alone.")
    for position in np.flatnonzero((values < 0) | (values > 1))[:1].tolist():
        raise columns.fault(position, name, "is outside 0 to 1, so it is not a confidence.")
    assert data.pred is not None
    data.notes.append(
        f"The score is {name} where the positive class was predicted, else 1 - {name}."
    )
    return np.where(data.pred.matches(data.pos_label), values, 1 - values)


def _refuse_confidence(data: Predictions, columns: Columns, name: str, spare: list[str]) -> None:
    """The predicted class's confidence is never below 1/classes, and is high on both sides."""
    scores, sheet = data.scores[name], columns.sheet
    scale = 1 if scores.max() <= 1 else 100
    if scores.max() > scale or scores.min() < scale / len(data.classes):
        return
    candidates = {data.used["predicted classes"]: data.pred} if data.pred else {}
    for other in spare:
        if roles.holds_classes(sheet, other, data.classes):
            candidates[other] = read_classes([(sheet.read([other]), other)], [])[0]
    for other, pred in candidates.items():
        positive = [c for c in pred.classes if meaning(c) == meaning(str(data.pos_label))]
        accepted = pred.matches(positive[0]) if positive else np.zeros(len(pred), dtype=bool)
        lowest_accepted = scores[accepted].min() if accepted.any() else scale / 2
        if scores[~accepted].max(initial=0) > lowest_accepted:
            raise ValueError(
                f"Column {name!r} is high whichever class {other!r} names, so it looks like the "
                f"confidence of the predicted class, not the score of class {data.pos_label!r}. "
                f"Pass --pred {other} --confidence {name} to convert it. If it is that score "
                f"after all, remove the column {other!r}."
            )
