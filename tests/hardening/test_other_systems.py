"""What differs on Windows and macOS, a start with no console, and crashes."""

import os
import plistlib
import runpy
import signal
import subprocess
import sys

import psutil
import pygame
import pytest

from fossoyeur.cli.main import parse, start
from fossoyeur.common import language
from fossoyeur.designer.files.pack_files import read_file
from fossoyeur.module import launch
from fossoyeur.module.window import display
from fossoyeur.module.window.app import App

from driver import Driver

PROGRAM = [sys.executable, "-m", "fossoyeur"]
ENDLESS = [*PROGRAM, "simulate", "--games", "9999999", "--json", "--jobs"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}

on_windows = pytest.mark.skipif(os.name != "nt", reason="only Windows refuses this")


@pytest.fixture
def double_click(monkeypatch):
    """Starts the program with no streams, and gives its status and the boxes that it showed."""

    def run(*arguments):
        boxes = []
        with monkeypatch.context() as patch:
            patch.setattr(display, "show_message_box", boxes.append)
            patch.setattr(sys, "argv", ["fossoyeur", *map(str, arguments)])
            for name in ("stdin", "stdout", "stderr"):
                patch.setattr(sys, name, None)
            return start(), boxes

    return run


def test_with_no_console_a_dropped_pack_opens_and_quitting_is_clean(
    double_click, monkeypatch, samples
):
    screens = []

    def one_frame(app, now):
        screens.append(type(app.scene).__name__)
        app.quit()

    monkeypatch.setattr(App, "frame", one_frame)
    assert double_click() == double_click(samples / "pack-v1.txt") == (0, [])
    assert screens == ["MenuScene", "PackScene"]


def test_of_several_dropped_files_the_first_opens(double_click, monkeypatch, samples):
    seen = []

    def one_frame(app, now):
        seen.extend([app.scene.pack, *map(str, app.profile.problems)])
        app.quit()

    monkeypatch.setattr(App, "frame", one_frame)
    assert double_click(samples / "pack-v1.txt", samples / "settings-v1.json") == (0, [])
    pack, notice = seen
    assert pack == read_file(samples / "pack-v1.txt").pack
    assert "one file at a time" in notice and "pack-v1.txt" in notice


def test_a_pack_dropped_on_the_menu_opens_and_another_file_does_not(samples):
    game = Driver()
    for name, screen in (("settings-v1.json", "Menu"), ("pack-v1.txt", "Pack")):
        game.post(pygame.DROPFILE, file=str(samples / name))
        game.wait(1)
        assert game.screen == screen
    assert game.scene.pack == read_file(samples / "pack-v1.txt").pack
    game.close()


def test_a_file_needs_no_command_but_a_misspelt_command_is_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("mine", "manual"):
        (tmp_path / name).touch()
    assert parse(["mine"]).bomb == ["mine"]
    assert parse(["--lang", "fr", "gone.txt"]).bomb == ["gone.txt"]
    assert parse(["manual"]).command == "manual"
    with pytest.raises(SystemExit):
        parse(["manuel"])


@pytest.mark.parametrize(("arguments", "words"), [(["gone.txt"], "no such"), (["--x"], "--x")])
def test_with_no_console_a_complaint_is_shown_in_a_box(double_click, arguments, words):
    status, [box] = double_click(*arguments)
    assert (status, words in box) == (2, True)


@pytest.mark.parametrize("home_is_usable", [True, False])
def test_a_crash_leaves_a_log_and_says_where_in_the_players_language(
    double_click, monkeypatch, home, tmp_path, home_is_usable
):
    monkeypatch.setattr(launch, "run_window", lambda settings: (home / "asset").read_bytes())
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    if not home_is_usable:
        home.touch()
    status, [box] = double_click("--lang", "ru")
    [log] = (home / "crashes" if home_is_usable else tmp_path).glob("*.log")
    assert (status, "журнал" in box, box.splitlines()[-1]) == (70, True, str(log))
    assert "read_bytes" in log.read_text("utf-8")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems draw the box themselves")
def test_the_box_on_linux_is_painted_until_a_key_is_pressed(monkeypatch):
    pressed = []
    key = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN)
    monkeypatch.setattr(display, "_BLIND_DRIVERS", ())
    monkeypatch.setattr("time.sleep", lambda seconds: pressed.append(pygame.event.post(key)))
    launch.alert("Ёж\nchâtaigne")
    assert pressed == [True]


def test_the_null_device_is_not_taken_for_a_terminal():
    nowhere = dict.fromkeys(("stdin", "stdout"), subprocess.DEVNULL)
    game = subprocess.run([*PROGRAM, "dungeon"], stderr=subprocess.PIPE, timeout=120, **nowhere)
    assert (game.returncode, game.stderr) == (0, b"")


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_a_command_in_silence(jobs):
    with subprocess.Popen([*ENDLESS, jobs], **PIPES) as program:
        assert program.stdout.readline().startswith(b"{")
        program.stdout.close()
        assert (program.stderr.read(), program.wait(60)) == (b"", 0)


def test_a_worker_that_dies_is_reported():
    with subprocess.Popen([*ENDLESS, "2"], **PIPES) as program:
        program.stdout.readline()
        children = psutil.Process(program.pid).children(recursive=True)
        [*_, worker] = (each for each in children if "--multiprocessing-fork" in each.cmdline())
        worker.kill()
        _, said = program.communicate(timeout=60)
    assert (program.returncode, said.count(b"\n"), b"--jobs" in said) == (2, 1, True)


@on_windows
def test_more_workers_than_windows_can_wait_for_at_once(fossoyeur):
    command = ("simulate", "--games", 64, "--seed", 1, "--json", "--jobs")
    assert fossoyeur(*command, 64) == fossoyeur(*command, 1)


@on_windows
def test_a_manual_that_a_viewer_holds_open_must_be_closed_first(fossoyeur, tmp_path):
    path = tmp_path / "manual.html"
    path.write_bytes(b"old")
    with path.open():
        assert "close it first" in fossoyeur("manual", "-o", path).err
    assert (path.read_bytes(), list(tmp_path.glob("*.tmp"))) == (b"old", [])
    assert "cannot have that name" in fossoyeur("manual", "-o", tmp_path / "why?.html").err


@pytest.mark.parametrize(
    ("preferences", "expected"),
    [
        (plistlib.dumps({"AppleLanguages": ["de-DE", "ru-DE"]}, fmt=plistlib.FMT_BINARY), "ru"),
        (b"damaged", "en"),
    ],
    ids=["sound", "damaged"],
)
def test_macos_with_no_locale_speaks_the_systems_language(
    monkeypatch, tmp_path, preferences, expected
):
    (folder := tmp_path / "Library" / "Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    monkeypatch.setattr(os, "environ", dict.fromkeys(("HOME", "USERPROFILE"), str(tmp_path)))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert language.system_language() == expected


def test_run_leaves_ctrl_c_to_the_game_where_it_cannot_become_it(root, monkeypatch):
    hand_over = runpy.run_path(str(root / "run"))["hand_over"]

    def interrupted_game(command):
        signal.raise_signal(signal.SIGINT)
        return 130

    handler = signal.getsignal(signal.SIGINT)
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "call", interrupted_game)
        patch.setattr(os, "name", "nt")
        try:
            status = hand_over()
        except KeyboardInterrupt:
            status = "killed the game"
        finally:
            signal.signal(signal.SIGINT, handler)
    assert status == 130
