"""The course's figures. Every plot takes an optional matplotlib Axes, draws on it and returns it.

TP, FN, FP and TN keep one colour each everywhere. Models and classes have colours of their own, and
models their own line styles, so nothing depends on colour alone. In a notebook, a figure takes the
page's light or dark colours, and stacks its panels on a narrow screen.
"""

from .curves import det, pr, roc
from .distributions import cases, pairs, scores
from .matrix import confusion, images
from .people import crowd, share, tiles
from .reliability import reliability
from .style import panels
from .summaries import intervals, paired, spread
from .thresholds import cost, far_frr, metrics
from .worth import gains, net_benefit

__all__ = [
    "cases",
    "confusion",
    "cost",
    "crowd",
    "det",
    "far_frr",
    "gains",
    "images",
    "intervals",
    "metrics",
    "net_benefit",
    "paired",
    "pairs",
    "panels",
    "pr",
    "reliability",
    "roc",
    "scores",
    "share",
    "spread",
    "tiles",
]
