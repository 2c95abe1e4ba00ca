"""Reviews, tests, predictions and the history, on the site."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from evalkit.exercises import bank, storage
from evalkit.exercises.history import EXERCISE, History

PHONE = {"width": 390, "height": 740}
MEASURE = Path(__file__).with_name("measure_page.js").read_text()
FIRST_FORMAT = Path(__file__).parents[1] / "released" / "site_answers_1.json"


@pytest.fixture
def phone(browser):
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True) as context:
        yield context.new_page()


def load(site, page, folder, *lessons):
    """A file from JupyterLab, in which these lessons are done."""
    history = History()
    for exercise in (one for number in lessons for one in bank.by_lesson()[number]):
        history.add(EXERCISE, exercise.name, "correct")
    (file := folder / "from-laptop.ipynb").write_text(storage.as_notebook(history, ""))
    page.goto(site.url + "contents.html")
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("form.answers output")).to_contain_text(f": {len(history.events)}.")
    return history


def test_a_review_by_touch_and_its_history_goes_back_to_the_laptop(
    site, phone, tmp_path, save_data
):
    save_data(phone)
    history = load(site, phone, tmp_path, "01", "02", "05")
    expect(phone.locator("#next")).to_contain_text("Next: 03 Precision")
    phone.get_by_role("link", name="Review them").tap()
    phone.get_by_role("button", name="Review", exact=True).tap()
    quiz, answered = phone.locator("#quiz"), 0
    while "right" not in quiz.locator(".ek-title").inner_text():
        if quiz.get_by_role("radio").count():
            quiz.locator("label").first.tap()
        else:
            quiz.get_by_label("Your answer").fill("1 ÷ 977")
        quiz.get_by_role("button", name="Check").tap()
        expect(quiz.locator(".ek-verdict")).to_be_in_viewport()
        assert phone.evaluate(MEASURE)[0] == []
        page, _, section = quiz.get_by_role("link").get_attribute("href").partition("#")
        assert f'id="{section}"' in (site.folder / page).read_text(encoding="utf-8")
        quiz.get_by_role("button").tap()
        expect(quiz.locator(".ek-verdict")).to_have_count(0)
        answered += 1
    phone.goto(site.url + "contents.html")
    with phone.expect_download() as saving:
        phone.get_by_role("button", name="Save as a file").tap()
    saved = Path(saving.value.path()).read_bytes()
    assert storage.take_chosen(history, saved, 0) == answered >= 8

    site.asked.clear()
    phone.goto(site.url + "05_thresholds_and_roc.html")
    expect(phone.locator("[data-standing]")).to_contain_text("done, with 4 of 4")
    assert not any(name.startswith("python/") for name in site.asked)


def test_the_placement_test_by_keyboard_in_two_tabs_at_once(site, page):
    tabs = page, page.context.new_page()
    for tab in tabs:
        tab.goto(site.url + "review.html")
        tab.get_by_role("button", name="Placement test").press("Enter")
    for number in (1, 2, 3):
        for tab in tabs:
            expect(tab.locator(".ek-title")).to_contain_text(f"test: {number} of at most")
            expect(tab.locator(".ek-title")).to_be_focused()
            for key in ("Tab", "Tab", "Tab", "Enter"):
                tab.keyboard.press(key)
    for tab in tabs:
        expect(tab.locator("#quiz")).to_contain_text("Start with 00 Start here")
    assert (
        page.evaluate("Object.keys(localStorage).filter((k) => k.includes('history')).length") == 6
    )
    assert page.problems == []


def test_a_prediction_needs_no_python_and_is_kept(site, phone, save_data):
    save_data(phone)
    site.asked.clear()
    phone.goto(site.url + "05_thresholds_and_roc.html")
    form = phone.locator("form[data-prediction]:has([type=radio]):visible").first
    name, option = form.get_attribute("data-prediction"), form.locator("label").last
    form, chosen = phone.locator(f"[data-prediction='{name}']"), option.inner_text().strip()
    form.get_by_role("button").tap()
    expect(form.locator("output")).to_contain_text("first")
    expect(form.locator("details p")).to_be_hidden()
    option.tap()
    form.get_by_role("button").tap()
    phone.reload()
    expect(form.locator(".ek-yours")).to_have_text(chosen)
    form.get_by_text("Compare with the result").tap()
    expect(form.locator("details p")).to_be_visible()
    assert not any(name.startswith("python/") for name in site.asked)


@pytest.mark.parametrize("predicts", [True, False])
def test_a_hidden_explorer_can_be_tried_before_the_result(site, page, predicts):
    page.goto(site.url + "17_imperfect_labels.html")
    form, slider = page.locator("[data-prediction='17-n11']"), page.get_by_role("slider").first
    results = [form.locator("details p"), page.get_by_text("This is an upper limit")]
    expect(slider).to_be_hidden()
    if predicts:
        form.locator("label").first.click()
        form.get_by_role("button").click()
    else:
        page.get_by_text("Show the explorer").click()
    expect(slider).to_be_visible()
    for result in results:
        expect(result).to_be_hidden()
    page.locator("[data-shows=explorer] [data-shows=result] > summary").click()
    expect(results[0]).to_be_visible(visible=predicts)
    expect(results[1]).to_be_visible()


def test_answers_left_in_a_browser_by_the_first_site_become_history(site, page):
    entries = json.loads(FIRST_FORMAT.read_bytes())["metadata"]["evalkit"]["site_answers"][
        "answers"
    ]
    page.goto(site.url + "download.html")
    for name, entry in entries.items():
        stored = [f"evalkit-answer-1:{name}", json.dumps(entry)]
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", stored)
    page.goto(site.url + "contents.html")
    expect(page.locator("[data-standing='03']")).to_have_text("3 of 7 exercises right")
