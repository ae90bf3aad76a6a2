"""Threats, pursuit, fights and malice."""

import pytest

from fossoyeur.adventure.dungeon.master import events as ev
from fossoyeur.adventure.dungeon.master.creatures import threats

from dungeon_rules import QUANT, start

METERS = "power-meter, malice-meter"


def corridor(creature, at=20, extra=""):
    return f"passage p from 0,0 right 200\n  {creature} at={at}\n    name: beast\n{extra}"


def closing_speed(game):
    gaps = [game.one(ev.Closing, "wait 1 second").distance for _ in range(2)]
    return gaps[0] - gaps[1]


def test_default_figures():
    game = start(corridor("figure", extra="  dog malice=40 at=3"), has=METERS)
    game.type("measure beast")
    assert [(each.power, each.malice) for each in game.all_of(ev.Measured)] == [
        (500 * 10**12, None),
        (None, 150),
    ]
    game.type("measure dog")
    assert [(each.power, each.malice) for each in game.all_of(ev.Measured)] == [
        (1, None),
        (None, 40),
    ]
    assert game.plan.things["p.dog"].creature.speed == 4


@pytest.mark.parametrize(("gains", "speed"), [("", 4), ("speed 6", 10)])
def test_a_death_is_always_faster_than_the_player(gains, speed):
    game = start("room porch 2x2\nroom den 40x2 right of porch\n  figure at=30,1", gains=gains)
    game.type("open door")
    game.wait_until(game.clock + 1)
    assert game.master.state.creatures.chases["den.figure"].spot.point[0] == 32 - speed


def test_other_creatures_run_at_4_metres_a_second():
    game = start(corridor("dog malice=60", at=10), has="bone", gains="speed 6")
    game.type("throw bone at beast")
    assert closing_speed(game) == 4


@pytest.mark.parametrize(
    ("power", "fate"),
    [
        (500 * 10**12, "death"),
        (500 * 10**12 + 1, "wound"),
        (10**15, "wound"),
        (10**15 + 1, "unharmed"),
    ],
)
def test_contact_kills_up_to_its_power_and_wounds_up_to_twice_that(power, fate):
    game = start(corridor("monster"), power=power)
    assert game.deeds("go") == ["alerted"]
    assert game.fate("wait") == fate


def test_a_threat_that_wounds_rests_a_minute_and_one_that_cannot_gives_up():
    game = start(corridor("monster power=10", at=11), power=15)
    game.type("go", "wait")
    assert game.seconds("wait 300 seconds") == 60 and game.deeds() == ["alerted"]
    game = start(corridor("monster power=10", at=11), power=21)
    assert game.deeds("go", "wait 300 seconds") == ["alerted", "harmless"]
    assert game.deeds("wait 300 seconds") == []


def test_a_threat_in_view_triggers_at_10_metres():
    game = start(corridor("monster"))
    assert (game.deeds("go 9 m"), game.seen()) == ([], ["monster"])
    assert game.deeds("go 1 m") == ["alerted"]


def test_a_threat_round_a_corner_waits_until_it_is_in_view():
    game = start("passage p from 0,0 right 20 down 20\n  monster at=25")
    assert game.deeds("go 19 m") == []
    assert game.deeds("go") == ["alerted"]


def test_a_hidden_threat_triggers_nearer_than_2_metres():
    game = start(corridor("monster hidden", extra="  cupboard at=19.5"))
    assert (game.deeds("go 18 m"), game.seen()) == ([], ["cupboard"])
    assert game.deeds("go 0.5 m") == ["alerted"]


DEN = "passage p from 0,0 right 10\nroom den 30x4 after p\n  monster at=29,2\n    clue: Claw marks."


def test_a_door_tracker_shows_a_monster_that_opening_the_door_sets_off():
    game = start(DEN, has="door-tracker")
    game.type("go 9.5 m")
    assert game.seconds("track door") == 2 and game.deeds() == []
    assert [thing.look.kind for thing in game.one(ev.Glimpsed).view.things] == ["monster"]
    assert game.deeds("open door") == ["opened", "alerted"]


def test_a_door_tracker_is_carried_up_to_a_corner():
    game = start("passage p from 0,0 right 20 down 30\n  skull at=45", has="door-tracker")
    assert [thing.look.kind for thing in game.one(ev.Glimpsed, "track corner").view.things] == [
        "skull"
    ]
    assert (game.point, game.seen()) == ((19.5, 0), [])


def test_a_monster_keeps_the_player_on_the_threshold_and_its_clue_is_told():
    game = start(DEN)
    assert "Claw marks." in game.answer("go")
    assert (game.deeds("door 1"), game.place) == (["opened", "alerted"], "p")
    assert game.one(ev.Died, "wait").clue.of("en") == "Claw marks."


@pytest.mark.parametrize(("line", "seconds", "fate"), [(45, 5, "unharmed"), (15, 10, "death")])
def test_flight_succeeds_if_the_stop_line_is_near_enough(line, seconds, fate):
    game = start(corridor(f"monster speed=4 stop=p@{line}", at=70), lives=2)
    assert (game.deeds("go"), game.point) == (["alerted"], (60, 0))
    began = game.clock
    assert (game.fate("flee"), game.clock - began) == (fate, seconds)
    assert game.all_of(ev.Moved)[0].distance == 3 * seconds
    assert ("gave_up" in game.deeds()) == (fate == "unharmed")


def test_a_slow_pursuer_gives_up_30_metres_behind():
    game = start(corridor("monster speed=1", at=110))
    game.type("go", "go")
    assert game.seconds("flee") == 15 and game.deeds() == ["gave_up"]


@pytest.mark.parametrize("refuge", ["  hatch to=cellar at=8", "door p.start cellar.top"])
def test_no_pursuer_enters_a_shaft_or_leaves_its_sheet(refuge):
    game = start(corridor("monster speed=0.5", extra=f"{refuge}\nsheet 2\nroom cellar 4x4"))
    game.type("go 10 m")
    assert "gave_up" in game.deeds("down" if "hatch" in refuge else "door 1")
    assert game.place == "cellar"


def test_flight_runs_back_through_several_places():
    game = start(
        """
        room home 4x4
        room middle 4x4 right of home
        passage p from middle right 12
          monster speed=1 at=11 stop=middle
        """
    )
    assert game.deeds("door 1", "door 1", "go")[-1] == "alerted"
    assert (game.fate("flee"), game.place) == ("unharmed", "home")


OPEN = "open plain 200x100\n  monster at=150,50 {}\nstart plain at=50,50 facing=right"


def test_in_the_open_a_single_line_is_a_trigger():
    game = start(OPEN.format("boundary=80,0..80,100"))
    assert (game.deeds("go"), game.point) == (["alerted"], (80, 50))


def test_of_two_lines_the_inner_triggers_and_the_outer_stops():
    game = start(OPEN.format("trigger=60 stop=70"))
    assert (game.deeds("go"), game.point) == (["alerted"], (90, 50))
    assert game.deeds("run 10 m backwards") == ["gave_up"]


def test_an_ambusher_waits_until_the_player_turns_away():
    game = start(corridor("monster ambush"))
    assert game.deeds("go 17 m", "wait") == []
    assert game.deeds("go back 1 m") == ["alerted"]
    assert "alerted" in start(corridor("monster ambush")).deeds("touch beast")


def test_a_fixed_threat_strikes_within_its_reach_at_once():
    plan = (
        "room hall 20x10\n  snake death power=1e6 reach=3 at=10,0\nstart hall at=2,4 facing=right"
    )
    game = start(plan)
    assert game.fate("go 8 m") == "unharmed"
    assert game.fate("approach the snake 2.5 m") == "death"
    assert "alerted" not in game.deeds()


def test_a_trap_is_not_outrun_and_cannot_be_attacked():
    plan = corridor("trap", at=20.5)
    assert start(plan, gains="speed 500").one(ev.Died, "run").cause == "trap"
    assert start(plan).refusal("attack beast") == "not_alive"


@pytest.mark.parametrize(
    ("malice", "fate"), [(50, "unharmed"), (60, "wound"), (75, "wound"), (80, "death")]
)
def test_malice_decides_what_a_provoked_creature_does(malice, fate):
    game = start(corridor(f"creature malice={malice} power=100", at=5), has="bone")
    assert (game.fate("go 8 m"), game.deeds()) == ("unharmed", [])
    assert game.fate("throw bone at beast", "wait") == fate
    assert start(corridor(f"creature malice={malice} power=100")).fate("attack beast") == fate


def test_a_provoked_creature_sulks_until_the_player_leaves_the_sheet():
    game = start("room a 4x4\n  doctor\n  torch\nsheet 2\nroom b 4x4 right of a")
    assert game.deeds("take torch") == ["took", "provoked"]
    assert game.refusal("talk to doctor") == "sulking"
    assert game.one(ev.Replied, "door 1", "back", "talk to doctor").manner == "neutral"


def test_an_unreadable_creature_is_no_less_lethal():
    game = start(corridor("creature malice=120 power=3e6 unreadable"), has=METERS)
    assert game.seconds("use power meter", "use malice meter") == 4
    readings = [(each.power, each.disposition) for each in game.all_of(ev.Measured)]
    assert readings == [(3 * 10**6, None), (None, None)]
    assert game.fate("go", "wait") == "death"


def test_meters_need_light():
    game = start("cave c from 0,0 right 9\n  doctor at=1", has=METERS)
    assert game.refusal("measure doctor") == "too_dark"


def test_at_malice_100_a_plan_may_give_milder_outcomes():
    plan = corridor("monster malice=100 outcomes=30,40,30 reach=2")
    assert {start(plan, seed=seed).fate("go") for seed in range(12)} == {
        "death",
        "wound",
        "unharmed",
    }


def test_a_killed_monster_is_back_once_the_player_has_left_the_sheet():
    game = start(
        """
        passage p from 0,0 right 30
          monster malice=120 power=1e6 at=15
        room near 4x4 after p
        sheet 2
        room far 4x4 right of near
        """,
        power=3 * 10**6,
    )
    assert (game.fate("attack monster"), game.deeds()) == ("unharmed", ["killed"])
    game.type("go", "door 1", "back")
    assert game.seen("monster")[0].dead
    game.type("back", "door 1", "back", "door 1")
    assert (game.place, game.seen("monster")[0].dead) == ("p", False)


@pytest.mark.parametrize(
    ("creature", "power", "fate", "deed"),
    [
        ("monster power=10", 10, "death", "withstood"),
        ("monster power=10", 11, "wound", "killed"),
        ("monster power=10", 21, "unharmed", "killed"),
        ("creature malice=51 power=10", 20, "wound", "killed"),
        ("creature malice=50 power=10", 11, "unharmed", "killed"),
    ],
)
def test_an_attack_is_settled_by_power_alone(creature, power, fate, deed):
    game = start(corridor(creature), power=power)
    assert (game.fate("attack beast"), game.deeds()[0]) == (fate, deed)


def test_a_pursuer_can_be_met_as_it_comes():
    game = start(corridor("monster power=10"), power=21)
    assert game.deeds("go", "attack beast") == ["alerted", "killed"]
    assert not game.observation.chased


def test_a_meter_works_through_a_window():
    plan = "room a 4x4\nroom b 4x4 right of a\n  monster power=7\nwindow a b"
    assert start(plan, has="power-meter").one(ev.Measured, "measure").power == 7


def test_a_clue_is_dropped_once_its_creature_is_known_to_be_harmless():
    game = start(DEN, power=QUANT)
    assert "Claw marks." in game.answer("go")
    game.type("door 1", "wait")
    assert "Claw marks." not in game.answer("look")


def test_a_long_chase_passes_at_once_and_ends_at_the_same_second(monkeypatch):
    slug = "open a 900x900\n  monster speed=0.5 power=1e9 trigger=900 at=300,400"
    game, strides = start(slug, lives=2), []
    pursue = threats.pursue
    monkeypatch.setattr(threats, "pursue", lambda *given: strides.append(pursue(*given)))
    game.type("sleep")
    assert (game.status.deaths, game.clock) == (1, 999)
    assert len(strides) < 10
