"""What the notebook's own cells say about an answer."""

import ast
import json
import re
from difflib import get_close_matches
from functools import cache
from types import CodeType

from ..bundled import lessons
from . import bank


@cache
def handed_out(name: str) -> list[CodeType]:
    """The functions in an exercise's cell, as its lesson gives them."""
    if name in bank.LOADED:
        return []
    number = next(n for n, found in bank.by_lesson().items() if bank.find(name) in found)
    (lesson,) = (path for path in lessons() if path.name.startswith(number))
    cells = [c for c in json.loads(lesson.read_bytes())["cells"] if c["cell_type"] == "code"]
    source = next((s for c in cells if f'check("{name}"' in (s := "".join(c["source"]))), "")
    return [one for one in compile(source, name, "exec").co_consts if isinstance(one, CodeType)]


def misspelled(name: str, cell: str) -> str | None:
    """Advice, if the cell checks `answer` but sets `Answer`: an older answer would be marked."""
    checked = re.search(rf"""check\(\s*["']{name}["'],\s*(\w+)\s*\)""", cell)
    try:
        statements = ast.parse(cell).body
    except SyntaxError:
        return None
    targets = [t for s in statements if isinstance(s, ast.Assign) for t in s.targets]
    given = [ast.unparse(target) for target in targets]
    given += [s.name for s in statements if isinstance(s, ast.FunctionDef)]
    if checked and checked[1] not in given:
        for near in get_close_matches(checked[1].lower(), [g.lower() for g in given], 1, 0.8):
            typed = next(g for g in given if g.lower() == near)
            return f"This cell sets `{typed}`, but checks `{checked[1]}`. Spell them alike."
    return None
