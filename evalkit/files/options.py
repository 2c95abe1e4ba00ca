"""The report's options. The command's flags and `evalkit.report`'s keywords are made from here."""

import os
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import numpy as np

from ..inputs.arguments import check_number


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
    pred: str | None = _option("COL", "The predicted classes.")
    confidence: str | None = _option("COL", "The probability of whichever class was predicted.")
    pos_label: str | None = _option("CLASS", "The positive class.")
    threshold: float | None = _option("NUMBER", "Where to cut the scores; 0.5 for probabilities.")
    lower_is_positive: bool = _option("", "The scores are distances.")
    group: str | None = _option("COL", "Add a table by group.")
    weight: str | None = _option("COL", "A weight for each case.")
    truth_file: Any = _option("FILE", "Take the actual classes from here, matched by ID.")
    id: tuple[str, ...] = _option("COL...", "The column that names each case.")
    genuine: Any = _option("FILE", "A list of genuine trials' scores.")
    impostor: Any = _option("FILE", "A list of impostor trials' scores.")
    sheet: str | None = _option("NAME", "The sheet of a workbook.")

    def __post_init__(self) -> None:
        for name, (kind, _) in DECLARED.items():
            vars(self)[name] = _tidied(getattr(self, name), name, kind)
        lists = [self.genuine is not None, self.impostor is not None]
        if any(lists) == (self.file is not None) or any(lists) != all(lists):
            raise ValueError("Pass a FILE of predictions, or else both --genuine and --impostor.")
        for_tables = ("truth", "pred", "group", "weight", "confidence", "truth_file", "pos_label")
        extra = [name for name in for_tables if getattr(self, name) is not None]
        if any(lists) and (extra or self.id):
            name = flag([*extra, "id"][0])
            raise ValueError(f"{name} does not go with --genuine and --impostor. Leave it out.")
        if self.confidence and (self.score or self.lower_is_positive):
            raise ValueError("--confidence goes with neither --score nor --lower-is-positive.")

    @property
    def paths(self) -> tuple[Path, ...]:
        """The files being read, which no output may replace."""
        given = (self.file, self.truth_file, self.genuine, self.impostor)
        return tuple(Path(x).resolve() for x in given if isinstance(x, str | os.PathLike))

    @property
    def named_columns(self) -> set[str]:
        """Every column name that the user gave, in lower case."""
        single = (self.truth, self.pred, self.group, self.weight, self.confidence)
        return {name.casefold() for name in (*single, *self.score, *self.id) if name}


DECLARED = {
    f.name: (f.metadata["kind"], f.metadata["about"]) for f in fields(Options) if f.metadata
}


def _tidied(value: Any, name: str, kind: str) -> Any:
    """Names as text, since a data frame's columns may be called 0, 1 and so on."""
    if kind.endswith("..."):
        given = value if np.ndim(value) else [] if value is None else [value]
        return tuple(dict.fromkeys(map(str, given)))
    if value is None or kind in ("", "FILE"):
        return value
    if np.ndim(value):
        raise ValueError(f"{name} takes one name. Put the values themselves in the table.")
    return check_number(value, flag(name)) if kind == "NUMBER" else str(value)
