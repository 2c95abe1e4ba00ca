import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


@pytest.fixture(scope="module")
def browser():
    found = os.environ.get("EVALKIT_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)
    if not found:
        stop = pytest.fail if os.environ.get("EVALKIT_REQUIRE_BROWSER") else pytest.skip
        stop("no Chromium on PATH; install it, or set EVALKIT_BROWSER to a Chrome executable")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-quic"])


@pytest.fixture
def page(browser):
    """A page that lists its errors in `page.problems`. Outside requests are stopped and listed."""
    page = browser.new_page(viewport={"width": 1280, "height": 1000})
    page.problems = []

    def stop(route):
        page.problems.append(f"outside request: {route.request.url}")
        route.abort()

    page.route(lambda url: not url.startswith(("http://127.0.0.1:", "file:", "blob:")), stop)
    page.on(
        "console", lambda m: m.type == "error" and page.problems.append(f"{page.url}: {m.text}")
    )
    page.on("pageerror", lambda error: page.problems.append(f"{page.url}: {error}"))
    yield page
    page.context.close()


@pytest.fixture
def smallest_label(page):
    """A function that gives the height on screen, in pixels, of the smallest text in a figure."""
    return lambda: page.evaluate(
        """Math.min(99, ...[...document.querySelectorAll(".ek-figure svg text")]
        .filter((text) => text.checkVisibility() && text.getBBox().width)
        .map((text) => { const { a, b } = text.getScreenCTM();
          return parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b) }))"""
    )
