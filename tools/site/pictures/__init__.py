"""Pictures that only the slides show, drawn from a lesson's own variables.

In `lesson_NN.py`, a picture is a function. Its arguments name variables of that lesson, and its
docstring describes it for those who cannot see it. It draws a figure, or returns a `still`.
"""

import inspect
from collections.abc import Callable
from copy import deepcopy
from importlib import import_module
from typing import Any


def find(lesson: str, name: str) -> Callable[..., Any]:
    return getattr(import_module(f".lesson_{lesson}", __name__), name)


def draw(picture: Callable[..., Any], variables: dict[str, Any]) -> Any:
    """It gets copies, so that it cannot refit a model or use up random numbers of the lesson's."""
    names = inspect.signature(picture).parameters
    if unknown := [name for name in names if name not in variables]:
        raise NameError(
            f"{picture.__module__}.{picture.__name__} takes {', '.join(unknown)}, which the lesson "
            "has not set by that slide's cell."
        )
    return picture(**{name: deepcopy(variables[name]) for name in names})
