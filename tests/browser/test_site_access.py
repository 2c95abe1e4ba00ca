"""Every page can be read: by axe-core's rules in both themes, and with its code on a phone."""

import os

import pytest

from tools.site.scripts import MODULES

# The dark theme changes only colours, so only the rules on colour are run again.
RULES = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
UNFOLD = "document.querySelectorAll('details').forEach((one) => (one.open = true))"
SERIOUS = """async (rules) => (await axe.run({ ...rules, resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 100)}`)"""
BROKEN_WORDS = r"""[...document.querySelectorAll("article :is(pre, code, .cm-line) span")]
  .filter((one) => /^\w+$/.test(one.textContent) && one.firstChild instanceof Text)
  .filter((one) => {
    const range = new Range();
    range.selectNode(one.firstChild);
    return [...range.getClientRects()].filter(({ width }) => width).length > 1;
  }).map((one) => one.textContent)"""
# One of each kind. EVALKIT_AXE=all takes them all, which needs some minutes.
IS_ALL = os.environ.get("EVALKIT_AXE") == "all"
PAGES = "index.html contents.html review.html search.html practice.html 03_*.html"
WIDE, PHONE = {"width": 1280, "height": 720}, {"width": 390, "height": 740}


def opened(site, page, patterns):
    """Each page's name, once it is ready for axe."""
    for path in sorted(path for one in patterns.split() for path in site.folder.glob(one)):
        page.goto(site.url + path.relative_to(site.folder).as_posix())
        page.add_style_tag(content="* { transition: none !important; animation: none !important }")
        page.add_script_tag(path=MODULES / "axe-core" / "axe.min.js")
        yield path.name


@pytest.mark.parametrize("screen", [WIDE, PHONE], ids=["wide", "phone"])
def test_axe_has_no_serious_finding(site, page, save_data, screen):
    save_data(page)
    page.set_viewport_size(screen)
    found = {}
    for name in opened(site, page, "*.html" if IS_ALL else PAGES):
        page.evaluate(UNFOLD)
        for theme, rules in RULES.items():
            page.emulate_media(color_scheme=theme)
            found[name, theme] = page.evaluate(SERIOUS, rules)
    assert found and {where: faults for where, faults in found.items() if faults} == {}


def test_axe_has_no_serious_finding_on_a_slide(site, page):
    page.set_viewport_size(WIDE)
    page.emulate_media(color_scheme="dark")  # a deck stays light, whatever the browser prefers
    found = {}
    for name in opened(site, page, "slides/*.html" if IS_ALL else "slides/03_*.html"):
        page.locator(".reveal.ready").wait_for()
        for i in range(page.evaluate("deck.getTotalSlides()")):
            page.evaluate(f"deck.slide({i}, 0, 9)")
            found[name, i] = page.evaluate(SERIOUS, {})
    assert found and {where: faults for where, faults in found.items() if faults} == {}


def test_code_on_a_phone_is_not_broken_inside_a_name(site, page, save_data):
    save_data(page)
    page.set_viewport_size(PHONE)
    page.goto(site.url + "03_precision_recall_f1.html")
    page.evaluate(UNFOLD)
    for form in page.locator("form:has(textarea)").all():
        form.scroll_into_view_if_needed()
        form.locator(".cm-editor").wait_for()
    assert page.evaluate(BROKEN_WORDS) == []
