"""The built site, from a plain file server and under a path prefix."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import unquote, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from evalkit.bundled import lessons, number_of
from evalkit.exercises import bank
from tools.site.build import build

OVERFLOW = "document.documentElement.scrollWidth - innerWidth"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www").resolve() / "course"
    build(folder)
    handler = partial(SimpleHTTPRequestHandler, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/course/"
        pages = sorted([*folder.glob("*.html"), *folder.glob("slides/*.html")])
        yield SimpleNamespace(folder=folder, url=url, pages=pages)
        server.shutdown()


def test_links_sizes_alt_text_and_downloads(site):
    soups = {path: BeautifulSoup(path.read_bytes(), "html.parser") for path in site.pages}
    for path, soup in soups.items():
        assert path.stat().st_size < 3_000_000
        for link in soup.select("a[href]"):
            url = urlsplit(link["href"])
            target = (path.parent / unquote(url.path)).resolve() if url.path else path
            assert url.scheme or target.exists(), (path.name, link)
            if url.fragment and not url.scheme:
                assert soups[target].find(id=unquote(url.fragment)), (path.name, link)
        assert all(
            len(image.get("alt", "")) > 40 and " " in image["alt"] for image in soup("img")
        ), path
        assert all(len(svg["aria-label"]) > 5 for svg in soup.select(".ek-figure svg")), path
    for lesson in lessons():
        assert (site.folder / "notebooks" / lesson.name).read_bytes() == lesson.read_bytes()
        solutions = soups[site.folder / f"{lesson.stem}.html"]("summary", string="Solution")
        assert len(solutions) == len(bank.by_lesson()[number_of(lesson)])


def test_every_page_on_a_phone(site, page, smallest_label):
    page.set_viewport_size({"width": 390, "height": 740})
    moved = 0
    for path in site.pages:
        page.goto(site.url + path.relative_to(site.folder).as_posix())
        page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
        page.evaluate("document.querySelectorAll('section').forEach(s => s.hidden = false)")
        assert page.evaluate(OVERFLOW) <= 0, path.name
        assert smallest_label() >= 11, path.name
        for box in page.locator(".ek-explorer").all():
            parts = box.locator(".ek-panels"), box.locator(".readout")
            before = [part.inner_html() for part in parts]
            box.get_by_role("slider").first.press("End")
            after = [part.inner_html() for part in parts]
            assert before[0] != after[0] and before[1] != after[1], path.name
            moved += path.parent == site.folder
    assert moved == 22 and page.problems == []


def test_the_slider_shows_the_right_counts(site, page, walkthrough):
    page.goto(site.url + "05_thresholds_and_roc.html")
    for _ in range(10):
        page.get_by_role("slider", name="threshold").press("ArrowLeft")
        threshold = float(page.get_by_label("threshold, as a number").input_value())
        shown = page.locator(".readout td").all_inner_texts()[:4]
        assert list(map(int, shown)) == list(walkthrough.s.at(threshold))
    assert threshold == 0.4


def test_search_maths_and_slides(site, page):
    page.goto(site.url + "search.html?q=harmonic")
    page.locator("#search-results a[href^='03_']").first.click()
    expect(page.locator("math mfrac").first).to_be_visible()
    page.get_by_role("link", name="Show as slides").click()
    page.wait_for_load_state()
    page.keyboard.press("ArrowRight")
    expect(page.locator("section:visible")).to_contain_text("Two questions, two denominators")
    assert page.problems == []
