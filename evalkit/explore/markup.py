"""An explorer as HTML. JupyterLab, the site and the report all show this, run by explorer.js."""

import html
from numbers import Real
from pathlib import Path
from typing import Any

from ..display import figures
from ..display.colours import COLOURS
from ..display.text import escape
from ..display.widgets import KEYS
from ..inputs.arrays import plain
from .scene import Control, Frame, Scene

SCRIPT = KEYS + Path(__file__).with_name("explorer.js").read_text(encoding="utf-8")
STYLE = f"<style>{Path(__file__).with_name('explorer.css').read_text(encoding='utf-8')}</style>"
STRIPES = (
    f'<pattern id="{figures.ID}stripes" width="6" height="6" patternUnits="userSpaceOnUse" '
    'patternTransform="rotate(45)"><rect width="1.6" height="6" style="fill:var(--ek-paper)"/>'
    "</pattern>"
)


def steps(control: Control) -> list[Any]:
    return [plain(value) for value in control.values]


def starts(scene: Scene) -> list[int]:
    """A state is each control's place among its values."""
    return [steps(control).index(control.start) for control in scene.controls]


def frame_at(scene: Scene, state: list[int]) -> Frame:
    pairs = zip(scene.controls, state, strict=True)
    return scene.frame(**{control.name: plain(control.values[i]) for control, i in pairs})


def panels(frame: Frame, layers: list[str] | None = None) -> str:
    """The backgrounds, each with a layer for its marks."""
    drawn = []
    for i, (key, panel) in enumerate(frame.panels.items()):
        background = panel.background.replace(figures.ID, f"{figures.ID}{i}")
        marks = f'<g class="ek-marks">{layers[i] if layers else ""}</g>'
        content = ("" if i else STRIPES) + background + marks
        drawn.append(
            figures.svg(content, panel.width, panel.height, panel.name, f'data-panel="{key}"')
        )
    return "".join(drawn)


def readout(frame: Frame) -> str:
    """A table of one row is cut into its columns, so that it can wrap on a narrow screen."""
    table = frame.readout
    if len(table.rows) > 1:
        return table._repr_html_()
    pairs = zip(table.header[1:], table.rows[0][1:], strict=True)
    columns = "".join(_column(name, value) for name, value in pairs)
    return f'<strong>{escape(table.title)}</strong><div class="ek-figures">{columns}</div>'


def _column(name: str, value: str) -> str:
    counts = f' data-counts="{name}"' if name in COLOURS else ""
    return f"<table{counts}><tr><th>{escape(name)}<tr><td>{escape(value)}</table>"


def _input(control: Control, place: int, is_live: bool) -> str:
    name, values = html.escape(control.label), steps(control)
    label, able = f"<span>{escape(control.label)}</span>", "" if is_live else " disabled"
    if control.titles:
        options = "".join(
            f"<option{' selected' if i == place else ''}>{html.escape(title)}</option>"
            for i, title in enumerate(control.titles)
        )
        return f'{label}<select aria-label="{name}" autocomplete="off"{able}>{options}</select>'
    shown = html.escape(str(values[place]))
    slider = (
        f'<input type="range" aria-label="{name}" min="0" max="{len(values) - 1}" value="{place}" '
        f'aria-valuetext="{shown}" autocomplete="off"{able}>'
    )
    typed = able if isinstance(values[place], Real) else " readonly"
    box = f'type="text" aria-label="{name}, as a number" value="{shown}" autocomplete="off"'
    return f"{label}{slider}<input {box}{typed}>"


def explorer(scene: Scene, state: list[int], live: list[bool], waiting: str) -> str:
    """Controls above the panels and their numbers. `waiting` shows whenever the two disagree."""
    frame = frame_at(scene, state)
    controls = zip(scene.controls, state, live, strict=True)
    inputs = "".join(
        f'<div class="ek-control" data-control="{one[0].name}">{_input(*one)}</div>'
        for one in controls
    )
    hidden = " ek-unseen" if scene.numbers_are_drawn else ""
    return (
        '<div class="ek-figure ek-explorer" role="group" data-prevent-swipe '
        f'aria-label="{html.escape(scene.description)}">{figures.STYLE}{STYLE}'
        f'<div class="ek-controls">{inputs}</div>'
        f'<p class="ek-waiting" role="alert">{waiting}</p>'
        f'<div class="ek-panels">{panels(frame, frame.layers())}</div>'
        f'<div class="readout{hidden}" aria-live="polite">{readout(frame)}</div></div>'
    )


def steps_as_text(scene: Scene) -> list[list[str]]:
    return [[str(value) for value in steps(control)] for control in scene.controls]
