"""The report's tables, which the terminal, the notebook and the page all show."""

from dataclasses import replace

from ..core.averages import REPORTED
from ..core.class_report import class_table
from ..core.confusion import ConfusionMatrix
from ..display.cells import naming, number
from ..display.table import Table
from ..stats.groups import group_table
from ..stats.intervals import Interval, rate_interval, why_undefined
from .evaluate import Evaluation, Model

MOST_ROWS = 300  # in each kind of table, across all models; the JSON has every row


def what_was_read(e: Evaluation) -> list[str]:
    """The files, rows, columns, classes and thresholds, a line each."""
    classes = ", ".join(e.labels[:12]) + f" and {len(e.labels) - 12} more" * (len(e.labels) > 12)
    lines = [f"{e.n:,} rows from {' and '.join(e.files)}"]
    lines += [f"Column for {job}: {names}" for job, names in e.used.items()]
    lines.append(f"Classes: {classes}")
    lines += [f"Positive class: {e.pos_label}"] * (e.pos_label is not None)
    for model in e.models:
        lines.append(f"Prediction{f' of {model.name}' * (len(e.models) > 1)}: {model.rule}")
    return lines + e.notes[:20]


def model_tables(model: Model, e: Evaluation) -> list[Table]:
    """Every table for one model."""
    tables, most = [], max(MOST_ROWS // len(e.models), 15)
    if model.matrix is not None:
        tables += [model.matrix.table(), _classes(model.matrix, model.averages, most)]
    if model.sweep is not None:
        tables.append(_scores(model))
    if model.class_auc is not None:
        tables.append(_shortened(model.class_auc.table(), most, keep_last=2))
    if model.groups:
        tables.append(_shortened(group_table(model.groups, e.pos_label), most))
    return tables


def _classes(cm: ConfusionMatrix, averages: dict[str, list[Interval]], most: int) -> Table:
    labels = cm.labels[:most]
    rates = [[rate_interval(cm.per_class[i], m) for m in REPORTED] for i in range(len(labels))]
    rates += averages.values()
    accuracy = rate_interval(cm, "accuracy").brief
    notes = [f"Accuracy {accuracy}; majority-class baseline {number(cm.baseline)}."]
    if len(cm.labels) > most:
        notes.append(f"The first {most} classes; --json has them all.")
    notes += why_undefined(rate for row in rates for rate in row)
    figures = [[rate.brief for rate in row] for row in rates]
    title, header = (
        "Each class in turn as positive, with 95% intervals",
        ["precision", "recall", "F1"],
    )
    return class_table(title, header, labels, cm.per_class.support, figures, notes)


def _scores(model: Model) -> Table:
    s, c = model.sweep, model.calibration
    assert s is not None and model.auc is not None
    e = s.eer()
    rows = [["AUC, with 95% interval", model.auc.brief]]
    rows.append(["average precision", number(s.average_precision)])
    rows.append(["average precision of guessing", number(e.counts.prevalence)])
    rows.append(["EER", number(e.rate)])
    rows.append(["threshold nearest the EER", s.cutoff(e.threshold)])
    rows.append(["FAR and FRR there", f"{number(e.far)} and {number(e.frr)}"])
    if c is not None:
        figures = {"Brier score": c.brier, "log loss": c.log_loss, "ECE, 10 bins": c.ece}
        rows += [[name, number(value)] for name, value in figures.items()]
    return Table(
        "Over all thresholds" + naming(s.pos_label), rows=rows, notes=why_undefined([model.auc])
    )


def comparison_table(e: Evaluation) -> Table:
    """The first model's AUC against each of the others'."""
    rows = [
        [f"{a} minus {b}", number(r.difference), r.span, number(r.p_value)]
        for (a, b), r in e.comparisons.items()
    ]
    header = ["", "AUC difference", "95% interval", "p-value"]
    notes = [f"Undefined: {r.reason}." for r in e.comparisons.values() if r.reason]
    notes += ["The p-values are not adjusted for making several tests."] * (len(rows) > 1)
    return Table("Paired test" + naming(e.pos_label), header, rows, [*dict.fromkeys(notes)])


def _shortened(table: Table, most: int, keep_last: int = 0) -> Table:
    if len(table.rows) <= most + keep_last:
        return table
    rows = [*table.rows[:most], *table.rows[len(table.rows) - keep_last :]]
    return replace(
        table, rows=rows, notes=[*table.notes, f"The first {most}; --json has them all."]
    )
