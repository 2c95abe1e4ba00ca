"""A lesson as a page: its stored outputs, with working explorers and exercises."""

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from evalkit.exercises.cells import exercise_in

from .forms import exercise_text
from .markdown import raw
from .outline import Lesson

PREDICT = "**Predict first"


def as_page(lesson: Lesson, drawn: dict[str, str]) -> NotebookNode:
    """The notebook that Sphinx renders."""
    notebook, cells = lesson.read(), list[NotebookNode]()
    for cell in notebook.cells:
        if cell.id in drawn:
            printed = [output for output in cell.outputs if output.output_type == "stream"]
            cell.outputs = [*printed, new_output("display_data", {"text/html": drawn[cell.id]})]
        if name := exercise_in(cell):
            cells[-1].source = exercise_text(name, cells[-1].source, cell.source)
        else:
            cells.append(cell)
    links = (
        f'<p class="lesson-links"><a href="slides/{lesson.page}">Show as slides</a> · '
        '<a href="download.html">Run it on your computer</a></p>'
    )
    title, _, rest = cells[0].source.partition("\n")
    cells[0].source = f"{title}\n\n{raw(links)}\n{rest}"
    notebook.cells = _with_results_folded(cells)
    return notebook


def _with_results_folded(cells: list[NotebookNode]) -> list[NotebookNode]:
    """After a "predict first", the output and the prose that explains it wait behind a button. An
    explorer stays in view, since moving it is how the reader finds out."""
    before, after = set(), set()
    for i in (i for i, cell in enumerate(cells) if PREDICT in cell.source):
        last = next(j for j in range(i + 1, len(cells)) if cells[j].cell_type == "markdown")
        first = last if "ek.explore." in cells[last - 1].source else i + 1
        before.add(first)
        after.add(last - 1 if cells[last].source.startswith("#") else last)
    folded = []
    for i, cell in enumerate(cells):
        if i in before:
            folded.append(
                new_markdown_cell(raw('<details class="result"><summary>Show the result</summary>'))
            )
        folded.append(cell)
        if i in after:
            folded.append(new_markdown_cell(raw("</details>")))
    return folded
