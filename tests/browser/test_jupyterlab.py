"""Real lessons in real JupyterLab."""

import base64
import io
import json
import os
import secrets
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import evalkit as ek
from evalkit.classroom.copies import copy_lessons

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    """A function from a lesson's file name to its address."""
    home, token = tmp_path_factory.mktemp("lab"), secrets.token_hex()
    copy_lessons(home / "course")
    settings = home / "config/lab/user-settings/@jupyterlab/notebook-extension"
    settings.mkdir(parents=True)
    (settings / "tracker.jupyterlab-settings").write_text('{"windowingMode": "none"}')
    folders = {"JUPYTER_CONFIG_DIR": str(home / "config"), "JUPYTER_RUNTIME_DIR": str(home / "run")}
    options = [
        *("--no-browser", "--allow-root", "--ip=127.0.0.1", f"--IdentityProvider.token={token}"),
        "--LabApp.expose_app_in_browser=True",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    command = [sys.executable, "-m", "jupyterlab", *options]
    with subprocess.Popen(command, cwd=home / "course", env=os.environ | folders) as server:
        try:
            deadline = time.monotonic() + 60
            while not any((home / "run").glob("jpserver-*-open.html")):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            url = json.loads(next((home / "run").glob("jpserver-*.json")).read_text())["url"]
            yield lambda name: f"{url}lab/tree/{name}?reset&token={token}"
        finally:
            server.terminate()


def run_all(page, url):
    page.goto(url)
    ready = "window.jupyterapp?.shell.currentWidget?.sessionContext?.kernelDisplayStatus == 'idle'"
    page.wait_for_function(ready, timeout=60_000)
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")


def film(page):
    """A list that fills with the frames that the browser paints from now on."""
    session, frames = page.context.new_cdp_session(page), []

    def keep(event):
        frames.append(Image.open(io.BytesIO(base64.b64decode(event["data"]))).convert("RGB"))
        session.send("Page.screencastFrameAck", {"sessionId": event["sessionId"]})

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "jpeg"})
    return frames


def test_dragging_the_threshold(page, lab, walkthrough):
    run_all(page, lab("05_thresholds_and_roc.ipynb"))
    counts, handle = page.locator(".widget-html td"), page.locator(".noUi-handle")
    expect(counts.first).to_have_text("148")
    picture = page.locator("img.widget-image")
    before = picture.get_attribute("src")
    picture.scroll_into_view_if_needed()
    handle.hover()
    box = handle.bounding_box()
    area, painted = picture.bounding_box(), film(page)
    page.mouse.down()
    for step in range(0, 61, 3):
        page.mouse.move(box["x"] - step, box["y"] + 5)
        page.wait_for_timeout(30)
    page.mouse.up()

    threshold = float(page.locator(".widget-readout").inner_text())
    assert threshold < 0.4
    c = walkthrough.s.at(threshold)
    for cell, count in zip(counts.all(), c, strict=False):
        expect(cell).to_have_text(str(count))
    assert picture.get_attribute("src") != before
    corners = (area["x"], area["y"], area["x"] + area["width"], area["y"] + area["height"] / 2)
    assert len(painted) > 3
    for frame in painted:  # no flicker: the coloured histograms are in every painted frame
        assert (np.asarray(frame.crop(corners).convert("HSV"))[..., 1] > 100).mean() > 0.01
    page.locator(".widget-dropdown select").select_option(label="0")
    expect(counts.first).to_have_text(str(c.tn))


def test_uploading_files_without_typing_a_flag(page, lab, tmp_path):
    run_all(page, lab("16_your_own_predictions.ipynb"))
    picker, result = page.get_by_label("Your predictions"), page.locator(".widget-html").last
    picker.set_input_files(ek.datasets.example_predictions())
    expect(result).to_contain_text("Name scores with “Scores”")
    page.get_by_label("Scores", exact=True).select_option(index=5)
    page.get_by_label("Positive class", exact=True).select_option(label="bad")
    expect(result).to_contain_text("AUC is 0.694")
    page.get_by_label("Scores 2").select_option(index=4)
    page.get_by_label("Threshold", exact=True).fill("1/6")
    page.get_by_label("Threshold", exact=True).press("Enter")
    expect(result).to_contain_text("bad when logistic ≥ 0.1666")

    with (tmp_path / "huge.csv").open("wb") as huge:
        huge.truncate(101 * 1024**2)
    picker.set_input_files(tmp_path / "huge.csv")
    expect(result).to_contain_text("huge.csv is too large")
    (tmp_path / "next.csv").write_text("label,score\n" + "0,0.25\n1,0.75\n" * 800_000)  # 11 MB
    picker.set_input_files(tmp_path / "next.csv")
    expect(result).to_contain_text("1,600,000 rows from next.csv")
    expect(result).to_contain_text("1 when score ≥ 0.5")
