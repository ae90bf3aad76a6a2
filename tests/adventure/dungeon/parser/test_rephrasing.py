"""Lines that are read in plainer words, or answered from the prose. They are model-labelled."""

import pytest

from fossoyeur.adventure.dungeon.master import events as told

from dungeon_typing import Table

PLAN = """
room hall 8x8
  text: Gloves are piled on a ledge. A card says "Beware of the badger".
  vial power=5 at=2,2
  bone at=3,3
  cupboard at=6,1
    torch
  creature dog kind at=5,4
    name: the dog
    name.fr: le chien
    name.ru: пёс
room kitchen 4x4 right of hall
  name: Kitchen
  sound: A draught whistles.
  creature cook kind at=2,2
    name: the cook
room yard 4x4 below hall
  name: Yard
"""


def table(*lines, language="en"):
    game = Table(PLAN, careful=True, guided=True)
    game.type(*lines)
    game.language = language
    return game


@pytest.mark.parametrize(
    ("language", "line", "answer"),
    [
        ("en", "open the cupboard to see what is there", "You open the cupboard"),
        ("fr", "ouvre l'armoire pour voir dedans", "Vous ouvrez"),
        ("ru", "открой шкаф, чтобы посмотреть", "Вы открываете"),
        ("en", "read the label on the vial", "power +5"),
        ("en", "take the label off the vial", "does not come off"),
        ("en", "pat the poor dog on the head", "gentle pat"),
        ("en", "take the bone next to the cupboard", "You take the bone"),
        ("en", "take the bone reverently", "You take the bone"),
        ("en", "take the torch out of the cupboard", "You take the torch"),
        ("en", "open the cupboard and see whats inside", "In the cupboard are a torch"),
        ("en", "x gloves", "Gloves are piled on a ledge."),
        ("en", "take a glove", "not for carrying off"),
        ("en", "take the badger", "not here"),
        ("en", "throw a pebble at the cupboard", 'answers to "pebble"'),
        ("en", "open the green door", "No way out of here"),
        ("en", "thank the dog", "You thank the dog"),
        ("ru", "подразнить пса", "не поддаётся"),
        ("en", "take the cupboard and examine it", "The cupboard is shut"),
    ],
)
def test_answers(language, line, answer):
    assert answer in table(language=language).answer(line)


@pytest.mark.parametrize(
    "line",
    ["what is behind door 1?", "is door 1 locked?", "lock door 1", "go through the green door"],
)
def test_no_door_is_opened_unasked(line):
    game = table()
    before = game.master.snapshot()
    assert game.answer(line)
    assert game.master.snapshot() == before


@pytest.mark.parametrize(
    "lines",
    [
        "open door 1|open door 2|go see the cook",
        "open door 1|open door 2|let's try the kitchen",
        "listen at door 1|listen at door 2|go through the door with the draught",
        "open door 1|open door 2|go to the yard|go to the kitchen",
        "open door 1|open door 2|go to the yard|back|take the unexplored way",
    ],
)
def test_a_way_is_known_by_what_has_been_learnt_of_it(lines):
    game = table(*lines.split("|"))
    assert game.place == "kitchen", game.transcript()


def test_a_thing_is_fetched_from_furniture_that_has_shut_again():
    game = table("open cupboard", "1", "back", "take the torch")
    assert [thing.look.kind for thing in game.observation.carried] == ["torch"]


def test_the_last_of_no_kind_is_not_thrown():
    game = table("take bone", "take vial", "throw the last at the cupboard")
    assert len(game.observation.carried) == 2


def test_what_is_meant_for_someone_elsewhere_is_not_said_here():
    game = table("open door 1", "open door 2", "go to the kitchen")
    assert "not here" in game.answer("tell dog 56")
    assert not game.events


TRAP = """
room hall 12x12
  clue: Somewhere here is a trap.
  vial at=11,6
  trap spikes hidden power=9 reach=1 at=11,6
    clue: Somewhere here is a trap.
"""


def test_no_question_tells_where_a_hidden_danger_lies():
    game = Table(TRAP, careful=True)
    game.type("go to the vial")
    assert game.all_of(told.Died)


def test_the_door_is_not_the_opening_beside_it():
    plan = "room a 8x8\nroom b 4x4 right of a\nroom c 4x4 below a\nopening a c"
    game = Table(plan)
    game.type("go through the door")
    assert game.place == "b", game.transcript()
