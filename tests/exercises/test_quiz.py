"""Reviews, the placement test and the final test, as a learner meets them over many days."""

import random
from collections import Counter
from itertools import pairwise
from unittest.mock import Mock

import pytest

from evalkit.bundled import course
from evalkit.exercises import bank
from evalkit.exercises.history import EXERCISE, FINAL, PLACEMENT, REVIEW, History
from evalkit.exercises.quiz import Quiz
from evalkit.exercises.standing import DAY, standing_of
from evalkit.exercises.typed import number_in

SPINE = [lesson.number for lesson in course().lessons[1:] if not lesson.is_optional]


class Learner:
    def __init__(self, *lessons):
        self.now, self.rng = 1_800_000_000, random.Random(0)
        self.history = History(clock=lambda: self.now)
        for number in lessons:
            for exercise in bank.by_lesson()[number]:
                self.history.add(EXERCISE, exercise.name, "correct")

    def start(self, kind=REVIEW):
        return Quiz(kind, lambda: self.history, lambda x, part: f"{x.number}#{part}", self.rng)

    def take(self, kind=REVIEW, knows=lambda template: True):
        quiz = self.start(kind)
        while quiz.asked:
            answer(quiz, knows(quiz.left[0]))
            if quiz.is_answered:
                quiz.act("next", "", quiz.step)
        return quiz


def answer(quiz, is_right):
    asked = quiz.asked
    result = asked.answer if is_right else next(iter(asked.mistakes.values()))[0]
    given = {text: letter for letter, text in asked.options.items()}.get(result, str(result))
    assert quiz.act("check", given, quiz.step) == ""


def lessons_in(quiz):
    return [one.template.idea.lesson for one in quiz.answers]


def test_a_review_mixes_the_lessons_that_are_done_and_no_others():
    assert "nothing to review" in Learner().start().html()
    asked = lessons_in(Learner("02", "03", "05").take())
    assert len(asked) == 8 and set(asked) == {"02", "03", "05"}
    assert all(one != other for one, other in pairwise(asked))


def test_a_miss_gets_its_diagnosis_a_solution_a_link_and_another_like_it():
    quiz = Learner("03").start()
    template, asked = quiz.left[0], quiz.asked
    assert "Taught in" not in quiz.html() and "03" not in quiz.html().partition("<p>")[0][60:]
    answer(quiz, False)
    _, diagnosis = next(iter(asked.mistakes.values()))
    assert quiz.answers[0].verdict.message == diagnosis
    assert f"03#{template.idea.section}" in quiz.html() and "another like it" in quiz.html()
    assert asked.worked[:20] in quiz.html()
    quiz.act("next", "", quiz.step)
    assert quiz.left[0] == template and quiz.asked.text != asked.text


def test_a_review_of_misses_ends():
    assert len(Learner("02", "03").take(knows=lambda _: False).answers) <= 12


def test_a_past_mistake_comes_back_first():
    for seed in range(5):
        learner = Learner(*SPINE)
        learner.rng.seed(seed)
        learner.history.add(EXERCISE, "f1", "incorrect", "product_for_mean")
        assert "product_for_mean" in learner.start().asked.mistakes


def test_what_is_missed_returns_sooner_than_what_is_known():
    learner, asked = Learner("02", "03", "04", "05", "06", "08"), Counter()
    hard = bank.templates()["one_number_for_both"].idea
    for _ in range(20):
        asked.update(
            {x.template.idea for x in learner.take(knows=lambda t: t.idea != hard).answers}
        )
        learner.now += DAY
    standing = standing_of(learner.history)
    assert asked.keys() == set(standing.ideas()) and asked.most_common(1)[0][0] == hard
    assert min(standing.ideas(), key=standing.due_at) == hard
    assert max(map(standing.due_at, standing.ideas())) > learner.now + 7 * DAY


def test_an_unreadable_answer_and_a_double_click_count_for_nothing():
    learner = Learner("03")
    quiz, before = learner.start(), len(learner.history.events)
    for given in ("", "0,5", "<b>", "__import__('os')"):
        assert quiz.act("check", given, quiz.step)
    step = quiz.step
    for _ in range(2):
        quiz.act("pass", "", step)
    assert len(learner.history.events) == before + 1


@pytest.mark.parametrize(
    "text, number",
    [
        ("3 ÷ 8", 0.375),
        ("−.5", -0.5),
        ("40%", 0.4),
        ("1/50%", 2),
        ("2^3", 8),
        ("1,000", None),
        ("1/0", None),
        ("9**9**9", None),
        ("True", None),
    ],
)
def test_what_can_be_typed(text, number):
    assert number_in(text) == number


def test_the_placement_test_skips_what_is_known_and_stops_after_three_misses():
    learner = Learner()
    quiz = learner.take(PLACEMENT, lambda template: template.idea.lesson < "06")
    assert lessons_in(quiz) == ["02", "03", "04", "05", "06", "08", "08b"]
    skip, start = quiz.html().split("Start with")
    assert "05 Thresholds" in skip and "06 AUC" in start.partition("</p>")[0]
    assert set(lessons_in(learner.take())) == {"02", "03", "04", "05"}
    assert "Start with" in (again := learner.take(PLACEMENT, lambda _: False).html())
    assert "01 Fit" in again
    assert 10 <= len(Learner().take(PLACEMENT).answers) <= 12


def test_the_final_test_covers_the_spine_and_keeps_its_verdicts_to_the_end():
    learner = Learner()
    quiz = learner.start(FINAL)
    answer(quiz, False)
    assert "2 of 20" in quiz.html() and "✗" not in quiz.html()
    first, second = (learner.take(FINAL, lambda one: one.idea.lesson != "09") for _ in range(2))
    assert len(first.answers) == 20 and set(lessons_in(first)) == set(SPINE)
    assert not {x.asked.text for x in first.answers} & {x.asked.text for x in second.answers}
    assert "09 Rare positives" in first.html().partition("<details")[0]


@pytest.mark.parametrize("kind", [REVIEW, FINAL])
def test_an_answer_that_could_not_be_saved_can_be_given_again(kind):
    learner = Learner("02", "03")
    quiz, keep = learner.start(kind), learner.history.keep
    questions = list(quiz.left)
    learner.history.keep = Mock(side_effect=PermissionError)
    with pytest.raises(PermissionError):
        answer(quiz, True)
    learner.history.keep = keep
    answer(quiz, True)
    assert [one.name for one in learner.history.in_order() if one.kind == kind] == [
        questions[0].name
    ]
    assert quiz.left == questions[1:]
