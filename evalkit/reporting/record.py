"""The report as plain data, for `--json`."""

import math
from typing import Any

from ..core.averages import REPORTED
from ..core.confusion import ConfusionMatrix
from ..stats.intervals import Interval, rate_interval
from .evaluate import Evaluation, Model
from .findings import findings

MOST_CELLS = 1000  # classes; a larger matrix is given as a list of its errors


def as_record(e: Evaluation) -> dict[str, Any]:
    """Every figure, unrounded. `docs/report.md` lists the keys."""
    comparisons = [
        {
            "a": a,
            "b": b,
            **{k: _finite(getattr(r, k)) for k in ("difference", "low", "high", "z", "p_value")},
        }
        for (a, b), r in e.comparisons.items()
    ]
    return {
        "n": e.n,
        "labels": e.labels,
        "pos_label": e.pos_label,
        "columns": e.used,
        "notes": e.notes,
        "findings": findings(e),
        "models": [_model(model) for model in e.models],
        "comparisons": comparisons,
    }


def _finite(value: float | None) -> float | str | None:
    """JSON has no nan or infinity: undefined becomes null, and an infinity "inf" or "-inf"."""
    if value is None or math.isnan(value):
        return None
    return str(value) if math.isinf(value) else value


def _ends(interval: Interval | None) -> list[float] | None:
    return None if interval is None or interval.reason else [interval.low, interval.high]


def _rates(rates: dict[str, Interval]) -> dict[str, Any]:
    values = {name: _finite(rate.estimate) for name, rate in rates.items()}
    return values | {f"{name}_interval": _ends(rate) for name, rate in rates.items()}


def _model(model: Model) -> dict[str, Any]:
    s, c, cm, many = model.sweep, model.calibration, model.matrix, model.class_auc
    eer = s.eer() if s else None
    figures = {
        "threshold": model.threshold,
        "auc": s.auc if s else many.macro if many else None,
        "average_precision": s.average_precision if s else None,
        "eer": eer.rate if eer else None,
        "eer_threshold": eer.threshold if eer else None,
        "baseline": cm.baseline if cm else None,
        "accuracy": cm.accuracy if cm else None,
        **{name: getattr(c, name) if c else None for name in ("brier", "log_loss", "ece")},
    }
    averages = {
        how: _rates(dict(zip(REPORTED, rates, strict=True)))
        for how, rates in model.averages.items()
    }
    return {
        "name": model.name,
        "labels": list(cm.labels) if cm else None,
        "confusion_matrix": cm.cells.tolist() if cm and len(cm.labels) <= MOST_CELLS else None,
        "confusions": _confusions(cm) if cm and len(cm.labels) > MOST_CELLS else None,
        **{name: _finite(value) for name, value in figures.items()},
        "auc_interval": _ends(model.auc),
        "accuracy_interval": _ends(rate_interval(cm, "accuracy")) if cm else None,
        "classes": _classes(cm) if cm else None,
        "averages": averages or None,
        "class_auc": list(map(_finite, many.per_class.tolist())) if many else None,
        "groups": [
            {"name": g.name, "n": g.sizes["cases"], **_rates(g.rates)} for g in model.groups
        ],
    }


def _classes(cm: ConfusionMatrix) -> list[dict[str, Any]]:
    each = ((label, cm.per_class[i]) for i, label in enumerate(cm.labels))
    return [
        {"label": label, "support": c.support, **_rates({m: rate_interval(c, m) for m in REPORTED})}
        for label, c in each
    ]


def _confusions(cm: ConfusionMatrix) -> list[list[Any]]:
    return list(map(list, cm.most_confused(len(cm.pairs.cases))))
