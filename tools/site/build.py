"""Gather the pages in one flat folder, and run Sphinx on it."""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import nbformat

from evalkit.bundled import lessons

from ..notebooks import read
from .lesson import as_page, sliders
from .slides import as_slides

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MANUAL = (
    "which-metric glossary report teaching homework updates data conventions intervals api "
    "performance contributing changelog"
)


def build(target: Path) -> None:
    """Build the whole site, and only then replace any earlier build."""
    if target.exists() and any(target.iterdir()) and not (target / "searchindex.js").exists():
        raise SystemExit(f"{target} is not an earlier build of the site. Choose another folder.")
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        for folder in (source, built / "notebooks", built / "slides"):
            folder.mkdir(parents=True)
        _stage_manual(source)
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:  # polars deadlocks after a fork
            list(pool.map(partial(_stage_lesson, source, built), lessons()))
        options = ["-q", "-W", "-c", str(HERE), "-d", str(Path(scratch, "cache"))]
        subprocess.run([sys.executable, "-m", "sphinx", *options, source, built], check=True)
        if target.exists():
            shutil.rmtree(target)
        shutil.copytree(built, target)


def _stage_lesson(source: Path, built: Path, path: Path) -> None:
    shutil.copyfile(path, built / "notebooks" / path.name)
    moving = sliders(read(path))
    nbformat.write(as_page(read(path), path.stem, moving), source / path.name)
    slides = as_slides(read(path), path.stem, moving)
    (built / "slides" / f"{path.stem}.html").write_text(slides, encoding="utf-8")


def _stage_manual(source: Path) -> None:
    pages = {path.name: path for path in (ROOT / "docs").glob("*.md")}
    pages |= {"index.md": ROOT / "README.md", "data.md": ROOT / "data" / "README.md"}
    pages["changelog.md"] = ROOT / "CHANGELOG.md"
    shutil.copytree(ROOT / "docs" / "images", source / "images")
    for name, path in pages.items():
        text = re.sub(r"\]\((\.\./)?(docs/|notebooks/)?", "](", path.read_text(encoding="utf-8"))
        for old, new in {
            "data/README": "data",
            "README": "index",
            "CHANGELOG": "changelog",
        }.items():
            text = text.replace(f"]({old}.md", f"]({new}.md")
        (source / name).write_text(text + _contents() * (name == "index.md"), encoding="utf-8")


def _contents() -> str:
    names = [path.stem for path in lessons()]
    parts = {"Part 1: the walkthrough": names[:8], "Part 2: judging a model for real": names[8:18]}
    parts["Part 3: when the test itself is in doubt"] = names[18:]
    return "".join(
        f"\n```{{toctree}}\n:hidden:\n:caption: '{title}'\n\n" + "\n".join(pages) + "\n```\n"
        for title, pages in (parts | {"Manual": MANUAL.split()}).items()
    )
