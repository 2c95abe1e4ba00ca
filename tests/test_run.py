"""`python run.py` in a small stand-in for the course, with a folder of wheels as its only index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools.environment import uv_settings

ROOT = Path(__file__).parents[1]
BUILD_WITH = 'build-backend = "backend"\nbackend-path = ["."]'
BACKEND = """
import os, shutil
def build_editable(folder, *_, **__):
    return os.path.basename(shutil.copy("wheels/course-1-py3-none-any.whl", folder))
"""


def wheel(course, name, version, files, needs=""):
    info = f"{name}-{version}.dist-info"
    files = files | {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(course / f"wheels/{name}-{version}-py3-none-any.whl", "w") as archive:
        for path, text in files.items():
            archive.writestr(path, text)


def release(course, version):
    wheel(course, "jupyterlab", version, {"jupyterlab.py": f"print('JupyterLab {version}')"})


@pytest.fixture
def course(tmp_path):
    course = tmp_path.resolve()
    for folder in ("tools", "evalkit", "wheels"):
        (course / folder).mkdir()
    for name in ("run.py", "tools/__init__.py", "tools/environment.py"):
        shutil.copy(ROOT / name, course / name)
    for name, text in {
        "evalkit/__init__.py": "",
        "evalkit/__main__.py": "",
        "backend.py": BACKEND,
        "constraints.txt": "jupyterlab==1",
        "pyproject.toml": f"[build-system]\nrequires = []\n{BUILD_WITH}",
    }.items():
        (course / name).write_text(text)
    wheel(course, "course", 1, {"course.pth": str(course)}, "Requires-Dist: jupyterlab\n")
    release(course, 1)
    return course


def run(course):
    plain = {k: v for k, v in os.environ.items() if not k.startswith(("PIP_", "UV_"))}
    plain |= {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "wheels"}
    command = [sys.executable, "run.py"]
    return subprocess.check_output(command, cwd=course, env=plain, text=True)


def test_a_venv_that_is_not_ours_is_left_alone(course):
    (course / ".venv").mkdir()
    (course / ".venv/pyvenv.cfg").write_text("mine")
    assert "JupyterLab 1" in run(course)
    assert [path.read_text() for path in (course / ".venv").iterdir()] == ["mine"]
    assert run(course) == "JupyterLab 1\n"


def test_the_course_works_through_offline_and_killed_updates(course):
    run(course)
    (course / ".venv/installed-by-run.py").unlink()  # as e97f95a left it
    (course / ".venv/added-by-learner").touch()
    (course / "constraints.txt").write_text("jupyterlab==2")
    said = run(course)
    assert "did not finish" in said and "JupyterLab 1" in said

    shutil.copytree(course / ".venv", course / ".venv-spare-of-run.py", symlinks=True)
    next((course / ".venv").rglob("jupyterlab.py")).unlink()  # killed halfway through an update
    assert "JupyterLab 1" in run(course)

    release(course, 2)
    assert "JupyterLab 2" in run(course) and (course / ".venv/added-by-learner").exists()
    assert [path.name for path in course.glob(".venv*")] == [".venv"]


def test_uv_is_given_pips_index_or_is_not_used():
    listed = [":env:.index-url='file:///mine'", "global.index-url='file:///all'"]
    given = uv_settings("\n".join([*listed, r"install.find-links='\na\nb'", "global.timeout='9'"]))
    assert (given["UV_DEFAULT_INDEX"], given["UV_FIND_LINKS"]) == ("file:///mine", "a,b")
    assert uv_settings("")["UV_CONSTRAINT"] == "constraints.txt"
    assert uv_settings("global.client-cert='me.pem'") is None
