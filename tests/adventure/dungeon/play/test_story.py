import json
import os
import signal
import subprocess
import sys
from itertools import cycle

import pytest

from fossoyeur.adventure.dungeon.play import bundled
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.common.disk import FolderStore
from fossoyeur.common.errors import InputError
from fossoyeur.game.saves.settings import SettingsFile

from dungeon_babble import Babbler
from dungeon_typing import walkthrough

PLAN = """dungeon 1
title: Two rooms
room near 4x4
  vial lives=1
room far 4x4 right of near
  trap at=centre reach=5
"""


class Player:
    def __init__(self, **presets):
        self.story = dungeon_story(Presets(**presets))
        self.text = "\n".join(passage.text for passage in self.story.opening())

    def type(self, *lines):
        self.text = "\n".join(each.text for line in lines for each in self.story.answer(line))
        return self.text

    @property
    def game(self):
        return self.story.conversation.game

    @property
    def place(self):
        return self.story.conversation.observe().view.place


def unasked(**presets):
    return Player(can_ask=False, seed=1, **presets)


@pytest.fixture
def plan(tmp_path):
    path = tmp_path / "two.plan"
    path.write_text(PLAN, "utf-8")
    return path


def test_a_newcomer_who_only_presses_enter_gets_the_first_dungeon_with_a_guide():
    player = Player()
    assert "A Jar of Plums" in player.type("", "")
    assert player.game.is_guided


def test_the_menu_takes_words_and_asks_again_after_nonsense():
    player = Player()
    assert "Type a number" in player.type("17")
    player.type("first", "variants", "2", "2", "", "2", "")
    options = player.story.conversation.observe().status.options
    assert (options.phase, options.nights, options.doors) == (3600, False, "positional")
    assert not player.game.is_guided


def test_the_next_start_offers_to_carry_on():
    unasked().type("door 1", "note wool")
    player = Player()
    assert "1. Carry on: A Jar of Plums, Hall" in player.text
    player.type("")
    assert (player.place, player.type("notes")) == ("hall", "1. wool")


def test_every_game_under_way_is_on_some_page_of_the_menu():
    unasked().type("door 1")
    for _ in range(22):
        unasked().type("look")
    player = Player()
    assert (player.text.count("Carry on"), "Hall" in player.text) == (20, False)
    assert player.type("older").count("Carry on") == 3
    player.type("3")
    assert player.place == "hall"


def test_scripts_stay_out_of_a_persons_way_and_find_their_own_games(fossoyeur, plan):
    unasked().type("door 1")
    for _ in range(41):
        fossoyeur("dungeon", "--plan", plan, "--json", typed="wait")
    assert Player().text.count("Carry on") == 1
    assert Player(resume=True).place == "hall"
    resumed = fossoyeur("dungeon", "--json", "--resume", typed="wait")
    assert json.loads(resumed.out)["time"] == 120


def test_the_great_dungeon_is_offered_after_the_first():
    player = Player(dungeon="first", guided=True, seed=1)
    player.type(*walkthrough(bundled.bundled_path("first", "walkthrough.en.txt")))
    assert player.text.endswith("You agree that you did.\n(Press Enter.)")
    assert "far larger dungeon" in player.type("")
    player.type("no", "quit")
    again = Player()
    again.type("", "")
    assert again.game.origin == "great"


def test_restore_goes_back_but_keeps_later_notes():
    player = unasked()
    assert "no saves" in player.type("restore")
    player.type("save here", "door 1", "note wool")
    assert "here" in player.type("restore there")
    player.type("restore")
    assert (player.place, player.game.notes) == ("cellar", ["wool"])


def test_restore_with_no_named_save_takes_the_last_sitting():
    unasked().type("door 1")
    player = unasked()
    player.type("look", "restore")
    assert player.place == "hall"


def test_a_resumed_game_tells_of_the_chase_and_a_guide_offers_undo():
    unasked(guided=True).type("door 1", "door 2", "yes")
    player = unasked(resume=True)
    assert "starts forward" in player.text
    assert "undo" in player.type("wait")
    player.type("undo", "flee")
    assert player.place == "hall"


def test_a_walkthrough_can_be_piped_in_comments_and_all(fossoyeur):
    typed = bundled.bundled_path("first", "walkthrough.ru.txt").read_bytes()
    answers = fossoyeur("dungeon", "--json", "--lang", "ru", typed=typed).out.splitlines()
    assert (json.loads(answers[0])["text"], json.loads(answers[-1])["won"]) == ("", True)


def test_a_version_1_save_opens(samples, home):
    (home / "dungeon").mkdir(parents=True)
    (home / "dungeon" / "named-old.json").write_bytes(
        (samples / "dungeon-save-v1.json").read_bytes()
    )
    player = unasked()
    player.type("restore old")
    assert (player.place, player.game.notes) == ("kitchen", ["door 2 knits"])
    assert "power meter" in player.type("i")
    player.type("go to base")
    assert player.place == "cellar"


@pytest.mark.parametrize("field", ["plan", "master", "title", "nicknames", "seed"])
@pytest.mark.parametrize("nonsense", ["AAAA", [[]], {}])
def test_a_damaged_autosave_is_kept_aside_and_a_new_game_begins(home, field, nonsense):
    unasked().type("door 1")
    (path,) = (home / "dungeon").iterdir()
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {field: nonsense}), "utf-8")
    player = Player(resume=True, can_ask=True, dungeon="first", guided=False)
    assert player.place == "cellar"
    assert f"{path.name}.damaged-1" in player.text


def test_a_full_disk_is_reported_once_and_the_game_goes_on(monkeypatch):
    def fail(store, name, text):
        raise InputError("errors.cannot_write", reason="full").at(source=name)

    player = Player(dungeon="first", guided=False)
    with monkeypatch.context() as patch:
        patch.setattr(FolderStore, "write", fail)
        assert "not being saved" in player.type("door 1")
        assert "saved" not in player.type("back")
        assert "Leave all the same?" in player.type("quit")
    assert "saved again" in player.type("no")
    assert not player.story.is_closed


def test_the_transcript_has_the_whole_sitting(home):
    player = unasked()
    player.type("door 1", "transcript", "note \x1b[2J", "transcript off", "xyzzy")
    text = (home / "dungeon" / "transcript-1.txt").read_text(encoding="utf-8")
    assert "A Jar of Plums" in text
    assert "> door 1\n\n" in text
    assert "\x1b" not in text
    assert "xyzzy" not in text


def test_a_pipe_starts_over_after_the_last_life_and_exits_0(fossoyeur, plan):
    status, out, err = fossoyeur("dungeon", "--plan", plan, typed="note beware\n1\nnotes\n")
    assert (status, err) == (0, "")
    assert out.index("last life") < out.index("1. beware")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_json_answers_each_line_with_one(fossoyeur, plan, language):
    typed = f"drink vial\n\n{'x' * 20_000}\n1\nquit\nlook\n"
    run = fossoyeur("dungeon", "--plan", plan, "--json", "--lang", language, typed=typed)
    answers = [json.loads(line) for line in run.out.splitlines()]
    assert [(each["lives"], each["deaths"]) for each in answers] == [(2, 0)] * 3 + [(1, 1)] * 3
    assert set(answers[1]) == {"text", "place", "time", "lives", "deaths", "power", "won"}
    assert (answers[0]["place"], answers[0]["power"], answers[0]["won"]) == ("near", 1, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_game_resumes_after_ctrl_c_or_a_kill(name):
    command = [sys.executable, "-P", "-m", "fossoyeur", "dungeon", "--json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)

    def heed_ctrl_c():
        """A shell starts its background jobs, which may be these tests, deaf to it."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=heed_ctrl_c, **pipes) as game:
        os.write(game.stdin.fileno(), b"door 1\n")
        assert json.loads(game.stdout.readline())["place"] == "hall"
        game.send_signal(getattr(signal, name))
        game.wait(30)
        assert game.stderr.read() == b""
    assert unasked(resume=True).place == "hall"


def test_random_typing_gets_through_the_menus_saves_and_questions():
    babbler, player = Babbler(1, "en"), Player(seed=1, dungeon="first", guided=True)
    interruptions = cycle(["save", "restore", "options", "yes", "restart", "transcript", "saves"])
    for turn in range(300):
        line = (
            babbler.line(player.story.conversation.observe()) if turn % 9 else next(interruptions)
        )
        player.type(line)
        if player.story.is_closed:
            player = Player(resume=True)
    player.type("wait 1")
    assert unasked(resume=True).game.saved() == player.game.saved()


def test_check_exits_by_what_it_finds(fossoyeur, plan, tmp_path):
    assert fossoyeur("dungeon", "check", plan).status == 0
    plan.write_text(f"{PLAN}room lost 4x4 at=50,50\n  unicorn\n", "utf-8")
    status, out, _ = fossoyeur("dungeon", "check", plan)
    assert (status, "line 8" in out) == (1, True)
    assert json.loads(fossoyeur("dungeon", "check", plan, "--json").out)["ok"] is False
    assert fossoyeur("dungeon", "--plan", plan).status == 2
    assert fossoyeur("dungeon", "check", tmp_path / "missing").status == 2


def test_map_writes_a_picture(fossoyeur, plan, tmp_path):
    assert fossoyeur("dungeon", "map", plan, "-o", tmp_path / "map.png").status == 0
    assert (tmp_path / "map.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flags", "title"),
    [((), "Deux salles"), (("--lang", "en"), "Two rooms"), (("--json",), "Two rooms")],
)
def test_the_game_is_in_the_language_of_the_settings(fossoyeur, tmp_path, flags, title):
    SettingsFile(FolderStore()).change(language="fr")
    plan = tmp_path / "two.plan"
    plan.write_text(f"{PLAN}title.fr: Deux salles\n", "utf-8")
    assert title in fossoyeur("dungeon", "--plan", plan, *flags, typed="look").out
