"""Explorers: drag a handle or move its control, and watch linked views change together.

Each function returns a widget. Its `scene` gives the frame for any values without a widget, which
is how the same frames reach a saved notebook, the site and the HTML report.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from ..core.confusion import ConfusionMatrix
from ..core.counts import Counts
from ..core.sweep import Sweep
from . import scenes
from .scene import Scene

__all__ = [
    "abstain",
    "averages",
    "cases",
    "confidence",
    "costs",
    "counts",
    "far_target",
    "groups",
    "held_out",
    "judge",
    "label_thresholds",
    "net_benefit",
    "noisy_labels",
    "one_against_rest",
    "pairs",
    "prevalence",
    "repeats",
    "sample_size",
    "separation",
    "shift",
    "threshold",
]


def _shown(scene: Scene) -> Any:
    from .widget import Explorer  # not at the top: a browser's Python loads the scenes alone

    return Explorer(scene)


def threshold(
    s: Sweep, start: float | None = None, metrics: Sequence[str] = scenes.threshold.EVERYTHING
) -> Any:
    """Move the threshold through the scores, the four cells, the metrics and the curves.

    Args:
        s: A sweep.
        start: The threshold to start at.
        metrics: The metrics to show. "frr" brings the FAR and FRR curves.
    """
    return _shown(scenes.Threshold(s, start, metrics))


def cases(
    s: Sweep, threshold: float = 0.5, metrics: Sequence[str] = (), curve: str | None = None
) -> Any:
    """Drag a threshold across a handful of cases, and watch their counts and fractions.

    Args:
        s: A sweep of at most 20 cases.
        threshold: The threshold to start at.
        metrics: Fractions of the cases, such as "precision". Without a curve, each has a picture.
        curve: "roc" or "far_frr", to follow the threshold on that plot too.
    """
    return _shown(scenes.Cases(s, threshold, metrics, curve))


def pairs(s: Sweep, moving: float) -> Any:
    """Drag one of a handful of cases, and watch which pairs change order, and the AUC.

    Args:
        s: A sweep of at most 20 cases, in which a higher score means positive.
        moving: The score of the case to move.
    """
    return _shown(scenes.Pairs(s, moving))


def counts(
    start: Counts | None = None, metrics: Sequence[str] = scenes.four_counts.EVERYTHING
) -> Any:
    """Change any of the four counts and see which of them each metric is made of.

    Args:
        start: The counts to start with.
        metrics: The metrics to offer. The first is chosen at the start.
    """
    return _shown(scenes.FourCounts(Counts(30, 20, 10, 140) if start is None else start, metrics))


def averages(cm: ConfusionMatrix) -> Any:
    """Change a two-class matrix's class sizes, with each recall fixed, and watch the averages.

    Args:
        cm: A confusion matrix of two classes.
    """
    return _shown(scenes.Averages(cm))


def separation(*, eer: bool = True) -> Any:
    """Pull two synthetic classes apart and watch the ROC curve, AUC and EER.

    Args:
        eer: Whether to show the equal error rate.
    """
    return _shown(scenes.Separation(eer))


def held_out(sweeps: Mapping[int, tuple[Sweep, Sweep]], setting: str = "tree depth") -> Any:
    """Step through a setting's values and watch training and held-out scores part.

    Args:
        sweeps: For each of the setting's values, the training rows' sweep and the held-out rows'.
        setting: What to call the setting.
    """
    return _shown(scenes.HeldOut(sweeps, setting))


def prevalence(s: Sweep, threshold: float = 0.5) -> Any:
    """Make positives rarer or commoner, and watch the ROC and precision-recall curves.

    Args:
        s: A sweep.
        threshold: The threshold to start at.
    """
    return _shown(scenes.Prevalence(s, threshold))


def costs(s: Sweep, price: float = 1) -> Any:
    """Change the price of a false negative and watch the cheapest threshold move.

    Args:
        s: A sweep.
        price: What a false negative costs at the start. A false positive costs 1.
    """
    return _shown(scenes.Costs(s, price))


def confidence(
    y_true: Any, probabilities: Any, pos_label: Any = None, bins: int = 10, *, ece: bool = True
) -> Any:
    """Make probabilities bolder or more timid, without changing their order.

    Args:
        y_true: Each case's actual class.
        probabilities: Each case's probability of being positive.
        pos_label: The positive class; 1 or True if left out.
        bins: How many bins the reliability diagram has.
        ece: Whether to show the expected calibration error.
    """
    return _shown(scenes.Confidence(y_true, probabilities, pos_label, bins, ece))


def sample_size(recall: float = 0.6) -> Any:
    """Grow a simulated test set and watch its 95% intervals narrow.

    Args:
        recall: The simulated model's true recall.
    """
    return _shown(scenes.SampleSize(recall))


def one_against_rest(cm: ConfusionMatrix) -> Any:
    """Take each class in turn as positive, and see which cells make its four counts.

    Args:
        cm: A confusion matrix.
    """
    return _shown(scenes.OneAgainstRest(cm))


def label_thresholds(y_true: Any, probabilities: Any, labels: Sequence[Any]) -> Any:
    """Give each of two or three labels its own threshold, and watch the averages.

    Args:
        y_true: A 0/1 matrix, with a row for each case and a column for each label.
        probabilities: The probability of each label for each case, in the same layout.
        labels: The name of each column.
    """
    return _shown(scenes.LabelThresholds(y_true, probabilities, labels))


def far_target(development: Sweep, evaluation: Sweep) -> Any:
    """Set a threshold for a FAR on some trials, and see what it gives on others.

    Args:
        development: The trials on which the threshold is set.
        evaluation: The trials on which it is judged.
    """
    return _shown(scenes.FarTarget(development, evaluation))


def groups(sweeps: Mapping[Any, Sweep], threshold: float = 0.5) -> Any:
    """Give two groups a threshold each, and try to make their rates equal.

    Args:
        sweeps: A dict with a sweep for each of two groups.
        threshold: The threshold to start at.
    """
    return _shown(scenes.Groups(sweeps, threshold))


def repeats(results: Any, name: str = "result", observed: float | None = None) -> Any:
    """Watch a simulation's results pile up, and their standard error settle.

    Args:
        results: One number from each repeat.
        name: What was measured.
        observed: A real gap. Results at least as far from 0 are counted, as for a p-value.
    """
    return _shown(scenes.Repeats(results, name, observed))


def noisy_labels() -> Any:
    """Spoil a test's labels at random, take a vote, and watch what three models would score."""
    return _shown(scenes.NoisyLabels())


def judge(tpr: float, fpr: float) -> Any:
    """Change the true rate, and watch a judge's raw and corrected rates in simulated studies.

    Args:
        tpr: The fraction of positives that the judge flags.
        fpr: The fraction of negatives that it flags.
    """
    return _shown(scenes.Judge(tpr, fpr))


def shift(y_true: Any, probabilities: Any, old: float, pos_label: Any = None) -> Any:
    """Change the prevalence, and watch the calibration with and without adjusting for it.

    Args:
        y_true: Each case's actual class.
        probabilities: Each case's probability of being positive.
        old: The prevalence among the rows that the model was fitted to.
        pos_label: The positive class; 1 or True if left out.
    """
    return _shown(scenes.Shift(y_true, probabilities, old, pos_label))


def net_benefit(s: Sweep, *, hull: bool = True) -> Any:
    """Move the threshold along the decision curve, and roll a line of equal cost over the hull.

    Args:
        s: A sweep of probabilities.
        hull: Whether to show the ROC curve's hull. If not, the four counts take its place.
    """
    return _shown(scenes.Benefit(s, hull))


def abstain(top: Any, wrong: Any) -> Any:
    """Answer only the cases that reach a threshold, and watch the coverage and the selective risk.

    Args:
        top: For each case, the probability of the predicted class.
        wrong: For each case, whether the prediction is wrong.
    """
    return _shown(scenes.Abstain(top, wrong))
