"""Explorers: move a control, and watch linked views change together.

Each function returns a widget. Its `scene` draws the frame for any values without a widget, which
is how the same frames reach a saved notebook, the site and the HTML report.
"""

from collections.abc import Mapping
from typing import Any

from ..core.confusion import ConfusionMatrix
from ..core.counts import Counts
from ..core.sweep import Sweep
from . import scenes
from .widget import Explorer

__all__ = [
    "averages",
    "confidence",
    "costs",
    "counts",
    "far_target",
    "groups",
    "held_out",
    "one_against_rest",
    "prevalence",
    "sample_size",
    "separation",
    "threshold",
]


def threshold(s: Sweep, start: float | None = None) -> Explorer:
    """Move the threshold through the scores, the four cells, the metrics and both curves.

    Args:
        s: A sweep.
        start: The threshold to start at.
    """
    return Explorer(scenes.Threshold(s, start))


def counts(start: Counts | None = None) -> Explorer:
    """Change any of the four counts and watch every metric.

    Args:
        start: The counts to start with.
    """
    return Explorer(scenes.FourCounts(Counts(30, 20, 10, 140) if start is None else start))


def averages(cm: ConfusionMatrix) -> Explorer:
    """Change a two-class matrix's class sizes, with each recall fixed, and watch the averages.

    Args:
        cm: A confusion matrix of two classes.
    """
    return Explorer(scenes.Averages(cm))


def separation() -> Explorer:
    """Pull two synthetic classes apart and watch the ROC curve, AUC and EER."""
    return Explorer(scenes.Separation())


def held_out(sweeps: Mapping[int, tuple[Sweep, Sweep]], setting: str = "tree depth") -> Explorer:
    """Step through a setting's values and watch training and held-out scores part.

    Args:
        sweeps: For each of the setting's values, the training rows' sweep and the held-out rows'.
        setting: What to call the setting.
    """
    return Explorer(scenes.HeldOut(sweeps, setting))


def prevalence(s: Sweep, threshold: float = 0.5) -> Explorer:
    """Make positives rarer or commoner, and watch the ROC and precision-recall curves.

    Args:
        s: A sweep.
        threshold: The threshold to mark on both curves.
    """
    return Explorer(scenes.Prevalence(s, threshold))


def costs(s: Sweep) -> Explorer:
    """Change the price of a false negative and watch the cheapest threshold move.

    Args:
        s: A sweep.
    """
    return Explorer(scenes.Costs(s))


def confidence(y_true: Any, probabilities: Any, pos_label: Any = None, bins: int = 10) -> Explorer:
    """Make probabilities bolder or more timid, without changing their order.

    Args:
        y_true: Each case's actual class.
        probabilities: Each case's probability of being positive.
        pos_label: The positive class; 1 or True if left out.
        bins: How many bins the reliability diagram has.
    """
    return Explorer(scenes.Confidence(y_true, probabilities, pos_label, bins))


def sample_size(recall: float = 0.6) -> Explorer:
    """Grow a simulated test set and watch its 95% intervals narrow.

    Args:
        recall: The simulated model's true recall.
    """
    return Explorer(scenes.SampleSize(recall))


def one_against_rest(cm: ConfusionMatrix) -> Explorer:
    """Take each class in turn as positive, and see which cells make its four counts.

    Args:
        cm: A confusion matrix.
    """
    return Explorer(scenes.OneAgainstRest(cm))


def far_target(development: Sweep, evaluation: Sweep) -> Explorer:
    """Set a threshold for a FAR on some trials, and see what it gives on others.

    Args:
        development: The trials on which the threshold is set.
        evaluation: The trials on which it is judged.
    """
    return Explorer(scenes.FarTarget(development, evaluation))


def groups(sweeps: Mapping[Any, Sweep], threshold: float = 0.5) -> Explorer:
    """Give two groups a threshold each, and try to make their rates equal.

    Args:
        sweeps: A dict with a sweep for each of two groups.
        threshold: The threshold to start at.
    """
    return Explorer(scenes.Groups(sweeps, threshold))
