"""From a saved file to named, checked arrays. `reading.py` leads through the other modules."""
