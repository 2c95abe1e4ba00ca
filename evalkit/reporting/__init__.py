"""From saved predictions to a report. `docs/report.md` describes the files and the options."""

from inspect import Parameter, cleandoc, signature
from os import PathLike
from pathlib import Path
from typing import Any

from ..files.options import DECLARED, Options
from ..files.reading import read_predictions
from .evaluate import evaluate
from .requirements import Requirement
from .result import Report

__all__ = ["Report", "report"]


def report(file: Any = None, **options: Any) -> Report:
    """Evaluate saved predictions. The keywords are the flags of `evalkit report`; for `--html`
    and `--json`, use the result's `save` and `as_dict`.

    >>> r = report({"label": [0, 0, 1, 1], "score": [0.1, 0.6, 0.4, 0.9]})
    >>> r.as_dict()["models"][0]["auc"]
    0.75

    Args:
        file: A file's path, a data frame or a dict of columns.
    """
    asked = Options(file, **options)
    required = [Requirement.of(text) for text in asked.require]
    e = evaluate(read_predictions(asked), asked)
    sources = (file, asked.truth_file, asked.genuine, asked.impostor)
    inputs = tuple(Path(one).resolve() for one in sources if isinstance(one, str | PathLike))
    return Report(e, [check for one in required for check in one.checked(e)], inputs)


# Show each option to `help`, to editors and in the API reference.
_file, *_keywords = signature(Options).parameters.values()
_parameters = [_file, *(p.replace(kind=Parameter.KEYWORD_ONLY) for p in _keywords)]
vars(report)["__signature__"] = signature(report).replace(parameters=_parameters)
_lines = [f"    {name}: {about}\n" for name, (_, about) in DECLARED.items()]
report.__doc__ = cleandoc(report.__doc__ or "") + "\n" + "".join(_lines)
