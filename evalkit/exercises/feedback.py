"""What a learner reads after a check, and the record that it leaves in the notebook."""

import sys
from dataclasses import dataclass
from typing import Any

from ..display.text import escape

CORRECT, INCORRECT, NOT_ATTEMPTED = "correct", "incorrect", "not attempted"

# Saved notebooks hold this record, and `evalkit progress` must always be able to read them.
RECORD_TYPE = "application/vnd.evalkit.result+json"
RECORD_VERSION = 1

_SIGNS = {CORRECT: "✓", INCORRECT: "✗", NOT_ATTEMPTED: "○"}


class Text(str):
    """A string that a notebook shows as it reads, without quotes."""

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))


@dataclass(frozen=True, repr=False)
class Feedback:
    """The outcome of one check. `mistake` is the name of a recognised mistake, or None."""

    exercise: str
    status: str
    message: str
    mistake: str | None = None

    def __repr__(self) -> str:
        return f"{_SIGNS[self.status]} {self.exercise}: {self.status}\n{self.message}"

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        heading, *lines = map(escape, repr(self).splitlines())
        style = "border-left:4px solid #888;padding:.3em .8em;white-space:pre-wrap"
        body = "<br>".join([f"<strong>{heading}</strong>", *lines])
        record = {"exercise": self.exercise, "status": self.status, "mistake": self.mistake}
        return {
            "text/plain": repr(self),
            "text/html": f'<div style="{style}">{body}</div>',
            RECORD_TYPE: {"version": RECORD_VERSION, **record},
        }

    def _ipython_display_(self) -> None:
        """Show once in a cell, even if the check is also the cell's last expression."""
        from IPython.display import display

        cell = getattr(_shell(), "execution_count", None)
        if cell is None or vars(self).get("_shown_in") != cell:
            vars(self)["_shown_in"] = cell
            display(self._repr_mimebundle_(), raw=True)


def _shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def announce(feedback: Feedback) -> Feedback:
    """In a notebook, show feedback at once, so that every check in a cell leaves its record."""
    if hasattr(_shell(), "kernel"):
        feedback._ipython_display_()
    return feedback
