"""Time, light and darkness."""

import pytest

from fossoyeur.adventure.dungeon.master import commands
from fossoyeur.adventure.dungeon.master import events as ev

from dungeon_rules import start

TWO_ROOMS = "room lamp-room 4x4\n  lamp\nroom bare 10x10 right of lamp-room\n  stool at=8,8"
CAVE = "cave deep from 0,0 right 60\n  skull at=15\n  bone at=16\n  stool at=1"


@pytest.mark.parametrize(
    ("clock", "with_lamp", "without"),
    [(1799, "general", "general"), (1800, "lamp", "dark"), (3600, "general", "general")],
)
def test_a_lamp_lights_its_room_at_night(clock, with_lamp, without):
    game = start(TWO_ROOMS)
    game.wait_until(clock)
    assert (game.view.light, game.seen("lamp")[0].shining) == (with_lamp, clock == 1800)
    game = start(TWO_ROOMS)
    game.type("door 1", "go to stool")
    game.wait_until(clock)
    assert game.view.light == without


@pytest.mark.parametrize(
    ("options", "is_day"), [({}, False), ({"phase": 3600}, True), ({"nights": False}, True)]
)
def test_the_options_set_the_length_of_the_day(options, is_day):
    game = start("room hall 4x4", **options)
    game.wait_until(2000)
    assert game.status.is_day == is_day


def test_outside_a_room_a_lamp_lights_10_metres():
    game = start("passage p from 0,0 right 30\n  lamp at=0\n  skull at=10\n  bone at=11")
    game.type("sleep")
    assert game.seen() == ["lamp", "skull"]


def test_the_classic_torch_works_by_day_alone():
    game = start(CAVE, has="torch")
    game.wait_until(600)
    assert (game.view.light, game.seen()) == ("torch", ["skull", "stool"])
    game.wait_until(2000)
    assert (game.view.light, game.seen()) == ("dark", ["stool"])


@pytest.mark.parametrize(
    ("light", "by_day", "by_night"),
    [
        ("classic", "torch", "dark"),
        ("torch_always", "torch", "torch"),
        ("bright_days", "general", "torch"),
    ],
)
def test_the_torch_follows_the_light_option(light, by_day, by_night):
    game = start(CAVE, has="torch", light=light)
    assert game.view.light == by_day
    game.type("sleep")
    assert game.view.light == by_night
    game.type("switch off the torch")
    assert game.view.light == "dark"


@pytest.mark.parametrize(
    ("shaft", "light"),
    [("pit depth=bottomless", "dark"), ("pool depth=bottomless liquid=slime", "general")],
)
def test_only_what_is_called_a_pit_is_dark(shaft, light):
    game = start(f"room hall 3x3\n  {shaft}", has="pads")
    game.type("climb down 10 m")
    assert (game.view.shaft.depth, game.view.light) == (10, light)


def test_light_spills_3_metres_into_a_cave():
    game = start("passage lit from 0,0 right 5\ncave deep from lit right 30")
    game.type("go", "go 3 m")
    assert (game.place, game.view.light) == ("deep", "spill")
    game.type("go 1 m")
    assert game.view.light == "dark"
    assert game.seconds("go 5 m") == 10


def test_a_groper_stops_at_a_rim_and_a_runner_does_not():
    plan = "cave deep from 0,0 right 30\n  pit depth=30 at=10"
    game = start(plan)
    assert (game.fate("go"), game.point) == ("unharmed", (8, 0))
    assert game.one(ev.Moved, "go").stop == "rim"
    assert game.one(ev.Moved, "go").stop == "dead_end"
    assert start(plan).one(ev.Died, "run").cause == "fall"
    assert start(plan, has="torch").fate("run") == "unharmed"


def test_default_light_and_colours():
    game = start("""
        room ward 6x6 surgery
          stones glowing
          ants
          snake colour=green
          spider
          stain colour=red
    """)
    assert game.look_at("stones").glow == "rainbow"
    colours = [game.look_at(name).colour for name in ("ants", "snake", "spider")]
    assert colours == ["dark-brown", "green", ""]
    stain = game.look_at("stain")
    assert (stain.kind, stain.colour) == ("bloodstain", "")
    assert "lamplight" in game.answer("look")


def test_a_plan_may_have_daylight():
    assert "daylight" in start("lighting daylight\nroom hall 4x4").answer("look")


def test_a_glow_lights_5_metres_by_night_and_day():
    game = start("cave c from 0,0 right 30\n  stones glow=green at=20\n  skull at=15\n  bone at=14")
    assert game.look_at("stones").glow == "green"
    assert game.seen() == ["stones", "skull"]


def test_time_is_played_and_sleep_is_the_one_skip():
    game = start("room hall 4x4")
    game.wait_until(1000)
    assert game.seconds("sleep") == 1800
    assert (game.refusal("sleep"), game.one(ev.Refused).amount) == ("not_sleepy", 4600 - 2800)
    assert game.refusal("wait 1000 seconds") == "wait_too_long"
    game.wait_until(4599)
    assert game.refusal("sleep") == "not_sleepy"
    game.wait_until(4600)
    assert game.refusal("sleep 31 minutes") == "sleep_too_long"
    assert game.seconds("sleep 10 minutes") == 600


def test_a_guided_player_can_always_sleep_through_a_night():
    game = start("room hall 4x4", guided=True)
    game.type("sleep 1 minute")
    assert game.refusal("sleep") == "not_sleepy"
    game.wait_until(1800)
    assert game.seconds("sleep") == 1800


def test_harm_wakes_a_sleeper():
    game = start("room hall 4x4 radiation\n  clue: It hums.")
    rested = game.one(ev.Rested, "sleep")
    assert (rested.seconds, rested.interrupted) == (60, True)


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        *(
            (line, 0)
            for line in ("look", "examine stool", "listen", "smell", "face left", "eat stool")
        ),
        *(
            (line, 2)
            for line in ("open cupboard", "move stool", "take stool", "touch stool", "undress")
        ),
        ("talk to doctor", 10),
        ("ask doctor about stools", 10),
        ("search cupboard", 30),
    ],
)
def test_each_action_has_its_duration(line, seconds):
    game = start("room hall 4x4\n  stool at=1,1\n  cupboard at=1,0.5\n  doctor")
    assert game.seconds(line) == seconds


HAZARDS = """
    zone wasps period=70 chance=30 power=1 outcomes=0,50,50
    room hall 4x4 zone=wasps radiation=100,5000 temperature=-50
      clue: It hums.
      on wait once
        do: start bell 130
    on timer bell
      do: start bell 130, add rings 1
"""


@pytest.mark.parametrize("seed", range(3))
def test_a_long_wait_does_what_its_seconds_would_do_one_by_one(seed):
    plans = (HAZARDS, HAZARDS.replace(" temperature=-50", " airless"))
    for plan in plans:
        whole, stepwise = (start(plan, lives=9, power=2, has="canister", seed=seed) for _ in "ab")
        whole.type("wait 1 second")
        for _ in range(4):
            whole.type("wait 300 seconds")
        while stepwise.clock < whole.clock:
            stepwise.master.do(commands.Wait(1))
        assert stepwise.master.state == whole.master.state


def test_nightfall_on_the_way_is_told_before_the_dark_is_described():
    game = start("passage p from 0,0 right 40")
    game.wait_until(1790)
    assert [type(event) for event in game.type("go")] == [ev.Moved, ev.PhaseChanged, ev.Described]
