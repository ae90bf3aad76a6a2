import dataclasses
import typing

import pytest

from fossoyeur.adventure.dungeon.master import events as told
from fossoyeur.adventure.dungeon.master.events import Why
from fossoyeur.adventure.dungeon.master.observation import BodyPart, ThingView
from fossoyeur.adventure.dungeon.narrator.narrator import Narrator
from fossoyeur.adventure.dungeon.plan.model.things import Appearance
from fossoyeur.adventure.dungeon.play.help import TOPICS, rules_on
from fossoyeur.common.language import LANGUAGES, set_language, tr

from dungeon_typing import Table

TERSE = """
room porch 4x4 at=0,12
room hall 8x8 right of porch
  cupboard at=top-right
  table count=2 at=4,6.5
  vial power=1e6 at=centre
room south 4x4 below hall
passage corridor from hall right 30 +10,10
"""


def every_event(thing):
    """Each event that an enumeration words, about the thing."""
    door = dataclasses.replace(thing, id="other")
    yield from (told.Refused(why, thing, 3, (thing, door)) for why in Why)
    yield from (told.Did(deed, thing, other) for deed in told.Deed for other in (None, door))
    yield from map(told.Happened, told.Notice)
    yield from (told.Moved(gait, 21, stop) for gait in told.Gait for stop in told.Stop)
    for cause in told.Cause:
        yield told.Died(cause, 1, thing.look, 10**9)
        yield from (told.Wounded(part, cause) for part in BodyPart)
    for manner in ("kind", "neutral", "evil", "mute"):
        yield from (told.Replied(thing, when, manner) for when in ("greeting", "topic", "gift"))
    yield from (told.Closing(thing, 5), told.Encountered(thing.look, can_flee=False))
    yield from (told.Released(thing.look, seconds) for seconds in (0, 600))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("kind", ["table", "ants", "sieve"])
def test_every_event_has_words_in_every_gender_and_number(language, kind):
    set_language(language)
    narrator = Narrator("lamps")
    for event in every_event(ThingView("it", Appearance(kind))):
        text = " ".join(passage.text for passage in narrator.tell([event]))
        assert text[0].isupper(), event
        assert not set(text) & set("{}/"), event


def test_no_kind_of_event_goes_untold():
    assert set(Narrator("lamps")._tellers) == set(typing.get_args(told.Event))


@pytest.mark.parametrize(
    ("language", "phrases"),
    [
        ("en", ["limewashed plaster", "far left corner stands a cupboard", "two tables"]),
        ("fr", ["de plâtre chaulé", "à gauche, il y a une armoire", "deux tables"]),
        ("ru", ["из белёной штукатурки", "дальнем левом углу стоит шкаф", "два стола"]),
    ],
)
def test_a_terse_plan_is_described_in_full(language, phrases):
    text = Table(TERSE, language=language).answer("1")
    assert [phrase for phrase in phrases if phrase not in text] == []


def test_a_return_names_only_the_ways_and_what_matters():
    table = Table(TERSE)
    text = table.answer("1", "back") and table.answer("back")
    assert ("vial" in text, "cupboard" in text, "1. A door on the right" in text) == (
        True,
        False,
        True,
    )
    assert "cupboard" in table.answer("verbose", "back", "back")


def test_positional_doors_have_no_numbers_but_answer_to_them():
    table = Table(TERSE, doors="positional")
    assert "- A door on the right.\n- A door opposite." in table.answer("1")
    assert table.answer("open door 1").startswith("You open the door on the right.")


def test_a_far_turn_is_uncertain_until_it_is_reached():
    table = Table(TERSE)
    assert "30 m off, is a dead end or a turn" in table.answer("1", "2")
    assert "Here the way bends ahead and to the right." in table.answer("go")


def test_in_the_open_directions_follow_the_heading():
    table = Table(
        "open plain 60x60\nroom hut 4x4 right of plain\nstart plain at=30,30 facing=right"
    )
    assert "door ahead, 30 m off" in table.text
    assert "door on the left" in table.answer("turn right", "go 1 metre")


PLAIN = "open plain 600x600\n  {}\nstart plain at=300,300 facing=up"


@pytest.mark.parametrize(
    ("thing", "line", "answer"),
    [
        ("fire at=350,300", "go to the fire", "You walk 50 metres. You reach the fire. Heat"),
        ("fire at=310,300", "go to the fire", "You go up to the fire. Heat"),
        ("bone at=350,300", "take the bone", "You walk 50 metres. You take the bone."),
        ("", "go to the end", "You walk 50 metres. There is only open ground around you."),
    ],
)
def test_a_walk_says_where_it_ends(thing, line, answer):
    assert Table(PLAIN.format(thing)).answer(line).startswith(answer)


def test_the_map_shows_only_what_has_been_seen():
    table = Table(TERSE, guided=True)
    first = table.answer("map").partition("\n\n")[0]
    second = table.answer("1", "name Den", "map")
    assert (first.count("?"), first.count("+")) == (1, 0)
    assert "A Den" in second
    assert len(first.splitlines()) == 5


@pytest.mark.parametrize("verb", ["map", "undo", "hint"])
def test_the_classic_game_has_no_guide(verb):
    table = Table(TERSE)
    assert "classic game" in table.answer("1", verb)
    assert table.place == "hall"


def test_the_classic_game_travels_only_to_places_that_the_player_named():
    table = Table(TERSE + "room attic 4x4 above hall\n  name: Attic")
    table.type("name home", "1", "3", "back", "straight on", "go to the attic")
    assert table.place == "south"
    table.type("go to home")
    assert table.place == "porch"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_topic_of_the_rules_is_found_by_the_name_that_is_listed(language):
    set_language(language)
    names = rules_on("")[-1].text.partition(":")[2].split(",")
    found = [rules_on(name)[-1].text for name in names]
    assert found == [tr(f"dungeon_rules.{topic}.text") for topic in TOPICS]
