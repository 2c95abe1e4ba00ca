"""A scene as HTML that needs no kernel: a range input over frames drawn in advance."""

import base64
import html
import math

from ..display.text import escape
from ..inputs.arrays import plain
from .scene import Scene

MOST_FRAMES = 52

# The script only shows the chosen frame. Every number and pixel comes from Python.
SCRIPT = """<script>{
const box = document.currentScript.parentElement, slider = box.querySelector("input");
const frames = box.querySelectorAll("template"), picture = box.querySelector("img");
const show = () => {
  const frame = frames[slider.value];
  picture.src = frame.dataset.picture;
  box.querySelector(".readout").innerHTML = frame.innerHTML;
  box.querySelector("output").textContent = frame.dataset.value;
  slider.setAttribute("aria-valuetext", frame.dataset.value);
};
slider.addEventListener("input", show);
window.addEventListener("pageshow", show);
}</script>"""


def slider_html(scene: Scene, most_frames: int = MOST_FRAMES) -> str:
    """The scene's main control as a slider, with any other controls left at their start."""
    control = scene.controls[0]
    values = [plain(value) for value in control.values]
    stride = math.ceil(len(values) / most_frames)
    kept = {*values[::stride], values[-1], control.start}
    values = [value for value in values if value in kept]
    frames = [scene.frame(**{control.name: value}) for value in values]
    pictures = [f"data:image/png;base64,{base64.b64encode(f.png()).decode()}" for f in frames]
    templates = "".join(
        f'<template data-value="{html.escape(str(value))}" data-picture="{picture}">'
        f"{frame.readout._repr_html_()}</template>"
        for value, picture, frame in zip(values, pictures, frames, strict=True)
    )
    start = values.index(control.start)
    width, height = frames[start].picture.size
    return (
        '<div class="evalkit-slider">'
        '<label style="display:flex;gap:.6em;align-items:center;max-width:34em">'
        f'{escape(control.label)} <input type="range" min="0" max="{len(values) - 1}" '
        f'value="{start}" style="flex:1;min-width:0">'
        f'<output style="min-width:3em">{escape(control.start)}</output></label>'
        f'<img src="{pictures[start]}" alt="{html.escape(scene.description)}" width="{width}" '
        f'height="{height}" style="max-width:100%;height:auto">'
        f'<div class="readout" aria-live="polite">{frames[start].readout._repr_html_()}</div>'
        f"{templates}{SCRIPT}</div>"
    )
