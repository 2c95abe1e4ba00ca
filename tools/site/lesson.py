"""A lesson as a page: its stored outputs, with working explorers and exercises."""

import re

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from evalkit.exercises.cells import exercise_in
from evalkit.exercises.predictions import as_form

from ..glossary import LINK, terms
from ..roles import Role, has, is_explorer, opens_section
from .forms import exercise_text
from .manual import address_of
from .markdown import raw

SETTING = re.compile(r"\[([^]]+)\]\((#set:[^)]+)\)")  # a link that sets an explorer's controls
STANDING = (
    '<p><b>Your standing:</b> <span data-standing="{}" '
    'data-otherwise="no exercise is right yet"></span></p>'
)


def as_page(notebook: NotebookNode, page: str, drawn: dict[str, str]) -> NotebookNode:
    """The notebook, changed into the one that Sphinx renders."""
    cells: list[NotebookNode] = []
    for cell in notebook.cells:
        if cell.id in drawn:
            printed = [output for output in cell.outputs if output.output_type == "stream"]
            cell.outputs = [*printed, new_output("display_data", {"text/html": drawn[cell.id]})]
        if cell.cell_type == "markdown":
            cell.source = LINK.sub(_link, cell.source)
            cell.source = SETTING.sub(r'<a class="setting" href="\2">\1</a>', cell.source)
        if has(cell, Role.DRAWING):
            cell.metadata["tags"] = [*cell.metadata["tags"], "hide-input"]
        if opens_section(cell):  # for a review's link
            heading, _, rest = cell.source.partition("\n\n")
            anchor = raw(f'<span class="at" id="at-{cell.id}"></span>') * bool(cells)
            cell.source = "\n\n".join(filter(None, [heading, anchor, rest]))
        if guess := cell.metadata.get("guess"):
            cell.source += f"\n\n{raw(as_form(cell.id, guess))}"
        if has(cell, Role.NEXT):
            cell.source = f"{raw(STANDING.format(page.partition('_')[0]))}\n\n{cell.source}"
        if name := exercise_in(cell):
            cells[-1].source = exercise_text(name, cells[-1], cell.source)
        else:
            cells.append(cell)
    links = (
        f'<p class="lesson-links"><a href="slides/{page}">Show as slides</a> · '
        '<a href="download.html">Run it on your computer</a></p>'
    )
    heading, _, rest = cells[0].source.partition("\n\n")
    cells[0].source = f"{heading}\n\n{raw(links)}\n\n{rest}"
    notebook.cells = _with_results_folded(cells)
    return notebook


def _link(found: re.Match[str]) -> str:
    """As HTML, since Sphinx knows no addresses inside the glossary."""
    return f'<a href="glossary.html#{address_of(terms()[found[2]])}">{found[1]}</a>'


def _with_results_folded(cells: list[NotebookNode]) -> list[NotebookNode]:
    """After a prediction, the rest of the section waits behind a button. An explorer stays in
    view, since moving it is how the reader finds out, unless it is marked `gives_away`."""
    folded, depth, is_asked = [], 0, False
    for cell in cells:
        if opens_section(cell) and depth:
            folded.append(new_markdown_cell(raw("</details>" * depth)))
            depth = 0
        if is_asked and (not is_explorer(cell) or cell.metadata.get("gives_away")):
            kind = "explorer" if is_explorer(cell) else "result"
            start = (
                f'<details class="result" data-shows="{kind}"><summary>Show the {kind}</summary>'
            )
            folded.append(new_markdown_cell(raw(start)))
            depth += 1
        is_asked = has(cell, Role.PREDICTION) or (is_asked and is_explorer(cell))
        folded.append(cell)
    return folded
