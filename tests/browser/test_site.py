"""The site's pages, as a reader meets them."""

import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from evalkit.bundled import lessons
from evalkit.exercises import bank
from tools.roles import Role, has
from tools.site import build, outline

PHONE = {"width": 390, "height": 740}
MEASURE = Path(__file__).with_name("measure_page.js").read_text()


def soup_of(path):
    return BeautifulSoup(path.read_bytes(), "html.parser")


def test_links_and_alt_text(site):
    soups = {
        path: soup_of(path) for path in site.folder.glob("**/*.html") if "_static" not in path.parts
    }
    for path, soup in soups.items():
        for link in soup.select("a[href]:not(.setting)"):
            url = urlsplit(link["href"])
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            assert url.scheme or target.exists(), (path.name, link)
            if url.fragment and not url.scheme:
                assert soups[target].find(id=unquote(url.fragment)), (path.name, link)
        assert all(len(image.get("alt", "")) > 40 for image in soup("img")), path
        assert all(len(svg["aria-label"]) > 5 for svg in soup.select(".ek-figure svg")), path


def test_the_prose_can_be_followed_on_the_page(site):
    for lesson in outline.course().values():
        article = soup_of(site.folder / lesson.page).article
        assert len(article("summary", string="Solution")) == len(bank.by_lesson()[lesson.number])
        predictions = sum(has(cell, Role.PREDICTION) for cell in lesson.read().cells)
        assert len(article("summary", string="Show the result")) == predictions
        for code in article("pre"):
            code.decompose()
        assert not re.findall(
            r"(?i)\brun (?:the|a|this) (?:next )?cell|JupyterLab|hint\(", article.text
        )


def test_every_page_on_a_phone(site, page, smallest_label, save_data):
    save_data(page)
    page.set_viewport_size(PHONE)
    for path in sorted(site.folder.glob("*.html")):
        page.goto(site.url + path.name)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        cut_off, smallest_text = page.evaluate(MEASURE)
        assert cut_off == [], path.name
        assert min(smallest_label(), smallest_text) >= 11, path.name
    assert page.problems == []


def test_a_lesson_is_under_a_megabyte_until_python_is_needed(site, page, save_data):
    save_data(page)
    for lesson in outline.course().values():
        site.asked.clear()
        page.goto(site.url + lesson.page)
        for box in page.locator(".ek-explorer").all():
            before = box.locator(".readout").inner_html()
            box.get_by_role("slider", include_hidden=True).first.evaluate(
                "(s) => { s.value = s.max; s.dispatchEvent(new Event('input')) }"
            )
            expect(box.locator(".readout")).not_to_have_js_property("innerHTML", before)
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        if editors := page.locator("form:has(textarea)").all():
            editors[0].scroll_into_view_if_needed()
            expect(editors[0].locator(".cm-editor")).to_be_visible()
        assert not any(name.startswith("python/") for name in site.asked)
        assert sum((site.folder / name).stat().st_size for name in set(site.asked)) < 1e6, lesson
    assert page.problems == []


def test_a_result_waits_for_the_prediction(site, page):
    page.goto(site.url + "09_rare_positives.html")
    result = page.get_by_text("It finds one."), page.locator("pre", has_text="finds  1 of 71")
    assert not any(part.is_visible() for part in result)
    page.locator("details.result", has=result[0]).get_by_text("Show the result").click()
    assert all(part.is_visible() for part in result)


def test_the_controls_stay_in_view_on_a_phone(site, page):
    page.set_viewport_size(PHONE)
    page.goto(site.url + "05_thresholds_and_roc.html")
    explorer = page.locator(".ek-explorer").last
    cells = explorer.locator("[data-panel=cells]")
    cells.evaluate("(svg) => svg.scrollIntoView({ block: 'end' })")
    expect(cells).to_be_in_viewport(ratio=0.99)
    expect(explorer.get_by_role("slider")).to_be_in_viewport(ratio=1)


def test_the_front_page_fits_two_screens_and_moves(site, page, walkthrough):
    page.set_viewport_size(PHONE)
    page.goto(site.url)
    bottom = "(one) => one.getBoundingClientRect().bottom + scrollY"
    assert page.get_by_role("link", name="Start", exact=True).evaluate(bottom) < PHONE["height"]
    assert page.locator("article li").last.evaluate(bottom) < 2 * PHONE["height"]
    page.get_by_label("threshold, as a number").fill("0.3")
    expect(page.locator(".readout td").first).to_have_text("222")
    assert page.locator(".readout td").all_inner_texts()[:4] == [*map(str, walkthrough.s.at(0.3))]


@pytest.mark.parametrize(
    "query, term, lesson",
    [
        ("recall", "Recall", "03"),
        ("召回", "Recall", "03"),
        ("F1分数", "F1", "03"),
        ("Sensitivity", "Recall", "03"),
        ("p-value", "p-value", "12b"),
        ("bayes rule", "Bayes rule", "09"),
        ("equalized odds", "Equalised odds", "15"),
        ("LR-", "Negative likelihood ratio", "20"),
    ],
)
def test_search_lands_on_the_glossarys_entry(site, page, query, term, lesson):
    page.goto(f"{site.url}search.html?q={query}")
    expect(page.locator("#search-results .terms")).to_be_visible()
    page.locator("#search-results a").first.click()
    entry = page.locator(".term:target")
    expect(entry.locator("b")).to_have_text(term)
    expect(entry).to_be_in_viewport()
    entry.get_by_role("link").click()
    expect(page.locator("h1")).to_contain_text(f"{lesson} ·")
    assert page.problems == []


def test_search_finds_a_lessons_words(site, page):
    for query, lesson in [("p-value", "12b_"), ("Wilson", "08b_"), ("harmonic", "03_")]:
        page.goto(f"{site.url}search.html?q={query}")
        page.locator(f"#search-results a[href^='{lesson}']").first.click()
        expect(page.locator("article .highlighted").first).to_be_attached()
    expect(page.locator("math mfrac").first).to_be_visible()
    assert page.problems == []


def test_the_api_reference_has_names_as_users_type_them(site):
    article = soup_of(site.folder / "api.html").article
    shown = {one.text.split("(")[0].split()[-1] for one in article.select("dt.sig")}
    assert {
        "ek.sweep",
        "ek.Counts",
        "ek.choose.by_cost",
        "ek.plot.roc",
        "ek.datasets.ratings",
    } <= shown
    assert "Interval¶" in shown and "evalkit." not in article.text
    assert (
        ">>> ek.wilson(148, 268)" in article.text and "ek.choose.by_far(ek.sweep(" in article.text
    )


def test_the_download_runs(site, tmp_path):
    zipfile.ZipFile(site.folder / "classifier-course.zip").extractall(tmp_path)
    home = tmp_path / "classifier-course"
    done = subprocess.run([sys.executable, "run.py", "--version"], cwd=home, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert len(list((home / "my-lessons").glob("*.ipynb"))) == len(lessons())
    jupyter = next((home / ".venv").glob("*/jupyter-execute*"))
    run = subprocess.run(
        [jupyter, "my-lessons/18_a_model_as_judge.ipynb"],
        cwd=home,
        capture_output=True,
        env={"PATH": str(jupyter.parent)},
    )
    assert run.returncode == 0, run.stderr


def test_a_missing_npm_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match="needs npm"):
        build.build(tmp_path / "site")


def test_a_folder_of_other_files_is_not_replaced(tmp_path):
    (tmp_path / "notes.md").write_text("mine")
    with pytest.raises(SystemExit, match="not an earlier build"):
        build.build(tmp_path)
    assert (tmp_path / "notes.md").read_text() == "mine"
