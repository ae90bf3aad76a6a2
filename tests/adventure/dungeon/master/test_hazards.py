"""Risk zones, falls, heat, cold, air, poison and radiation."""

from fractions import Fraction

import pytest

from fossoyeur.adventure.dungeon.master import events as ev
from fossoyeur.adventure.dungeon.master.core import chance

from dungeon_rules import QUANT, start

SURGERY = """
    room porch 2x2
    room ward 2x2 right of porch surgery
      hatch to=theatre
    sheet 2
    room theatre 2x2 surgery
"""


@pytest.fixture
def rolls(monkeypatch):
    """The clock and the probability of each roll for an encounter. None brings one."""
    made = []
    monkeypatch.setattr(chance, "happens", lambda turn, odds: made.append((turn.state.clock, odds)))
    return made


def meet_surgeon(monkeypatch, outcome=1):
    monkeypatch.setattr(chance, "happens", lambda *_: True)
    monkeypatch.setattr(chance, "roll", lambda *_: outcome)


@pytest.mark.parametrize(
    ("stay", "expected"), [(300, [(300, 5)]), (1500, [(600, 10), (1200, 10), (1500, 5)])]
)
def test_the_surgery_is_rolled_every_ten_minutes_and_on_leaving(rolls, stay, expected):
    game = start(SURGERY)
    assert game.notices("door 1") == ["medicine_smell"]
    entered = game.clock
    game.wait_until(entered + stay)
    assert game.notices("back") == ["medicine_fades"]
    assert [(clock - entered, 100 * odds) for clock, odds in rolls] == expected


def test_leaving_the_surgery_by_teleport_is_rolled_too(rolls, monkeypatch):
    plan = "room ward 4x4 surgery\n  on wait\n    do: teleport home\nroom home 4x4 at=20,0"
    game = start(plan)
    game.type("wait 300")
    assert (game.place, [100 * odds for _, odds in rolls]) == ("home", [5])
    meet_surgeon(monkeypatch)
    assert start(plan).fate("wait 300") == "death"


def test_risk_builds_twice_as_fast_in_and_under_a_hatch(rolls):
    game = start(SURGERY)
    game.type("door 1")
    entered = game.clock
    game.type("wait 98 seconds", "down")
    game.wait_until(entered + 1200)
    assert [odds for _, odds in rolls] == [Fraction(100 + 2 * 500, 6000), Fraction(1, 5)]


@pytest.mark.parametrize(
    ("roll", "fate"), [(50, "death"), (51, "wound"), (90, "wound"), (91, "unharmed")]
)
def test_the_surgeon_of_the_main_level(monkeypatch, roll, fate):
    meet_surgeon(monkeypatch, roll)
    game = start(SURGERY, power=10**12, lives=2)
    game.type("door 1")
    entered = game.clock
    assert game.fate("sleep") == fate
    assert not game.one(ev.Encountered).can_flee
    expected = ("porch", 600) if fate == "death" else ("ward", 1200)
    assert (game.place, game.clock - entered) == expected


@pytest.mark.parametrize(("quants", "fate"), [(100, "death"), (200, "wound"), (201, "unharmed")])
def test_the_surgeon_under_a_hatch(monkeypatch, quants, fate):
    meet_surgeon(monkeypatch, 100)
    game = start(SURGERY, power=quants * QUANT)
    game.type("door 1", "down")
    assert (game.fate("sleep"), len(game.all_of(ev.Encountered))) == (fate, 1)


@pytest.mark.parametrize(
    ("line", "fate"), [("flee", "unharmed"), ("wait", "death"), ("decline", "death")]
)
def test_a_fast_player_may_flee_across_the_boundary(monkeypatch, line, fate):
    meet_surgeon(monkeypatch)
    game = start(SURGERY, gains="speed 7", lives=2)
    assert game.one(ev.Encountered, "door 1", "wait", "back").can_flee
    game.type("look")
    assert (game.place, game.fate(line), game.place) == ("ward", fate, "porch")


def test_any_region_may_be_a_risk_zone():
    plan = "zone wasps period=10 chance=25 power=1 outcomes=0,0,100\nroom hall 4x4 zone=wasps"
    met = sum(bool(start(plan, seed=seed).seconds("wait 10 seconds") > 10) for seed in range(80))
    assert 10 <= met <= 30


def jump(pit, power=1):
    return start(f"room hall 4x4\n  pit {pit}", power=power).fate("jump into the pit", "yes")


def test_falls_at_power_1():
    assert [jump(f"depth={depth}") for depth in (9, 10, 15, 16)] == [
        "unharmed",
        "wound",
        "wound",
        "death",
    ]
    assert [jump("depth=12", power) for power in (10**9, 10**9 + 1)] == ["wound", "unharmed"]


def test_the_bands_of_falls():
    fates = ["death", "wound", "unharmed"]
    assert [jump("depth=18", billions * 10**9) for billions in (100, 150, 201)] == fates
    assert [jump("depth=100", trillions * 10**12) for trillions in (10, 20, 21)] == fates


def test_no_power_protects_from_a_bottomless_fall():
    powers = (100 * 10**12, 100 * 10**12 + 1)
    assert [jump("depth=130", power) for power in powers] == ["death", "unharmed"]
    assert [jump("depth=bottomless soft", power) for power in powers] == ["death", "death"]


def test_a_soft_or_wet_landing_uses_the_row_above():
    assert [jump("depth=15 soft"), jump("depth=20 soft")] == ["unharmed", "wound"]
    assert [jump("depth=20 water=2"), jump("depth=20 water=1")] == ["wound", "death"]


def test_a_jump_is_confirmed_takes_2_seconds_and_ends_on_the_rim_if_it_kills():
    game = start("room hall 3x3\n  pit depth=50", lives=2)
    assert game.refusal("jump into the pit") == "confirm_jump"
    assert (game.seconds("yes"), game.one(ev.Died).kills_up_to) == (2, 10**13)
    assert (game.place, game.view.ways[0].distance) == ("hall", 0)


def harm_times(game, seconds):
    """The seconds in which the first wound and death come."""
    began, first = game.clock, {}
    while game.clock - began < seconds and ev.Died not in first:
        for event in game.type(f"wait {seconds - game.clock + began} seconds"):
            first.setdefault(type(event), game.clock - began)
    return first.get(ev.Wounded), first.get(ev.Died)


def test_a_weak_fire_wounds_in_4_seconds_and_kills_in_10():
    game = start("room hall 4x4\n  fire weak", lives=2)
    assert game.all_of(ev.Felt) == [] and game.type("step into the fire")
    assert [felt.harmful for felt in game.all_of(ev.Felt)] == [False, True]
    assert harm_times(game, 20) == (4, 10)


def exposure(degrees, power, clothed=True):
    plan = f"room porch 2x2\nroom hall 2x2 right of porch temperature={degrees}"
    game = start(plan, power=power, lives=2)
    game.type(*["undress"] * (not clothed), "door 1")
    return harm_times(game, 61)


@pytest.mark.parametrize(
    ("power", "wound", "death"),
    [
        (100 * 10**12, 80, 100),
        (QUANT, 300, 500),
        (10 * QUANT, 600, 1000),
        (100 * QUANT, 1200, 2000),
        (QUANT, -60, -120),
        (10 * QUANT, -80, -140),
        (100 * QUANT, -100, -160),
        (10**8 * QUANT, -220, -273),
    ],
)
def test_temperature_limits_grow_with_power(power, wound, death):
    milder = -1 if wound > 0 else 1
    assert exposure(wound + milder, power) == (None, None)
    assert exposure(wound, power) == (30, None)
    assert (exposure(death + milder, power)[1], exposure(death, power)[1]) == (None, 60)


def test_touching_what_would_kill_burns_the_arm():
    game = start("room hall 4x4\n  fire weak\n  bar red-hot", power=QUANT)
    assert game.fate("step into the fire", "wait 120 seconds") == "unharmed"
    assert game.all_of(ev.Felt)[-1] == ev.Felt("hot")
    assert (game.one(ev.Wounded, "touch the bar").part, game.status.lives) == ("arm", 1)
    assert game.one(ev.Wounded, "step into the bar").part == "leg"


@pytest.mark.parametrize(
    ("thing", "degrees"),
    [
        ("fire", 500),
        ("fire strong", 1000),
        ("blue-fire weak", 500),
        ("blue-fire strong", 2000),
        ("sparks", 400),
        ("stool red-hot", 600),
        ("lava", 3000),
        ("molten-metal boiling", 5000),
    ],
)
def test_default_temperatures(thing, degrees):
    game = start(f"room hall 8x8\n  {thing} at=6,6")
    assert game.one(ev.Felt, "head 45 degrees left").feeling == "hot"
    assert [each.temperature for each in game.plan.things.values()] == [degrees]


def test_clothes_hold_off_the_cold():
    assert exposure(-50, 1) == (30, None)
    assert exposure(-50, 1, clothed=False) == (8, 60)


@pytest.mark.parametrize(("away", "seconds"), [(59, 10), (60, 30)])
def test_a_minute_in_the_warm_clears_the_count(away, seconds):
    game = start("room porch 2x2\nroom ice 2x2 right of porch temperature=-50")
    game.type("door 1", "wait 20 seconds", "back", f"wait {away} seconds", "back")
    assert harm_times(game, 40)[0] == seconds


def test_cold_is_felt_alike_at_any_power():
    game = start("room porch 8x8\nroom ice 2x2 right of porch temperature=5", power=QUANT**2)
    assert (game.one(ev.Felt, "door 1").source.id, game.view.feeling) == ("porch-ice", "cold")


WATER = "room shore 2x2\nroom cistern 2x2 right of shore underwater"


def test_breath_lasts_180_seconds_at_any_power():
    game = start(WATER, power=500 * QUANT, lives=2)
    game.type("door 1")
    game.wait_until(game.clock + 180)
    assert [warning.seconds_left for warning in game.all_of(ev.BreathWarning)] == [120, 60, 10]
    assert game.status.lives == 2
    assert (game.one(ev.Died, "wait 1 second").cause, game.place) == ("air", "shore")


def test_canisters_are_used_before_breath_and_refill_in_air():
    game = start(WATER, has="canister")
    game.type("door 1")
    game.wait_until(game.clock + 650)
    assert (game.status.canister_air, game.status.breath) == (0, 130)
    game.type("back", "wait 5 seconds")
    assert (game.status.canister_air, game.status.breath) == (50, 180)
    game = start(WATER, has="endless-canister")
    assert game.fate("door 1", "sleep") == "unharmed"


def test_a_pool_is_dived_and_swum():
    game = start("room hall 3x3\n  pool depth=10\n    torch")
    assert (game.seconds("dive"), game.status.breath) == (20, 160)
    game.type("take torch", "up")
    assert (game.one(ev.Moved).stop, game.status.breath) == ("surface", 180)
    game.type("up")
    assert (game.place, game.owned) == ("hall", ["torch"])


def test_poison_on_the_skin_is_a_hundred_times_weaker():
    plan = "room hall 4x4\n  mushroom poison=1e9"
    games = [start(plan, power=millions * 10**6) for millions in (10, 15, 30)]
    assert [game.fate("examine mushroom") for game in games] == ["unharmed"] * 3
    assert [game.fate("touch mushroom") for game in games] == ["death", "wound", "unharmed"]
    assert games[2].fate("eat mushroom") == "death"
    assert start(plan).fate("take mushroom") == "death"


@pytest.mark.parametrize(("power", "times"), [(10**12, (60, 300)), (10**12 + 1, (None, None))])
def test_radiation_harms_up_to_a_power_and_not_at_all_above(power, times):
    plan = "room porch 2x2\nroom lab 2x2 right of porch radiation\n  clue: The paint glows."
    game = start(plan, power=power, lives=2)
    assert "The paint glows." in game.text
    game.type("door 1")
    assert harm_times(game, 300) == times


def test_the_surgery_may_have_a_clue_which_is_told_at_its_boundary_alone(monkeypatch):
    meet_surgeon(monkeypatch)
    game = start(SURGERY + "    zone surgery\n      clue: No visitors.\n      epitaph: Routine.")
    assert "No visitors." in game.text
    assert "No visitors." not in game.answer("door 1")
    assert game.one(ev.Died, "sleep").epitaph.of("en") == "Routine."


def test_a_sounding_never_makes_a_deadly_pit_seem_safe():
    game = start("room hall 4x4\n  pit depth=16", has="bone")
    assert game.one(ev.Sounded, "throw bone into pit").depth == 20
    assert game.one(ev.Fell, "jump into the pit", "yes").height == 16


def test_a_places_clue_is_told_until_the_player_has_been_there():
    game = start("room hall 4x4\n  pit depth=5\n    clue: Mind the drop.", has="pads")
    assert "Mind the drop." in game.text
    game.type("down", "up")
    assert "Mind the drop." not in game.answer("look")
