"""Show a widget so that a saved notebook still has something to read in its place."""

from pathlib import Path
from typing import Any

from .figures import asleep

WIDGET = "application/vnd.jupyter.widget-view+json"
KEYS = Path(__file__).with_name("keys.js").read_text(encoding="utf-8")


def show(
    model_id: str, note: str, picture: str, data: dict[str, Any], metadata: Any = None
) -> None:
    """Two outputs: the live widget, then its `picture` and a `note` on how to wake it."""
    from IPython.display import display

    view = {"version_major": 2, "version_minor": 0, "model_id": model_id}
    display({WIDGET: view, "text/html": ""}, raw=True)
    display({"text/html": asleep(note, picture), **data}, metadata=metadata, raw=True)
