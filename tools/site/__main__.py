import sys
from pathlib import Path

from .build import build
from .front import ROOT

if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
    build(target)
    print(f'Built the site. To see it, run: python -m http.server --directory "{target}"')
