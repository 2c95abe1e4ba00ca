"""The report's options. The command's flags and `evalkit.report`'s keywords are made from here."""

from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np

from ..inputs.arguments import check_count, check_number

FOR_TABLES = ("truth", "pred", "confidence", "pos_label", "group", "weight", "truth_file", "id")
RIVALS = [("confidence", "score"), ("confidence", "lower_is_positive")]
RIVALS += [("lower_is_positive", "higher_is_positive"), ("cluster", "independent")]


def _option(kind: str, about: str) -> Any:
    """`kind` is what the command's help shows for the value; "..." marks one that can repeat."""
    default = () if kind.endswith("...") else None if kind else False
    return field(default=default, metadata={"kind": kind, "about": about})


def flag(name: str) -> str:
    """An option as it is typed in a terminal."""
    return "--" + name.replace("_", "-")


@dataclass(frozen=True, eq=False)
class Options:
    """What the user asked for."""

    file: Any = None
    truth: str | None = _option("COL", "The actual classes.")
    score: tuple[str, ...] = _option("COL...", "Scores; one column for each model or class.")
    pred: tuple[str, ...] = _option("COL...", "Predicted classes; one column for each model.")
    confidence: str | None = _option("COL", "The probability of whichever class was predicted.")
    pos_label: str | None = _option("CLASS", "The positive class.")
    threshold: float | None = _option("NUMBER", "Where to cut the scores; 0.5 for probabilities.")
    lower_is_positive: bool = _option("", "Low scores mean positive, as distances do.")
    higher_is_positive: bool = _option("", "High scores mean positive, however it looks.")
    accept_label: tuple[str, ...] = _option("LABEL...", "A label that is meant, however it looks.")
    where: tuple[str, ...] = _option("COL=VALUE...", "Use only the rows with this value.")
    group: tuple[str, ...] = _option("COL...", "Add a table by group.")
    cluster: str | None = _option("COL", "Cases with one value here, such as a speaker, are alike.")
    independent: bool = _option("", "Each row is a case of its own, though IDs repeat.")
    weight: str | None = _option("COL", "A weight for each case.")
    truth_file: Any = _option("FILE", "Take the actual classes from here, matched by ID.")
    id: tuple[str, ...] = _option("COL...", "What names a case; COL=COL if the files differ.")
    genuine: Any = _option("FILE", "A list of genuine trials' scores.")
    impostor: Any = _option("FILE", "A list of impostor trials' scores.")
    sheet: str | None = _option("NAME", "The sheet of a workbook.")
    encoding: str | None = _option("NAME", "The text's encoding, such as utf-8 or gbk.")
    separator: str | None = _option("CHAR", "What parts the fields: a character, tab or space.")
    header_row: float | None = _option("NUMBER", "The row of the columns' names; 0 for none.")
    require: tuple[str, ...] = _option("TEST...", "A condition to pass, such as auc>=0.8.")

    def __post_init__(self) -> None:
        for name, (kind, _) in DECLARED.items():
            vars(self)[name] = _tidied(getattr(self, name), name, kind)
        lists = [self.genuine is not None, self.impostor is not None]
        if any(lists) == (self.file is not None) or any(lists) != all(lists):
            raise ValueError("Pass a FILE of predictions, or else both --genuine and --impostor.")
        for name in FOR_TABLES if any(lists) else ():
            if getattr(self, name) not in (None, ()):
                raise ValueError(f"{flag(name)} does not go with --genuine and --impostor.")
        for first, second in RIVALS:
            if getattr(self, first) and getattr(self, second):
                raise ValueError(f"Pass {flag(first)} or {flag(second)}, but not both.")
        if self.header_row is not None:
            check_count(self.header_row, "--header-row", 0, 199)

    @property
    def named_columns(self) -> set[str]:
        """Every column name that the user gave, in lower case."""
        named = [self.truth, self.confidence, self.cluster, self.weight, *self.score, *self.pred]
        return {name.casefold() for name in (*named, *self.group, *self.id) if name}


DECLARED = {
    f.name: (f.metadata["kind"], f.metadata["about"]) for f in fields(Options) if f.metadata
}


def _tidied(value: Any, name: str, kind: str) -> Any:
    """Names as text, since a data frame's columns may be called 0, 1 and so on."""
    if name == "where" and isinstance(value, dict):  # where={"split": "test"}
        value = [f"{key}={wanted}" for key, wanted in value.items()]
    if kind.endswith("..."):
        given = value if np.ndim(value) else [] if value is None else [value]
        return tuple(dict.fromkeys(map(str, given)))
    if value is None or kind in ("", "FILE"):
        return value
    if np.ndim(value):
        raise ValueError(f"{name} takes one name. Put the values themselves in the table.")
    return check_number(value, flag(name)) if kind == "NUMBER" else str(value)
