"""Tie each number in a lesson's prose to the output that it reports.

A cell's `quotes` metadata has an entry for each of its numbers, in order. "0.65 02-28 out 1 2" is
the second number on the first line of cell 02-28's output, rounded; "code" in place of "out" means
that cell's source; and "20 given" is a premise. A bare 0 or 1 names a class, and needs no entry.

`python -m tools.quotes [NN ...]` proposes a tie for each number that has none, and prints it to be
checked by eye. With `--given`, a number that matches nothing is taken as a premise.
"""

import re
import sys
from collections.abc import Iterator

import nbformat
from nbformat import NotebookNode

from .notebooks import chosen, read

NOT_PROSE = re.compile(
    r"```.*?```|`[^`]*`|\$\$.*?\$\$|\$[^$]*\$|\[[^\]]*\]\([^)]*\)|^# \d\d|^\d\. |Allow \d+ minutes"
    r"|(?:[Ll]essons?|Part|[Cc]laims?) \d+b?(?:(?:, | and | to )\d\db?)*",
    re.DOTALL | re.MULTILINE,
)
NUMBER = re.compile(r"(?<![\w.])[-−]?\d+(?:,\d{3})*(?:\.\d+)?%?(?!\w)")
Place = tuple[str, str, int, int]  # a cell's ID, "out" or "code", a line, and a number on it


def prose_of(cell: NotebookNode) -> str:
    """Exercises state their own premises, and an explorer's description is itself an output."""
    if "exercise" in cell.metadata.get("tags", []) or "ek.explore." in cell.source:
        return ""
    text = cell.source if cell.cell_type == "markdown" else cell.metadata.get("alt", "")
    return NOT_PROSE.sub(" ", text)


def quoted(cell: NotebookNode) -> list[re.Match[str]]:
    return [found for found in NUMBER.finditer(prose_of(cell)) if found[0] not in ("0", "1")]


def shown(notebook: NotebookNode) -> dict[Place, re.Match[str]]:
    """Every number in the lesson's code and outputs."""
    found = {}
    for cell in notebook.cells:
        if cell.cell_type == "code" and "exercise" not in cell.metadata.get("tags", []):
            output = "\n".join(
                (o.get("text") or o.data["text/plain"]).rstrip() for o in cell.outputs
            )
            for part, text in {"out": output, "code": cell.source}.items():
                for i, line in enumerate(text.splitlines(), start=1):
                    for j, number in enumerate(NUMBER.finditer(line), start=1):
                        found[cell.id, part, i, j] = number
    return found


def _value(text: str) -> float:
    return float(re.sub("[,%]", "", text.replace("−", "-"))) / (100 if "%" in text else 1)


def rounds_to(exact: str, quote: str) -> bool:
    """A whole number must match exactly, so that a share cannot pass for a count."""
    places = len(quote.rstrip("%").partition(".")[2]) + 2 * quote.endswith("%")
    return abs(_value(exact) - _value(quote)) <= (0.5 * 10**-places if places else 0) + 1e-12


def holds(tie: str, quote: str, numbers: dict[Place, re.Match[str]]) -> bool:
    tied, *place = tie.split()
    if tied != quote or place == ["given"]:
        return tied == quote
    source = numbers.get((place[0], place[1], int(place[2]), int(place[3])))
    return source is not None and rounds_to(source[0], quote)


def faults(notebook: NotebookNode) -> Iterator[str]:
    """Each number that is not what its tie says, and each cell whose ties are out of step."""
    numbers = shown(notebook)
    for cell in notebook.cells:
        quotes, ties = [found[0] for found in quoted(cell)], cell.metadata.get("quotes", [])
        if len(quotes) != len(ties):
            yield f"{cell.id} quotes {quotes}, but its ties are {ties}"
        for quote, tie in zip(quotes, ties, strict=False):
            if not holds(tie, quote, numbers):
                yield f"{cell.id} quotes {quote}, which does not match its tie: {tie}"


def _likeliest(notebook: NotebookNode, here: int, quote: str) -> list[tuple[Place, re.Match[str]]]:
    """The numbers that fit: outputs before code, and the nearest cell first, looking back."""
    order = {cell.id: i for i, cell in enumerate(notebook.cells)}

    def remoteness(item: tuple[Place, re.Match[str]]) -> tuple[float, bool]:
        (cell, part, _, _), number = item
        back = here - order[cell]
        return (back if back >= 0 else -2 * back) + 1.5 * (part == "code"), number[0] != quote

    fits = [item for item in shown(notebook).items() if rounds_to(item[1][0], quote)]
    return sorted(fits, key=remoteness)


def _in_context(number: re.Match[str]) -> str:
    before, after = number.string[: number.start()], number.string[number.end() :]
    return " ".join(f"{before[-32:]}[{number[0]}]{after[:16]}".split())


def tie(notebook: NotebookNode, accept_given: bool) -> Iterator[str]:
    """Keep the ties that hold, add the missing ones, and describe each one added."""
    numbers = shown(notebook)
    for here, cell in enumerate(notebook.cells):
        old, ties = list(cell.metadata.pop("quotes", [])), []
        for number in quoted(cell):
            quote = number[0]
            if kept := next((one for one in old if holds(one, quote, numbers)), None):
                ties.append(old.pop(old.index(kept)))
            elif fits := _likeliest(notebook, here, quote):
                ties.append(" ".join(map(str, [quote, *fits[0][0]])))
                source = f"{_in_context(fits[0][1])}  ({len(fits)} fit)"
                yield f"{cell.id}: {_in_context(number)}  <-  {source}"
            else:
                ties += [f"{quote} given"] if accept_given else []
                yield f"{cell.id}: {_in_context(number)}  <-  NOTHING"
        if ties:
            cell.metadata["quotes"] = ties


if __name__ == "__main__":
    for path in chosen([word for word in sys.argv[1:] if word != "--given"]):
        lesson = read(path)
        print(path.stem, *tie(lesson, "--given" in sys.argv), sep="\n  ")
        nbformat.write(lesson, path)
