"""A form that turns an uploaded file into a report."""

from typing import Any

import ipywidgets as widgets

from ..display.text import escape
from ..files.source import Source
from . import report

FIELDS = ("truth", "score", "pred", "confidence", "pos_label", "threshold", "group")


class UploadForm(widgets.VBox):  # type: ignore[misc]
    """A file picker, a box for each common flag, and the report or the reason for none."""

    def __init__(self) -> None:
        self.file = widgets.FileUpload(description="Choose a file", layout={"width": "12em"})
        self.fields = {
            name: widgets.Text(
                description="--" + name.replace("_", "-"),
                placeholder="optional",
                continuous_update=False,
            )
            for name in FIELDS
        }
        self.lower = widgets.Checkbox(description="--lower-is-positive")
        self.result = widgets.HTML()
        self.result.add_class("jp-RenderedHTMLCommon")
        options = [*self.fields.values(), self.lower]
        for widget in (self.file, *options):
            widget.observe(self.refresh, "value")
        boxes = widgets.Box(options, layout={"flex_flow": "row wrap"})
        super().__init__([self.file, boxes, self.result])

    def refresh(self, _change: Any = None) -> None:
        """Report on the chosen file with the options as they stand."""
        if not self.file.value:
            return
        source = Source(self.file.value[0]["name"], bytes(self.file.value[0]["content"]))
        given: dict[str, Any] = {k: box.value for k, box in self.fields.items() if box.value}
        given["score"] = [name for name in given.get("score", "").split(",") if name.strip()]
        try:
            if "threshold" in given:
                given["threshold"] = float(given["threshold"])
            shown = report(source, lower_is_positive=self.lower.value, **given)._repr_html_()
        except ValueError as error:
            shown = f'<p role="alert"><strong>{escape(error)}</strong></p>'
        self.result.value = shown

    def __repr__(self) -> str:
        return "An upload form appears here when this lesson runs in JupyterLab."


def upload() -> UploadForm:
    """A widget for reporting on a file without typing its path. Separate score columns by commas.

    The file goes only to the Jupyter server that runs the notebook, which takes up to 10 MB.
    """
    return UploadForm()
