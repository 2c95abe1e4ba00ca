"""A lesson as a page: its stored outputs, with working sliders and fold-out hints."""

import html

from matplotlib.figure import Figure
from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell, new_output

from evalkit.display import figures
from evalkit.exercises import bank
from evalkit.exercises.cells import exercise_in
from evalkit.explore.static import live_controls, static_html
from evalkit.plot.rendering import responsive

from ..notebooks import run_here


def sliders(notebook: NotebookNode) -> dict[str, str]:
    """Each explorer and figure as HTML that needs no kernel, by cell ID."""
    drawn, alts = {}, {cell.id: cell.metadata.get("alt", "") for cell in notebook.cells}
    for cell, picture in run_here(notebook)[1].items():
        if isinstance(picture, Figure):
            drawn[cell] = figures.STYLE + figures.figure(responsive(picture, alts[cell]))
            continue
        drawn[cell] = static_html(picture.scene)
        each = zip(picture.scene.controls, live_controls(picture.scene), strict=True)
        if others := ", ".join(control.label for control, is_live in each if not is_live):
            drawn[cell] += f"<p><small>In JupyterLab you can also change: {others}.</small></p>"
    return drawn


def with_sliders(notebook: NotebookNode, moving: dict[str, str]) -> NotebookNode:
    """Put each drawing in place of its still, and drop the exercises' "not attempted"."""
    for cell in notebook.cells:
        if cell.id in moving:
            printed = [output for output in cell.outputs if output.output_type == "stream"]
            cell.outputs = [*printed, new_output("display_data", {"text/html": moving[cell.id]})]
        elif exercise_in(cell):
            cell.outputs = []
    return notebook


def as_page(notebook: NotebookNode, stem: str, moving: dict[str, str]) -> NotebookNode:
    """The notebook that Sphinx renders."""
    cells = []
    for cell in with_sliders(notebook, moving).cells:
        cells.append(cell)
        if name := exercise_in(cell):
            cells.append(new_markdown_cell(_fold_outs(name)))
    links = (
        f'<p class="lesson-links"><a href="notebooks/{stem}.ipynb" download>Download the notebook'
        f'</a> · <a href="slides/{stem}.html">Show as slides</a></p>'
    )
    title, _, rest = cells[0].source.partition("\n")
    cells[0].source = f"{title}\n\n{links}\n{rest}"
    notebook.cells = cells
    return notebook


def _fold_outs(name: str) -> str:
    exercise = bank.find(name)
    parts = [
        f"<details><summary>Hint {i}</summary><p>{html.escape(hint)}</p></details>"
        for i, hint in enumerate(exercise.hints, start=1)
    ]
    solution = f"```python\n{exercise.solution}\n```"
    return "\n\n".join([*parts, "<details><summary>Solution</summary>", solution, "</details>"])
