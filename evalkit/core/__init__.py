"""The metrics, written to be read. This package knows NumPy and nothing else.

Start with `counts.py`. Then `confusion.py` and `averages.py` for predicted classes, and
`sweep.py`, `curves.py` and `eer.py` for scores. `fast.py` holds the speed tricks: skip it.
"""
