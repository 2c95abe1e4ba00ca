"""A learner's history loses nothing, and stays where it should."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import evalkit as ek
from evalkit.classroom.copies import copy_lessons
from evalkit.classroom.progress import read_class
from evalkit.exercises import storage
from evalkit.exercises.history import EXERCISE, History
from evalkit.exercises.widgets import PredictionWidget

RELEASED = Path(__file__).parents[1] / "released"
DAY, NOW = 86_400, 1_800_000_000
check = ek.exercises.check


def restart():
    storage._histories.clear()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / storage.FILE).touch()
    monkeypatch.chdir(tmp_path)
    return tmp_path


def outcomes(name):
    return [(one.status, one.mistake) for one in storage.current().tries(name)]


def test_a_first_try_outlasts_a_restart_and_a_second_run_is_no_try(folder):
    check("spam_precision", 30 / 48)
    restart()
    for _ in range(2):
        feedback = check("spam_precision", 30 / 35)
    assert (feedback.first_try.status, feedback.first_try.mistake) == ("incorrect", "recall")
    assert outcomes("spam_precision") == [("incorrect", "recall"), ("correct", "")]


def test_nothing_is_written_in_any_other_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    check("warm_up", 0.75)
    assert "Nothing is saved here" in ek.exercises.progress() and not list(tmp_path.iterdir())


def test_a_cut_off_line_and_a_later_format_are_kept_and_spoil_nothing(folder):
    check("warm_up", 15)
    odd = '\n{"version":2}\n[]\n{"version":1,"id":"b","time":"x","kind":"","name":""}\n{"vers'
    with (folder / storage.FILE).open("ab") as file:
        file.write(odd.encode() + b"\xff")
    before = (folder / storage.FILE).read_bytes()
    restart()
    check("warm_up", 0.75)
    restart()
    assert len(outcomes("warm_up")) == 2 and "not read: 4" in ek.exercises.progress()
    assert (folder / storage.FILE).read_bytes().startswith(before)


def test_kernels_that_write_at_once_lose_nothing(folder):
    code = (
        "from evalkit.exercises import storage\n"
        "for i in range(150): storage.current().add('review', str(i))"
    )
    for kernel in [subprocess.Popen([sys.executable, "-c", code]) for _ in range(3)]:
        assert kernel.wait() == 0
    assert len(storage.current().events) == 450 and not storage.current().unread


@pytest.mark.parametrize("wrong", [0, NOW - 400 * DAY, NOW + 400 * DAY])
@pytest.mark.parametrize("place", range(3))
def test_a_wrong_clock_changes_no_order_and_leaves_nothing_in_the_future(wrong, place):
    history = History()
    for i, name in enumerate("abc"):
        history.clock = lambda i=i: wrong if i == place else NOW + i * DAY
        history.add(EXERCISE, name)
    history.clock = lambda: NOW + 3 * DAY
    assert [one.name for one in history.in_order()] == list("abc")
    assert max(one.time for one in history.in_order()) <= history.clock()


@given(st.lists(st.sampled_from(["phone", "laptop", "to phone", "to laptop"]), max_size=25))
def test_merging_in_any_order_loses_and_doubles_nothing(steps):
    devices, made = {"phone": History(), "laptop": History()}, []

    def carry(to):
        (other,) = (one for name, one in devices.items() if name != to)
        storage.take_text(devices[to], storage.as_notebook(other, ""), NOW)

    for i, step in enumerate(steps):
        for one in devices.values():
            one.clock = lambda i=i: NOW + i
        if step in devices:
            devices[step].add(EXERCISE, str(i))
            made.append(str(i))
        else:
            carry(step[3:])
    for name, history in devices.items():
        carry(name)
        assert [one.name for one in history.in_order()] == made


def test_one_saved_file_reaches_another_folder_and_the_teacher(folder, monkeypatch):
    check("spam_precision", 30 / 48), check("spam_precision", 30 / 35), check("warm_up", 0.75)
    ek.exercises.save_history(student="王 s1")
    with pytest.raises(ValueError, match="there already"):
        ek.exercises.save_history()
    found = read_class(folder / "answers.ipynb")
    assert found.statuses("王 s1") == {"spam_precision": "correct", "warm_up": "correct"}
    assert found.right_at_once("王 s1") == 1 and found.made_by("王 s1") == {
        ("spam_precision", "recall")
    }

    copy_lessons(folder / "other")
    monkeypatch.chdir(folder / "other")
    assert [ek.exercises.load_history("../answers.ipynb")[-2] for _ in range(2)] == ["3", "0"]
    with pytest.raises(ValueError, match="not a whole notebook"):
        ek.exercises.load_history("glossary.md")
    with pytest.raises(ValueError, match="holds no history"):
        ek.exercises.load_history("05_thresholds_and_roc.ipynb")


def test_a_prediction_that_could_not_be_saved_is_asked_again(folder, monkeypatch):
    form, history = PredictionWidget("03-20"), storage.current()
    form.send = Mock()
    with monkeypatch.context() as locked:
        locked.setattr(history, "keep", Mock(side_effect=PermissionError(13, "Locked")))
        form.answer = "It rises"
    assert "could not be saved: Locked" in form.send.call_args.args[0]["advice"]
    form.answer = "It rises"
    assert [one.answer for one in history.in_order()] == ["It rises"]


def test_the_sites_first_format_opens_as_history(folder):
    saved = RELEASED / "site_answers_1.json"
    ek.exercises.load_history(saved)
    assert "3 of 7 exercises right" in ek.exercises.progress("03")
    assert outcomes("spam_precision") == [("incorrect", "recall")]
    assert ek.exercises.load_history(saved).endswith(": 0.")


def test_a_releases_saved_lessons_open_as_history(tmp_path, monkeypatch):
    zipfile.ZipFile(RELEASED / "34af4d8/learners.zip").extractall(tmp_path)
    for row in json.loads((RELEASED / "34af4d8/progress.json").read_bytes()):
        copy_lessons(tmp_path / row["student"])
        before = (tmp_path / row["student"] / storage.FILE).read_bytes()
        copy_lessons(tmp_path / row["student"])
        assert (tmp_path / row["student"] / storage.FILE).read_bytes() == before
        monkeypatch.chdir(tmp_path / row["student"])
        for name in (name for name, status in row.items() if status in ("correct", "incorrect")):
            assert outcomes(name)[-1][0] == row[name]


def test_a_history_that_cannot_be_written_says_so_and_gains_nothing():
    def refuse(_):
        raise PermissionError

    history = History(refuse)
    with pytest.raises(PermissionError):
        history.add(EXERCISE, "a")
    assert not history.events
