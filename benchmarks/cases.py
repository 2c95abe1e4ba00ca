"""Synthetic cases to time."""

import numpy as np

from evalkit.inputs.arrays import Array

# (labels' type, share positive, scores' shape)
VARIANTS = [
    ("bool", 0.35, "probabilities"),
    ("int64", 0.22, "skewed"),
    ("int64", 0.5, "logits"),
    ("int32", 0.01, "skewed"),
    ("uint8", 0.22, "float32"),
    ("int64", 0.22, "rounded"),
]
IN_ORDER = ("int64", 0.22, "sorted")


def scored(rows: int, prevalence: float = 0.35, seed: int = 0) -> tuple[Array, Array]:
    """Shuffled boolean labels, and float64 probabilities with an AUC near 0.76."""
    return variant(rows, "bool", prevalence, "probabilities", seed)


def variant(
    rows: int, labels: str, prevalence: float, shape: str, seed: int = 0
) -> tuple[Array, Array]:
    """Labels of a given type, with scores of a given shape."""
    rng = np.random.default_rng(seed)
    y = rng.random(rows) < prevalence
    x = rng.normal(size=rows) + y
    if shape != "logits":
        x = 1 / (1 + np.exp(0.5 - x if shape == "probabilities" else 4 - 3 * x))
    if shape == "sorted":
        order = x.argsort()
        y, x = y[order], x[order]
    x = x.astype(np.float32) if shape == "float32" else x.round(3) if shape == "rounded" else x
    return np.where(y, "yes", "no") if labels == "words" else y.astype(labels), x
