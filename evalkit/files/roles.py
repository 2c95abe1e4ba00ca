"""Which column does which job. None is chosen unasked unless there is one sensible reading."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .classes import in_a_name, meaning, tidy
from .numbers import MISSING, looks_fractional, looks_numeric
from .options import Options
from .sheet import Sheet
from .vocabulary import class_affixes, job, words

MAX_MODELS = 20


@dataclass
class Outputs:
    """The columns that hold what the model said."""

    pred: str | None = None
    scores: list[str] = field(default_factory=list)  # one for each model
    per_class: dict[str, str] = field(default_factory=dict)  # one model, by class
    confidence: str | None = None


def is_numeric(sheet: Sheet, name: str) -> bool:
    """Whether most of the sampled values are numbers."""
    values = [value for value in sheet.sample[name] if value.casefold() not in MISSING]
    return 2 * sum(looks_numeric(value.strip("\"'")) for value in values) > len(values)


def is_fractional(sheet: Sheet, name: str) -> bool:
    return is_numeric(sheet, name) and any(map(looks_fractional, sheet.sample[name]))


def holds_classes(sheet: Sheet, name: str, classes: Sequence[str]) -> bool:
    """Whether every sampled value is one of these classes."""
    return set(map(meaning, set(sheet.sample[name]))) <= {*map(meaning, classes), ""}


def _ask(sheet: Sheet, question: str, flag: str) -> ValueError:
    return ValueError(f"{question} {sheet.listing()}. Name it with {flag}.")


def _free(sheet: Sheet, taken: Sequence[str | None]) -> list[str]:
    return [n for n in sheet.columns if n not in taken and job(n) not in ("id", "position")]


def choose_truth(sheet: Sheet, predictions: Sheet, options: Options, taken: Sequence[str]) -> str:
    """The column of actual classes. `predictions` is the same sheet, or the one joined to it."""
    if options.truth:
        return sheet.find(options.truth, "--truth")
    free = [n for n in _free(sheet, taken) if n.casefold() not in options.named_columns]
    unnamed = [n for n in free if job(n) is None and not is_fractional(sheet, n)]
    unnamed = [n for n in unnamed if words(n) not in ("fold", "split", "group", "usage")]
    mirrored = [n for n in unnamed if n in predictions.columns and predictions is not sheet]
    repeating = [n for n in unnamed if len(set(sheet.sample[n])) < len(sheet.sample[n])]
    fitting = [n for n in free if job(n) == "truth"] or mirrored or repeating or unnamed
    if len(fitting) != 1 or _has_a_rival(sheet, fitting[0], unnamed):
        raise _ask(sheet, "Which column holds the actual classes?", "--truth")
    return fitting[0]


def _has_a_rival(sheet: Sheet, name: str, others: Sequence[str]) -> bool:
    """Some tools call their own prediction "label", and a "class" may be a passenger's."""

    def classes(column: str) -> set[str]:
        return set(map(meaning, set(sheet.sample[column])))

    preds = [classes(n) for n in sheet.columns if job(n) == "pred" and not is_fractional(sheet, n)]
    rivals = [classes(n) for n in others if n != name]
    if preds:
        return any(pred in rivals and not pred <= classes(name) for pred in preds)
    return words(name) == "label" and classes(name) in rivals and not is_numeric(sheet, name)


def choose_outputs(
    sheet: Sheet, options: Options, truth: Sheet, truth_column: str, taken: Sequence[str]
) -> Outputs:
    """The columns of predictions. Once one is named with a flag, no other is added."""
    free = _free(sheet, taken)
    if len(options.score) == 1 and not options.pred:
        return Outputs(scores=[sheet.find(options.score[0], "--score")])
    if (
        len(free) == 1
        and job(free[0]) == "score"
        and not (options.pred or options.score or options.confidence)
    ):
        return Outputs(scores=free)
    # Anything less plain depends on the classes, which take a pass over the whole file to list.
    classes = sorted(set(map(tidy, truth.distinct(truth_column))) - {""})
    preds = [n for n in free if job(n) == "pred" and not is_fractional(sheet, n)]
    pred = sheet.find(options.pred, "--pred") if options.pred else None
    if options.confidence:
        if pred is None and len(preds) != 1:
            raise _ask(sheet, "--confidence needs the predicted classes too.", "--pred")
        return Outputs(pred or preds[0], confidence=sheet.find(options.confidence, "--confidence"))
    if options.score or pred:
        scores = [sheet.find(name, "--score") for name in options.score]
        if per_class := _class_columns(sheet, scores, classes):
            return Outputs(pred, per_class=per_class)
        if len(scores) > MAX_MODELS:
            raise ValueError(f"--score names {len(scores)} models; the limit is {MAX_MODELS}.")
        return Outputs(pred, scores)

    if len(preds) > 1:
        raise _ask(sheet, "Which column holds the predicted classes?", "--pred")
    pred = preds[0] if preds else None
    free = [n for n in free if n != pred and job(n) != "confidence"]
    numeric = [n for n in free if is_numeric(sheet, n)]
    per_class = _class_columns(sheet, numeric, classes)
    # The truth, spelled out as columns of 0s and 1s, would look much the same.
    if any(is_fractional(sheet, n) or job(n) == "score" for n in per_class.values()):
        return Outputs(pred, per_class=per_class)
    if pred and len(set(map(meaning, classes)) - MISSING) > 2 and options.pos_label is None:
        return Outputs(pred)
    scores = [n for n in free if job(n) in ("score", "pred")]
    if not scores and not pred:
        copies = [n for n in free if holds_classes(sheet, n, classes)]
        if len(free) == 1 and (copies or not numeric):
            return Outputs(free[0])
        scores = numeric if len(numeric) == 1 and not copies else []
    if len(scores) > 1 or not (scores or pred):
        flags = "--score (once for each model), or name predicted classes with --pred"
        if len(classes) > 2:
            flags += f". Columns for each class must bear its name, as in prob_{classes[0]}"
        if any(job(n) == "confidence" for n in sheet.columns):
            flags += ". A confidence in the predicted class goes with --confidence, not --score"
        raise _ask(sheet, "Which column holds the model's scores?", flags)
    return Outputs(pred, scores)


def _class_columns(sheet: Sheet, names: Sequence[str], classes: Sequence[str]) -> dict[str, str]:
    """The columns named alike for each class, such as prob_cat and prob_dog, or nothing."""
    if len(names) < max(len(classes), 2) or not classes:
        return {}
    families = []
    for before, after in filter(None, (class_affixes(name, classes[0]) for name in names)):
        alike = [
            n for n in names if n.casefold().startswith(before) and n.casefold().endswith(after)
        ]
        family = {n[len(before) : len(n) - len(after)]: n for n in alike}
        present = set(map(in_a_name, classes))
        if present <= set(map(in_a_name, family)):
            own = {label: n for label, n in family.items() if in_a_name(label) in present}
            # Columns for classes that never occur belong too, if the sum to 1 needs them.
            fitting = [f for f in (family, own) if _sums_to_one(sheet, list(f.values()))]
            if not fitting and len(classes) == 2 and "logit" in before + after:
                raise ValueError("Two logits make one score: save their difference as a column.")
            if fitting or len(classes) > 2:
                families.append(fitting[0] if fitting else family if before + after else own)
    if len(families) > 1:
        raise _ask(sheet, "Which set of columns, one for each class?", "--score, once a column")
    return families[0] if families else {}


def _sums_to_one(sheet: Sheet, names: Sequence[str]) -> bool:
    def value(text: str) -> float:
        return float(text.rstrip("% ").replace(",", ".")) / (100 if text.endswith("%") else 1)

    rows = list(zip(*(sheet.sample[name][:20] for name in names), strict=True))
    try:
        return all(abs(sum(map(value, row)) - 1) <= 0.01 + 0.005 * len(names) for row in rows)
    except ValueError:  # a faulty cell, which the full read will name
        return True
