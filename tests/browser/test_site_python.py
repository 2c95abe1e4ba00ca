"""What the site's own Python does: exercises, saved answers, and every explorer control."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import evalkit as ek
from evalkit.classroom.progress import read_class
from evalkit.exercises import bank
from evalkit.exercises.cells import exercise_in, lesson_cells, source
from evalkit.explore import markup
from evalkit.questions.question import PROJECT
from evalkit.questions.wording import fill
from tools.notebooks import run_here
from tools.site import outline

LESSON = "03_precision_recall_f1.html"
SAVED = Path(__file__).parents[1] / "released" / "site_answers_1.json"


def answer(page, name, text):
    """Give an answer as a reader would, and return the feedback's element."""
    form = page.locator(f"form[data-name={name}]")
    form.scroll_into_view_if_needed()
    if form.locator("textarea").count():
        form.locator(".cm-content").fill(text)
    elif form.get_by_role("radio").count():
        form.locator(f"[value='{text}']").check()
    else:
        form.get_by_label("Your answer").fill(text)
    form.get_by_role("button", name="Check").click()
    expect(form.locator("output")).not_to_contain_text(re.compile("Starting|Checking"))
    return form.locator("output")


@pytest.fixture
def python(site, page):
    """A function that calls the site's worker, as its pages do."""
    page.goto(site.url + "contents.html")
    page.evaluate(
        """const worker = new Worker("python/worker.js", { type: "module" });
        window.ask = (message) => new Promise((done) => {
          worker.onmessage = ({ data }) => "progress" in data || done(data);
          worker.postMessage(message) }); 0"""
    )

    def call(*message):
        if message[0] == "check":
            saved = json.dumps({"cells": [], "metadata": {"evalkit": {"history": []}}})
            return send("check", saved, *message[1:3], json.dumps(message[3]))["reply"]
        return send(*message)

    def send(*message):
        reply = page.evaluate("(message) => ask(message)", message)
        assert "error" not in reply, reply["error"]
        return reply.get("result")

    call("boot")
    return call


def is_on_page(exercise):
    return exercise.kind != PROJECT


def test_every_solution_and_starter_is_marked_as_in_a_notebook(python):
    on_page = [x for x in bank.exercises().values() if is_on_page(x)]
    assert len(on_page) > 85
    for x in on_page:
        (cell,) = (source(c) for c in lesson_cells(x.name) if exercise_in(c) == x.name)
        solved = f"{ek.exercises.solution(x.name)}\n{cell.splitlines()[-1]}"
        assert python("check", x.name, solved, [])["record"]["status"] == "correct", x.name
        assert python("check", x.name, cell, [])["record"]["status"] == "not attempted", x.name


def test_every_known_mistake_is_named(python):
    for x in filter(is_on_page, bank.exercises().values()):
        for i, mistake in enumerate(x.mistakes):
            given = f"ek.exercises.bank.find('{x.name}').mistakes[{i}].function"
            if not x.parameters:
                given = f"float('{float(x.results_of(mistake.function)[0].value)}')"
            found = python("check", x.name, f"\nek.exercises.check('{x.name}', {given})", [])
            assert found["record"]["mistake"] == mistake.name
            assert fill(mistake.message, x.givens) in found["text"]


def test_an_answer_can_use_what_is_above_it(python):
    earlier = "import math\ndef root(x):\n    return math.sqrt(x)"
    cell = "def recall(tp, fn):\n    return root(tp / (tp + fn)) ** 2\n"
    found = python("check", "recall", f"{cell}ek.exercises.check('recall', recall)", [earlier])
    assert found["record"]["status"] == "correct"

    cell = "def total_cost(y, scores, t):\n    return cost(y, scores >= t)\n"
    found = python("check", "total_cost", f"{cell}ek.exercises.check('total_cost', total_cost)", [])
    assert "record" not in found and "needs sklearn" in found["text"]


def test_the_metrics_hold_in_a_32_bit_python(python):
    code = (
        "rng = np.random.default_rng(0); y = rng.random(300_000) < 0.5\n"
        "s = ek.sweep(y, rng.normal(y).round(3)); c = s.at(0.5)\n"
        "found = [s.auc, s.average_precision, s.eer().rate, s.eer('rocch').rate, c.mcc, c.kappa]\n"
        "print([round(float(x), 9) for x in found])"
    )
    exec(code, names := {"np": np, "ek": ek})
    text = python("check", "warm_up", f"{code}\nek.exercises.check('warm_up', 0.75)", [])["text"]
    assert json.loads(text.rpartition(": ")[2]) == pytest.approx(names["found"], abs=1e-8)


def test_python_draws_the_same_frames_in_the_browser(site, python):
    rng, needs_python = np.random.default_rng(0), {p.stem for p in site.folder.glob("*/*.pickle")}
    assert needs_python
    for lesson in outline.course().values():
        if not (names := needs_python & {cell.id for cell in lesson.read().cells}):
            continue
        for name, scene in ((name, run_here(lesson.read())[1][name].scene) for name in names):
            last = [len(control.values) - 1 for control in scene.controls]
            for state in [
                [0] * len(last),
                last,
                *rng.integers(0, np.add(last, 1), (8, len(last))).tolist(),
            ]:
                drawn = python("frame", f"../explorers/{name}.pickle", state)
                frame = markup.frame_at(scene, state)
                assert drawn["readout"] == markup.readout(frame)
                assert list(map(text_of, drawn["layers"])) == list(map(text_of, frame.layers()))


def text_of(layer):
    return BeautifulSoup(layer, "html.parser").text, re.findall(r' d="[^"]*"', layer)


def test_every_control_moves_its_picture(site, page):
    for lesson in outline.course().values():
        page.goto(site.url + lesson.page)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        for box in page.locator(".ek-explorer").all():
            for control in box.locator("[type=range], select").all()[::-1]:
                before = box.locator(".ek-panels").inner_html()
                control.press("End")
                expect(box.locator(".ek-panels"), lesson.page).not_to_have_js_property(
                    "innerHTML", before
                )
                expect(box).not_to_have_class(re.compile("ek-stale"))
    assert page.problems == []


def test_the_experiments_of_lessons_02_and_03(site, page):
    page.goto(site.url + "02_confusion_matrix.html")
    for count, value in {"FN": "20", "FP": "153"}.items():
        page.get_by_label(f"{count}, as a number").fill(value)
    numbers = page.locator(".readout").last.locator("td")
    expect(numbers).to_have_text(["148", "20", "153", "447", "0.775", "0.225"])
    page.goto(site.url + LESSON)
    for count in ("TP", "FP"):
        page.get_by_role("slider", name=count).press("Home")
    expect(numbers.nth(4)).to_have_text("undefined")


def test_answers_on_a_phone(site, page):
    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(site.url + LESSON)
    for name, given, said in [
        ("spam_precision", "30/48", "This is recall"),
        ("spam_precision", "0,857", "decimal point"),
        ("spam_precision", "86%", "Type a number"),
        ("spam_precision", "30 ÷ 35", "✓"),
        ("which_error_matters", "b", "✗"),
        ("precision", "def precision(tp, fn, fp, tn)\n    return 1", "SyntaxError at line 1"),
        ("precision", "def mine(tp, fn, fp, tn):\n    return 1", "Keep the function's name"),
        ("precision", "import sklearn", "not sklearn"),
        (
            "precision",
            "def precision(tp, fn, fp, tn):\n    return tp / (fp + tn)",
            "TP / (FP + TN)",
        ),
        ("precision", "def precision(tp, fn, fp, tn):\n    return tp / (tp + fp)", "✓"),
        ("recall", "def recall(tp, fn, fp, tn):\n    return tp // (tp + fn)", "drops the decimals"),
        ("recall", "def recall(tp, fn, fp, tn):\n    return '<img src=x>'", "<img src=x>"),
        ("recall", "def recall(tp, fn, fp, tn):\n    while True: pass", "never to end"),
        ("f1", "def f1(*c):\n    return harmonic_mean(precision(*c), c[0] / (c[0] + c[1]))", "✓"),
    ]:
        expect(answer(page, name, given)).to_contain_text(said)
    form = page.locator("form[data-name=careful_precision]")
    form.locator(".cm-content").fill("return 1")
    form.get_by_label("Indent more").click()
    expect(form.locator("textarea")).to_have_value("    return 1")
    page.on("dialog", lambda dialog: dialog.accept())
    form.get_by_role("button", name="Reset").click()
    expect(form.locator("textarea")).to_have_value(re.compile("^def careful"))
    assert page.problems == []


def test_two_tabs_show_one_answer(site, page):
    other = page.context.new_page()
    for tab in (other, page):
        tab.goto(site.url + LESSON)
    answer(page, "spam_precision", "30 / 35")
    expect(other.get_by_label("Your answer")).to_have_value("30 / 35")
    expect(other.locator("form[data-name=spam_precision] output")).to_contain_text("✓")


def test_an_endless_loop_does_not_freeze_the_page(site, page):
    page.goto(site.url + LESSON)
    expect(answer(page, "spam_precision", "sum(iter(int, 1))")).to_contain_text("It was stopped")
    expect(answer(page, "spam_precision", "30 / 35")).to_contain_text("✓")


def test_the_capstone_takes_a_verdict_and_names_the_notebook(site, page):
    page.goto(site.url + "21b_finish_the_audit.html")
    expect(answer(page, "claim_recall", "leak")).to_contain_text("✗")
    expect(answer(page, "claim_recall", "wrong class")).to_contain_text("half done")
    page.goto(site.url + "08_held_out_data.html")
    expect(page.locator(".exercise-box").last).to_contain_text("needs the notebook")


def test_answers_last_and_reach_the_teacher(site, page, tmp_path, save_data):
    page.goto(site.url + LESSON)
    answer(page, "which_error_matters", "b")
    page.reload()
    answer(page, "which_error_matters", "c")
    answer(page, "spam_precision", "30/48")
    right = "def recall(tp, fn, fp, tn):\n    return tp / (tp + fn)"
    answer(page, "recall", right)
    answer(page, "precision", "def precision(tp, fn, fp, tn):\n    return tp / (tp + fp)")
    page.locator("form[data-name=precision] .cm-content").fill("def precision(")
    save_data(page)
    site.asked.clear()
    page.reload()
    expect(page.locator("form[data-name=recall] textarea")).to_have_value(right)
    expect(page.locator("form[data-name=spam_precision] output")).to_contain_text("This is recall")
    expect(page.locator("form[data-name=precision] output")).to_contain_text("changed this")
    assert page.locator("[value=c]").is_checked() and "python/numpy.zip" not in site.asked

    page.goto(site.url + "contents.html")
    progress = page.locator("li", has_text="03 ·").locator("[data-standing]")
    expect(progress).to_have_text("3 of 7 exercises right")
    page.get_by_label("Your name or student ID").fill('王 "s1"')
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as a file").click()
    saving.value.save_as(file := tmp_path / saving.value.suggested_filename)
    found = read_class(tmp_path)
    assert found.statuses("王 s1") == {
        "which_error_matters": "correct",
        "spam_precision": "incorrect",
        "recall": "correct",
        "precision": "correct",
    }
    assert found.right_at_once("王 s1") == 2 and ("spam_precision", "recall") in found.made_by(
        "王 s1"
    )

    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Erase all").click()
    expect(progress).to_be_empty()
    for other, said in [
        (Path(__file__), "Nothing was changed"),
        (file, "loaded: 4"),
        (file, "loaded: 0"),
    ]:
        page.locator("[type=file]").set_input_files(other)
        expect(page.locator("form.answers output")).to_contain_text(said)
    expect(progress).to_have_text("3 of 7 exercises right")


def test_answers_saved_in_format_1_still_load(site, page):
    page.goto(site.url + "contents.html")
    page.locator("[type=file]").set_input_files(SAVED)
    expect(page.locator("li", has_text="03 ·").locator("[data-standing]")).to_have_text(
        "3 of 7 exercises right"
    )
    page.goto(site.url + LESSON)
    expect(page.get_by_label("Your answer")).to_have_value("30/48")
