"""A table whose columns can be read one job at a time, with every fault traced to its row."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import polars as pl

from ..inputs.arguments import listed
from ..inputs.arrays import Array
from ..inputs.classes import check_class_count
from ..inputs.numbers import EXACT_INTEGERS
from . import numbers
from .layout import SPACE, Layout

ROW = "\0row"  # no column in a file has this name
SAMPLE_ROWS = 1000


@dataclass(eq=False)
class Sheet:
    """`rows` has the file's columns, and ROW with each row's number as the user would count it."""

    name: str
    rows: pl.LazyFrame
    has_header: bool = True
    notes: list[str] = field(default_factory=list)
    explain_failure: Callable[[], str | None] = lambda: None

    @cached_property
    def sample(self) -> dict[str, list[str]]:
        """The first rows as trimmed text, for telling what each column holds."""
        simple = [name for name, kind in self._kinds.items() if _is_simple(kind)]
        text = pl.col(simple).cast(pl.String, strict=False).str.strip_chars().fill_null("")
        head = self._collect(self.rows.head(SAMPLE_ROWS).select(text)).drop(ROW)
        if head.is_empty():
            raise ValueError(f"{self.name} has no rows. Pass a row for each case.")
        return head.select(pl.all().str.strip_chars('"')).to_dict(as_series=False)

    @cached_property
    def _kinds(self) -> pl.Schema:
        return self.rows.collect_schema()

    @cached_property
    def columns(self) -> list[str]:
        """The columns' names. A column with neither a name nor values is only a stray separator."""
        return [n for n, values in self.sample.items() if any(values) or not is_unnamed(n)]

    def find(self, name: str, flag: str) -> str:
        """The column that the user named, in any letter case."""
        alike = [n for n in self.columns if n.casefold() == name.strip().casefold()]
        if name in self.columns or len(alike) == 1:
            return name if name in self.columns else alike[0]
        if name in self._kinds:
            raise ValueError(
                f"{flag} is {name!r}, which holds {self._kinds[name]}, not one value a row."
            )
        raise ValueError(f"{flag} is {name!r}, but {self.listing()}.")

    def listing(self) -> str:
        """The columns, for an error message."""
        kind = "the columns" if self.has_header else "no header, so its columns are numbered"
        return f"{self.name} has {kind} {listed(self.columns, 30)}"

    def read(
        self, labels: Sequence[str] = (), scores: Sequence[str] = (), ids: Sequence[str] = ()
    ) -> "Columns":
        """Read these columns in one pass over the file."""
        picks = [pl.col(ROW)]
        picks += [_text(n).cast(pl.Categorical).alias(f"label {n}") for n in dict.fromkeys(labels)]
        picks += [self._number(n).alias(f"score {n}") for n in dict.fromkeys(scores)]
        picks += [
            _text(n).str.strip_chars(SPACE + '"').alias(f"id {n}") for n in dict.fromkeys(ids)
        ]
        return Columns(self, self._collect(self.rows.select(picks)))

    def distinct(self, name: str) -> list[str]:
        """Every value in one column, however the file is sorted."""
        values = self._collect(self.rows.select(_text(name).unique().drop_nulls())).to_series()
        check_class_count(len(values), f"column {name!r}")
        return values.to_list()

    def text(self, name: str) -> pl.Series:
        """One column just as it was typed."""
        return self._collect(self.rows.select(_text(name))).to_series()

    def _number(self, name: str) -> pl.Expr:
        column = pl.nth(self._kinds.names().index(name))
        if self._kinds[name].is_numeric() or self._kinds[name] == pl.Boolean:
            return column.cast(pl.Float64)
        return column.cast(pl.String).cast(pl.Float64, strict=False)

    def _collect(self, query: pl.LazyFrame) -> pl.DataFrame:
        try:
            # Pushing the blank-row filter into the scan takes time quadratic in the columns.
            plan = pl.QueryOptFlags(predicate_pushdown=False)
            return query.collect(engine="streaming", optimizations=plan)
        except pl.exceptions.PolarsError as error:
            cause = self.explain_failure() or f"cannot be read: {str(error).splitlines()[0]}"
            raise ValueError(f"{self.name} {cause}") from None


def _text(name: str) -> pl.Expr:
    return pl.col(name).cast(pl.String)


def _is_simple(kind: pl.DataType) -> bool:
    return not kind.is_nested() and kind not in (pl.Binary, pl.Object, pl.Duration)


def numbered_sheet(name: str, rows: pl.LazyFrame, layout: Layout) -> Sheet:
    """Number the rows as an editor would, and pass over those with nothing in them."""
    # This looks at every column, so a row with a field too many is noticed wherever it is.
    blank = SPACE + '"' * (len(layout.names) > 1)
    filled = pl.concat_str(pl.exclude(ROW), ignore_nulls=True).str.strip_chars(blank) != ""
    notes = [f"{name}: skipped {layout.skipped} line(s) of text above the table."] * (
        layout.skipped > 0
    )
    if not layout.has_header and len(layout.names) > 1:
        notes.append(f"{name} has no header: row {layout.start + 1} is the first case.")
    rows = rows.with_row_index(ROW, layout.start + 1).filter(filled)
    return Sheet(name, rows, layout.has_header, notes)


def is_unnamed(name: str) -> bool:
    """Whether `unique_names` made this name up."""
    return name.startswith("(column ")


def unique_names(names: Sequence[str], sheet: str) -> list[str]:
    """Column names with blanks filled in. Two columns of one name are refused."""
    filled = [" ".join(name.split()) or f"(column {j})" for j, name in enumerate(names, start=1)]
    if len(set(filled)) < len(filled):
        twice = next(name for j, name in enumerate(filled) if name in filled[:j])
        raise ValueError(f"{sheet} has two columns called {twice!r}. Rename one of them.")
    return filled


@dataclass(frozen=True, eq=False)
class Columns:
    """The columns that `Sheet.read` fetched."""

    sheet: Sheet
    frame: pl.DataFrame

    def row_number(self, position: int) -> int:
        return int(self.frame[ROW][position])

    def fault(self, position: int, column: str, problem: str) -> ValueError:
        """An error that names the file, the row and the column."""
        place = f"{self.sheet.name}, row {self.row_number(position)}"
        return ValueError(f"{place}: column {column!r} {problem}")

    def missing(self, position: int, column: str, found: str = "") -> ValueError:
        """The error for a missing value, which is never filled in or dropped."""
        shown = f" ({found!r})" if found else ""
        return self.fault(position, column, f"has no value{shown}. Fill it in, or delete the row.")

    def spellings(self, name: str) -> tuple[list[str], Array]:
        """A column of labels as its distinct spellings, and each row's place among them."""
        column = self.frame[f"label {name}"]
        if column.has_nulls():
            raise self.missing(column.is_null().arg_true()[0], name)
        distinct = column.unique().cast(pl.String).sort()
        codes = column.cast(pl.Enum(distinct)).to_physical()
        return distinct.to_list(), codes.to_numpy()

    def numbers(self, name: str) -> Array:
        """A column of numbers. Plain ones were parsed on the way in; others get a second look."""
        values = self.frame[f"score {name}"]
        if values.has_nulls() or values.is_nan().any():
            values = self._parse(name)
        array = values.to_numpy()
        if max(-array.min(), array.max()) >= EXACT_INTEGERS:
            whole = self.sheet.text(name).str.strip_chars().cast(pl.Int64, strict=False)
            return array if whole.has_nulls() else whole.to_numpy()
        return array

    def _parse(self, name: str) -> pl.Series:
        text = self.sheet.text(name).rename("text").fill_null("")
        values, unsure = numbers.parse(text)
        for position in (values.fill_nan(None).is_null() | unsure).arg_true()[:1]:
            found = text[position].strip(SPACE + '"')
            if found.casefold() in numbers.MISSING:
                raise self.missing(position, name, found)
            if found == name and self.sheet.has_header:
                raise self.fault(position, name, "repeats the header. Delete that row.")
            problem = "could mean two numbers" if unsure[position] else "is not a number"
            advice = "Write plain numbers, such as 0.25 or 1234.5."
            raise self.fault(position, name, f"has {found[:80]!r}, which {problem}. {advice}")
        return values

    def ids(self, names: Sequence[str]) -> pl.DataFrame:
        """ID columns as text, with none missing and no row's ID used twice."""
        keys = self.frame.select(pl.col(f"id {n}").alias(str(j)) for j, n in enumerate(names))
        for name, column in zip(names, keys, strict=True):
            for position in (column.fill_null("") == "").arg_true()[:1]:
                raise self.missing(position, name)
        if keys.n_unique() < len(keys):
            again = keys.select(~pl.struct(pl.all()).is_first_distinct()).to_series().arg_true()[0]
            shown = " ".join(keys.row(again))
            raise self.fault(again, names[0], f"repeats the ID {shown!r}. Give each case one row.")
        return keys
