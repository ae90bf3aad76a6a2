"""Wordings that a player tries with only the game's own text to go by."""

import pytest

from fossoyeur.adventure.dungeon.play.bundled import FIRST, bundled_path

from dungeon_typing import Table, walkthrough

HALL, KITCHEN, LUMBER_ROOM, GROTTO = 3, 6, 15, 20


def after(count, language="en", guided=False):
    table = Table(bundled_path(FIRST), language=language, guided=guided)
    table.type(*walkthrough(bundled_path(FIRST, f"walkthrough.{language}.txt"))[:count])
    return table


@pytest.mark.parametrize(
    ("language", "count", "lines", "place"),
    [
        ("en", HALL, "open door 3|go through", "corridor"),
        ("en", HALL, "open door 1|enter the kitchen", "kitchen"),
        ("ru", HALL, "открыть дверь 3|идти в коридор", "corridor"),
        ("en", HALL, "go through the door with the scratches", "parlour"),
        ("en", 35, "go up", "cellar"),
        ("ru", 35, "выйти", "cellar"),
        ("fr", KITCHEN, "nomme couloir|retour|gauche|aller à couloir", "kitchen"),
        ("en", HALL, "go|3", "corridor"),
        ("fr", LUMBER_ROOM, "longe le mur de droite|continue|porte", "crawl"),
    ],
)
def test_getting_about(language, count, lines, place):
    table = after(count, language)
    table.type(*lines.split("|"))
    assert table.place == place, table.transcript(3)


@pytest.mark.parametrize(
    ("language", "count", "lines", "expected"),
    [
        ("en", HALL, "listen at all the doors", "Door 2: Knitting needles"),
        ("en", HALL, "open door 1|open door 2|talk to the skeleton", "other side"),
        ("en", KITCHEN, "can I have some power?", "It comes in vials"),
        ("en", KITCHEN, "ask him how to get out", "crypt first"),
        ("en", KITCHEN, "measure myself", "Lives: 1"),
        ("en", KITCHEN, "back|open right door|measure her", "3 million"),
        ("fr", KITCHEN, "puissance", "Ça se trouve en fioles"),
        ("fr", KITCHEN, "je voudrais connaître la logeuse", "Trois millions"),
        ("ru", LUMBER_ROOM, "обыскать завал", "уменьшитель"),
        ("en", KITCHEN, "are you dead?", "clean out of my head"),
        ("en", KITCHEN, "kneel and look at the cook", "kept his figure"),
        ("en", HALL, "knock on door 2", "Knitting needles"),
        ("ru", HALL, "выйти на улицу", "Ничего такого"),
        ("ru", KITCHEN, "дать фонарик кочегару", "«кочегару»"),
        ("en", GROTTO, "take pads", "lying on them"),
        ("en", GROTTO, "give the bone to the dog", "gives you climbing pads"),
        ("fr", GROTTO, "prends l'os|passe l'os par le puits", "choc sec"),
    ],
)
def test_answers(language, count, lines, expected):
    assert expected in after(count, language).answer(*lines.split("|"))


def test_it_means_what_has_just_been_given():
    assert "power of a creature" in after(KITCHEN - 1).answer("talk", "examine it")


def test_a_warning_is_not_repeated_inside_unless_asked_for():
    table = after(HALL)
    assert "Scratches" not in table.answer("door 2 anyway")
    assert "Scratches" in table.answer("look")


def test_a_guide_takes_the_player_to_someone_met_before():
    table = after(GROTTO, guided=True)
    table.type("go to the cook")
    assert table.place == "kitchen"


TWO_VIALS = """
room hall 6x6
  vial weak power=10 colour=red
  vial strong power=500 colour=red
  stone
room yard 4x4 right of hall
"""


@pytest.mark.parametrize(
    ("language", "line"),
    [("en", "drink vials"), ("fr", "bois les fioles"), ("ru", "выпить пузырьки")],
)
def test_a_plural_means_every_one(language, line):
    table, one_by_one = Table(TWO_VIALS, language=language), Table(TWO_VIALS)
    table.type(line)
    one_by_one.type("drink vial 2", "drink vial")
    assert table.status.power == one_by_one.status.power > 1


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "drink vial"),
        ("en", "drink red"),
        ("en", "drink potion"),
        ("fr", "bois la fiole"),
        ("ru", "выпить пузырёк"),
        ("ru", "выпить из пузырька"),
    ],
)
def test_a_singular_is_not_taken_for_a_plural(language, line):
    table = Table(TWO_VIALS, language=language)
    assert table.answer(line).endswith("?")
    assert table.status.power == 1


def test_the_player_is_told_once_that_litter_will_not_mark_a_trail():
    table = Table(TWO_VIALS)
    assert "tidied" not in table.answer("take vial 1", "drop it")
    assert "tidied" in table.answer("take stone", "drop it")
    assert "tidied" not in table.answer("take stone", "drop it")


def test_an_answer_written_in_the_notebook_is_pointed_the_right_way_once():
    table = Table(TWO_VIALS)
    assert '"say"' not in table.answer("note the yard is to the right")
    assert '"say"' in table.answer("write 56")
    assert '"say"' not in table.answer("write 57")


@pytest.mark.parametrize(
    ("language", "count", "lines", "expected"),
    [
        ("en", HALL, "open door 1|back|1|kitchen", "frying fish"),
        ("en", HALL, "open door 1|and door 3?", "You open door 3"),
        ("en", HALL, "open door|exits|the third", "You open door 3"),
        ("en", HALL, "open all the doors", "You open door 3"),
        ("ru", HALL, "открой двери 1, 2 и 3", "Вы открываете дверь 3"),
        ("ru", HALL, "какие тут выходы?", "Дверь справа"),
        ("ru", HALL, "ещё раз послушай у двери 1", "жарится"),
        ("en", HALL, "look behind door 1", "Beyond: Kitchen"),
        ("en", KITCHEN, "talk|what is the meter?", "power of a creature"),
        ("en", HALL, "look around me", "grey wool"),
        ("en", HALL, "how many lives do I have left", "Lives: 1"),
        ("en", HALL, "have a rummage", "You search"),
        ("en", HALL, "duck through door 1", "Kitchen"),
        ("en", HALL, "put the torch on", "no need to wear"),
        ("en", HALL, "drop torch|pick the torch back up", "You take the torch"),
        ("en", KITCHEN, "talk|anything on the table?", "Four legs"),
        ("en", KITCHEN, "talk|excuse me, what about the night?", "Every half hour"),
        ("en", KITCHEN, "oops, go back", "Hall"),
        ("fr", HALL, "pousse la porte 1 et entre", "Cuisine"),
        ("fr", GROTTO, "examine l'os|je la prends", "Vous prenez l'os"),
        ("fr", HALL, "attendre que la nuit tombe", "On peut attendre"),
        ("en", HALL, "open door 3|take the corridor|keep moving", "You walk"),
        ("en", HALL, "open door 1|go down", "You go through door 1"),
        ("en", KITCHEN, "ask the cook where I can find power", "vials"),
        ("en", KITCHEN, "back|open right door|use the meter on the old woman", "3 million"),
        ("en", KITCHEN, "talk|topics", "the Landlady"),
        ("en", LUMBER_ROOM, "search|follow the right wall|go", "Cave"),
    ],
)
def test_turns_of_phrase_from_blind_play(language, count, lines, expected):
    """They were typed by a model."""
    assert expected in after(count, language).answer(*lines.split("|"))
