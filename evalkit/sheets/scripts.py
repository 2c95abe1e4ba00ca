"""Mark each student's notebook, and notice what a teacher should look into."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from ..classroom.handed_in import HandedIn
from ..classroom.records import Answer, Work
from ..classroom.roster import Roster
from ..classroom.students import Owner, Place
from .homework import BLANK, is_for, latest, wrong_with
from .sheet import Sheet
from .solving import Mark, Solved
from .terms import VALUE, WRITTEN

CHANGED_INPUTS = (
    "not marked: the sheet's numbers or data have changed since this notebook was made. Mark it "
    "with the sheet as it went out"
)


@dataclass
class Script:
    """One student's work. `solved` is None if it could not be marked, and `notes` says why."""

    owner: Owner
    student_id: str = ""
    answers: dict[str, Answer] = field(default_factory=dict)
    solved: Solved | None = None
    marks: dict[str, Mark] = field(default_factory=dict)  # less written answers not yet marked
    notes: list[str] = field(default_factory=list)

    def total(self, sheet: Sheet) -> float | None:
        earned = (mark.share * sheet.questions[name].marks for name, mark in self.marks.items())
        return round(sum(earned), 2) if self.solved else None


def mark_class(
    sheet: Sheet, found: HandedIn, whose: dict[Place, Owner], roster: Roster | None
) -> list[Script]:
    """A script for each student on the roster, and for everyone else who handed something in."""
    held: dict[Owner, list[tuple[str, Work]]] = defaultdict(list)
    held.update({Owner(name, name): [] for name in (roster.students if roster else [])})
    for place, work in found.work.items():
        if latest(work, sheet.name) or whose[place].known_by or not (work.answers or work.records):
            held[whose[place]].append((str(place), work))
    return [_script(sheet, owner, notebooks) for owner, notebooks in held.items()]


def _script(sheet: Sheet, owner: Owner, notebooks: list[tuple[str, Work]]) -> Script:
    def rank(notebook: tuple[str, Work]) -> tuple[int, list[int]]:
        """The fullest, and then the latest: a download's names count up with time."""
        answered = sum(a.value is not None for a in latest(notebook[1], sheet.name).values())
        return answered, [int(digits) for digits in re.findall(r"[0-9]{1,30}", notebook[0])]

    script = Script(owner)
    if not (candidates := [one for one in notebooks if latest(one[1], sheet.name)]):
        files = ", ".join(place for place, _ in notebooks[:3])
        script.notes.append(
            f"no saved answer to this sheet in {files}" if files else "handed in nothing"
        )
        return script
    place, work = max(candidates, key=rank)
    script.answers = latest(work, sheet.name)
    usual = Counter(answer.student for answer in script.answers.values()).most_common()[0][0]
    script.student_id = work.student_id or usual
    if len(candidates) > 1:
        script.notes.append(f"of {len(candidates)} notebooks, {place} was marked")
    if not owner.known_by:
        script.notes.append(f"could not tell whose {place} is")
    if any(a.inputs != sheet.terms.edition["inputs"] for a in script.answers.values()):
        script.notes.append(CHANGED_INPUTS)
        return script
    if any(a.wording != sheet.terms.edition["wording"] for a in script.answers.values()):
        script.notes.append(
            "the questions or their marks have changed since this notebook was made"
        )
    try:
        script.solved = Solved(sheet, script.student_id)
    except ValueError as error:
        script.notes.append(f"not marked. {error}")
        return script
    _mark(sheet, script, script.solved)
    return script


def _mark(sheet: Sheet, script: Script, solved: Solved) -> None:
    own: dict[str, object] = {}
    for number, (name, question) in enumerate(sheet.questions.items(), start=1):
        answer = script.answers.get(name)
        problem = wrong_with(answer, script.student_id)
        if answer and problem and problem != BLANK:
            script.notes.append(f"question {number}: {problem}")
        if answer is None or answer.value is None or not is_for(answer, script.student_id):
            script.marks[name] = Mark(0, f"No mark: {problem}.")
        elif question.kind != WRITTEN:
            try:
                script.marks[name] = solved.mark(question, answer.value, own)
            except (TypeError, ValueError):
                script.marks[name] = Mark(0, "This is not the kind of answer that was asked for.")
                continue
            if question.kind == VALUE and solved.can_follow(question, answer.value):
                is_whole = isinstance(answer.value, float) and answer.value.is_integer()
                own[name] = int(answer.value) if is_whole else answer.value
