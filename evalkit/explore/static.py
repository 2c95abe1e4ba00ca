"""An explorer for a page with no Python behind it, from frames made in advance."""

import json
import re
from itertools import product
from typing import Any

from . import markup
from .frames import Frames
from .scene import Scene

MOST_FRAMES = 320

START = """
const { stops, frames, backgrounds, pieces } = DATA;
const whole = (numbers) => numbers.map((number) => pieces[number]).join("");
const explorer = operate(document.currentScript.previousElementSibling, stops, (state) => {
  const [background, readout, ...layers] = frames[state];
  const frame = { state, background, readout: whole(readout), layers: layers.map(whole) };
  explorer.show(frame, backgrounds);
});
"""


def live_controls(scene: Scene) -> list[bool]:
    """The main control always works, and each of the others if its frames fit too."""
    count, live = 1, list[bool]()
    for control in scene.controls:
        live.append(not live or count * len(control.values) <= MOST_FRAMES)
        count *= len(control.values) if live[-1] else 1
    return live


def static_html(scene: Scene) -> str:
    frames, live = Frames(scene), live_controls(scene)
    each = zip(scene.controls, markup.starts(scene), live, strict=True)
    states = product(*(range(len(c.values)) if works else [start] for c, start, works in each))
    pieces: dict[str, int] = {}  # frames share most of their marks, so each is stored once
    drawn = {}
    for state in states:
        frame = frames.at(list(state))
        parts = [
            re.split("(?=<(?:path|text|g|t[hd]|table)\\b)", t)
            for t in (frame["readout"], *frame["layers"])
        ]
        numbers = [[pieces.setdefault(piece, len(pieces)) for piece in part] for part in parts]
        drawn[",".join(map(str, state))] = [frame["background"], *numbers]
    data: dict[str, Any] = {
        "stops": markup.stops_as_text(scene),
        "frames": drawn,
        "pieces": list(pieces),
    }
    data["backgrounds"] = frames.backgrounds
    text = json.dumps(data, separators=(",", ":")).replace("</", "<\\/").replace("<!", "<\\u0021")
    return f"{frames.html(live)}<script>{{{markup.SCRIPT}{START.replace('DATA', text)}}}</script>"
