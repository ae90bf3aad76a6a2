"""The large dungeon, played through the real parser."""

import re
import tomllib
from functools import cache
from itertools import combinations, product
from math import dist
from pathlib import Path

import pytest

from fossoyeur.adventure.dungeon.master.events import (
    Died,
    Encountered,
    Happened,
    Notice,
    Refused,
    Told,
    Won,
    Wounded,
)
from fossoyeur.adventure.dungeon.master.master import Master
from fossoyeur.adventure.dungeon.plan.reading.reader import read_plan
from fossoyeur.adventure.dungeon.play.conversation import Conversation

from dungeon_rules import QUANT
from dungeon_typing import Table, walkthrough

FOLDER = Path(__file__).parents[3] / "assets" / "dungeon" / "plans" / "great"
SCRIPTS = tomllib.loads(Path(__file__).with_name("great_scripts.toml").read_text(encoding="utf-8"))
REPLIES = tomllib.loads(Path(__file__).with_name("great_replies.toml").read_text(encoding="utf-8"))
LANGUAGES = ("en", "fr", "ru")
MOST_REPEATS = 200
# By killer: where its victim must come back to life.
_NEAR_SIDES = {
    "yard-dog": "hall",
    "stethoscope": "scarf-way",
    "night-ward": "far-porch",
    "gander": "paddock",
    "corrector": "plain",
    **dict.fromkeys(("b1", "b2", "d2", "d3"), "harbour"),
    **dict.fromkeys(("kiln", "firebox", "flue"), "boiler-room"),
    **dict.fromkeys(("cold-store", "deep-freeze", "thermos", "x-ray"), "ice-parlour"),
    "leech": "admissions",
    "corridor": "waiting-room",
    "nine": "ten",
    "chief": "seven",
}


@cache
def plan():
    return read_plan(FOLDER / "main.plan")


def winning_lines(language="en"):
    return walkthrough(FOLDER / f"walkthrough.{language}.txt")


def do(table, line):
    """Type a line, which must be understood and must not be refused."""
    if line.startswith("->"):
        for _ in range(MOST_REPEATS):
            if table.place == line.removeprefix("->").strip():
                return
            do(table, "go")
        pytest.fail(table.transcript(4))
    assert table.type(line), table.transcript(4)
    assert all(each.why == "confirm_jump" for each in table.all_of(Refused)), table.transcript(4)


def lines_of(text):
    return [line.strip() for line in text.split(".")]


@cache
def walked(language):
    """Plays the walkthrough, which must win unhurt, with no guess and no risk left to luck.

    Gives the game and its transcript on first reaching each place.
    """
    table = Table(plan(), language=language, seed=1 + LANGUAGES.index(language))
    reached, risks = {}, set()
    for line in winning_lines(language):
        power = table.status.power
        do(table, line)
        assert not table.all_of((Died, Wounded)), table.transcript(4)
        assert table.conversation.observe().offer is None
        if risk := plan().places[table.place].risk:
            risks.add(risk.power)
            assert power > 2 * risk.power
        if table.place not in reached:
            reached[table.place] = table.master.snapshot(), list(table.history)
    assert table.all_of(Won) and table.status.power > 200 * QUANT
    assert risks == {50 * QUANT, 100 * QUANT}
    return reached


@cache
def position(origin):
    """The same, for a place or for the end of a script."""
    if origin in walked("en"):
        return walked("en")[origin]
    group, name = origin.split(".")
    table = table_at(SCRIPTS[group][name]["from"])
    for line in lines_of(SCRIPTS[group][name]["type"]):
        do(table, line)
    return table.master.snapshot(), table.history


def table_at(origin, language="en"):
    snapshot, history = position(origin)
    table = Table(plan(), language=language)
    table.master = table.game.master = Master.restore(plan(), snapshot)
    table.conversation = Conversation(table.game)
    table.type({"en": "look", "fr": "regarder", "ru": "осмотреться"}[language])
    table.history = list(history)
    return table


def signs_of(name):
    return (plan().things.get(name) or plan().places[name]).signs


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_walkthrough_wins_by_the_same_route_in_each_language(language):
    assert list(walked(language)) == list(walked("en"))


@pytest.mark.parametrize("name", SCRIPTS["answers"])
def test_an_obstacle_has_another_answer(name):
    table = table_at(f"answers.{name}")
    assert table.place == SCRIPTS["answers"][name]["ends"], table.transcript(4)
    assert table.status.deaths == 0
    assert not table.status.wounds


@pytest.mark.parametrize("name", SCRIPTS["errands"])
def test_an_errand_is_rewarded(name):
    _, last_answer = table_at(f"errands.{name}").history[-1]
    assert "gives you" in last_answer


def test_speed_is_an_answer_to_the_surgeons():
    table = table_at("routes.fast-in-the-surgery")
    assert table.status.power < QUANT
    for _ in range(MOST_REPEATS):
        do(table, "wait 5 minutes")
        if table.all_of(Encountered):
            break
    do(table, "flee")
    assert Happened(Notice.ESCAPED) in table.events


@pytest.mark.parametrize("killer", SCRIPTS["deaths"])
def test_a_death_comes_after_its_clue_and_is_no_way_past_the_danger(killer):
    script = SCRIPTS["deaths"][killer]
    *approach, last = lines_of(script["type"])
    table = table_at(script["from"])
    table.master.state.body.lives = 5
    for line in approach:
        do(table, line)
    assert table.status.deaths == 0, table.transcript(4)
    assert signs_of(script.get("warned_by", killer)).clue.of("en") in table.transcript()
    for _ in range(MOST_REPEATS):
        do(table, last)
        if table.all_of(Died):
            break
    assert [death.epitaph for death in table.all_of(Died)] == [signs_of(killer).epitaph]
    assert killer not in _NEAR_SIDES or table.place == _NEAR_SIDES[killer]


def test_a_sum_and_a_card_each_need_facts_from_two_places():
    assert "7" not in table_at("sums").answer("read the sum")
    told = table_at("waiting-room").answer("ask the nurse about the architect")
    assert ("swallow" in told, "left" in told, "ine " in told) == (True, False, False)


def test_every_epitaph_has_a_script():
    owners = {**plan().things, **plan().places}
    assert {name for name, each in owners.items() if each.signs.epitaph} == set(SCRIPTS["deaths"])
    assert set(_NEAR_SIDES) <= set(SCRIPTS["deaths"])


@pytest.mark.parametrize(
    ("place", "language", "typed", "reply"),
    [(place, *entry) for place, entries in REPLIES.items() for entry in entries],
)
def test_what_the_text_invites_is_answered(place, language, typed, reply):
    table = table_at(place, language)
    for line in lines_of(typed):
        table.type(line)
    assert reply in table.text, table.transcript(3)


@pytest.mark.parametrize(
    ("language", "asking"), [("en", "ask about"), ("fr", "demander"), ("ru", "спросить")]
)
def test_an_offered_topic_gets_its_own_answer(language, asking):
    asked = 0
    for host in plan().things.values():
        if not (host.creature and host.place in walked("en")):
            continue
        for topic in host.creature.topics:
            if not (topic.secret or topic.condition):
                table = table_at(host.place, language)
                table.type(f"{asking} {topic.words.of(language).split(',')[0]}")
                assert topic.text in [told.text for told in table.all_of(Told)], table.transcript(1)
                asked += 1
    assert asked > 30


def test_the_score_allows_only_the_ships_that_are_there():
    squares = list(product(range(4), range(1, 4)))
    ships = [{a, b} for a, b in combinations(squares, 2) if dist(a, b) == 1]
    misses = {(0, 2), (1, 3), (2, 2)}
    fleets = [
        {f"{'abcd'[column]}{row}" for column, row in one | other}
        for one, other in combinations(ships, 2)
        if all(dist(a, b) >= 2 for a, b in product(one, other))
        and sorted(row for _, row in one | other) == [1, 2, 2, 3]
        and not misses & (one | other)
    ]
    assert fleets == [{name for name in SCRIPTS["deaths"] if re.fullmatch("[a-d][1-3]", name)}]


def test_the_bulb_thief_cannot_be_named_without_the_evidence():
    table = table_at("lodge")
    assert "no names" in table.answer("say Granny")
    table.type("back", "cellar door")
    assert table.place == "landing"


def test_a_retreat_through_the_night_ward_stops_for_matron():
    table = table_at("night-ward")
    table.game.is_guided = True
    table.type("go", "go", "wait", "go")
    assert "on tiptoe" in table.answer("go to the edge of the blanket")
    assert table.status.deaths == 0
    table.type("wait", "go to the edge of the blanket")
    assert (table.place, table.status.deaths) == ("far-porch", 0)


def test_the_well_needs_both_the_bottle_and_a_vial_of_speed():
    def survives(*preparation):
        table = table_at("answers.rounds-by-the-mushroom")
        table.type(*preparation, "swing door", "tiled door", "enter the well", "go down")
        table.type("take the pads", "take the pads", *["go up"] * 6)
        return not table.status.deaths

    assert survives("drink the vial", "store the meter")
    assert not survives("store the vial", "store the meter")
    assert not survives("drink the vial", "store the meter", "drop the canister")


@pytest.mark.parametrize(
    ("place", "lines"), [("night-ward", "go. go. go"), ("boiler-room", "kiln door. flue door. run")]
)
def test_no_question_gives_away_a_danger_that_is_to_be_worked_out(place, lines):
    table = table_at(place)
    table.careful = True
    table.type(*lines_of(lines))
    assert table.all_of((Died, Wounded))
    assert not [each for each in table.all_of(Refused) if each.why == "confirm_danger"]


def test_the_hall_floor_is_put_right_with_the_sum():
    table = table_at("margin")
    table.game.is_guided = True
    table.type("go to the hall", "look")
    assert "7 × 8 = 56" in table.text
    assert "54" not in table.text


def test_travel_takes_the_fold_once_its_bolt_is_drawn():
    table = table_at("landing")
    table.type("narrow door", "open the warped door")
    tried = table.master.memory
    table = table_at("coal-hole")
    table.master.memory.found_locked |= tried.found_locked
    table.master.memory.visited.add("fold")
    assert "locked" not in table.answer("dog-eared door")
    table.game.is_guided = True
    table.master.memory.ways_passed.add("fold-door")
    began = table.status.clock
    table.type("go to the landing")
    assert (table.place, table.status.clock - began < 60) == ("landing", True)


def test_travel_keeps_out_of_the_steam_bath():
    table = table_at("ice-parlour")
    table.game.is_guided = True
    table.type("frosted door", "go to the end", "blue door", "go to the boiler room")
    table.type("go to the ice-cream parlour")
    assert (table.place, table.status.clothed) == ("ice-parlour", True)


def test_every_way_off_the_plain_is_seen_from_its_gate():
    ways = table_at("plain").observation.view.ways
    assert {way.id for way in ways if not way.remembered} == set(plan().places["plain"].links)


def test_a_name_that_fits_two_places_lists_only_those():
    table = table_at("admissions")
    table.game.is_guided = True
    assert table.answer("go to the parlour").endswith(": Granny's parlour, Ice-cream parlour.")


def test_a_wrong_door_of_eight_starts_the_count_again():
    for number in (2, 3, 5):
        table = table_at("eight")
        do(table, f"door {number}")
        assert table.place == "ten"


def test_an_icicle_melts_and_there_is_another():
    table = table_at("ice-parlour")
    table.type("drop the brick", "examine the register", "take the icicle", "wait 80 seconds")
    assert "wet sleeve" in table.text
    table.type("frosted door", "back")
    do(table, "take the icicle")


def test_lost_property_restores_the_gifts_once_a_day():
    table = table_at("parlour")
    for line in lines_of("talk to Granny. back. stair door. -> kennel. scratched door. glass door"):
        do(table, line)
    assert Happened(Notice.RESTORATION) not in table.type("ask the clerk about a claim")
    assert Happened(Notice.RESTORATION) in table.type("yes")
    assert Happened(Notice.RESTORATION) not in table.type("ask the clerk about a claim", "yes")
    for line in lines_of("back. scratched door. chewed door. -> landing. quilted door"):
        do(table, line)
    assert "gives you a vial" in table.answer("talk to Granny")


def test_there_is_a_hint_all_the_way_and_none_is_left_at_the_end():
    table = Table(plan(), guided=True)
    offered = set()
    for line in winning_lines():
        hint = table.master.hint()
        assert hint, table.transcript(2)
        offered.add(hint.text)
        do(table, line)
    assert table.master.hint() is None
    assert len(offered) > len(plan().hints)
