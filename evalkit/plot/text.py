"""Users' labels in figures: shown as typed, in a font that has the characters."""

import re
import textwrap
from functools import cache
from typing import Any

from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.text import Text

from ..display.text import printable

DEFAULT_FONT = "DejaVu Sans"
_SPELLED: dict[str, str] = {}


@cache
def font_with(character: str) -> str | None:
    """The name of an installed font that can draw the character."""
    fonts = [font for font in font_manager.fontManager.ttflist if "Last Resort" not in font.name]
    fonts.sort(key=lambda f: (f.name != DEFAULT_FONT, "Sans" not in f.name, f.weight != 400))
    for font in fonts:
        if font.style == "normal" and font_manager.get_font(font.fname).get_char_index(
            ord(character)
        ):
            return font.name
    return None


def as_typed(label: Any) -> str:
    """A label that matplotlib will not read as maths.

    A character that no installed font has is spelled as its code, not drawn as an empty box.
    """
    text = printable(label)
    if not text.isascii():
        text = "".join(c if c.isascii() or font_with(c) else _as_code(c) for c in text)
    return text.replace("$", r"\$")


def _as_code(character: str) -> str:
    _SPELLED[code := ascii(character)[1:-1]] = character
    return code


def restored(text: str) -> str:
    """Text with its characters back in place of their codes, for a browser, which has fonts."""
    return re.sub(r"\\(x..|u.{4}|U.{8})", lambda code: _SPELLED.get(code[0], code[0]), text)


def add_fonts(root: Artist) -> None:
    """Give each text under `root` the fallback fonts that its characters need."""
    for text in root.findobj(Text):
        needed = {font_with(c) for c in text.get_text() if not c.isascii()}
        if extra := sorted(name for name in needed if name and name != DEFAULT_FONT):
            text.set_fontfamily([DEFAULT_FONT, *extra])


def wrapped(title: str, width: int) -> str:
    """In lines of about this width, with a note such as (positive: 1) kept whole if it fits."""
    glued = re.sub(r"\(positive: (?=.{,12}$)", "(positive:\0", title)
    return textwrap.fill(glued, width).replace("\0", " ")
