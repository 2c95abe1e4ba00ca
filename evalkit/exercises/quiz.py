"""A review or a test, one question at a time. JupyterLab and the site both show its HTML."""

import random
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from ..bundled import Lesson, course, heading_of
from ..display.text import with_code
from ..questions import grade
from ..questions.review import Asked, Template
from ..questions.verdict import CORRECT, Verdict, wrong
from ..questions.wording import shown
from . import bank, choosing
from .history import FINAL, PLACEMENT, REVIEW, History
from .predictions import radio_group
from .standing import DAY, standing_of
from .typed import number_in

Link = Callable[[Lesson, str], str]  # the address of a lesson, or of the section with that ID
CHECK, PASS, NEXT, AGAIN = "check", "pass", "next", "again"
MOST_IN_A_REVIEW, MISSES_TO_STOP = 12, 3
TITLES = {REVIEW: "Review", PLACEMENT: "Placement test", FINAL: "Final test"}
NOT_KNOWN = wrong("You did not know this one.")
NO_NUMBER = "Type a number with a decimal point, such as 0.375, or a calculation, such as 3 / 8."
NOTHING_DONE = (
    "There is nothing to review yet. A lesson joins your reviews when you have over half of its "
    "exercises right, or when you pass it in the placement test."
)


class Answered(NamedTuple):
    template: Template
    asked: Asked
    given: str
    verdict: Verdict

    @property
    def is_right(self) -> bool:
        return self.verdict.status == CORRECT


@dataclass
class Quiz:
    """A review gives each verdict at once. A test gives them all at the end."""

    kind: str
    history: Callable[[], History]
    link: Link
    rng: random.Random = field(default_factory=random.Random)

    def __post_init__(self) -> None:
        self.start()

    def start(self) -> None:
        if self.kind == REVIEW:
            self.left = choosing.for_review(standing_of(self.history()), self.rng)
        else:
            is_final = self.kind == FINAL
            self.left = choosing.for_final(self.rng) if is_final else choosing.for_placement()
        self.answers: list[Answered] = []
        self.seed = self.rng.randrange(2**30)
        self._ask()

    def _ask(self) -> None:
        self.seed += 1  # which also brings the next setting
        self.asked = bank.drawn(self.left[0], self.seed) if self.left else None
        self.is_answered = False

    def act(self, action: str, given: str, step: int) -> str:
        """Returns advice if the answer cannot be read. A second click on one step does nothing."""
        if step != self.step:
            return ""
        if action == AGAIN:
            self.start()
        elif action == NEXT:
            self._ask()
        elif self.asked and not self.is_answered:
            verdict = NOT_KNOWN if action == PASS else self._verdict(self.asked, given)
            if isinstance(verdict, str):
                return verdict
            self._note(Answered(self.left[0], self.asked, given * (action != PASS), verdict))
        return ""

    @property
    def step(self) -> int:
        return 2 * self.seed + self.is_answered

    def _verdict(self, asked: Asked, given: str) -> Verdict | str:
        question = asked.question(self.left[0].name)
        if asked.options:
            return grade(question, given) if given in asked.options else "Choose one option."
        if (number := number_in(unicodedata.normalize("NFKC", given))) is None:
            return NO_NUMBER
        verdict = grade(question, number)
        # Too few decimals is no sign of a wrong idea, so it gets another try.
        is_form = verdict.mistake in ("early_rounding", "too_few_decimals", "cut_off")
        return "Give three decimals, or type the calculation." if is_form else verdict

    def _note(self, answered: Answered) -> None:
        template, verdict = answered.template, answered.verdict
        self.history().add(self.kind, template.name, verdict.status, verdict.mistake or "")
        self.left.pop(0)  # only now: if the history cannot be written, the question stays
        self.answers.append(answered)
        self.is_answered = True
        misses = [one.template for one in self.answers if not one.is_right]
        if self.kind == PLACEMENT and len(misses) == MISSES_TO_STOP:
            self.left = []
        if self.kind != REVIEW:
            self._ask()
        elif not answered.is_right and misses.count(template) == 1:
            self.left = [template, *self.left][: max(1, MOST_IN_A_REVIEW - len(self.answers))]

    def html(self) -> str:
        if not self.asked:
            body = self._ending()
        elif self.is_answered:
            last = self.answers[-1]
            is_again = self.left[:1] == [last.template]
            label = (
                "Try another like it" if is_again else "Next question" if self.left else "Finish"
            )
            body = self._count(0) + self._explained(last) + _buttons({NEXT: label})
        else:
            label = "Check" if self.kind == REVIEW else "Answer"
            body = self._count(1) + _question(self.asked) + _fields(self.asked)
            body += _buttons({CHECK: label, PASS: "I don't know"})
        return f'<form class="ek-quiz" data-step="{self.step}" autocomplete="off">{body}</form>'

    def _count(self, ahead: int) -> str:
        done = len(self.answers)
        most = "at most " * (self.kind == PLACEMENT)
        return _title(f"{TITLES[self.kind]}: {done + ahead} of {most}{done + len(self.left)}")

    def _explained(self, answered: Answered) -> str:
        template, asked, given, verdict = answered
        answer = asked.answer if isinstance(asked.answer, str) else shown(float(asked.answer), 3)
        lines = [f"You answered: {asked.options.get(given, given)}"] * bool(given)
        lines += [verdict.message] * bool(verdict.mistake)
        lines += [] if answered.is_right else [f"The answer: {answer}"]
        lesson, section = _lesson(template.idea.lesson), template.idea.section
        where = f"{lesson.number} {lesson.title}: {heading_of(lesson.number, section)}"
        return (
            f'{_question(asked)}<div class="ek-verdict" tabindex="-1">'
            f"<p><strong>{'✓ Right' if answered.is_right else '✗ Not right'}</strong></p>"
            f"{_paragraphs(*lines, asked.worked)}"
            f"<p>Taught in {_anchor(self.link(lesson, section), where)}</p></div>"
        )

    def _ending(self) -> str:
        if not self.answers:
            return _title(TITLES[self.kind]) + _paragraphs(NOTHING_DONE)
        right = sum(one.is_right for one in self.answers)
        title = _title(f"{TITLES[self.kind]}: {right} of {len(self.answers)} right")
        if self.kind == REVIEW:
            advice = self._advice() + _paragraphs(self._when_next())
            return title + advice + _buttons({AGAIN: "Review more"})
        folds = "".join(
            f"<details><summary>{'✓' if one.is_right else '✗'} Question {i}</summary>"
            f"{self._explained(one)}</details>"
            for i, one in enumerate(self.answers, start=1)
        )
        return title + self._advice() + folds + _buttons({AGAIN: "Take it again"})

    def _when_next(self) -> str:
        standing = standing_of(self.history())
        waits = [standing.due_at(idea) - standing.now for idea in standing.ideas()]
        if due := sum(wait <= 0 for wait in waits):
            return f"Ideas that are still due for review: {due}. They can wait for another day."
        days = round(min(waits) / DAY)
        return f"Nothing more is due. Come back {f'in {days} days' if days > 1 else 'tomorrow'}."

    def _advice(self) -> str:
        wanted = self.kind == PLACEMENT
        lessons = {x.template.idea.lesson for x in self.answers if x.is_right == wanted}
        links = "".join(f"<li>{self._to(_lesson(number))}</li>" for number in sorted(lessons))
        if not wanted:
            return f"<p>Your misses were on these lessons:</p><ul>{links}</ul>" * bool(links)
        skip = (
            f"<p>You can skip these lessons:</p><ul>{links}</ul><p>That is based on one question "
            "each. Your reviews will ask more, and will link to anything that you miss.</p>"
        )
        first = standing_of(self.history()).next_lesson()
        return skip * bool(links) + (f"<p>Start with {self._to(first)}.</p>" if first else "")

    def _to(self, lesson: Lesson) -> str:
        return _anchor(self.link(lesson, ""), f"{lesson.number} {lesson.title}")


def _lesson(number: str) -> Lesson:
    return next(lesson for lesson in course().lessons if lesson.number == number)


def _anchor(address: str, text: str) -> str:
    return f'<a href="{escape(address)}" target="_blank">{escape(text)}</a>'


def _title(text: str) -> str:
    return f'<p class="ek-title" tabindex="-1"><strong>{text}</strong></p>'


def _paragraphs(*texts: str) -> str:
    return "".join(f"<p>{with_code(text)}</p>" for text in texts)


def _question(asked: Asked) -> str:
    return _paragraphs(asked.text) + (asked.picture.svg() if asked.picture else "")


def _fields(asked: Asked) -> str:
    if not asked.options:
        return (
            '<input type="text" name="answer" aria-label="Your answer" autocapitalize="off" '
            'placeholder="A number, or a calculation">'
        )
    return radio_group("Your answer", asked.options)


def _buttons(labels: dict[str, str]) -> str:
    buttons = "".join(f'<button value="{name}">{label}</button>' for name, label in labels.items())
    return f'<output></output><div class="ek-buttons">{buttons}</div>'
