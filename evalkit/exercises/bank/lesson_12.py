"""Exercises for lesson 12: is it really better."""

import numpy as np

from ...inputs.arrays import Array
from ..kinds import function, judgement, number


@number("The margin shrinks with the square root of n.", "It must become a quarter as wide.")
def positives_needed() -> int:
    return 60 * 4 * 4  # a quarter of the margin takes 4 × 4 times the cases


positives_needed.mistake(
    "margin_shrinks_in_proportion",
    "Four times the cases only halves the margin, since it shrinks with the square root.",
    lambda: 60 * 4,
)
positives_needed.mistake(
    "recall_assumed",
    "That assumes a recall of 0.6, which you were not given. Scale up from the 60 positives.",
    lambda: 1067,
    lambda: 4 * 0.6 * 0.4 / 0.03**2,
)


@function(
    [(list(range(11)), 0.8), ([5, 1, 9, 3, 7, 2, 8, 20, 4], 0.5), ([0.7, 0.9, 0.6, 0.85], 0.95)],
    "What is left out is split evenly between the two ends.",
    "np.quantile(draws, q) is the value with a share q of the draws below it.",
)
def middle_of(draws: Array, level: float) -> Array:
    tail = (1 - level) / 2
    return np.quantile(draws, [tail, 1 - tail])


middle_of.mistake(
    "tail_not_halved",
    "You cut 1 - level from each end, so twice too much is gone. Cut half of it from each.",
    lambda draws, level: np.quantile(draws, [1 - level, level]),
)
middle_of.mistake(
    "fixed_level",
    "This is always the middle 95%. Use the level that is passed in.",
    lambda draws, level: np.quantile(draws, [0.025, 0.975]),
)
middle_of.mistake(
    "percentile_for_quantile",
    "np.percentile counts from 0 to 100. Use np.quantile for shares from 0 to 1.",
    lambda draws, level: np.percentile(draws, [(1 - level) / 2, (1 + level) / 2]),
)


_SIZES = [1, 2, 4, 3, 1, 5, 2, 3]


@function(
    [
        ([0, 0, 1], [0, 0, 1], [1, 1, 1]),
        ([1, 0, 1, 0, 1, 0], [1, 0, 0, 0, 1, 1], [0, 1, 1, 0, 0, 1]),
        (  # each of the eight kinds of case, in different numbers
            np.repeat([0, 0, 0, 0, 1, 1, 1, 1], _SIZES).tolist(),
            np.repeat([0, 0, 1, 1, 0, 0, 1, 1], _SIZES).tolist(),
            np.repeat([0, 1, 0, 1, 0, 1, 0, 1], _SIZES).tolist(),
        ),
    ],
    "Does this code ever look at y_true?",
    "Predicting 1 is not the same as being right. Compare each prediction with y_true.",
    starter=lambda y, a, b: (np.sum((a == 1) & (b == 0)), np.sum((a == 0) & (b == 1))),
)
def disagreements(y_true: Array, a: Array, b: Array) -> tuple[int, int]:
    a_right, b_right = a == y_true, b == y_true
    return np.sum(a_right & ~b_right), np.sum(b_right & ~a_right)


disagreements.mistake(
    "shared_cases_counted",
    "These totals include the cases both models got right, which say nothing about the gap.",
    lambda y, a, b: (sum(a == y), sum(b == y)),
)

overlapping_intervals = judgement(
    "overlapping_intervals",
    "Both models were scored on the same cases. Do the separate intervals use that?",
    "The question is about the difference, so which quantity needs the interval?",
    a=(
        "overlap_means_no_difference",
        "Both intervals include the luck of drawing easy or hard cases, and that luck is shared. "
        "The gap may be clear all the same.",
    ),
    b=(
        "paired_test_distrusted",
        "They do not conflict. The separate intervals say how good each model is; only the paired "
        "one speaks of the gap, and it leaves out 0.",
    ),
    c=(None, "Right. The interval for the difference leaves out 0, and shows that it is small."),
)
