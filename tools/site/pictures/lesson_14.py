"""Pictures for the slides of lesson 14."""

import numpy as np
import pandas as pd

import evalkit as ek
from evalkit.display.colours import COLOURS, INK, NEGATIVE, POSITIVE
from evalkit.inputs.arrays import Array
from evalkit.plot.style import SIZE, begin, finish

from .parts import strips

BESIDE = (4.3, 3.8)


def two_voices(
    sounds: pd.DataFrame, speaker: Array, development: Array, templates: pd.DataFrame
) -> None:
    """A template's twelve numbers as a line. The owner's recording stays close to that line, and
    another man's recording is further from it."""
    ax, template = begin(None, BESIDE), templates.iloc[0].to_numpy()
    voices, x = (
        sounds[development].groupby(speaker).first().to_numpy(),
        np.arange(len(template)) + 1,
    )
    ax.plot(x, template, color=INK, linewidth=3, label="template")
    for name, voice, look, colour in [
        ("genuine", voices[0], "o-", POSITIVE),
        ("impostor", voices[1], "s--", NEGATIVE),
    ]:
        label = f"{name}: distance {np.linalg.norm(voice - template):.1f}"
        ax.plot(x, voice, look, color=colour, label=label)
    finish(ax, "", "twelve numbers describe a voice", "value", "upper right", xticks=x)


def three_sets(enrolment: Array, development: Array, evaluation: Array) -> None:
    """Three strips, as long as the sets are large. The evaluation set is the largest."""
    sets = {
        "Enrolment: makes the templates": enrolment.sum(),
        "Development: chooses the threshold": development.sum(),
        "Evaluation: tests the lock": evaluation.sum(),
    }
    strips({name: [(f"{n}", n, k + 1)] for k, (name, n) in enumerate(sets.items())})


def nine_trials(sounds: pd.DataFrame, development: Array, templates: pd.DataFrame) -> None:
    """The distance from one recording of speaker 1 to each of the nine templates. His own template
    is the nearest."""
    ax, men = begin(None, BESIDE), templates.index
    distances = np.linalg.norm(templates - sounds[development].iloc[0], axis=1)
    ax.barh(men, distances, 0.6, color=[POSITIVE, *[NEGATIVE] * (len(men) - 1)])
    ax.set(yticks=men, ylim=(men[-1] + 0.6, men[0] - 0.6))
    finish(ax, "One recording of speaker 1", "distance", "whose template")


def low_far(dev: ek.Sweep) -> None:
    """The DET curve, with a line at a FAR of 1%. The curve meets the line far above the EER."""
    ax = ek.plot.det(dev)
    ax.axvline(0.01, color=INK, linestyle="--")
    ax.set_title("Development trials", loc="left")


def fixed_threshold(test: ek.Sweep, threshold: float) -> None:
    """The evaluation distances, cut by the threshold. Very few impostor trials are accepted, but
    over a third of the genuine trials are rejected."""
    ax = ek.plot.scores(test, begin(None, BESIDE), threshold=threshold, xlabel="distance")
    c = test.at(threshold)
    for text, tip, place in [
        (f"FRR {c.frr:.0%}", (threshold + 0.08, 0.08), (2 * threshold, 0.2)),
        (f"FAR {c.far:.2%}", (threshold - 0.03, -0.005), (1.5 * threshold, -0.25)),
    ]:
        ax.annotate(text, tip, place, size=SIZE, weight="bold", arrowprops={"arrowstyle": "->"})
    ax.set_title("Evaluation trials", loc="left")


def false_accepts(tried: pd.DataFrame, accepted: Array, genuine: Array) -> None:
    """A row for each man, with a cross for each of his false accepts. Speaker 8 has most."""
    ax, counts = (
        begin(None, BESIDE),
        tried.assign(fp=accepted & ~genuine).groupby("who")["fp"].sum(),
    )
    for who, count in zip(counts.index, counts, strict=True):
        ax.plot(np.arange(count) + 1, [who] * count, "X", color=COLOURS["FP"], ms=10, mew=0)
    ax.invert_yaxis()
    finish(ax, "", "false accepts", "speaker", yticks=counts.index, xlim=(0, counts.max() + 1))


def who_as_whom(
    tried: pd.DataFrame, accepted: Array, genuine: Array, templates: pd.DataFrame
) -> None:
    """A grid of false accepts, by who spoke and whose template accepted him. Most cells are empty,
    and the large counts are in speaker 8's row."""
    claimed = np.repeat(templates.index, len(tried) // len(templates))  # in the order of `trials`
    false = np.asarray(accepted & ~genuine)
    cm = ek.confusion_matrix(tried["who"][false], claimed[false], labels=list(templates.index))
    ax = ek.plot.confusion(cm, begin(None, (4.3, 4)))
    finish(ax, "False accepts", "whose template", "who spoke")
