"""Read and run a lesson."""

import ast
import contextlib
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

import matplotlib as mpl
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from evalkit.bundled import lessons, number_of
from evalkit.display.widgets import WIDGET
from evalkit.exercises.cells import exercise_in
from evalkit.reporting import Report

from .roles import is_practice

PYTHON = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def chosen(numbers: list[str]) -> list[Path]:
    """The lessons with these numbers, or all of them."""
    if unknown := set(numbers) - set(map(number_of, lessons())):
        raise SystemExit(f"course.toml has no lesson {', '.join(sorted(unknown))}.")
    return [path for path in lessons() if number_of(path) in numbers or not numbers]


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run every cell in a new kernel, keeping only outputs that read well without one."""
    client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
    client.store_widget_state = False
    client.execute()
    notebook.metadata.update(PYTHON)  # the kernel's own versions would change with every machine
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.outputs = [
                output for output in cell.outputs if WIDGET not in output.get("data", {})
            ]
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if "image/png" in data or "ek-asleep" in data.get("text/html", ""):
                data.pop("text/html", None)  # a repository's page shows a PNG, but no SVG or style
    return notebook


def run_here(notebook: NotebookNode) -> tuple[dict[str, Any], dict[str, Any]]:
    """Run the lesson in this process. Returns its variables; and each explorer, figure and
    report, by its cell's ID."""
    variables: dict[str, Any] = {}
    shown = {cell.id: run_cell(cell, variables) for cell in notebook.cells}
    return variables, {cell: picture for cell, picture in shown.items() if picture}


def run_cell(cell: NotebookNode, variables: dict[str, Any]) -> Any:
    """Run a cell, unless it is the learner's. Returns its explorer, figure or report, if any."""
    if cell.cell_type != "code" or exercise_in(cell) or is_practice(cell):
        return None
    *before, last = ast.parse(cell.source).body

    def run() -> Any:
        exec(ast.unparse(ast.Module(before, [])), variables)
        value = (eval if isinstance(last, ast.Expr) else exec)(ast.unparse(last), variables)
        return value if hasattr(value, "scene") or isinstance(value, Report) else None

    return shown_by(run)


def shown_by(action: Callable[[], Any]) -> Any:
    """The figure that the action draws; or else what it returns."""
    mpl.use("agg")
    import matplotlib.pyplot as plt

    with contextlib.redirect_stdout(io.StringIO()), patch("matplotlib.pyplot.show"):
        value = action()
    shown = plt.gcf() if plt.get_fignums() else value
    plt.close("all")
    return shown
