"""A test of a reason quotes its lesson, so that neither changes without the other."""

import ast
import re
from pathlib import Path

import pytest

from tools.notebooks import chosen, read

FILES = sorted(set(Path(__file__).parent.glob("test_*.py")) - {Path(__file__)})


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_each_test_quotes_its_lesson(file):
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
            cells = read(*chosen([node.name.split("_")[1]])).cells
            prose = "\n".join(c.source for c in cells if c.cell_type == "markdown")
            prose = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", prose).replace("*", "")
            for quotation in ast.get_docstring(node).splitlines():
                is_quoted = quotation in prose
                assert is_quoted, f"{node.name} quotes {quotation!r}, but its lesson has changed."
