"""Every review question, over hundreds of draws; and that they cover the course."""

import re
from collections import Counter

import numpy as np
import pytest

from evalkit.bundled import course
from evalkit.exercises import bank
from evalkit.questions import grade
from evalkit.questions.question import CHOICE
from tools.notebooks import read
from tools.roles import Role, has, opens_section

SEEDS = range(300)
TEMPLATES = bank.templates()
each_question = pytest.mark.parametrize(
    "template", TEMPLATES.values(), ids=lambda one: f"{one.idea.lesson}-{one.name}"
)
each_lesson = pytest.mark.parametrize("lesson", course().lessons[1:], ids=lambda x: f"{x.number}-")


@each_question
def test_one_answer_is_right_and_each_mistake_is_named_as_itself(template):
    for asked in (bank.drawn(template, seed) for seed in SEEDS):
        question = asked.question(template.name)
        letters = {text: letter for letter, text in asked.options.items()}

        def verdict(result, letters=letters, question=question):
            return grade(question, letters[result] if letters else round(result, 3))

        assert verdict(asked.answer).status == "correct"
        assert len(asked.mistakes) >= (2 if letters else 1), "Give it another mistake."
        for name, (result, _) in asked.mistakes.items():
            found = verdict(result)
            assert found.status == "incorrect" and found.mistake in (name, "too_few_decimals")


@each_question
def test_its_words_are_whole_and_fresh(template):
    draws = [bank.drawn(template, seed) for seed in SEEDS]
    versions = {(one.text, one.picture and one.picture.alt) for one in draws}
    assert len(versions) >= 10, "Draw more of it at random, to give ten different versions."
    for asked in draws:
        messages = [words for _, words in asked.mistakes.values()]
        for words in (asked.text, asked.worked, *messages, *asked.options.values()):
            assert not re.search(
                r"[{}$*]|\bnan\b|\bnp\.float|\.\d{5}|\b1 (cases|of them are)", words
            )
        assert bool(asked.picture) == bool(draws[0].picture)
        if not asked.options:
            assert f"{asked.answer:.3f}".rstrip("0").rstrip(".") in re.sub(
                "[,]", "", asked.worked
            ).replace("−", "-")
            assert messages == [words for _, words in draws[0].mistakes.values()]
            assert len({one.answer for one in draws}) >= 5


@each_question
def test_its_words_decide_its_answer(template):
    answers = {}
    for asked in (bank.drawn(template, seed) for seed in SEEDS):
        shown = asked.text, asked.picture and asked.picture.alt, *sorted(asked.options.values())
        assert answers.setdefault(shown, asked.answer) == pytest.approx(asked.answer, abs=1e-9)


@each_lesson
def test_each_take_away_is_asked_about(lesson):
    cells = read(lesson.path).cells
    (closing,) = (cell.source for cell in cells if has(cell, Role.TAKE_AWAYS))
    take_aways = range(1, len(re.findall("(?m)^- ", closing)) + 1)
    ideas = {idea: len(x) for idea, x in bank.by_idea().items() if idea.lesson == lesson.number}
    asked = Counter()
    for idea, count in ideas.items():
        assert idea.section in [cell.id for cell in cells if opens_section(cell)]
        assert idea.take_away in take_aways and idea.take_away not in asked
        asked[idea.take_away] = count
    assert asked.total() >= 3 if lesson.is_optional else min(asked[n] for n in take_aways) >= 2


@each_lesson
def test_most_mistakes_are_ones_that_the_lessons_exercises_know(lesson):
    known = {
        name
        for one in bank.exercises().values()
        for name in (
            [x for x, _ in one.options.values()]
            if one.kind == CHOICE
            else [x.name for x in one.mistakes]
        )
    }
    ours = [one for one in TEMPLATES.values() if one.idea.lesson == lesson.number]
    assert np.mean([bool(bank.mistakes_in(one.name) & known) for one in ours]) >= 0.5


def test_no_two_have_one_name_and_they_are_of_several_kinds():
    assert len(TEMPLATES) == sum(map(len, bank.declared_for_review().values()))
    draws = [bank.drawn(one, 0) for one in TEMPLATES.values()]
    assert 0.4 < np.mean([bool(one.options) for one in draws]) < 0.75
    assert sum(bool(one.picture) for one in draws) >= 15


@pytest.mark.parametrize("pick", [max, min])
def test_the_length_of_an_option_gives_nothing_away(pick):
    draws = [bank.drawn(one, seed) for one in TEMPLATES.values() for seed in range(5)]
    assert (
        np.mean([pick(x.options.values(), key=len) == x.answer for x in draws if x.options]) < 0.42
    )
