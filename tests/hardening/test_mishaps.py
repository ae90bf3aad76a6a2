"""Whatever happens while the program saves, what was saved before is still there."""

import os
import stat
import subprocess
import sys
from typing import NamedTuple

import pytest

from fossoyeur.common.disk import write_atomically

from examples import settings_file

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the mishaps are made with POSIX calls")

# Each is run in the program's own process, before its command.
MISHAPS = {
    "none": "",
    "killed while writing": "os.fsync = lambda f: (os.ftruncate(f, 9), os.kill(os.getpid(), 9))",
    "full disk": "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))",
    # Permissions do not bind root, as whom tests may run.
    "read-only folder": """
def refuse(event, details):
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if writes or event in ("os.rename", "os.remove", "os.mkdir"):
        raise PermissionError(13, "Permission denied")
sys.addaudithook(refuse)""",
}


class Activity(NamedTuple):
    begin: list[str]
    carry_on: list[str]
    typed: str


ACTIVITIES = {
    "bomb": Activity(["play", "--text", "--seed", "1"], ["play", "--text", "--resume"], "A1\nA2\n"),
    "labyrinth": Activity(
        ["labyrinth", "--players", "1", "--bots", "0", "--seed", "1"],
        ["labyrinth", "--resume"],
        "bomb up\nend\n",
    ),
    "dungeon": Activity(["dungeon", "--seed", "1"], ["dungeon", "--resume"], "wait 10\n"),
    "pack": Activity(
        ["design", "generate", "--seed", "1", "-o", "pack.txt"],
        ["design", "convert", "pack.txt", "--style", "rows", "-o", "pack.txt"],
        "",
    ),
}


@pytest.fixture(autouse=True)
def in_the_players_folder(home, monkeypatch):
    home.mkdir()
    monkeypatch.chdir(home)


def start(arguments, mishap="none", **environment):
    program = (
        f"import os, sys\nfrom fossoyeur.cli.main import main\n{MISHAPS[mishap]}\nexit(main())"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-B", "-c", program, *arguments]
    return subprocess.Popen(command, env=os.environ | environment, **pipes)


def finish(process, typed):
    out, err = process.communicate(typed.encode(), timeout=120)
    assert b"Traceback" not in err, err.decode()
    return (out + err).decode(errors="replace")


def stored(home):
    files = (path for path in home.rglob("[!.]*") if path.is_file() and "cache" not in path.parts)
    return {path: path.read_bytes() for path in files}


@pytest.mark.parametrize("mishap", ["killed while writing", "full disk", "read-only folder"])
@pytest.mark.parametrize("name", ACTIVITIES)
def test_a_failed_save_loses_nothing_and_is_reported(fossoyeur, home, name, mishap):
    activity = ACTIVITIES[name]
    fossoyeur(*activity.begin, typed=activity.typed)
    before = stored(home)
    process = start(activity.carry_on, mishap)
    said = finish(process, activity.typed)
    assert process.returncode == -9 if mishap.startswith("killed") else "cannot be written" in said
    assert before
    assert stored(home) == before
    assert fossoyeur(*activity.carry_on, typed=activity.typed).status == 0
    assert stored(home) != before


@pytest.mark.parametrize("name", [name for name in ACTIVITIES if name != "pack"])
def test_two_copies_that_carry_on_one_game_each_keep_theirs(fossoyeur, home, name):
    activity = ACTIVITIES[name]
    fossoyeur(*activity.begin, typed=activity.typed)
    games = len(stored(home))
    copies = [start(activity.carry_on) for _ in range(2)]
    for copy in copies:
        copy.stdout.readline()
    for turns, copy in enumerate(copies, start=1):
        finish(copy, activity.typed * turns)
    assert len(set(stored(home).values())) == games + 1


def test_two_copies_keep_each_others_settings():
    first, second = settings_file(), settings_file()
    first.change(minutes=7)
    second.change(strikes=5)
    assert (settings_file().current.minutes, settings_file().current.strikes) == (7, 5)


@pytest.mark.parametrize("name", ACTIVITIES)
def test_russian_in_the_c_locale_with_no_utf_8(home, name):
    activity = ACTIVITIES[name]
    plain = {"LANG": "C", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for arguments in (activity.begin, activity.carry_on):
        process = start([*arguments, "--lang", "ru"], **plain)
        finish(process, f"помощь\nsave Ёж\n{activity.typed}")
        assert (process.returncode, bool(stored(home))) == (0, True)


def test_a_link_a_files_permissions_and_a_pipe_all_outlive_a_write(home):
    target, link, pipe = home / "target", home / "link", home / "pipe"
    target.touch(0o600)
    link.symlink_to(target)
    write_atomically(link, b"new")
    assert (link.is_symlink(), target.read_bytes()) == (True, b"new")
    assert stat.S_IMODE(target.stat().st_mode) == 0o600
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"piped")
    assert (os.read(reader, 9), pipe.is_fifo()) == (b"piped", True)
    os.close(reader)
