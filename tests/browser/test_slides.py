"""The decks, as a presenter uses them."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.site import outline

SCREEN = {"width": 1280, "height": 720}
MEASURE = Path(__file__).with_name("measure_slides.js").read_text()


def open_deck(site, page, number):
    page.set_viewport_size(SCREEN)
    page.goto(f"{site.url}slides/{outline.course()[number].page}")
    expect(page.locator(".reveal.ready")).to_be_visible()


def go_to(page, selector):
    page.locator(f"section:has({selector})").first.evaluate(
        "(one) => deck.slide(deck.getIndices(one).h, 0, -1)"
    )


def go_to_explorer(page, cell):
    go_to(page, explorer := f"[data-explorer*='{cell}']")
    return page.locator(f"section:has({explorer})")


@pytest.mark.parametrize("number", outline.course())
def test_each_slide_fits_and_can_be_read(site, page, number):
    open_deck(site, page, number)
    slides = page.evaluate(MEASURE)
    assert len(slides) > 5 and page.problems == []
    assert [s for s in slides if not s["fits"] or s["isEmpty"]] == []
    assert [s for s in slides if s["label"] < 15 or s["text"] < 20] == []


def test_an_answer_comes_after_its_question(site, page):
    open_deck(site, page, "09")
    go_to(page, ".line:has-text('how many of the 71')")
    slide = page.locator("section.present")
    for is_visible in (False, True):
        for part in (".shown", ".answer"):
            expect(slide.locator(part)).to_be_visible(visible=is_visible)
        notes = slide.locator("aside").text_content()
        page.keyboard.press("ArrowRight")
    assert "Predict first" in notes


@pytest.mark.parametrize("key", ["ArrowRight", "PageDown"])
def test_the_clicker_works_after_a_drag_and_a_reload_keeps_the_place(site, page, key):
    open_deck(site, page, "05")
    slide = go_to_explorer(page, "05-19")
    slider, place = slide.get_by_role("slider"), page.evaluate("deck.getIndices().h")
    slider.drag_to(slider, target_position={"x": 20, "y": 10})
    expect(slide.locator(".readout td").first).not_to_have_text("148")
    value = slider.input_value()
    page.keyboard.press(key)
    expect(slide.locator(".answer")).to_be_visible()
    slide.get_by_label("threshold, as a number").click()
    page.keyboard.press(key)
    assert page.evaluate("deck.getIndices().h") == place + 1
    assert slide.locator("[type=range]").input_value() == value
    page.wait_for_url(f"**/*#/{place + 1}")
    page.reload()
    expect(page.locator(".slide-number")).to_contain_text(f"{place + 2}")
    assert page.problems == []


def test_a_slide_can_use_python_and_the_notes_open(site, page):
    open_deck(site, page, "02")
    go_to(page, "[aria-label='FN, as a number']")
    slide = page.locator("section.present")
    slide.get_by_label("FN, as a number").fill("20")
    expect(slide.locator(".readout td").nth(1)).to_have_text("20")
    page.keyboard.press("PageDown")
    expect(slide.locator(".answer")).to_be_visible()
    with page.expect_popup() as opening:
        page.keyboard.press("s")
    expect(opening.value.locator(".speaker-controls-notes")).not_to_be_empty()


def test_a_deck_opens_from_a_folder(site, page):
    page.goto((site.folder / "slides" / outline.course()["05"].page).as_uri())
    expect(page.locator(".reveal.ready")).to_be_visible()
    slide = go_to_explorer(page, "05-19")
    slide.get_by_label("threshold, as a number").fill("0.3")
    expect(slide.locator(".readout td").first).to_have_text("222")


def test_an_explorer_that_waits_comes_before_its_answer(site, page):
    open_deck(site, page, "17")
    slide = go_to_explorer(page, "17-12")
    for presses in range(3):
        expect(slide.locator(".shown")).to_be_visible(visible=presses > 0)
        expect(slide.locator(".answer")).to_be_visible(visible=presses > 1)
        page.keyboard.press("PageDown")
