"""Match a truth file's rows to a submission's by ID."""

from collections.abc import Sequence

from ..inputs.arrays import Array
from .options import Options
from .roles import is_fractional
from .sheet import Columns, Sheet
from .vocabulary import job, words


def choose_ids(sheet: Sheet, truth: Sheet, options: Options) -> tuple[list[str], list[str]]:
    """The columns that name a case, in the predictions and in the truth file."""
    if options.id:
        return [sheet.find(n, "--id") for n in options.id], [
            truth.find(n, "--id") for n in options.id
        ]
    if sheet.has_header and truth.has_header:
        theirs = {words(name): name for name in truth.columns}
        shared = [n for n in sheet.columns if words(n) in theirs and not is_fractional(sheet, n)]
        shared = [n for n in shared if n.casefold() not in options.named_columns]
        keys = [n for n in shared if job(n) == "id"]
        if not keys and len(shared) < len(sheet.columns) == len(truth.columns):
            keys = [n for n in shared if job(n) is None]
        if keys:
            return keys, [theirs[words(name)] for name in keys]
    elif len(sheet.columns) == len(truth.columns) > 1:
        values = _value_column(sheet, truth, options), _value_column(truth, sheet, options)
        ours = [n for n in sheet.columns if n != values[0]]
        return ours, [n for n in truth.columns if n != values[1]]
    raise ValueError(
        f"Which column names the cases? {sheet.listing()}, and {truth.listing()}. Rows are never "
        "matched by position: give both files an ID column of one name, and pass it as --id."
    )


def _value_column(sheet: Sheet, other: Sheet, options: Options) -> str:
    """A list without a header keeps its one value after the IDs, or before them."""
    elsewhere = {value for column in other.sample.values() for value in column}

    def fit(name: str) -> tuple[bool, bool, bool, int]:
        named = job(name) in ("truth", "score") or name.casefold() == options.truth
        values = set(sheet.sample[name])
        return named, is_fractional(sheet, name), values.isdisjoint(elsewhere), -len(values)

    return max([sheet.columns[-1], sheet.columns[0]], key=fit)


def truth_rows(
    submission: Columns, ids: Sequence[str], truth: Columns, truth_ids: Sequence[str]
) -> Array:
    """For each row of the submission, the position of the truth file's row with the same ID."""
    ours, theirs = submission.ids(ids), truth.ids(truth_ids)
    on = ours.columns
    matched = ours.join(theirs.with_row_index("position"), on, "left", maintain_order="left")
    if matched["position"].has_nulls() or len(ours) != len(theirs):
        sides = [(submission, ours, truth, theirs), (truth, theirs, submission, ours)]
        for columns, keys, other, other_keys in sides:
            alone = keys.with_row_index().join(other_keys, on, "anti", maintain_order="left")
            if len(alone):
                position, *key = alone.row(0)
                raise ValueError(
                    f"{columns.sheet.name}, row {columns.row_number(position)}: the ID "
                    f"{' '.join(key)!r} is not in {other.sheet.name} ({len(alone):,} unmatched in "
                    "all). Both files must list the same IDs, spelled alike: 007 is not 7."
                )
    return matched["position"].to_numpy()
