"""A scene draws the frame for given control values. It knows nothing of widgets or pages.

Redrawing a whole figure is too slow to follow a slider. So the background is drawn once, and each
frame puts back that picture and draws only the parts that move.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from ..display.table import Table
from ..inputs.arguments import listed
from ..inputs.arrays import Array

A = TypeVar("A", bound=Artist)


@dataclass(frozen=True)
class Control:
    """Something the reader can change. A `switch` changes the background too."""

    name: str
    label: str
    values: Sequence[Any] | Array
    start: Any
    switch: bool = False


@dataclass(frozen=True)
class Frame:
    """A picture, and its numbers as a table for those who cannot see it."""

    picture: Image.Image
    readout: Table

    def jpeg(self) -> bytes:
        """The quickest encoding, for following a slider."""
        buffer = io.BytesIO()
        self.picture.save(buffer, "jpeg", quality=90, subsampling=0)
        return buffer.getvalue()

    def png(self) -> bytes:
        """A smaller, sharper encoding, for storing."""
        buffer = io.BytesIO()
        picture = self.picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        picture.save(buffer, "png")
        return buffer.getvalue()


class Scene:
    """Subclasses set `controls`, the main one first, and write `set_up` and `move`."""

    description: str  # what the picture shows; its alt text
    controls: list[Control]
    size = (8.6, 3.8)

    _switches: dict[str, Any] | None = None

    def set_up(self, figure: Figure, *args: Any, **switches: Any) -> None:
        """Draw the background, and register what will move with `moving`."""
        raise NotImplementedError

    def move(self, *args: Any, **values: Any) -> Table:
        """Update the moving parts for the sliders' values, and return the readout."""
        raise NotImplementedError

    def moving(self, artist: A) -> A:
        """Leave an artist out of the background, and draw it in every frame."""
        artist.set_animated(True)
        artist.set_in_layout(False)
        self._moving.append(artist)
        return artist

    def frame(self, **values: Any) -> Frame:
        """The frame for these values. A control left out is at its start."""
        starts = {control.name: control.start for control in self.controls}
        if unknown := values.keys() - starts.keys():
            raise ValueError(f"No control is called {listed(unknown)}. Use {listed(starts)}.")
        values = starts | values
        switches = {c.name: values.pop(c.name) for c in self.controls if c.switch}
        if switches != self._switches:
            self._draw_background(switches)
        readout = self.move(**values)
        self._canvas.restore_region(self._background)
        for artist in self._moving:
            self._canvas.figure.draw_artist(artist)
        size = self._canvas.get_width_height()
        picture = Image.frombytes("RGB", size, self._canvas.buffer_rgba(), "raw", "RGBX")
        return Frame(picture, readout)

    def _draw_background(self, switches: dict[str, Any]) -> None:
        figure = Figure(figsize=self.size, dpi=100, facecolor="white", layout="constrained")
        self._canvas: Any = FigureCanvasAgg(figure)
        self._moving: list[Artist] = []
        self.set_up(figure, **switches)
        self._canvas.draw()
        self._background = self._canvas.copy_from_bbox(figure.bbox)
        self._switches = switches
