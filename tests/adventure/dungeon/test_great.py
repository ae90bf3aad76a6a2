"""The large dungeon, played through the real parser."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from fossoyeur.adventure.dungeon.master.events import (
    Died,
    Encountered,
    Happened,
    Notice,
    Refused,
    Won,
    Wounded,
)
from fossoyeur.adventure.dungeon.master.game import Master
from fossoyeur.adventure.dungeon.plan.reader import read_plan
from fossoyeur.adventure.dungeon.play.conversation import Conversation

from dungeon_typing import Table, walkthrough

FOLDER = Path(__file__).parents[3] / "assets" / "dungeon" / "plans" / "great"
SCRIPTS = tomllib.loads(Path(__file__).with_name("great_scripts.toml").read_text(encoding="utf-8"))
LANGUAGES = ("en", "fr", "ru")
QUANT = 10**21
MOST_REPEATS = 200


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
def arrivals():
    """The game and its transcript on first reaching each place of the walkthrough."""
    table, reached = Table(plan()), {}
    for line in winning_lines():
        do(table, line)
        if table.place not in reached:
            reached[table.place] = table.master.snapshot(), list(table.history)
    return reached


@cache
def position(origin):
    """The same, for a place or for the end of a script."""
    if origin in arrivals():
        return arrivals()[origin]
    group, name = origin.split(".")
    table = table_at(SCRIPTS[group][name]["from"])
    for line in lines_of(SCRIPTS[group][name]["type"]):
        do(table, line)
    return table.master.snapshot(), table.history


def table_at(origin):
    snapshot, history = position(origin)
    table = Table(plan())
    table.master = table.expedition.master = Master.restore(plan(), snapshot)
    table.conversation = Conversation(table.expedition)
    table.type("look")
    table.history = list(history)
    return table


def signs_of(name):
    return (plan().things.get(name) or plan().places[name]).signs


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", [1, 2])
def test_the_walkthrough_wins_unhurt_and_without_a_guess(language, seed):
    table = Table(plan(), language=language, seed=seed + 10 * LANGUAGES.index(language))
    for line in winning_lines(language):
        do(table, line)
        assert not table.all_of((Died, Wounded)), table.transcript(4)
        assert table.observation.offer is None
    assert table.all_of(Won)
    assert table.status.power > 200 * QUANT


def test_the_walkthrough_enters_a_risk_zone_only_when_immune():
    table, risks = Table(plan()), set()
    for line in winning_lines():
        power = table.status.power
        do(table, line)
        if risk := plan().places[table.place].risk:
            risks.add(risk.power)
            assert power > 2 * risk.power
    assert risks == {50 * QUANT, 100 * QUANT}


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
def test_a_death_comes_after_its_clue(killer):
    script = SCRIPTS["deaths"][killer]
    *approach, last = lines_of(script["type"])
    table = table_at(script["from"])
    for line in approach:
        do(table, line)
    assert table.status.deaths == 0, table.transcript(4)
    assert signs_of(script.get("warned_by", killer)).clue.of("en") in table.transcript()
    for _ in range(MOST_REPEATS):
        do(table, last)
        if table.all_of(Died):
            break
    assert [death.epitaph for death in table.all_of(Died)] == [signs_of(killer).epitaph]


def test_every_epitaph_has_a_script():
    owners = {**plan().things, **plan().places}
    assert {name for name, each in owners.items() if each.signs.epitaph} == set(SCRIPTS["deaths"])


def test_the_bulb_thief_cannot_be_named_without_the_evidence():
    table = table_at("lodge")
    assert "no names" in table.answer("say Granny")
    table.type("back", "cellar door")
    assert table.place == "landing"


def test_a_wrong_door_of_eight_starts_the_count_again():
    for number in (2, 3, 5):
        table = table_at("eight")
        do(table, f"door {number}")
        assert table.place == "ten"


def test_an_icicle_melts_and_there_is_another():
    table = table_at("ice-parlour")
    table.type("drop the brick", "take the icicle", "wait 80 seconds")
    assert "wet sleeve" in table.text
    table.type("frosted door", "back")
    do(table, "take the icicle")


def test_lost_property_restores_the_gifts_once_a_day():
    table = table_at("parlour")
    for line in lines_of("talk to Granny. back. stair door. -> kennel. scratched door. glass door"):
        do(table, line)
    assert Happened(Notice.RESTORATION) in table.type("ask the clerk about a claim")
    assert Happened(Notice.RESTORATION) not in table.type("ask the clerk about a claim")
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
