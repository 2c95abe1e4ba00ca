import ast
import re
from collections import defaultdict
from pathlib import Path

import pytest

from evalkit.bundled import lessons, number_of
from tools.notebooks import read

GIVES_A_REASON = re.compile(r"\b(because|since|is why|that is what|'s reason)\b", re.IGNORECASE)
NOT_ABOUT_A_RESULT = [
    "since later cells use earlier ones",
    "because the classic worked example on this data does",
    "because scikit-learn's default has changed",
    "because defaults change",
    "because it simulates forty test sets",
    "since percentages hide how few cases",
    "Since we do have the labels for the rest",
]

QUOTED = defaultdict(list)
for file in Path(__file__).parent.glob("test_part_*.py"):
    for node in ast.parse(file.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
            QUOTED[node.name.split("_")[1]] += ast.get_docstring(node).splitlines()


@pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)
def test_each_reason_has_a_test_and_each_test_a_reason(path):
    cells = [c for c in read(path).cells if "exercise" not in c.metadata.get("tags", [])]
    prose = "\n".join(c.source for c in cells if c.cell_type == "markdown").replace("*", "")
    quotes = QUOTED[number_of(path)]
    assert [quote for quote in quotes if quote not in prose] == []
    reasons = filter(GIVES_A_REASON.search, re.split(r"(?<=[.?])\s+", prose))
    assert [one for one in reasons if not any(q in one for q in quotes + NOT_ABOUT_A_RESULT)] == []
