"""Each speed trick gives what the plain way gives."""

import numpy as np
import pytest

from evalkit.core import curves, fast

RNG = np.random.default_rng(0)
BELL = RNG.normal(size=25_000)
SHAPES = {
    "mixed signs": BELL,
    "probabilities, some tiny": np.exp(-np.abs(300 * BELL)),
    "huge and tiny": np.exp(200 * BELL.clip(-3.5, 3.5)),
    "huge": 1e290 * BELL,
    "both zeros": BELL.round(0),
    "infinite": np.where(BELL > 2, np.inf, BELL),
    "a few ties": BELL.round(5),
    "one long tie": BELL.clip(0.5),
    "float32": BELL.astype(np.float32),
    "float16": BELL.astype(np.float16),
    "int8": (20 * BELL).astype(np.int8),
    "uint64 past 2**53": np.abs(9 * BELL).astype(np.uint64) + np.uint64(2**60),
    "rising": np.sort(BELL.round(3)),
    "falling": -np.sort(BELL),
}


@pytest.mark.parametrize("lowest_first", [False, True])
@pytest.mark.parametrize("scores", SHAPES.values(), ids=SHAPES)
def test_ranking_and_pieces(scores, lowest_first):
    y, before = RNG.random(len(scores)) < 0.3, scores.copy()
    order = scores.argsort()[:: 1 if lowest_first else -1]
    ranked, is_positive = fast.rank(scores, y, lowest_first)
    assert ranked.dtype == scores.dtype and np.array_equal(ranked, scores[order])
    assert np.array_equal(scores, before) and not np.shares_memory(ranked, scores)
    plain = curves.curve(scores[order], y[order])
    assert np.array_equal(curves.curve(ranked, is_positive), plain)
    for area in (curves.auc, curves.average_precision):
        pieces = fast.curve_in_pieces(ranked, is_positive, None)
        assert area(pieces) == pytest.approx(area([plain]), abs=1e-14)


def test_counts_are_64_bit_even_where_numpys_default_is_32():
    tp, fp = curves.curve(np.arange(5), np.ones(5, dtype=bool))
    assert tp.dtype == fp.dtype == np.int64
