"""No word that carries meaning is dropped. The lines are model-labelled."""

import random

import pytest

from fossoyeur.adventure.dungeon.master import events as told
from fossoyeur.adventure.dungeon.play.setup import Presets
from fossoyeur.adventure.dungeon.play.story import dungeon_story
from fossoyeur.adventure.words import is_surely_a_typo
from fossoyeur.common.store import MemoryStore

from dungeon_typing import Table

PLAN = """
room hall 8x8
  text: A strand of wool lies along the wall. It is grey.
  torch
  vial power=5 at=2,2
  bone at=3,3
  table at=2,6
  table at=6,6
  cupboard at=6,1
    on move
      do: reveal secret
  sofa at=4,7
    pads hidden
  thing flap fixed at=7,3
    name: flap
    glance: A rusty flap is set in the wall.
  creature cook kind serves=fish at=5,4
    name: the cook
    name.fr: le cuisinier
    name.ru: повар
    shrug: "No idea."
    on say
      words: plums
      text: "Correct."
room den 4x4 above hall
door secret hall den absent
open yard 40x30 right of hall
  monster goose power=1e9 reach=3 at=20,15
    name: goose
    name.fr: une oie
    name.ru: гусь
    clue: The grass is worn away in a circle.
  vial at=20,16
room lodge 4x4 right of yard
"""
ACTIONS = "take torch|drop all|open cupboard|go 1|x cook|listen|wait|sleep|search|dine|attack cook"
ACTIONS += (
    "|flee|look|inventory|play|give up|undress|turn left|touch sofa|jump|back|quit|eat|follow wall"
)


def table(*lines, language="en"):
    game = Table(PLAN, careful=True, guided=True)
    game.type(*lines)
    game.language = language
    return game


def test_no_command_is_carried_out_with_a_word_that_it_did_not_use():
    game, chance = table("take bone"), random.Random(1)
    before = game.master.snapshot()
    for action in ACTIONS.split("|"):
        for stray in ("zorblat", "unless", "without", "not", "tomorrow night zz", "9 degrees zz"):
            words = action.split()
            words.insert(chance.choice([1, len(words)]), stray)
            assert game.answer(" ".join(words))
            assert (game.master.snapshot(), game.requests) == (before, []), words


def test_an_unused_word_is_asked_about_and_the_line_goes_on_after_a_yes():
    game = table()
    assert '"sideways"' in game.answer("take torch sideways, then take bone")
    game.type("yes")
    assert len(game.observation.carried) == 2


@pytest.mark.parametrize(
    ("language", "line", "answer"),
    [
        ("en", 'say "Well, attack the cook"', "No idea"),
        ("en", "say 'thanks. I will go back now'", "No idea"),
        ("en", "say well, attack the cook", "No idea"),
        ("en", '"attack the cook"', "No idea"),
        ("en", "cook, go back and kill the goose", "but not that"),
        ("en", "tell the cook to open the cupboard", "but not that"),
        ("en", "bye", "wishes you well"),
        ("fr", "dis « bon, attaque le cuisinier »", "No idea"),
        ("fr", "cuisinier, ouvre l'armoire", "mais pas cela"),
        ("ru", "скажи «ну, убей повара»", "No idea"),
        ("ru", "повар, иди назад", "но не на это"),
    ],
)
def test_speech_is_never_carried_out(language, line, answer):
    game = table(language=language)
    assert answer in game.answer(line)
    assert {type(event) for event in game.events} <= {told.Told, told.Replied}


@pytest.mark.parametrize("line", ["a jar of plums", "I came down for a jar of plums"])
def test_a_line_that_is_no_command_answers_whoever_was_just_talked_to(line):
    assert "Correct" in table("talk to cook").answer(line)


@pytest.mark.parametrize(
    ("language", "lines", "carried"),
    [
        ("en", "take all|drop them", ""),
        ("fr", "prends tout|pose-les", ""),
        ("ru", "возьми всё|оставь их", ""),
        ("en", "take all|drop all but the torhc", "torch"),
        ("en", "take all|drop all but the zorblat", "bone torch vial"),
        ("en", "take the bone and all", "bone torch vial"),
        ("en", "take the cupboard and the torch", "torch"),
        ("en", "take zorblat|oops torch", "torch"),
        ("fr", "prends la zorblat|oups fiole", "vial"),
        ("en", "grub the torch. take bone|oops take", "bone torch"),
        ("en", "take vial|1|drink it", ""),
        ("en", "look under the sofa|take it", "pads"),
        ("ru", "загляни под диван|возьми их", "pads"),
        ("en", "tale torch", ""),
        ("en", "tke torch|yes", "torch"),
    ],
)
def test_what_is_carried_afterwards(language, lines, carried):
    game = table(language=language)
    game.type(*lines.split("|"))
    assert sorted(thing.look.kind for thing in game.observation.carried) == carried.split()


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("n", "no north"),
        ("look behind the cupboard", "door"),
        ("look behind table 1", "nothing behind"),
        ("crawl through the flap", "would not fit"),
        ("x the rusty flap", "set in the wall"),
        ("x wool", "A strand of wool lies along the wall. There"),
        ("can i have some fish", "Meal points"),
        ("where is the sofa?", "The sofa: "),
        ("take cupboard. go 1", 'leaves "go 1" undone'),
    ],
)
def test_answers(line, answer):
    assert answer in table().answer(line)


@pytest.mark.parametrize("line", ["search tables", "search tables 1 and 2", "search both tables"])
def test_a_list_or_a_plural_means_each(line):
    game = table()
    game.type(line)
    assert len({event.source.id for event in game.all_of(told.Found)}) == 2


@pytest.mark.parametrize(
    ("typed", "word", "is_sure"),
    [
        ("opne", "open", True),
        ("coook", "cook", True),
        ("cupbord", "cupboard", True),
        ("cloak", "clock", False),
        ("stake", "take", False),
        ("обоиди", "отоиди", False),
    ],
)
def test_only_a_slip_that_makes_no_other_word_is_mended_unasked(typed, word, is_sure):
    assert is_surely_a_typo(typed, word) == is_sure


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "go around the goose"),
        ("en", "sneak past the goose"),
        ("en", "avoid the goose"),
        ("fr", "passe à côté de l'oie"),
        ("fr", "contourne l'oie"),
        ("ru", "обойди гуся"),
        ("ru", "пройди мимо гуся"),
    ],
)
def test_going_round_keeps_out_of_reach_and_ends_beyond(language, line):
    game = table("1", language=language)
    game.type(line)
    assert game.status.deaths == 0
    assert game.master.state.course.spot.point[0] > game.plan.things["goose"].point[0] + 3


@pytest.mark.parametrize("line", ["go to the goose", "take the vial", "go ahead", "go to door 1"])
def test_a_step_into_a_signposted_danger_asks_first_and_costs_nothing(line):
    game = table("1", "go 5 metres")
    before = game.master.snapshot()
    assert "worn away" in game.answer(line)
    assert game.master.snapshot() == before
    game.type("yes")
    assert game.status.deaths == 1


@pytest.mark.parametrize(
    "lines", ["attack the goose", "go to the goose anyway", "go to the goose|go to the goose"]
)
def test_whoever_means_it_is_not_asked(lines):
    assert table("1", *lines.split("|")).status.deaths == 1


def test_a_refusal_takes_back_the_walk_to_it_unless_a_lock_was_found_out():
    game = Table("room hall 20x20\n  cupboard locked at=18,18\n  jar at=2,2")
    game.type("open cupboard")
    assert game.status.clock > 0
    game.type("go to jar")
    before = game.master.snapshot()
    assert "locked" in game.answer("open cupboard")
    assert game.master.snapshot() == before


def play(*lines, **presets):
    story = dungeon_story(Presets(seed=1, guided=False, **presets), MemoryStore())
    story.opening()
    texts = [" ".join(part.text for part in story.answer(line)) for line in lines]
    return story.conversation.observe(), texts


CORRIDOR = "room a 4x4\npassage p from a right 9 down 9 right 9 up 9\nroom b 4x4 after p"


@pytest.mark.parametrize(
    ("line", "can_ask", "seconds"),
    [("go", True, 36), ("go", False, 9), ("go to the end", False, 36)],
)
def test_one_command_crosses_an_empty_corridor(line, can_ask, seconds):
    presets = {"plan": Table(CORRIDOR).plan, "can_ask": can_ask}
    entered, crossed = (play("1", *more, **presets)[0].status.clock for more in ([], [line]))
    assert crossed - entered == seconds


def test_a_crossing_stops_where_there_is_something_to_see():
    plan = Table(CORRIDOR.replace("\nroom b", "\n  vial at=22\nroom b")).plan
    assert "vial" in play("1", "go", plan=plan)[1][1]
    assert play("1", "go", plan=plan)[0].view.things[0].distance == 4


def test_the_name_of_a_save_is_text():
    lines = ("save v1.1", "1", "save", "back", "save hall.sav", "restore game")
    seen, texts = play(*lines, plan=Table(CORRIDOR).plan, can_ask=False)
    assert ("v1-1" in texts[0], "hall-sav" in texts[4], seen.view.place) == (True, True, "p")
