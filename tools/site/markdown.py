"""A little Markdown as HTML, for where Sphinx does not do it: forms, slides and the glossary."""

import mistune
from latex2mathml.converter import convert

_RENDER = mistune.create_markdown(plugins=["table", "math"])
assert _RENDER.renderer
_RENDER.renderer.register("inline_math", lambda _, text: convert(text))
_RENDER.renderer.register("block_math", lambda _, text: convert(text, display="block"))


def blocks(text: str) -> str:
    lines = (f"$$\n{x[2:-2]}\n$$" if x.startswith("$$") else x for x in text.split("\n"))
    return str(_RENDER("\n".join(lines)))


def inline(text: str) -> str:
    return blocks(text).strip().removeprefix("<p>").removesuffix("</p>")


def raw(html: str) -> str:
    """HTML that Sphinx will pass through as it is."""
    return f"`````{{raw}} html\n{html}\n`````"
