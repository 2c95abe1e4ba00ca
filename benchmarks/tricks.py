"""What each speed trick earns: the same job in a new process, with the trick and without it."""

import subprocess
import sys
from typing import Any

import numpy as np

from evalkit.core import curves, fast
from evalkit.core.counts import Counts
from evalkit.inputs import labels

from .cases import IN_ORDER, VARIANTS
from .rivals import timed
from .timing import heading, ms, row

BOOL, SKEWED, LOGITS, _, _, ROUNDED = VARIANTS
WORDS = ("words", 0.35, "probabilities")


def _plain_counts(tp: Any, fp: Any, pos_label: Any) -> Counts:
    return Counts._of(tp, tp[-1] - tp, fp, fp[-1] - fp, pos_label)


def _plain_staircase(is_positive: Any) -> curves.Curve:
    return curves.curve(np.arange(len(is_positive), dtype=np.int16), is_positive)


def _plain_two_by_two(a: Any, b: Any) -> Any:
    return np.bincount(2 * a + b, minlength=4)


def _never(*_: Any) -> None:
    return None


# The job and input that a trick is for, where it lives, and what stands in for it.
TRICKS: dict[str, tuple[str, int, tuple[str, float, str], Any, Any]] = {
    "_sort_packed": ("AUC", 100_000, SKEWED, fast, _never),
    "_is_ranked": ("AUC", 100_000, IN_ORDER, fast, _never),
    "PIECE": ("AUC", 100_000, SKEWED, fast, 10**9),
    "SPARE": ("AUC", 100_000, LOGITS, fast, 0),
    "_staircase": ("Average precision", 100_000, SKEWED, fast, _plain_staircase),
    "_by_runs": ("AUC", 100_000, ROUNDED, fast, curves.curve),
    "CurveCounts": ("Full ROC curve", 10**6, SKEWED, fast, _plain_counts),
    "_two_by_two": ("Binary confusion matrix", 100_000, BOOL, fast, _plain_two_by_two),
    "_zeros_and_ones": ("AUC", 100_000, SKEWED, labels, _never),
    "_few_texts": ("AUC, with words for labels", 100_000, WORDS, labels, _never),
}


def tricks() -> None:
    heading("What each trick earns", ["Trick", "Job", "Rows", "With, ms", "Without, ms"])
    for name, (job, rows, *_) in TRICKS.items():
        commands = [[sys.executable, "-m", __name__, name, state] for state in ("on", "off")]
        times = [min(float(subprocess.check_output(one)) for _ in range(5)) for one in commands]
        row(f"`{name}`", job, f"{rows:,}", *map(ms, times))


if __name__ == "__main__":
    job, rows, kind, module, plain = TRICKS[sys.argv[1]]
    if sys.argv[2] == "off":
        setattr(module, sys.argv[1], plain)
    print(timed(job, "evalkit", rows, kind)["later"])
