"""Plain pages, for a screen or a printer."""

import html
from typing import Any

import mistune
import numpy as np

STYLE = """
:root { color-scheme: light dark }
body { font: 16px/1.5 system-ui, sans-serif; max-width: 42em; margin: auto; padding: 1em;
  overflow-wrap: anywhere }
h2 { font-size: 1.05em; margin: 1.4em 0 .2em } p { margin: .4em 0 } pre { white-space: pre-wrap }
blockquote { margin: .4em 0; padding-left: 1em; border-left: 3px solid #888; white-space: pre-wrap }
section + section { break-before: page; margin-top: 4em } .name { border-bottom: 1px solid }
article { break-inside: avoid; padding-bottom: 4em } .written, .function { padding-bottom: 9em }
td, th { padding: .1em .8em; border: 1px solid #888 } table { border-collapse: collapse }
"""

as_html = mistune.create_markdown(escape=True, plugins=["table"])  # from Markdown


def page(title: str, body: str) -> str:
    return (
        '<!DOCTYPE html><html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{html.escape(title)}</title><style>{STYLE}</style><main>{body}</main></html>"
    )


def shown(value: Any) -> str:
    """Text as it is, and numbers to four decimals."""
    if isinstance(value, str):
        return value
    return ", ".join(f"{round(x, 4):.12g}" for x in np.ravel(value).astype(float).tolist())
