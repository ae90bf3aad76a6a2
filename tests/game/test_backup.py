import json
import shutil
from datetime import datetime

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.common.store import MemoryStore
from fossoyeur.game.history import result_names, rounds_of
from fossoyeur.game.intents import Press, Resume
from fossoyeur.game.profile import Profile
from fossoyeur.game.puzzles.progress import Mark, Progress, change_progress, read_progress
from fossoyeur.game.saves.backup import export_backup, import_backup
from fossoyeur.game.saves.results import read_result
from fossoyeur.game.saves.settings import SettingsFile
from fossoyeur.game.session import Session, resume_latest
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.buttons import Button

from examples import plan


def player():
    return Profile(MemoryStore(), datetime.now)


def carry(source, target):
    return import_backup(target, export_backup(source))


def play_on(profile, *presses):
    session = resume_latest(profile)
    session.send(Resume())
    for press in presses:
        session.send(Press(Button.parse(press)))
    return session


def turn_counts(profile):
    sessions = (Session.resume(profile, name) for name in profile.save_names())
    return sorted(session.view.status.turn_count for session in sessions)


@pytest.fixture
def pair():
    """Two devices that hold the same game, one turn in."""
    phone, desktop = player(), player()
    Session(phone, GameState.new(Mode.SOLO, plan())).send(Press(Button.parse("A1")))
    carry(phone, desktop)
    return phone, desktop


def backup_of(files, **fields):
    return json.dumps({"format": "fossoyeur backup", "version": 1, "files": files} | fields)


def test_a_whole_folder_goes_through_a_browser_and_comes_back(fossoyeur, samples, home, tmp_path):
    released = samples / "b52a338" / "home"
    shutil.copytree(released, home)
    browser = player()
    import_backup(browser, fossoyeur("backup", "export", "-o", "-").out)
    shutil.rmtree(home)
    (tmp_path / "back.json").write_text(export_backup(browser), "utf-8")

    assert fossoyeur("backup", "import", tmp_path / "back.json").status == 0
    for path in released.glob("*/*"):
        assert (home / path.relative_to(released)).read_bytes() == path.read_bytes()
    assert "New items: 0." in fossoyeur("backup", "import", tmp_path / "back.json").out


def test_the_sample_of_version_1_opens(samples):
    profile = player()
    assert import_backup(profile, (samples / "backup-v1.json").read_text("utf-8")) == (7, 0)
    assert (len(turn_counts(profile)), len(result_names(profile))) == (1, 2)
    assert read_progress(profile).marks
    assert not profile.problems


def test_a_game_played_on_in_both_places_is_kept_twice_however_often_it_is_imported(pair):
    phone, desktop = pair
    play_on(phone, "A2")
    play_on(desktop, "A3", "A4")
    assert (carry(phone, desktop), carry(phone, desktop)) == ((1, 0), (0, 1))
    assert turn_counts(desktop) == [2, 3]

    play_on(desktop).give_up()
    assert carry(phone, desktop) == (0, 1)


def test_a_game_finished_here_does_not_come_back(pair):
    phone, desktop = pair
    play_on(desktop).give_up()
    carry(phone, desktop)
    assert desktop.save_names() == []


@pytest.mark.parametrize("is_imported_first", [True, False])
def test_two_endings_of_one_game_each_keep_their_own_record(pair, is_imported_first):
    phone, desktop = pair
    play_on(phone, "A2").give_up()
    if is_imported_first:
        carry(phone, desktop)
    play_on(desktop, "A3", "A4").give_up()
    carry(phone, desktop)
    results = [read_result(desktop, name) for name in result_names(desktop)]
    turns = {each.turn_count: len(rounds_of(desktop, each)[0].round_.turns) for each in results}
    assert (len(results), turns) == (2, {2: 2, 3: 3})


def test_progress_is_merged():
    phone, desktop = player(), player()
    change_progress(phone, lambda _: Progress({"a": Mark.PERFECT, "b": Mark.TRIED}, 900, 950, 8))
    change_progress(desktop, lambda _: Progress({"a": Mark.TRIED, "b": Mark.SOLVED}, 800, 990, 3))
    carry(phone, desktop)
    assert read_progress(desktop) == Progress({"a": Mark.PERFECT, "b": Mark.SOLVED}, 900, 990, 8)


def test_settings_are_taken_only_where_none_were_chosen():
    phone, desktop, new = player(), player(), player()
    SettingsFile(phone.store).change(language="ru", tutorial_done=True)
    SettingsFile(desktop.store).change(volume=30)
    carry(phone, desktop)
    carry(phone, new)
    kept = SettingsFile(desktop.store).current
    assert (kept.language, kept.volume, kept.tutorial_done) == (None, 30, True)
    assert SettingsFile(new.store).current.language == "ru"


def test_damaged_progress_is_reported_and_the_rest_is_imported():
    profile = player()
    import_backup(profile, backup_of({"puzzles/progress.json": "{", "packs/a.txt": "pack: A"}))
    assert list(profile.store.texts) == ["packs/a.txt"]
    assert "puzzles/progress.json" in str(profile.problems[0])


@pytest.mark.parametrize(
    "name",
    [
        "../saves/a.jsonl",
        "saves/../../a.jsonl",
        "saves/..\\a.jsonl",
        "/saves/a.jsonl",
        "saves/a.exe",
        "saves/NUL.jsonl",
        "saves/c:a.jsonl",
        "saves/.jsonl",
        "saves/a\n.jsonl",
        "other.json",
    ],
)
def test_a_name_that_the_game_would_not_write_stops_the_whole_import(name):
    profile = player()
    with pytest.raises(InputError, match="nothing was imported"):
        import_backup(profile, backup_of({"packs/a.txt": "pack: A", name: "x"}))
    assert profile.store.texts == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a file of exported"),
        ('{"version": 1, "mute": true}', "not a file of exported"),
        (backup_of({"packs/a.txt": 3}), "nothing was imported"),
        (backup_of({"packs/a.txt": "\ud800"}), "nothing was imported"),
        (backup_of({}, version=2), "version"),
        (backup_of({"packs/a.txt": "pack: A"})[:-9], "line 1"),
    ],
)
def test_other_files_are_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        import_backup(player(), text)


def test_an_export_keeps_a_copy_of_the_file_that_it_replaces(fossoyeur, tmp_path):
    (tmp_path / "games.json").write_text("an earlier export")
    assert fossoyeur("backup", "export", "-o", tmp_path / "games.json").status == 0
    assert (tmp_path / "games.json.1.bak").read_text("utf-8") == "an earlier export"


def test_an_editor_may_have_sorted_its_keys(samples):
    backup = json.loads((samples / "backup-v1.json").read_text("utf-8"))
    assert import_backup(player(), json.dumps(backup, sort_keys=True)) == (7, 0)
