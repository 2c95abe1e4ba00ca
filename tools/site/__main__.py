from argparse import ArgumentParser
from pathlib import Path

from .build import build
from .front import ROOT

if __name__ == "__main__":
    parser = ArgumentParser("python -m tools.site", description="Build the course as a site.")
    parser.add_argument("folder", type=Path, nargs="?", default=ROOT / "site")
    target = parser.parse_args().folder
    build(target)
    print(f'Built the site. To see it, run: python -m http.server --directory "{target}"')
