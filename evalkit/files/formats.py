"""Open a text table, JSON, a workbook, a Parquet file or columns in memory as a `Sheet`."""

import csv
import io
import json
import os
import re
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from ..inputs.arguments import listed
from ..inputs.columns import check_aligned
from ..inputs.labels import is_missing
from .options import Options
from .sheet import Sheet
from .source import Source
from .text_table import read_text

MAX_ROWS = 100_000_000


def open_sheet(table: Any, options: Options, guesses: list[str]) -> Sheet:
    """Open a path, a `Source` or columns in memory. A guessed encoding is added to `guesses`."""
    if not isinstance(table, str | os.PathLike | Source):
        is_list = options.file is None and np.ndim(table) == 1
        return _from_memory("The table", {"score": table} if is_list else table)
    source = (table if isinstance(table, Source) else Source.of(Path(table))).unpacked()
    if sheets := sheets_of(source):
        return _from_workbook(source, sheets, options)
    if source.data.startswith(b"PAR1"):
        return _from_parquet(source)
    data, guess = source.as_utf8(options.encoding)
    if guess:
        guesses.append(f"{source.name} was read as {guess}, a guess; --encoding overrides it.")
    if start := re.match(rb"(?:\s*(?:#|//|```).*)*+\s*(?=(\[\s*)?\{)", data):  # after any remarks
        return _from_json(source.name, data[start.end() :])
    return read_text(source.name, data, options)


def sheets_of(source: Source) -> dict[str, Any]:
    """A workbook's sheets by name, less the hidden ones. Empty for any other file."""
    if not source.data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):  # unzipped already
        return {}
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        shown = [t.name for t in book.sheets_metadata if t.visible == SheetVisibleEnum.Visible]
        return {name: book.get_sheet_by_name(name, load_merged_cells=False) for name in shown}
    except CalamineError as error:
        raise ValueError(f"{source.name} cannot be read as a workbook: {error}") from None


def _from_workbook(source: Source, sheets: dict[str, Any], options: Options) -> Sheet:
    """A sheet is written out as text, so that one reader finds every table."""
    tables = [name for name, tab in sheets.items() if tab.height > 1 and tab.width > 1]
    if options.sheet not in sheets and (options.sheet is not None or len(tables) > 1):
        raise ValueError(f"{source.name} shows the sheets {listed(sheets)}. Pick one with --sheet.")
    chosen = options.sheet or max(tables or sheets, key=lambda name: sheets[name].height)
    text, rows = io.StringIO(), sheets[chosen].to_python(False, preserve_errors=True)
    csv.writer(text, delimiter="\x1f").writerows(map(as_typed, row) for row in rows)
    sheet = read_text(source.name, text.getvalue().encode(), options, separator="\x1f")
    if len(sheets) > 1:
        sheet.notes.append(f"{source.name}: read the sheet {chosen}.")
    return sheet


def as_typed(cell: Any) -> str:
    """Workbooks store the label 1 as 1.0, and #N/A as an error with that value."""
    cell = getattr(cell, "value", cell)
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _from_parquet(source: Source) -> Sheet:
    try:
        rows = pl.scan_parquet(source.data)
        count, names = rows.select(pl.len()).collect().item(), rows.collect_schema().names()
    except pl.exceptions.PolarsError as error:
        raise ValueError(f"{source.name} cannot be read as Parquet: {error}") from None
    if count > MAX_ROWS:
        raise ValueError(f"{source.name} has {count:,} rows; the limit is {MAX_ROWS:,}.")
    return Sheet.of(source.name, rows.rename({n: str(j) for j, n in enumerate(names)}), names, [])


def _from_json(name: str, data: bytes) -> Sheet:
    """JSON Lines, a list of records (perhaps inside an object), or an object of columns."""
    text = data.decode().replace("\r", "\n").strip("` \t\n")
    is_lines = re.match(r"\{.*\}\s*\n\s*\{", text)
    try:
        whole = json.loads("[" + re.sub(r"\}\s*\n\s*\{", "},\n{", text) + "]" if is_lines else text)
    except (json.JSONDecodeError, RecursionError) as error:
        raise ValueError(f"{name} is not valid JSON: {error}.") from None
    if isinstance(whole, dict):
        inside = [v for v in whole.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        if not inside and all(isinstance(v, list) for v in whole.values()):
            return _from_memory(name, whole)
        whole = inside[0] if len(inside) == 1 else None
    if not whole or not all(isinstance(record, dict) for record in whole):
        raise ValueError(f"{name} is JSON, but not a list of records with one for each case.")
    return _from_memory(name, _columns_of(whole))


def _columns_of(records: list[Any], prefix: str = "") -> dict[str, list[Any]]:
    """A column for each key. One that holds objects gives columns such as output.label."""
    columns: dict[str, list[Any]] = {}
    for key in dict.fromkeys(key for record in records for key in record):
        values = [record.get(key) for record in records]
        if any(isinstance(value, dict) for value in values[:100]):
            inner = [value if isinstance(value, dict) else {} for value in values]
            columns |= _columns_of(inner, f"{prefix}{key}.")
        else:
            columns[prefix + key] = values
    return columns


def _from_memory(name: str, table: Any) -> Sheet:
    table = table.to_dict() if isinstance(table, pl.DataFrame) else table
    if not hasattr(table, "items") or hasattr(table, "dtype"):
        raise ValueError("Pass a file's path, a data frame, or a dict of columns by name.")
    columns = [(str(key), column) for key, column in table.items()]
    series = {str(j): _as_series(*column) for j, column in enumerate(columns)}
    for key, column in columns[1:]:
        check_aligned(**dict(columns[:1]) | {key: column})
    return Sheet.of(name, pl.LazyFrame(series), [key for key, _ in columns], [])


def _as_series(name: str, column: Any) -> pl.Series:
    if isinstance(column, pl.Series):
        return column
    if not isinstance(column, list | tuple):
        array = np.asarray(column)
        array = array[:, 0] if array.shape[1:] == (1,) else array
        if array.ndim != 1:
            raise ValueError(f"Column {name!r} has shape {array.shape}. Pass one value a case.")
        if np.ma.is_masked(column):
            array = np.where(np.ravel(column.mask), np.array(None), array)
        if array.dtype.kind in "biuf":
            return pl.Series(array, nan_to_null=True)
        column = (array.astype("M8[us]") if array.dtype.kind == "M" else array).tolist()
    if set(map(type, column)) == {float}:
        return pl.Series(column, nan_to_null=True)
    text = [None if type(v) not in (str, int) and is_missing(v) else str(v) for v in column]
    return pl.Series(text, dtype=pl.String)
