"""Users' text, kept as text wherever it is shown."""

import html
import re
import unicodedata
from typing import Any


def printable(text: Any) -> str:
    """Users' text with control characters spelled out, so it cannot steer a terminal."""
    return "".join(repr(c)[1:-1] if unicodedata.category(c) == "Cc" else c for c in str(text))


def escape(text: Any) -> str:
    """Users' text for a page. The spans stop Jupyter from reading $5$ or \\(5\\) as maths."""
    safe = html.escape(printable(text))
    return safe.replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def width(text: str) -> int:
    """Columns that the text takes in a terminal, where a Chinese character takes two."""
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def with_code(text: str) -> str:
    """Text as HTML, with what stands between backticks set as code."""
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(text))
