"""Read the user's files into checked labels and scores, noting every choice that was made."""

from dataclasses import replace

import numpy as np

from ..inputs.arrays import Array
from ..inputs.labels import Labels
from ..inputs.numbers import check_weights
from . import roles
from .classes import in_a_name, read_classes
from .formats import open_sheet
from .interpret import interpret
from .joining import choose_ids, truth_rows
from .layout import Hints
from .options import Options
from .predictions import Predictions
from .sheet import Columns, Sheet
from .vocabulary import job

MAX_GROUPS = 1000


def read_predictions(options: Options) -> Predictions:
    """Read a table, a table with its truth file, or a pair of score lists."""

    def is_known(name: str) -> bool:
        named = name.casefold() in options.named_columns and not name.isdigit()
        return named or (bool(name) and job(name) is not None)

    read = _read_lists if options.file is None else _read_table
    numbered = bool(options.named_columns) and all(map(str.isdigit, options.named_columns))
    return read(options, Hints(is_known, options.sheet, options.file is None, numbered))


def _read_lists(options: Options, hints: Hints) -> Predictions:
    lists = (options.impostor, options.genuine)
    sheets = [open_sheet(one, hints) for one in lists]
    scores = []
    for sheet in sheets:
        names = [sheet.find(name, "--score") for name in options.score] or sheet.columns
        if len(names) > 1 and not options.score:
            names = [name for name in names if job(name) not in ("id", "position")]
            names = [name for name in names if roles.is_fractional(sheet, name)] or names
        if len(names) != 1:
            raise ValueError(f"Which is the score? {sheet.listing()}. Name one with --score.")
        scores.append(sheet.read(scores=names).numbers(names[0]))
    is_impostor = np.repeat([True, False], [len(part) for part in scores])
    files, notes = [s.name for s in sheets[::-1]], sheets[1].notes + sheets[0].notes
    truth = Labels(("genuine", "impostor"), is_impostor)
    return Predictions(files, truth, {}, notes, "genuine", scores={"score": np.concatenate(scores)})


def _read_table(options: Options, hints: Hints) -> Predictions:
    sheet = answers = open_sheet(options.file, hints)
    ids = [sheet.find(name, "--id") for name in options.id]
    truth_ids: list[str] = []
    if options.truth_file is not None:
        answers = open_sheet(options.truth_file, hints)
        ids, truth_ids = choose_ids(sheet, answers, options)
    truth = roles.choose_truth(answers, sheet, options, truth_ids or ids)

    def locate(name: str | None, flag: str) -> dict[Sheet, list[str]]:
        """The group and weight columns may be in either file."""
        found: dict[Sheet, list[str]] = {sheet: [], answers: []}
        if name is not None:
            home = answers if name.casefold() in map(str.casefold, answers.columns) else sheet
            found[home] = [home.find(name, flag)]
        return found

    group, weight = locate(options.group, "--group"), locate(options.weight, "--weight")
    taken = [*ids, *group[sheet], *weight[sheet], *[truth] * (answers is sheet)]
    out = roles.choose_outputs(sheet, options, answers, truth, taken)
    pred = [out.pred] if out.pred else []
    numbers = [*out.scores, *out.per_class.values(), *filter(None, [out.confidence])]
    if answers is sheet and truth in pred + numbers:
        raise ValueError(f"Column {truth!r} cannot be both the truth and the prediction.")

    labels = [*pred, *group[sheet], *[truth] * (answers is sheet)]
    columns = known = sheet.read(labels, numbers + weight[sheet], ids)
    order: Array | slice = slice(None)
    if answers is not sheet:
        known = answers.read([truth, *group[answers]], weight[answers], truth_ids)
        order = truth_rows(columns, ids, known, truth_ids)
    elif ids:
        columns.ids(ids)
    # Each file's columns, and the order that lines its rows up with the predictions.
    parts: dict[Sheet, tuple[Columns, Array | slice]] = {sheet: (columns, slice(None))}
    parts[answers] = known, order

    notes = [note for one in parts for note in one.notes]
    actual, *predicted = read_classes([(known, truth), *((columns, n) for n in pred)], notes)
    data = Predictions([one.name for one in parts], _reordered(actual, order), {}, notes)
    data.pred = predicted[0] if predicted else None
    data.scores = {name: columns.numbers(name) for name in out.scores}
    classes = data.classes
    spelled = {in_a_name(label): label for label in classes} | {label: label for label in classes}
    for label, name in out.per_class.items():
        label = spelled.get(label) or spelled.get(in_a_name(label), label)
        data.class_scores[label] = columns.numbers(name)
    for one, (source, rows) in parts.items():
        for name in group[one]:
            data.groups = _reordered(_read_groups(source, name, notes), rows)
        for name in weight[one]:
            data.weights = _read_weights(source, name)[rows]

    jobs = {"actual classes": [truth], "predicted classes": pred, "scores": numbers, "ID": ids}
    jobs |= {"groups": group[sheet] or group[answers], "weights": weight[sheet] or weight[answers]}
    data.used = {title: _brief(names) for title, names in jobs.items() if names}
    spare = [n for n in sheet.columns if n not in taken + pred + numbers]
    if spare := [n for n in spare if job(n) not in ("id", "position")]:
        notes.append(f"Columns not used: {_brief(spare)}.")
    interpret(data, columns, out, options, spare)
    return data


def _read_groups(columns: Columns, name: str, notes: list[str]) -> Labels:
    groups = read_classes([(columns, name)], notes, are_classes=False)[0]
    if len(groups.classes) > MAX_GROUPS:
        raise ValueError(
            f"Column {name!r} has {len(groups.classes):,} groups; the limit is {MAX_GROUPS:,}. "
            "Gather them into fewer."
        )
    return groups


def _read_weights(columns: Columns, name: str) -> Array:
    weights = columns.numbers(name)
    check_weights(weights, lambda position, problem: columns.fault(position, name, problem))
    return weights


def _reordered(labels: Labels, order: Array | slice) -> Labels:
    return replace(labels, codes=labels.codes[order])


def _brief(names: list[str]) -> str:
    return ", ".join(names[:8]) + (f" and {len(names) - 8} more" if len(names) > 8 else "")
