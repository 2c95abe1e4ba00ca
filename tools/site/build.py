"""Gather the pages in one flat folder, and run Sphinx on it."""

import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import nbformat

from . import front, manual, scripts
from .drawings import drawings
from .lesson import as_page
from .outline import Lesson, course, parts
from .slides import as_slides


def build(target: Path) -> None:
    """Build the whole site, and only then replace any earlier build."""
    if target.exists() and any(target.iterdir()) and not (target / "searchindex.js").exists():
        raise SystemExit(f"{target} is not an earlier build of the site. Choose another folder.")
    scripts.install()
    with tempfile.TemporaryDirectory() as scratch:
        source, built = Path(scratch, "source"), Path(scratch, "built")
        for folder in (source, built / "slides"):
            folder.mkdir(parents=True)
        version = scripts.add_scripts(built)
        manual.stage_manual(source, built)
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:  # polars deadlocks after a fork
            list(pool.map(partial(_stage_lesson, source, built, version), course().values()))
        pages = {
            "index": front.front_page(built) + _sidebar(),
            "contents": front.contents_page(),
            "review": front.review_page(),
            "download": front.download_page(built),
        }
        for name, text in pages.items():
            (source / f"{name}.md").write_text(text, encoding="utf-8")
        options = ["-q", "-W", "-c", str(scripts.HERE), "-d", str(Path(scratch, "cache"))]
        subprocess.run([sys.executable, "-m", "sphinx", *options, source, built], check=True)
        if target.exists():
            shutil.rmtree(target)
        shutil.copytree(built, target)


def _stage_lesson(source: Path, built: Path, version: str, lesson: Lesson) -> None:
    drawn = drawings(lesson.number, lesson.read(), built)
    nbformat.write(as_page(lesson.read(), lesson.page, drawn), source / lesson.path.name)
    (built / "slides" / lesson.page).write_text(as_slides(lesson, drawn, version), encoding="utf-8")


def _sidebar() -> str:
    groups = {title: [one.path.stem for one in members] for title, members in parts().items()}
    groups = {
        "The course": ["contents", "review", "download"],
        **groups,
        "Manual": manual.PAGES.split(),
    }
    return "".join(
        f"\n```{{toctree}}\n:hidden:\n:caption: '{title}'\n\n" + "\n".join(pages) + "\n```\n"
        for title, pages in groups.items()
    )
