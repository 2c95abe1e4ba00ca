"""A lesson's figures and explorers, as HTML that needs no kernel."""

import base64
import gzip
import html
import json
import pickle
from functools import partial
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.text import Text
from nbformat import NotebookNode

from evalkit.display import figures
from evalkit.explore import markup
from evalkit.explore.frames import Frames
from evalkit.explore.scene import Frame, Scene
from evalkit.explore.static import live_controls, premade
from evalkit.plot.rendering import CourseFigure, responsive
from evalkit.plot.style import SIZE, SQUARE, WIDE
from evalkit.plot.text import wrapped
from evalkit.reporting import Report

from ..notebooks import run_cell, shown_by
from . import pictures
from .deck import slides_of


def drawings(number: str, notebook: NotebookNode, built: Path) -> dict[str, str]:
    """Each figure, report and explorer, by its cell's ID; and each slide's own, by its `key`."""
    own = [slide for slide in slides_of(notebook) if slide.picture]
    variables: dict[str, Any] = {}
    drawn = {}
    for cell in notebook.cells:
        if shown := run_cell(cell, variables):
            drawn[cell.id] = _as_html(shown, cell.metadata.get("alt", ""), cell.id, built)
        for slide in own:
            if slide.source is cell and slide.key not in drawn:
                picture = pictures.find(number, slide.picture)
                shown = shown_by(partial(pictures.draw, picture, variables))
                alt = " ".join(str(picture.__doc__).split())
                drawn[slide.key] = _as_html(shown, alt, slide.key, built)
    return drawn


def _as_html(shown: Any, alt: str, name: str, built: Path) -> str:
    if isinstance(shown, Figure):
        if not isinstance(shown, CourseFigure):
            _restyle(shown)
        return figures.STYLE + figures.figure(responsive(shown, alt))
    if isinstance(shown, Frame):
        panels = markup.panels(shown, shown.layers())
        group = f'<div class="ek-panels" role="img" aria-label="{html.escape(alt)}">{panels}</div>'
        return figures.STYLE + figures.figure(group)
    return shown._repr_html_() if isinstance(shown, Report) else explorer(shown.scene, name, built)


def _restyle(figure: Figure) -> None:
    """Size a figure from scikit-learn or pyplot as the course's are, to be read on a phone."""
    figure.set_layout_engine("constrained")
    figure.set_size_inches(SQUARE if len(figure.axes) == 1 else WIDE)
    for ax in figure.axes:
        ax.tick_params(labelsize=SIZE)
        ax.set_title(ax.get_title() or ax.get_title("left"), loc="left")
        ax.set_title("")
        legend = ax.get_legend()
        for text in legend.get_texts() if legend else []:
            text.set_text(wrapped(text.get_text(), 22))
    for text in figure.findobj(Text):
        text.set_fontsize(SIZE)


def explorer(scene: Scene, name: str, built: Path) -> str:
    """An explorer as it starts. Its frames go in a file beside the page; and if they are too many
    to make in advance, so does the scene, for the browser's Python."""
    frames, live, folder = Frames(scene), live_controls(scene), built / "explorers"
    folder.mkdir(parents=True, exist_ok=True)
    starts = markup.starts(scene)
    for i, control in enumerate(scene.controls):  # only matplotlib can draw a background
        for place in range(len(control.values) if control.switch else 0):
            frames.at([*starts[:i], place, *starts[i + 1 :]])
    # A script, since a page opened from a file cannot fetch; and packed, to a tenth of its size.
    packed = base64.b64encode(gzip.compress(premade(frames, live).encode(), mtime=0)).decode()
    script = f'(window.ekFrames ??= {{}})["{name}"] = "{packed}";'
    (folder / f"{name}.js").write_text(script, encoding="utf-8")
    if not all(live):
        (folder / f"{name}.pickle").write_bytes(pickle.dumps(frames))
    about = json.dumps({"id": name, "steps": markup.steps_as_text(scene), "premade": live})
    return f'<div data-explorer="{html.escape(about)}">{frames.html([True] * len(live))}</div>'
