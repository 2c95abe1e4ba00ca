"""`evalkit.upload`. The form itself is in `form.py`."""

from importlib.util import find_spec
from typing import Any


def upload() -> Any:
    """A form for reporting on a file of up to 100 MB, without typing its path or any flag.

    The file goes only to the Jupyter server that runs the notebook.
    """
    if not find_spec("anywidget"):  # an update could not install it
        return print("The form needs anywidget. Run `python run.py` online, or use `ek.report`.")
    from .form import UploadForm

    return UploadForm()
