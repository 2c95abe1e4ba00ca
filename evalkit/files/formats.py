"""Open a text table, a workbook, a Parquet file or columns in memory as a `Sheet`."""

import io
import os
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from ..inputs.arguments import listed
from ..inputs.columns import check_aligned
from ..inputs.labels import is_missing
from .layout import HEAD_ROWS, MAX_COLUMNS, Hints, find_layout, refuse_totals
from .sheet import ROW, Sheet, numbered_sheet, unique_names
from .source import Source
from .text_table import read_text

MAX_ROWS = 100_000_000


def open_sheet(table: Any, hints: Hints) -> Sheet:
    """Open a path, a `Source`, a data frame or a dict of columns."""
    if not isinstance(table, str | os.PathLike | Source):
        return _from_memory({"score": table} if hints.is_list and np.ndim(table) == 1 else table)
    source = (table if isinstance(table, Source) else Source.of(Path(table))).unpacked()
    if source.is_workbook:
        return _from_workbook(source, hints)
    if source.is_parquet:
        return _from_parquet(source)
    return read_text(source.name, source.as_utf8(), hints)


def _from_workbook(source: Source, hints: Hints) -> Sheet:
    from python_calamine import CalamineError, CalamineWorkbook

    tab = hints.tab
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        if tab is not None and tab not in book.sheet_names:
            sheets = listed(book.sheet_names)
            raise ValueError(f"--sheet is {tab!r}, but {source.name} has the sheets {sheets}.")
        tabs = {name: book.get_sheet_by_name(name) for name in ([tab] if tab else book.sheet_names)}
    except CalamineError as error:
        raise ValueError(f"{source.name} cannot be read as a workbook: {error}") from None
    tables = [name for name, cells in tabs.items() if cells.height > 1 and cells.width > 1]
    if len(tables) > 1:
        raise ValueError(f"{source.name} has the sheets {listed(tables)}. Pick one with --sheet.")
    chosen = tables[0] if tables else max(tabs, key=lambda name: tabs[name].height)
    rows = [list(map(_as_text, row)) for row in tabs[chosen].to_python(skip_empty_area=False)]
    layout = find_layout(rows[:HEAD_ROWS], hints, source.name)
    refuse_totals(rows[:HEAD_ROWS], rows[-HEAD_ROWS:], source.name)
    schema = dict.fromkeys(unique_names(layout.names, source.name), pl.String)
    cases = pl.LazyFrame(rows[layout.start :], schema, orient="row")
    sheet = numbered_sheet(source.name, cases, layout)
    sheet.notes += [f"{source.name}: read the sheet {chosen}."] * (len(book.sheet_names) > 1)
    return sheet


def _as_text(cell: Any) -> str:
    """A cell as it would be typed. Workbooks store the label 1 as 1.0."""
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def _from_parquet(source: Source) -> Sheet:
    try:
        rows = pl.scan_parquet(source.data)
        count, width = rows.select(pl.len()).collect().item(), len(rows.collect_schema())
    except pl.exceptions.PolarsError as error:
        raise ValueError(f"{source.name} cannot be read as Parquet: {error}") from None
    if count > MAX_ROWS or width > MAX_COLUMNS:
        raise ValueError(
            f"{source.name} has {count:,} rows and {width:,} columns; the limits are "
            f"{MAX_ROWS:,} and {MAX_COLUMNS:,}."
        )
    return Sheet(source.name, rows.with_row_index(ROW, 1))


def _from_memory(table: Any) -> Sheet:
    if not isinstance(table, pl.DataFrame):
        if not hasattr(table, "keys") or hasattr(table, "dtype"):
            raise ValueError(
                f"Cannot read a {type(table).__name__}. Pass a file's path, a data frame, or a "
                'dict of columns such as {"y_true": y, "score": scores}.'
            )
        names = unique_names([str(key) for key in table], "The table")
        columns = {name: table[key] for name, key in zip(names, table, strict=True)}
        check_aligned(**columns)
        table = pl.DataFrame({name: _as_series(name, column) for name, column in columns.items()})
    return Sheet("The table", table.lazy().with_row_index(ROW, 1))


def _as_series(name: str, column: Any) -> pl.Series:
    if isinstance(column, pl.Series):
        return column
    array = np.asarray(column, dtype=object if isinstance(column, list | tuple) else None)
    array = array[:, 0] if array.shape[1:] == (1,) else array
    if array.ndim != 1:
        raise ValueError(f"Column {name!r} has shape {array.shape}. Pass one value for each case.")
    if np.ma.is_masked(column):
        array = np.where(np.ravel(column.mask), np.array(None), array)
    if array.dtype.kind in "biuf":
        return pl.Series(array, nan_to_null=True)
    items = (array.astype("M8[us]") if array.dtype.kind == "M" else array).tolist()
    return pl.Series([None if is_missing(v) else str(v) for v in items], dtype=pl.String)
