"""A lesson's slides as a page for reveal.js. `deck.py` reads what goes on each."""

import re
from html import escape

from nbformat import NotebookNode

from evalkit.display import figures

from ..quotes import output_of
from .deck import Slide, slides_of
from .markdown import blocks, inline
from .outline import Lesson, opening_question

PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="../_static/icon.svg">
<link rel="stylesheet" href="../_static/slides.css?v={version}">
</head>
<body>
<div class="reveal"><div class="slides">{slides}</div></div>
<script src="../_static/explorer.js?v={version}"></script>
<script src="../_static/slides.js?v={version}"></script>
</body>
</html>
"""
IN_PAGE = re.compile(r"\[([^\]]*)\]\((?:glossary\.md)?#[^)]*\)")  # links that notes cannot follow
KEYS = "Arrow keys turn the slides, **F** fills the screen, and **S** opens the speaker's notes."


def as_slides(lesson: Lesson, drawn: dict[str, str], version: str) -> str:
    notebook, back = lesson.read(), f'<a href="../{lesson.page}">Read the lesson</a>'
    slides = (
        f"<section><h1>{escape(lesson.heading)}</h1>"
        f'<div class="line">{blocks(opening_question(notebook))}</div>'
        f'<p style="font-size:24px">{inline(KEYS)} {back}</p></section>'
    ) + "".join(_section(slide, drawn) for slide in slides_of(notebook))
    slides = re.sub(r'(href="\d\d\w+)\.ipynb"', r'\1.html"', slides)
    slides = re.sub(r'href="([\w-]+)\.md"', r'href="../\1.html"', slides)
    return PAGE.format(title=escape(lesson.heading), slides=slides, version=version)


def _section(slide: Slide, drawn: dict[str, str]) -> str:
    """What waits for a key press is a fragment. An output and its answer come together, but
    an explorer comes a press earlier, so that the class can try it first."""
    shown, later = _shown(slide, drawn), ' fragment" data-fragment-index="0'
    last = ' fragment" data-fragment-index="1' if "data-explorer" in shown else later
    parts = [f"<h2>{inline(slide.headline)}</h2>"]
    if slide.words:
        parts.append(f'<div class="line">{blocks(slide.words)}</div>')
    if shown:
        kind = "drawn" if "ek-figure" in shown else "text"
        parts.append(f'<div class="shown {kind}{later * slide.waits}">{shown}</div>')
    if slide.answer:
        parts.append(f'<div class="answer{last}">{blocks(slide.answer)}</div>')
    notes = blocks("\n\n".join(map(_note, slide.notes)))
    parts.append(f'<aside class="notes">{notes}</aside>')
    return f'<section class="{"above" if shown else "words"}">{"".join(parts)}</section>\n'


def _shown(slide: Slide, drawn: dict[str, str]) -> str:
    code = f"<pre>{escape(slide.code.source)}</pre>" if slide.code else ""
    if slide.picture or (slide.show and slide.key in drawn):
        return _own_copy(drawn[slide.key])
    if not (cell := slide.show):
        return code
    tables = "".join(one.get("data", {}).get("text/html", "") for one in cell.outputs)
    return code + (tables or f"<pre>{escape(output_of(cell))}</pre>")


def _own_copy(drawing: str) -> str:
    """A figure may be on several slides, and each copy needs ids of its own. An explorer's frames
    refer to the ids that it has."""
    if "data-explorer" in drawing:
        return drawing
    return figures.with_ids(re.sub(r"\be[0-9a-f]{8}", figures.ID, drawing))


def _note(cell: NotebookNode) -> str:
    is_code = cell.cell_type == "code"
    return f"```python\n{cell.source}\n```" if is_code else IN_PAGE.sub(r"\1", cell.source)
