"""Frames as the plain data that explorer.js shows."""

from typing import Any

from ..display import figures
from . import markup
from .scene import Scene


class Frames:
    """One explorer on one page. Its `backgrounds` are sent once, and each frame names its own."""

    def __init__(self, scene: Scene) -> None:
        self.scene, self.backgrounds = scene, list[str]()
        self._known: list[Any] = []
        self._id = figures.with_ids(figures.ID)
        self.at(markup.starts(scene))

    def at(self, state: list[int]) -> dict[str, Any]:
        frame = markup.frame_at(self.scene, state)
        if not any(frame.panels is known for known in self._known):
            self._known.append(frame.panels)
            self.backgrounds = [*self.backgrounds, self._own(markup.panels(frame))]
        return {
            "state": state,
            "background": next(i for i, known in enumerate(self._known) if known is frame.panels),
            "layers": [self._own(layer) for layer in frame.layers()],
            "readout": markup.readout(frame),
        }

    def html(self, live: list[bool], waiting: str = "") -> str:
        """The explorer as it starts."""
        return self._own(markup.explorer(self.scene, markup.starts(self.scene), live, waiting))

    def _own(self, text: str) -> str:
        return text.replace(figures.ID, self._id)
