"""A choice needs no Python, and Python loads before it is needed."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from evalkit.classroom.progress import read_class
from evalkit.exercises.history import History

LESSON = "03_precision_recall_f1.html"
CHOICE = "which_error_matters"
SAVED = Path(__file__).parents[1] / "released" / "site_answers_1.json"
OLDER = json.loads(SAVED.read_bytes())["metadata"]["evalkit"]["site_answers"]["answers"]
LINES = "Object.entries(localStorage).filter(([key]) => key.includes('history')).map((x) => x[1])"


def choose(page, name, option):
    form = page.locator(f"form[data-name={name}]")
    form.locator(f"[value='{option}']").check()
    form.get_by_role("button", name="Check").click()
    return form.locator("output")


def check_a_number(page):
    page.get_by_label("Your answer").fill("30 / 35")
    page.get_by_label("Your answer").press("Enter")
    return page.locator("[data-name=spam_precision] output")


def tries(page, name):
    (history := History()).read(page.evaluate(LINES))
    assert not history.unread
    return [one.status for one in history.tries(name)]


def test_choices_reach_the_history_and_the_teacher_with_no_python(site, page, save_data, tmp_path):
    save_data(page)
    site.asked.clear()
    page.clock.set_fixed_time("2026-01-01")  # so that only their order tells the tries apart
    page.goto(site.url + LESSON)
    for option, sign in [("b", "✗"), ("b", "✗"), ("a", "✗"), ("c", "✓")]:
        expect(choose(page, CHOICE, option)).to_contain_text(sign)
    page.reload()
    choose(page, CHOICE, "c")
    page.goto(site.url + "21b_finish_the_audit.html")
    expect(choose(page, "claim_recall", "wrong class")).to_contain_text("half done")
    assert not any(name.startswith("python/") for name in site.asked)
    assert tries(page, CHOICE) == ["incorrect", "incorrect", "correct"]

    page.context.route("**/python/*", lambda route: route.abort())
    page.goto(site.url + "contents.html")
    page.get_by_label("Your name or student ID").fill("s1")
    for name in ("first.ipynb", "again.ipynb"):
        with page.expect_download() as saving:
            page.get_by_role("button", name="Save as a file").click()
        saving.value.save_as(tmp_path / name)
    found = read_class(tmp_path)
    assert list(found.records) == ["s1"] and found.right_at_once("s1") == 0
    assert found.statuses("s1") == {CHOICE: "correct", "claim_recall": "half done"}
    assert found.made_by("s1") == {(CHOICE, "recall_alone")}

    page.context.unroute("**/python/*")
    page.reload()
    expect(page.locator("[data-standing='03']")).to_have_text("1 of 7 exercises right")
    assert len(page.evaluate(LINES)) == 3


def test_a_first_try_from_before_there_was_a_history_stays_first(site, page):
    page.goto(site.url + "download.html")
    stored = [f"evalkit-answer-1:{CHOICE}", json.dumps(OLDER[CHOICE])]
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    page.goto(site.url + LESSON)
    expect(choose(page, CHOICE, "a")).to_contain_text("✗")
    assert tries(page, CHOICE) == ["incorrect", "correct", "incorrect"]


def test_python_loads_as_an_exercise_comes_near(site, page):
    page.set_viewport_size({"width": 390, "height": 740})
    page.goto(site.url + LESSON)
    expect(page.locator(".python-loading")).to_have_count(0)
    page.get_by_label("Your answer").evaluate(
        "(box) => scrollBy({ top: box.getBoundingClientRect().top - 1500, behavior: 'instant' })"
    )
    expect(page.get_by_role("progressbar", name="Python")).to_be_visible()
    expect(page.locator(".python-loading")).to_have_count(0)
    site.asked.clear()
    expect(check_a_number(page)).to_contain_text("✓")
    assert not any(name.startswith("python/") for name in site.asked) and page.problems == []


def test_python_loads_as_an_explorer_that_needs_it_comes_near(site, page):
    page.set_viewport_size({"width": 390, "height": 500})
    page.goto(site.url + LESSON)
    page.locator(".needs-python").evaluate(
        "(box) => scrollBy({ top: box.getBoundingClientRect().top - 1200, behavior: 'instant' })"
    )
    assert page.locator("form.exercise").first.bounding_box()["y"] > 2000
    expect(page.get_by_role("progressbar", name="Python")).to_be_visible()


def test_a_dropped_download_is_tried_again_and_then_given_up(site, page):
    dropped = []
    page.context.route("**/pyodide.asm.wasm*", lambda route: dropped.append(route.abort()))
    page.goto(site.url + LESSON)
    expect(check_a_number(page)).to_contain_text("could not be loaded")
    assert len(dropped) == 4
    page.context.unroute("**/pyodide.asm.wasm*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".python-loading")).to_be_visible()
    expect(check_a_number(page)).to_contain_text("✓")


def test_a_stalled_download_is_begun_again(site, page):
    page.clock.install()
    page.context.route("**/pyodide.asm.wasm*", lambda route: None, times=1)
    page.goto(site.url + LESSON)
    output = check_a_number(page)
    sizes = json.loads(re.search("{.*}", (site.folder / "python" / "worker.js").read_text())[0])
    total = sum(sizes.values())
    all_the_rest = (total - sizes["pyodide.asm.wasm"]) / total
    expect(page.locator(".python-loading progress")).to_have_js_property("value", all_the_rest)
    page.clock.fast_forward(16_000)
    expect(output).to_contain_text("✓")


def test_a_files_correct_answer_beats_a_newer_blank_one(site, page, save_data):
    save_data(page)
    page.goto(site.url + LESSON)
    page.locator("form[data-name=recall]").scroll_into_view_if_needed()
    page.locator("form[data-name=recall] .cm-content").fill(" ")
    page.goto(site.url + "contents.html")
    page.locator("[type=file]").set_input_files(SAVED)
    expect(page.locator("form.answers output")).to_contain_text("loaded: 4")
    page.goto(site.url + LESSON)
    expect(page.locator("form[data-name=recall] textarea")).to_have_value(OLDER["recall"]["typed"])
