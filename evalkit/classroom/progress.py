"""Who has finished what, and which mistakes the class made most."""

import csv
import io
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..display.table import Table
from ..display.text import printable
from ..exercises import bank
from ..exercises.feedback import CORRECT, INCORRECT, NOT_ATTEMPTED
from .copies import OLD_FILES
from .records import Record, read_records
from .students import owners

RANK = {NOT_ATTEMPTED: 0, INCORRECT: 1, CORRECT: 2}


@dataclass(frozen=True, repr=False)
class ClassProgress:
    """Each student's records, and the files that could not be read, with the cause."""

    records: dict[str, set[Record]]
    files: list[Path]
    broken: dict[str, str]

    def statuses(self, student: str) -> dict[str, str]:
        """The best result for each exercise, so that copying or moving a cell changes nothing."""
        ordered = sorted(self.records[student], key=lambda record: RANK[record.status])
        return {record.exercise: record.status for record in ordered}

    def mistakes(self) -> list[tuple[tuple[str, str], int]]:
        """(exercise, mistake) and how many students' notebooks show it, commonest first."""
        made = Counter(
            (r.exercise, r.mistake) for rs in self.records.values() for r in rs if r.mistake
        )
        return sorted(made.items(), key=lambda item: (-item[1], item[0]))

    def _lessons(self) -> dict[str, list[str]]:
        """The lessons that anyone handed in, and their exercises, including any since retired."""
        seen = {record.exercise for records in self.records.values() for record in records}
        lessons = {n: [x.name for x in found] for n, found in bank.by_lesson().items()}
        lessons["other"] = sorted(seen - set(bank.exercises()))
        return {number: names for number, names in lessons.items() if seen.intersection(names)}

    def as_csv(self) -> str:
        """A row for each student, and a column for each exercise's status."""
        names = [name for lesson in self._lessons().values() for name in lesson]
        rows: list[list[str | int]] = [["student", "correct", *map(_as_text, names), "mistakes"]]
        for student, records in self.records.items():
            status = self.statuses(student)
            made = "; ".join(sorted(f"{r.exercise}: {r.mistake}" for r in records if r.mistake))
            cells = [status.get(name, NOT_ATTEMPTED) for name in names]
            rows.append([_as_text(student), cells.count(CORRECT), *cells, _as_text(made)])
        buffer = io.StringIO()
        csv.writer(buffer).writerows(rows)
        return buffer.getvalue()

    def __repr__(self) -> str:
        lessons, rows = self._lessons(), []
        for student in self.records:
            status = self.statuses(student)
            done = [
                sum(status.get(name) == CORRECT for name in names) for names in lessons.values()
            ]
            cells = [f"{n}/{len(names)}" for n, names in zip(done, lessons.values(), strict=True)]
            rows.append([student, *cells, str(sum(done))])
        parts = [repr(Table("Exercises correct, by lesson", ["student", *lessons, "all"], rows))]
        if common := [[f"{x}: {mistake}", str(n)] for (x, mistake), n in self.mistakes()[:15]]:
            parts.append(
                repr(Table("Commonest mistakes", ["exercise: mistake", "students"], common))
            )
        if self.broken:
            causes = [f"Could not read {name}: {cause}." for name, cause in self.broken.items()]
            parts.append("\n".join(map(printable, causes)))
        parts.append("For practice, not for grades: the solutions ship with the course.")
        return "\n\n".join(parts)


def _as_text(value: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a name as a formula, number or date."""
    text = printable(value)
    is_live = text.lstrip()[:1] in tuple("=+-@") or (
        text[:1].isdigit() and not set(text) & set("_")
    )
    return "'" + text if is_live else text


def _passed_over(path: Path) -> str | None:
    """Why something that may hold a student's work was not read."""
    if path.suffix.lower() in (".zip", ".gz", ".7z", ".rar"):
        return "it is an archive; unpack it"
    if ".ipynb." in path.name.lower():
        return "its name does not end in .ipynb; rename it"
    return "it is a link to a folder; copy it in" if path.is_symlink() and path.is_dir() else None


def read_class(folder: Path) -> ClassProgress:
    """Read every notebook under a folder. Hidden folders and old versions are passed over."""
    if not folder.is_dir():
        raise ValueError(f"{folder} is not a folder. Pass the folder that holds the notebooks.")
    found = sorted(path.relative_to(folder) for path in folder.rglob("*"))
    skipped = (".", "__MACOSX", OLD_FILES)
    found = [path for path in found if not any(part.startswith(skipped) for part in path.parts)]
    paths = [
        p for p in found if p.suffix.lower() == ".ipynb" and not p.stem.endswith("-checkpoint")
    ]
    if not paths:
        raise ValueError(f"There are no .ipynb files in {folder} or the folders inside it.")
    records: dict[str, set[Record]] = {}
    broken = {path.as_posix(): cause for path in found if (cause := _passed_over(folder / path))}
    for path, student in owners(paths, folder.resolve().name).items():
        try:
            held = read_records(folder / path)
            records.setdefault(student, set()).update(held)
        except ValueError as error:
            broken[path.as_posix()] = str(error)
    return ClassProgress(dict(sorted(records.items())), [folder / p for p in paths], broken)
