import csv
import json

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from evalkit.classroom.progress import read_class
from evalkit.cli import main
from tools.notebooks import execute

LESSON = "03_precision_recall_f1"


def save(folder, name, *results, version=1):
    """A notebook in record format 1, spelled out: every later release must still read it."""
    records = [
        {"version": version, "exercise": exercise, "status": status, "mistake": mistake}
        for exercise, status, mistake in results
    ]
    outputs = [{"data": {"application/vnd.evalkit.result+json": record}} for record in records]
    cells = [{"source": "raise SystemExit", "outputs": [output]} for output in outputs]
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(json.dumps({"cells": cells}), encoding="utf-8")


RIGHT, WRONG = ("precision", "correct", None), ("precision", "incorrect", "recall")


def test_real_checks_leave_one_record_each(tmp_path):
    cells = [
        "import evalkit as ek",
        "ek.exercises.check('precision', lambda tp, fn, fp, tn: tp / (tp + fn))",
        "kept = ek.exercises.check('warm_up', 0.75)\nek.exercises.check('f1', ...)",
    ]
    notebook = execute(new_notebook(cells=[new_code_cell(cell) for cell in cells]))
    assert [len(cell.outputs) for cell in notebook.cells] == [0, 1, 2]
    (tmp_path / "s1.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    progress = read_class(tmp_path)
    assert progress.statuses("s1") == {
        "precision": "incorrect",
        "warm_up": "correct",
        "f1": "not attempted",
    }
    assert progress.mistakes() == [(("precision", "recall"), 1)]


def test_copied_moved_and_deleted_cells(tmp_path):
    save(tmp_path, "s1.ipynb", RIGHT, WRONG, WRONG)
    save(tmp_path, "s2.ipynb", WRONG, RIGHT)
    save(tmp_path, "s3.ipynb")
    progress = read_class(tmp_path)
    assert [progress.statuses(s).get("precision") for s in ("s1", "s2", "s3")] == [
        "correct",
        "correct",
        None,
    ]
    assert progress.mistakes() == [(("precision", "recall"), 2)]


@pytest.mark.parametrize(
    "names, students",
    [
        ([f"s1/{LESSON}.ipynb", "s1/06_auc-Copy1.ipynb", "s1/Untitled.ipynb"], ["s1"]),
        ([f"s1_{LESSON}.ipynb", "06_auc - s1.ipynb", "s2.ipynb"], ["s1", "s2"]),
        ([f"{LESSON}/s1.ipynb", "06_auc/s1.ipynb"], ["s1"]),
        ([f"a/s1/my-lessons/{LESSON}.ipynb", f"b/s1/{LESSON}.ipynb"], ["a/s1", "b/s1"]),
        (
            [f"room/{LESSON}.ipynb", "room/s1.ipynb", "room/s2.ipynb"],
            ["room", "room/s1", "room/s2"],
        ),
        ([f"01/{LESSON}.ipynb", f"02/{LESSON}.ipynb", "03.ipynb"], ["01", "02", "03"]),
        (["s1.ipynb", "s1 (1).ipynb"], ["s1", "s1 (1)"]),
        (
            ["week1/S1/hw1.ipynb", f"week2/s1/Copy of {LESSON}.ipynb", "s1/06_auc_final.ipynb"],
            ["s1"],
        ),
        ([f"s1_123_4567_{LESSON}.ipynb", "s1_123_4999_06_auc.ipynb"], ["s1_123"]),
        (["s1.ipynb", ".ipynb_checkpoints/s2-checkpoint.ipynb"], ["s1"]),
    ],
)
def test_folder_layouts(tmp_path, names, students):
    for name in names:
        save(tmp_path, name, RIGHT)
    assert list(read_class(tmp_path).records) == students


def test_broken_files_are_named_and_the_rest_count(tmp_path, capsys):
    save(tmp_path, "s1.ipynb", RIGHT, ("retired", "correct", None))
    save(tmp_path, "future.ipynb", RIGHT, version=99)
    for name, content in {"cut": b'{"cells": [', "list": b"[]", "bytes": b"\xff\x80\x01"}.items():
        (tmp_path / f"{name}.ipynb").write_bytes(content)
    (tmp_path / "s2.zip").touch()
    assert main(["progress", str(tmp_path)]) == 0
    out = capsys.readouterr().out
    assert "Could not read s2.zip" in out
    assert all(f"Could not read {name}.ipynb" in out for name in ("future", "cut", "list", "bytes"))
    assert out.splitlines()[2].split() == ["s1", "1/7", "1/1", "2"]


def test_names_stay_text_in_the_csv(tmp_path):
    for name in ("=1+1", "007", "学生"):
        save(tmp_path, f"{name}.ipynb", WRONG)
    assert main(["progress", str(tmp_path), "--csv", str(tmp_path / "out.csv")]) == 0
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["student"] for row in rows] == ["'007", "'=1+1", "学生"]
    assert (rows[0]["precision"], rows[0]["mistakes"]) == ("incorrect", "precision: recall")
    assert main(["progress", str(tmp_path), "--csv", str(tmp_path / "007.ipynb")]) == 2
