"""What users wrote or saved against a release keeps working. Each folder here is one release."""

import inspect
import json
import pkgutil
import zipfile
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

RELEASE = Path(__file__).parent / "e97f95a"


def find(name):
    home, _, last = name.rpartition(".")
    return getattr(pkgutil.resolve_name(home), last)


def test_every_name_and_argument_in_its_api_reference():
    for line in (RELEASE / "api.txt").read_text().splitlines():
        name, *arguments = line.split()
        found = find(name)
        if arguments:
            now = inspect.signature(found).parameters
            assert set(arguments) <= set(now), name
            in_order = [p for p in now if now[p].kind != now[p].KEYWORD_ONLY and p != "self"]
            assert arguments[: len(in_order)] == in_order[: len(arguments)], name


@pytest.mark.parametrize("lesson", zipfile.ZipFile(RELEASE / "lessons.zip").namelist())
def test_its_lessons_run_with_their_asserts(lesson):
    cells = json.loads(zipfile.Path(RELEASE / "lessons.zip", lesson).read_bytes())["cells"]
    code = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    names = {}
    exec(code, names)
    plt.close("all")
    assert "ek" in names
