import json
import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from fossoyeur.adventure.labyrinth.maps.files import parse_map
from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Ammo
from fossoyeur.adventure.labyrinth.master.rules import Match, Respawning
from fossoyeur.adventure.labyrinth.narrator.narration import Gender, Seat, about
from fossoyeur.adventure.labyrinth.pictures.ending import lives
from fossoyeur.adventure.labyrinth.play.setup import GameOptions, origin_of
from fossoyeur.adventure.labyrinth.play.story import StartOptions, labyrinth_story
from fossoyeur.adventure.story import Tone
from fossoyeur.common.language import LANGUAGES, catalogue, speaking
from fossoyeur.rules.chance import Chance

from labyrinths import SMALL_MAP, WIN


class Sitting:
    def __init__(self, options=None, opening=None):
        self.story = labyrinth_story(options, opening)
        self.passages = list(self.story.opening())

    def say(self, *lines):
        self.passages = [each for line in lines for each in self.story.answer(line)]
        return self.text

    @property
    def text(self):
        return "\n".join(each.text for each in self.passages)


def on_map(text=SMALL_MAP, **options):
    return Sitting(GameOptions(map_file=parse_map(text), **options), StartOptions(may_resume=False))


def saved_orders(home):
    (path,) = home.glob("labyrinth/auto-*.json")
    return json.loads(path.read_text("utf-8"))["orders"]


@pytest.fixture
def small_map(tmp_path):
    (tmp_path / "map.txt").write_text(SMALL_MAP, "utf-8")
    return tmp_path / "map.txt"


def test_two_questions_start_a_game():
    sitting = Sitting()
    assert "Who is playing?" in sitting.text
    assert "How many bots" in sitting.say("")
    assert "not a number of bots" in sitting.say("plenty")
    assert "Mortimer (medium bot)" in sitting.say("")
    assert "step" in sitting.story.prompt


def test_one_answer_may_do_for_both_questions():
    assert Sitting().say("me and two easy bots").count("(easy bot)") == 2


def test_only_a_first_game_explains_itself():
    first = on_map()
    assert "I am the master" in first.text
    assert first.say("up", "left").count("Tip:") == 1
    first.say(*WIN.splitlines())
    second = on_map()
    assert "I am the master" not in second.text
    assert "Tip:" not in second.say("up")


def test_an_unread_line_and_a_request_cost_nothing(home):
    sitting = on_map()
    assert "Shoot which way?" in sitting.say("go down and shoot")
    sitting.say("", "help", "rules", "status", "map", "map all", "map bob", "log", "save", "load")
    assert "Nice try" in sitting.say("replay")
    assert saved_orders(home) == []


def test_speech_and_questions_are_answered_and_cost_nothing(home):
    sitting = on_map()
    answers = {
        'say "shoot left"': "echo",
        "undo": "no undo",
        "what does an arsenal do?": "An ARSENAL refills",
        "help knives": "KNIVES kill",
        "how many pillars?": "1 pillar",
        "what now": "Not tried from here: north, south, west, east",
        "where is Bob?": "I never tell positions",
        "Bob, go left": "no orders for another",
        "save the game as Left, then Up": "load left-then-up",
        "why?": "I cannot answer",
    }
    for line, answer in answers.items():
        assert answer in sitting.say(line)
    assert saved_orders(home) == []


def test_after_a_step_a_word_such_as_next_ends_the_turn(home):
    on_map().say("down", "go on")
    assert saved_orders(home) == ["0 go down", "0 end"]


def test_steps_are_tried_in_turn_until_one_is_open(home):
    on_map().say("up, otherwise left, otherwise down, otherwise right")
    assert saved_orders(home) == ["0 go up", "0 go left", "0 go down"]


def test_orders_that_a_wall_cuts_off_are_named():
    assert "not carried out: shoot east." in on_map().say("up, shoot right, end")


def test_a_reference_does_not_reach_into_an_earlier_life(home):
    sitting = on_map()
    sitting.say("down, end", "up, end", "shoot right, end", "end")
    assert "no step that I could count from" in sitting.say("go back")


def test_a_line_in_another_players_language_is_told_whose_turn_it_is():
    sitting = on_map(people=(Seat("Ann"), Seat("Борис", language="ru")))
    assert "the turn of Ann" in sitting.say("стреляю вправо и иду вниз")


def test_maps_that_sound_the_same_read_the_same():
    other = SMALL_MAP.replace("$ | O", "  | $").replace("|         2 |", "| O       2 |")
    lines = ["up", "down", "shoot right", "left, end", "map all", "status", "log", "picture", "x"]
    told = []
    for seed, text in enumerate([SMALL_MAP, other]):
        sitting = on_map(text, seed=seed)
        told.append([sitting.text])
        for line in lines:
            told[-1] += [sitting.say(line), sitting.story.prompt, sitting.story.completions()]
    assert told[0] == told[1]


def test_a_lone_player_need_not_say_end(home):
    on_map(SMALL_MAP.replace("player 2: Bob", "").replace("2", " ")).say("down")
    assert saved_orders(home) == ["0 go down", "0 end"]


def test_resigning_and_quitting_are_confirmed(home):
    sitting = on_map()
    sitting.say("I give up", "no", "quit", "down")
    assert (saved_orders(home), sitting.story.is_closed) == (["0 go down"], False)
    assert "Ann gives up" in sitting.say("resign", "yes")
    sitting.say("quit", "y")
    assert sitting.story.is_closed


def test_purists_get_no_map():
    for sitting in (on_map(has_notebook=False), on_map()):
        sitting.say("map off")
        sitting.say("map all")
        assert [each.tone for each in sitting.passages] == [Tone.ASIDE]


def test_each_person_is_read_and_told_in_their_own_language():
    sitting = on_map(people=(Seat("Zoé", language="fr"), Seat("Иван", language="ru")))
    text = sitting.say("b, fin")
    assert ("vers le sud" in text, "на юг" in text, "Иван, ваш ход" in text) == (True,) * 3
    assert "стен" in sitting.say("ю")
    assert "English" in sitting.say("язык english")


@pytest.mark.parametrize(
    ("language", "seat", "words"),
    [
        ("ru", Seat("Марфа", Gender.WOMAN), "Марфа убита"),
        ("ru", Seat("Тихон", Gender.MAN), "Тихон убит —"),
        ("ru", Seat("Саша"), "Саша погибает"),
        ("ru", Seat(""), "Вы убиты"),
        ("fr", Seat("Berthe", Gender.WOMAN), "Berthe est morte"),
        ("en", Seat(""), "You are dead"),
        ("en", Seat("[a|b]{x}"), "[a|b]{x} is dead"),
    ],
)
def test_sentences_agree_with_the_player(language, seat, words):
    with speaking(language):
        assert words in about(seat, "labyrinth.tell.killed")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_choice_of_forms_has_two_or_four(language):
    for key, text in catalogue(language, "labyrinth")._catalog.items():
        for forms in re.findall(r"\[(.*?)\]", text) if "help" not in key else []:
            assert forms.count("|") in (1, 3), key


def test_the_end_brings_the_map_a_replay_and_a_picture(home, tmp_path):
    sitting = on_map()
    assert SMALL_MAP.split("\nplayer")[0] in sitting.say(*WIN.splitlines())
    (picture,) = home.glob("labyrinth/*.png")
    assert (0, 114, 178) in {ink for _, ink in Image.open(picture).getcolors(100_000)}
    assert list(home.glob("labyrinth/auto-*")) == []
    first = sitting.say("replay", "")
    assert "turn 1 of 4" in first
    assert "1$" in first
    assert sitting.say("next", "back").endswith(first[first.index("Replay: round") :])
    assert "turn 3 of 4" in sitting.say("replay 2")
    assert "drawn in" in sitting.say(f"picture {tmp_path / 'mine'}")
    assert "already" in sitting.say(f"picture {tmp_path / 'mine.png'}")
    assert "Round 1" in sitting.say("new")


def test_a_path_breaks_at_a_death_even_if_the_body_appears_at_once():
    match = Match(parse_map(SMALL_MAP).maze, Respawning(respawns=((0, 2),)))
    for order in ("go down", "end", "go up", "end", "shoot right", "end"):
        match.order(match.state.turn, ORDERS[order])
    assert lives(match) == [[[(0, 0), (0, 1)]], [[(2, 2), (2, 1)], [(0, 2)]]]


def test_a_game_resumed_at_every_line_is_the_same_game(home):
    options = GameOptions(bots=("hard",), seed=5)
    lines = ["up, end", "left, end", "knives, down", "end", "right, end", "down, end"]
    Sitting(options).say(*lines)
    whole = saved_orders(home)
    shutil.rmtree(home)
    for line in lines:
        Sitting(options).say(line)
    assert saved_orders(home) == whole
    assert "kept your game" not in Sitting(GameOptions(bots=("hard",), seed=6)).text


def test_the_same_flags_find_a_game_that_the_first_release_saved():
    people = (Seat("Zoé", language="fr"),)
    assert origin_of(GameOptions(people, ("hard",), seed=5, kit=Ammo(1, 2, 3))) == "6b3e5a71"


@pytest.mark.parametrize(("people", "typed"), [(1, "resign\nyes\n"), (0, "")])
def test_bots_left_on_a_map_that_cannot_be_won_give_up(fossoyeur, small_map, home, people, typed):
    small_map.write_text(SMALL_MAP + "kit: 0/0/0\nrounds: 0", "utf-8")
    run = fossoyeur("labyrinth", "--map", small_map, "--players", people, typed=typed)
    assert "A draw in round 9" in run.out
    assert list(home.glob("labyrinth/auto-*")) == []


def test_a_resumed_game_names_its_round_once(fossoyeur):
    fossoyeur("labyrinth", "--seed", "3", "--bots", "easy", typed="end\n")
    assert fossoyeur("labyrinth", "--resume").out.count("Round 2") == 1


def test_a_killed_game_is_resumed(fossoyeur, small_map):
    command = [sys.executable, "-P", "-m", "fossoyeur", "labyrinth", "--map", small_map]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write(b"right, end\n")
        game.stdin.flush()
        assert any(b"Bob to play" in line for line in game.stdout)
        game.kill()
    assert "Ann wins!" in fossoyeur("labyrinth", typed="end\nbomb up, up\nend\n").out


def test_a_save_by_name(fossoyeur, small_map):
    fossoyeur("labyrinth", "--map", small_map, typed="right, end\nsave Été\nresign\nyes\n")
    assert "with the treasure" in fossoyeur("labyrinth", "--resume", "ete").out
    assert fossoyeur("labyrinth", "--resume", "winter").status == 2


def test_a_version_1_save(samples, home):
    (home / "labyrinth").mkdir(parents=True)
    shutil.copy(samples / "labyrinth-save-v1.json", home / "labyrinth" / "auto-1.json")
    assert "Zoé: 2 bullets, 2 knives, 2 bombs" in Sitting().text


@pytest.mark.parametrize(
    ("old", "new"), [('"0 ', '"9 '), ('"hard"', '"x"'), ('"seats":[', '"seats":[1,'), ("}", "")]
)
def test_a_damaged_save_is_kept_aside(samples, home, old, new):
    (home / "labyrinth").mkdir(parents=True)
    text = (samples / "labyrinth-save-v1.json").read_text("utf-8")
    (home / "labyrinth" / "auto-1.json").write_text(text.replace(old, new), "utf-8")
    assert "Who is playing?" in Sitting().text
    assert [path.name for path in home.glob("labyrinth/*")] == ["auto-1.json.damaged-1"]


def test_play_goes_on_where_nothing_can_be_saved(home):
    home.write_text("a file, where the folder should be")
    sitting = on_map()
    assert "not being saved" in sitting.text
    text = sitting.say(*WIN.splitlines())
    assert ("Ann wins!" in text, "not being saved" in text) == (True, False)


def test_a_pipe_gives_the_same_game_each_time(fossoyeur):
    runs = [fossoyeur("labyrinth", "--seed", 3, typed="up\nleft, end\nmap\n") for _ in range(2)]
    assert runs[0] == runs[1]
    assert (runs[0].status, "Notebook" in runs[0].out) == (0, True)


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_line_is_answered(language, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    chance = Chance(language)
    with speaking(language):
        sitting = Sitting(GameOptions(seed=1, rounds=8))
        extras = ["", "yes", "2", "all", "\x1b[2J", "{x}", "?", ":", "²", "\0", "-1", "end", "1:"]
        for _ in range(250):
            words = [chance.choice([sitting.story.completions(), extras][chance.below(2)])]
            sitting.say(" ".join(words + [chance.choice(extras)] * chance.below(2)))
            diagrams = [each.text for each in sitting.passages if each.tone is Tone.DIAGRAM]
            assert all(len(line) <= 80 for text in diagrams for line in text.split("\n"))


def test_a_rivals_name_is_no_unknown_word_and_a_lost_player_gets_the_notebook():
    sitting = Sitting(
        GameOptions(people=(Seat("Ann"), Seat("Mortimer")), bots=(), keeps_order=True)
    )
    assert "Shoot which way?" in sitting.say("shoot Mortimer")
    assert "2 bullets" in sitting.say("shoot left at Mortimer")
    assert sitting.say("Where am I?") == sitting.say("map")


@pytest.mark.parametrize("is_typed", [True, False])
def test_enter_ends_a_turn_after_its_step_but_a_blank_line_in_a_pipe_does_not(is_typed):
    options = GameOptions(
        people=(Seat("Ann"), Seat("Bob")), bots=(), keeps_order=True, walls=0, pillars=0
    )
    sitting = Sitting(options, StartOptions(can_ask=is_typed))
    sitting.say("", "up", "down", "")
    assert sitting.story.prompt.startswith("Bob" if is_typed else "Ann")
