"""Write all that follows from course.toml: `python -m tools.course`.

That is each lesson's heading and last link, lesson 00's map, and the marked regions of the README
and the teaching guide.
"""

import re
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from evalkit.bundled import NOTEBOOKS, Course, Lesson, course

from .notebooks import read
from .roles import Role, has, is_practice

ROOT = NOTEBOOKS.parent
CLASS = 120  # minutes
REGION = re.compile(r"(<!-- course: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def faults(course: Course) -> Iterator[str]:
    """Whatever is wrong with the declaration."""
    declared = {lesson.file for lesson in course.lessons}
    for path in sorted(NOTEBOOKS.glob("[0-9]*.ipynb")):
        if path.name not in declared:
            yield f"{path.name} has no [[lesson]] entry"
    earlier: dict[str, Lesson] = {}
    for lesson in course.lessons:
        rules = _rules(course, lesson, earlier)
        yield from (f"{lesson.file}: {fault}" for holds, fault in rules if not holds)
        earlier[lesson.number] = lesson
    for i, week in enumerate(course.weeks, start=1):
        taught = [one for one in course.lessons if one.week == i and one.number in week.in_class]
        if len(taught) < len(week.in_class) or sum(one.minutes for one in taught) > CLASS:
            yield f"week {i}: its class must have its own lessons, of {CLASS} minutes or less"


def _rules(
    course: Course, lesson: Lesson, earlier: dict[str, Lesson]
) -> Iterator[tuple[bool, str]]:
    yield lesson.path.is_file(), "there is no such notebook"
    yield bool(re.fullmatch(r"\d\d[bc]?_\w+\.ipynb", lesson.file)), "name it NN_topic or NNb_topic"
    yield all(number < lesson.number for number in earlier), "its number is taken, or out of order"
    yield lesson.track in ("spine", "optional"), 'its track must be "spine" or "optional"'
    for key, last in {"part": len(course.parts), "week": len(course.weeks)}.items():
        first = max((getattr(one, key) for one in earlier.values()), default=1)
        yield first <= getattr(lesson, key) <= last, f"its {key} must be from {first} to {last}"
    for number in lesson.prerequisites:
        needed = earlier.get(number)
        yield needed is not None, f"it needs {number!r}, which is not an earlier lesson"
        if needed and needed.is_optional:
            yield lesson.is_optional, f"it is on the spine, but needs the optional {number}"


def stale(course: Course) -> dict[Path, str]:
    """Each file that is out of date, with the text that it should have."""
    texts = {one.path: nbformat.writes(_notebook(course, one)) + "\n" for one in course.lessons}
    regions = {"lessons": _readme(course), "weeks": _weeks(course), "notes": _notes(course)}
    for path in (ROOT / "README.md", ROOT / "docs" / "teaching.md"):
        texts[path] = REGION.sub(
            lambda found: f"{found[1]}\n{regions[found[2]]}\n\n{found[3]}", path.read_text("utf-8")
        )
    return {path: text for path, text in texts.items() if text != path.read_text("utf-8")}


def _notebook(course: Course, lesson: Lesson) -> NotebookNode:
    notebook = read(lesson.path)
    opening = notebook.cells[0]
    body = opening.source.partition("\n\n")[2] if opening.source[:2] == "# " else opening.source
    opening.source = f"{_heading(course, lesson)}\n\n{body}"
    opening.metadata |= {"tags": [Role.OPENING.value], "slideshow": {"slide_type": "slide"}}
    for cell in (cell for cell in notebook.cells if has(cell, Role.DRAWING)):
        cell.metadata["jupyter"] = {"source_hidden": True}
    if lesson == course.lessons[0]:
        _put(notebook, lesson, Role.MAP, list(_map(course)))
    _put(notebook, lesson, Role.NEXT, [_next(course, lesson)])
    notebook.cells = list(_with_practice(notebook.cells, lesson))
    return notebook


def _with_practice(cells: list[NotebookNode], lesson: Lesson) -> Iterator[NotebookNode]:
    """A form after each prediction, and the learner's standing at the end."""
    old = {cell.id: cell for cell in cells}

    def call(name: str, role: Role, code: str) -> NotebookNode:
        metadata = {"slideshow": {"slide_type": "-"}, "tags": [role.value]}
        return old.get(name) or new_code_cell(f"ek.exercises.{code}", id=name, metadata=metadata)

    for cell in (cell for cell in cells if not is_practice(cell)):
        if has(cell, Role.NEXT):
            yield call(f"{lesson.number}-standing", Role.STANDING, f'progress("{lesson.number}")')
        yield cell
        if "guess" in cell.metadata:
            yield call(f"{cell.id}-guess", Role.GUESS, f'predict("{cell.id}")')


def _put(notebook: NotebookNode, lesson: Lesson, role: Role, texts: list[str]) -> None:
    """Make these the cells with this role, where they were or else at the end, keeping IDs."""
    cells = notebook.cells
    old = [cell for cell in cells if has(cell, role)]
    place = cells.index(old[0]) if old else len(cells)
    ids = [cell.id for cell in old]
    ids += [f"{lesson.number}-{role}-{i + 1}" for i in range(len(old), len(texts))]
    metadata = {"slideshow": {"slide_type": "subslide"}, "tags": [role.value]}
    cells[:] = [cell for cell in cells if not has(cell, role)]
    cells[place:place] = [
        new_markdown_cell(text, id=name, metadata=metadata)
        for name, text in zip(ids, texts, strict=False)
    ]


def _heading(course: Course, lesson: Lesson) -> str:
    words = course.wording
    needs = [_link(one) for one in course.lessons if one.number in lesson.prerequisites]
    facts = [words["minutes"].format(lesson.minutes)]
    facts += [words["optional"]] if lesson.is_optional else []
    facts += [words["builds_on"].format(", ".join(needs))] if needs else []
    return f"# {lesson.number} · {lesson.title}\n{' '.join(facts)}"


def _next(course: Course, lesson: Lesson) -> str:
    later = course.lessons[course.lessons.index(lesson) + 1 :]
    if not later:
        return course.wording["last"].format(course.lessons[0].file)
    on_spine = next((one for one in later if not one.is_optional), later[0])
    form = course.wording["next" if on_spine == later[0] else "next_or_skip"]
    return form.format(_link(later[0]), _link(on_spine))


def _link(lesson: Lesson, folder: str = "") -> str:
    return f"[{lesson.number} {lesson.title}]({folder}{lesson.file})"


def _listed(course: Course, lesson: Lesson, folder: str = "") -> str:
    link = _link(lesson, folder)
    return course.wording["marked_optional"].format(link) if lesson.is_optional else link


def _table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _map(course: Course) -> Iterator[str]:
    header = [course.wording["lesson"], course.wording["question"]]
    for part, members in course.by_part().items():
        rows = [[_listed(course, one), one.question] for one in members if one != course.lessons[0]]
        yield f"{part.summary}\n\n{_table(header, rows)}"


def _readme(course: Course) -> str:
    minutes = [lesson.minutes for lesson in course.lessons]
    columns = [
        [_listed(course, lesson, "notebooks/") for lesson in members]
        for members in course.by_part().values()
    ]
    rows = [list(row) for row in zip_longest(*columns, fillvalue="")]
    return (
        f"Each takes {min(minutes)} to {max(minutes)} minutes, runs offline, and can be read here "
        "without running. Those that are not\noptional are the main path, or *spine*, of about "
        f"{sum(x.minutes for x in course.lessons if not x.is_optional) / 60:.0f} hours.\n\n"
    ) + _table([part.title for part in course.parts], rows)


def _weeks(course: Course) -> str:
    rows = []
    for i, week in enumerate(course.weeks, start=1):
        minutes = sum(one.minutes for one in course.lessons if one.number in week.in_class)
        rest = [x.number for x in course.lessons if x.week == i and x.number not in week.in_class]
        rows.append([str(i), ", ".join(week.in_class), str(minutes), ", ".join(rest), week.project])
    return _table(["Week", "In class", "Minutes", "At home", "A project, beside the sheet"], rows)


def _notes(course: Course) -> str:
    return "\n\n".join(
        f"### {one.number} {one.title} ({one.minutes} minutes)\n\n{one.guide}".strip()
        for one in course.lessons
    )


if __name__ == "__main__":
    if found := list(faults(course())):
        raise SystemExit("\n  ".join(["Nothing was written. In course.toml:", *found]))
    for path, text in stale(course()).items():
        path.write_text(text, encoding="utf-8", newline="\n")
        print(path.relative_to(ROOT))
