import errno
import json
import os
import time
from unittest import mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fossoyeur import Button, InputError
from fossoyeur.common import disk
from fossoyeur.game.intents import MoveCounter, Select, Undo, Wait
from fossoyeur.game.notes import Counter, Grid, Notes
from fossoyeur.game.saves.games import load_game
from fossoyeur.game.saves.results import read_results
from fossoyeur.game.saves.settings import Settings
from fossoyeur.game.session import Session
from fossoyeur.game.state import Mode
from fossoyeur.rules.turns import Result

from examples import latest, press, profile, save_paths, session, settings_file
from lines import line_for


def write_settings(home, content):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes(content)


def test_settings_persist_but_a_flag_does_not():
    first = settings_file()
    first.override(mute=True)
    first.change(minutes=5)
    assert first.current == Settings(mute=True, minutes=5)
    assert settings_file().current == Settings(minutes=5)


def test_settings_edited_on_windows_read_like_clean_ones(home):
    text = '{\r\n"Language": "FR",\r\n\r\n"mute": true, "strikes": "3"}'
    write_settings(home, text.encode("utf-8-sig"))
    settings = settings_file()
    assert (settings.current, settings.problem) == (Settings(language="fr", mute=True), None)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b'{\n"mute": true\n"letters": false}', "line 3: not valid JSON"),
        (b'{\n"mute": tru', "line 2: not valid JSON"),
        (b'{\n"mute": true,\n', "line 2: the JSON object is cut short"),
        (b'{\n"mute": true,\n"strikes": 9}', "line 3, strikes: must be a whole number from 0 to 5"),
        (b'{\n"minute": 5}', "line 2, minute: there is no such setting"),
        (b"", "line 1: the file holds no JSON object"),
    ],
)
def test_damaged_settings_are_named_and_kept_aside(fossoyeur, home, content, complaint):
    write_settings(home, content)
    run = fossoyeur("play", "--text")
    assert f"settings.json, {complaint}" in run.err
    assert "Row 1" in run.out
    assert (home / "settings.json.damaged-1").read_bytes() == content
    assert settings_file().problem is None


def test_one_bad_setting_does_not_lose_the_others_or_an_earlier_copy(home):
    for content in (b"junk", b'{"minutes": 7, "mute": "loud"}'):
        write_settings(home, content)
        settings_file()
    assert settings_file().current == Settings(minutes=7)
    assert (home / "settings.json.damaged-1").read_bytes() == b"junk"


def test_a_save_holds_the_whole_game():
    game = session(modules=2)
    game.send(Select(1))
    for button in [*line_for(game, Result.STRIKE), Button.parse("D1")]:
        press(game, button)
        game.send(Wait(333))
    game.send(MoveCounter(Grid.HIDDEN, Counter.YOU, 5))
    assert latest()._game == game._game


def test_a_crash_gives_back_at_most_ten_seconds():
    game = session()
    for _ in range(25):
        game.send(Wait(1000))
    assert latest().view.status.remaining_ms == 880_000


def test_a_new_game_leaves_the_last_one_alone():
    for seed in (1, 2):
        session(seed=seed).save()
    assert (
        len({Session.resume(profile(), name).share_code() for name in profile().save_names()}) == 2
    )


def test_a_failed_save_keeps_the_one_before_and_the_game_goes_on(home, monkeypatch):
    game = session()
    press(game, "A1")

    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    assert press(game, "B1") is not None
    assert "the disk is full" in str(game.save_problem)
    assert latest().view.status.turn_count == 1
    assert len(list((home / "saves").iterdir())) == 1


def test_a_damaged_save_is_named_and_kept_aside(fossoyeur):
    session(modules=2).save()
    (path,) = save_paths()
    shortened = "".join(path.read_text("utf-8").splitlines(keepends=True)[:-1])
    path.write_text(shortened, "utf-8")
    run = fossoyeur("play", "--text", "--resume")
    assert run.status == 2
    assert "line 2: a round is missing" in run.err
    assert path.with_name(f"{path.name}.damaged-1").read_text("utf-8") == shortened


@given(
    st.integers(0, 3),
    st.data(),
    st.sampled_from([None, True, -1, 1.5, 9, "", "x", [], [[1, 2]], {}]),
)
def test_any_value_in_a_save_gives_a_game_or_a_message(samples, line, data, value):
    objects = list(map(json.loads, (samples / "save-v1.jsonl").read_text("utf-8").splitlines()))
    objects[line][data.draw(st.sampled_from(sorted(objects[line])))] = value
    try:
        assert load_game("\n".join(map(json.dumps, objects))).bomb.outcome == "live"
    except InputError as error:
        assert error.line


def test_the_hidden_grid_stays_secret_outside_practice():
    with pytest.raises(PermissionError):
        session().revealed_game()


def test_a_newer_releases_settings_are_left_where_they_are(home):
    write_settings(home, b'{"version": 2}')
    settings = settings_file()
    settings.change(mute=True)
    assert "needs a newer release" in str(settings.problem)
    assert (home / "settings.json").read_bytes() == b'{"version": 2}'


def test_two_copies_of_one_save_do_not_overwrite_each_other():
    session().save()
    busy, idle = latest(), latest()
    press(busy, "A1")
    idle.save()
    assert len(save_paths()) == 1
    idle.send(Wait(1000))
    idle.save()
    games = (Session.resume(profile(), name) for name in profile().save_names())
    assert sorted(game.view.status.turn_count for game in games) == [0, 1]


def test_undoing_a_strike_brings_back_the_notes_of_its_round():
    game = session(Mode.PRACTICE)
    notes = game.send(MoveCounter(Grid.OWN, Counter.YOU, 5)).notepad.notes
    for button in line_for(game, Result.STRIKE):
        press(game, button)
    game = latest()
    assert game.view.notepad.notes == Notes()
    game.send(Undo())
    assert game.view.notepad.notes == notes


def test_a_passing_read_error_leaves_every_file_alone(home, monkeypatch):
    session(seed=2).send(Wait(10**9))
    session().save()
    settings_file().change(minutes=7)
    before = {path: path.read_bytes() for path in home.rglob("*.json*")}

    def too_many_files(*arguments):
        raise OSError(errno.EMFILE, "Too many open files")

    with monkeypatch.context() as patch:
        patch.setattr(disk, "open", too_many_files, raising=False)
        settings, player = settings_file(), profile()
        settings.change(mute=True)
        assert (read_results(player), len(player.problems)) == ([], 1)
        with pytest.raises(InputError, match="Too many open files"):
            latest()
    assert {path: path.read_bytes() for path in home.rglob("*.json*")} == before
    settings.change(strikes=5)
    assert settings_file().current == Settings(minutes=7, mute=True, strikes=5)


def test_a_full_disk_and_a_misspelt_setting_lose_nothing(home, monkeypatch):
    content = b'{"minutes": 7, "mutte": true}'
    write_settings(home, content)
    monkeypatch.setattr(os, "fsync", mock.Mock(side_effect=OSError(errno.ENOSPC, "full")))
    for _ in range(2):
        settings = settings_file()
        assert (settings.current.minutes, "mutte" in str(settings.problem)) == (7, True)
    assert [path.read_bytes() for path in home.iterdir()] == [content]


def test_drafts_left_by_a_kill_are_cleared_but_not_one_being_written(home):
    (home / "saves").mkdir(parents=True)
    old, fresh, other = (home / "saves" / f".{n}.tmp" for n in ("a" * 12, "b" * 12, "mine"))
    for path in (old, fresh, other):
        path.touch()
    for path in (old, other):
        os.utime(path, (0, 0))
    session().save()
    assert (old.exists(), fresh.exists(), other.exists()) == (False, True, True)


def test_a_save_dated_tomorrow_never_beats_the_game_just_played():
    session(seed=1).save()
    (ahead,) = save_paths()
    played = session(seed=2)
    played.save()
    os.utime(ahead, (time.time() + 86_400,) * 2)
    assert latest().share_code() == played.share_code()
    assert ahead.stat().st_mtime < time.time()
