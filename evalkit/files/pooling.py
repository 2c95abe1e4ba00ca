"""Are the rows one test, of separate cases? Several tests are not pooled, and cases that share a
speaker or a patient are not counted as independent."""

import re

import numpy as np

from ..inputs.arguments import listed
from ..inputs.arrays import Array
from ..inputs.labels import Labels
from .options import Options
from .predictions import Predictions
from .roles import Roles
from .sheet import Cells, Column
from .vocabulary import job, meaning, words

TRAINING = {"train", "training"}
HELD_OUT = {"test", "testing", "val", "valid", "validation", "dev", "eval", "holdout", "held_out"}
_RUN = r"(model|system|prompt|run|checkpoint|epoch|seed|method|algorithm|classifier)(_name|_id)?"


def telling_columns(roles: Roles) -> list[Column]:
    """Columns that may say which test a row is from, by their name or their first values."""
    return [
        column
        for column in (*roles.group, *roles.free, *roles.ids)
        if column.classes & (TRAINING | HELD_OUT)
        or re.fullmatch(rf"{_RUN}|(is_|in_)?(train|test)(ing)?", words(column.name))
    ]


def part_of_tests(cells: Cells, roles: Roles, truth: Labels, options: Options) -> bool:
    """Whether a --group column parts several tests. If another column does, ask."""
    for column in telling_columns(roles):
        values, codes = cells.spellings(column)
        found = set(map(meaning, values))
        is_flag = re.search("train|test", words(column.name)) and found == {"0", "1"}
        if is_flag or (found & TRAINING and found & HELD_OUT):
            return _parted(column, values, "training rows beside held-out ones", roles)
        if re.fullmatch(_RUN, words(column.name)) and 1 < len(values) <= 1000:
            each = np.zeros((len(values), len(truth.classes)), dtype=np.int64)
            np.add.at(each, (codes, truth.codes.astype(np.intp)), 1)
            if (each == each[0]).all() and not (options.independent or options.cluster):
                return _parted(column, values, "the same cases under each value", roles)
    suspects = [c for c in (*roles.group, *roles.free) if not c.is_fractional][:50]
    if options.independent or options.cluster or not (roles.ids and suspects):
        return False
    ids = cells.hashes(roles.ids)
    if (cases := _distinct(ids)) == len(ids):
        return False
    frame = cells.sheet.collect(column.text for column in suspects)
    frame = frame.with_columns(id=ids, truth=truth.codes)
    for column in suspects if frame.n_unique(["id", "truth"]) == cases else []:
        values = frame[column.key].unique(maintain_order=True).to_list()
        if len(values) * cases <= 1.2 * len(ids) and frame.n_unique(["id", column.key]) == len(ids):
            return _parted(column, values, "the same IDs under each value", roles)
    return False


def _distinct(hashes: Array) -> int:
    return 1 + int(np.count_nonzero((ordered := np.sort(hashes))[1:] != ordered[:-1]))


def _parted(column: Column, values: list[str], sign: str, roles: Roles) -> bool:
    if column in roles.group[:1]:
        return True
    escape = "" if "training" in sign else " If they are one test, pass --cluster or --independent."
    raise ValueError(
        f"The rows look like several tests: column {column.name!r} ({listed(values, 5)}) has "
        f"{sign}. Pick one with --where {column.name}=VALUE, or see each apart with "
        f"--group {column.name}.{escape}"
    )


def cluster_columns(roles: Roles, options: Options) -> list[Column]:
    """The column stated, or else those that name something which several cases may share."""
    if roles.cluster or options.independent:
        return roles.cluster
    people = [column for column in (*roles.free, *roles.group) if column.job == "person"]
    return [c for c in (*roles.ids, *people) if c not in telling_columns(roles)]


def find_clusters(
    cells: Cells, columns: list[Column], data: Predictions, options: Options
) -> Column | None:
    """Of the columns whose values repeat, the one that makes the fewest clusters."""
    sizes = {column: _distinct(cells.hashes([column])) for column in columns}
    for column in sorted(sizes, key=sizes.__getitem__):
        # A few values of site_id are more likely groups to compare than a sample of sites.
        is_person = column.name.isdecimal() or job(words(column.name).split("_")[0]) == "person"
        if options.cluster or (2 if is_person else 5) <= sizes[column] < len(cells.frame):
            data.clusters = cells.frame[f"id {column.key}"].fill_null("").rank("dense").to_numpy()
            data.notes.append(
                f"Cases share {sizes[column]:,} values of column {column.name}, so the intervals "
                "redraw those and not single rows. If the rows are independent, pass --independent."
            )
            return column
    return None
