"""Write the tables in docs/api.md: `python -m tools.api`.

The page lists its names as Sphinx directives, inside comments. The site shows the directives'
full entries, and GitHub shows the table that is written here above each comment.
"""

import inspect
import pkgutil
import re
from collections.abc import Iterator
from functools import cached_property
from inspect import Parameter
from pathlib import Path
from typing import Any

PAGE = Path(__file__).resolve().parents[1] / "docs" / "api.md"
SECTION = re.compile(r"(?:(?:^\|.*\n)+\n)?^<!--\n(?P<directives>(?s:.*?))-->\n", re.MULTILINE)
DIRECTIVE = re.compile(r"^\.\. auto(\w+):: ([\w.]+)(\(\))?\n((?: +:.*\n)*)", re.MULTILINE)


def as_typed(text: str) -> str:
    return re.sub(r"(?<!\S)evalkit\.(core\.(?=choose))?", "ek.", text)


def for_sphinx(page: str) -> str:
    """The directives in place of the tables. The site's conf.py makes `ek` a name for evalkit."""
    return SECTION.sub(lambda found: as_typed(found["directives"]), page)


def with_tables(page: str) -> str:
    def section(found: re.Match[str]) -> str:
        rows = "".join(row for one in DIRECTIVE.findall(found[0]) for row in _rows(*one))
        return f"| Name | What it is |\n| --- | --- |\n{rows}\n<!--\n{found['directives']}-->\n"

    return SECTION.sub(section, page)


def _rows(kind: str, name: str, is_result: str, options: str) -> Iterator[str]:
    """A result's class is never called, so it has no path and no arguments."""
    found, last = pkgutil.resolve_name(name), name.rpartition(".")[2]
    if kind != "module":
        yield _row(last if is_result else as_typed(name), found, not is_result)
    for key in _members(found, options):
        member = getattr(found, key)
        home = as_typed(name) if kind == "module" else last
        yield _row(f"{home}.{key}", member, inspect.isroutine(member) and not _is_property(member))


def _members(found: Any, options: str) -> list[str]:
    given = {key: re.findall(r"\w+", x) for key, x in re.findall(r":([\w-]+):(.*)", options)}
    if "members" not in given:
        return []
    names = given["members"] or getattr(found, "__all__", None) or _defined_in(found)
    hidden = given.get("exclude-members", [])
    return [x for x in names if x[0] != "_" and x not in hidden and getattr(found, x).__doc__]


def _defined_in(found: Any) -> list[str]:
    members = {key: getattr(found, key, None) for key in vars(found)}
    if inspect.ismodule(found):
        return [key for key, x in members.items() if getattr(x, "__module__", "") == found.__name__]
    return [key for key, x in members.items() if inspect.isroutine(x) or _is_property(x)]


def _is_property(member: Any) -> bool:
    return isinstance(member, property | cached_property)


def _row(name: str, found: Any, is_called: bool) -> str:
    if is_called:
        arguments = [x for x in inspect.signature(found).parameters.values() if x.name != "self"]
        marks = {Parameter.POSITIONAL_OR_KEYWORD: "", Parameter.KEYWORD_ONLY: "="}
        needed = [
            x.name + marks[x.kind] for x in arguments if x.default is x.empty and x.kind in marks
        ]
        name += f"({', '.join(needed + ['...'] * (len(needed) < len(arguments)))})"
    summary = " ".join((inspect.getdoc(found) or "").partition("\n\n")[0].split())
    summary = summary.replace("|", r"\|")
    return f"| `{name}` | {summary} |\n"


if __name__ == "__main__":
    PAGE.write_text(with_tables(PAGE.read_text("utf-8")), "utf-8", newline="\n")
