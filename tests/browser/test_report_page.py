import numpy as np

import evalkit as ek


def test_offline_with_labels_as_typed_and_a_working_slider(page, tmp_path, walkthrough):
    sick, well = "患病 $5$", "<b>&</script>"
    table = {"label": [sick if y else well for y in walkthrough.y], "score": walkthrough.scores}
    ek.report(table, pos_label=sick).save(tmp_path / "report.html")
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto((tmp_path / "report.html").as_uri())

    assert page.locator("b").count() == 0
    assert {sick, well} <= set(page.locator("svg text").all_text_contents())
    assert f"actual {well}" in page.locator("th").all_inner_texts()
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0
    for table in page.locator("main > .evalkit").all():
        assert table.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert "Lesson" not in page.inner_text("main") and page.problems == []


def test_the_slider_opens_on_the_exact_threshold_and_follows_the_scores(page, tmp_path):
    rng = np.random.default_rng(0)
    y = rng.random(20_000) < 0.01
    table = {"label": y, "score": 1 / (1 + np.exp(6 - 2.5 * y - rng.normal(size=len(y))))}
    ek.report(table, threshold=0.004).save(tmp_path / "report.html")
    page.goto((tmp_path / "report.html").as_uri())
    s, slider = ek.sweep(y, table["score"]), page.get_by_role("slider")

    def counts():
        return [int(text) for text in page.locator(".readout td").all_inner_texts()[:4]]

    assert counts() == list(s.at(0.004))
    slider.press("Home")
    recalls = []
    for _ in range(int(slider.get_attribute("max")) + 1):
        assert counts() == list(s.at(float(slider.get_attribute("aria-valuetext"))))
        recalls.append(counts()[0] / y.sum())
        slider.press("ArrowRight")
    assert recalls[0] == 1 and np.abs(np.diff(recalls)).max() < 0.11
