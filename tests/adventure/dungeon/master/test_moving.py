"""Orientation, numbering and movement."""

import pytest

from fossoyeur.adventure.dungeon.master import commands
from fossoyeur.adventure.dungeon.master import events as ev

from dungeon_rules import QUANT, start

CROSS = """
    room porch 4x4
    room hall 8x8 above porch
    room east 4x4 right of hall
    room north 4x4 above hall
    room west 4x4 left of hall
    door hall north locked
"""


def test_doors_are_numbered_from_the_right_of_the_entry():
    game = start(CROSS)
    game.type("door 1")
    ways = [(way.number, way.wall, way.is_back) for way in game.view.ways]
    assert sorted(ways) == [
        (0, "behind", True),
        (1, "right", False),
        (2, "ahead", False),
        (3, "left", False),
    ]
    assert game.one(ev.Refused, "door 2").why == "locked"
    game.type("door 3")
    assert game.place == "west"


def test_numbers_change_with_the_door_of_entry():
    game = start(CROSS)
    game.type("door 1", "door 1", "back", "door 3")
    assert game.place == "porch"


@pytest.mark.parametrize("doors", ["numbered", "positional"])
def test_either_way_of_naming_doors_is_understood(doors):
    game = start(CROSS, doors=doors)
    game.type("door 1", "left door")
    assert game.place == "west"


def test_doors_in_one_wall_are_nearer_and_farther():
    game = start("""
        room porch 4x4
        room hall 8x12 above porch
        room far 3x3 right of hall shift=-4
        room near 3x3 right of hall shift=4
    """)
    game.type("door 1")
    ranks = {way.id: (way.number, way.rank) for way in game.view.ways if not way.is_back}
    assert ranks == {"hall-near": (1, 1), "hall-far": (2, 2)}


def test_things_are_numbered_from_the_door_and_compartments_from_the_left():
    game = start("""
        room porch 4x4
        room hall 8x8 above porch
          table far at=4,3
          table near at=4,6
          cupboard doors=3
            with: nothing
            torch door=3
            pads door=1
    """)
    assert game.one(ev.Examined, "door 1", "examine table 1").thing.id == "near"
    found = game.one(ev.Found, "open door 3 of the cupboard").things
    assert [thing.look.kind for thing in found] == ["torch"]
    assert not game.seen("pads")


def test_of_two_things_equally_far_the_one_on_the_right_is_first():
    game = start("""
        room porch 4x4
        room hall 8x8 above porch
          stool left at=2,4
          stool right at=6,4
    """)
    assert game.one(ev.Examined, "door 1", "examine stool 1").thing.id == "right"


PACKED = """
    room porch 4x4
    room store 20x8 above porch packed
    room nook 2x2 below store shift=6
"""


def test_a_packed_room_is_crossed_by_a_wall():
    game = start(PACKED)
    game.type("door 1")
    assert game.refusal("go") == "which_wall"
    assert game.seconds("follow the right wall for 4 m") == 16
    assert [way.id for way in game.view.ways if not way.is_back] == []
    game.type("follow the right wall")
    assert [way.distance for way in game.view.ways if way.id == "store-nook"] == [1]


def test_the_left_wall_leads_round_the_other_way():
    game = start(PACKED)
    assert game.one(ev.Moved, "door 1") and game.seconds("follow the left wall") > 4 * 48
    game.type("door 1")
    assert game.place == "nook"


def test_from_afar_a_bend_may_be_a_dead_end_and_forks_do_not_show():
    game = start("""
        passage main from 0,0 right 40 up 5
        passage side from main@18 down 5
    """)
    view = game.one(ev.Described, "look").view
    assert (view.view_ahead.what, view.view_ahead.distance) == ("dead_end_or_turn", 40)
    assert len(view.ways) == 1
    game.type("go 8 m")
    assert game.view.view_ahead.what == "junction"
    assert game.one(ev.Moved, "go").stop == "junction"
    game.type("go 12 m")
    assert (game.view.view_ahead.what, game.view.view_ahead.bend) == ("bend", "left")


def test_sight_ends_at_100_metres():
    game = start("passage main from 0,0 right 130")
    assert game.one(ev.Described, "look").view.view_ahead.what == "out_of_sight"
    moved = game.one(ev.Moved, "go")
    assert (moved.stop, moved.distance) == ("dead_end", 130)


def test_branches_are_named_by_their_angle():
    game = start("""
        passage main from 0,0 right 10
        passage a from main +5,+5
        passage b from main up 5
        passage c from main -5,+5
    """)
    game.type("go")
    assert [way.bend for way in game.view.ways] == ["back_right", "ahead_right", "left", "back"]
    for words in ("ahead and to the right", "to the left", "back and to the right"):
        assert words in game.text.lower()
    game.type("go ahead right")
    assert game.place == "a"


@pytest.mark.parametrize(
    ("step", "bend"),
    [
        ("+10,+1.7", None),
        ("+10,+1.8", "ahead_right"),
        ("+1.7,-10", "left"),
        ("-1.7,+10", "right"),
        ("-1.8,-10", "back_left"),
    ],
)
def test_the_classes_of_bend_meet_at_10_80_and_100_degrees(step, bend):
    assert start(f"passage main from 0,0 right 10 {step}").one(ev.Moved, "go").bend == bend


PLAIN = "open plain 1000x1000\nstart plain at=500,500 facing=up"


def test_with_no_landmark_one_steers_by_the_plan():
    game = start(PLAIN)
    assert game.seconds("head right on the plan 10 degrees left") == 50
    assert game.point == pytest.approx((549.24, 491.32), abs=0.01)
    assert game.refusal("head right on the plan 50 degrees left") == "bad_angle"


def test_with_a_landmark_one_steers_by_it():
    game = start(PLAIN + "\nin plain\n  boulders at=500,480")
    assert game.refusal("head up on the plan") == "landmark_in_sight"
    game.type("head 90 degrees right of the boulders for 10 m")
    assert game.point == (510, 500)


def test_a_move_ends_when_something_comes_into_sight():
    game = start(PLAIN + "\nin plain\n  boulders at=500,380")
    moved = game.one(ev.Moved, "go")
    assert (moved.stop, moved.distance, game.seen()) == ("noticed", 20, ["boulders"])


def test_notable_things_get_a_position():
    game = start("""
        room porch 4x4
        room hall 9x9 above porch
          pit well depth=5 at=7,7
          stool at=centre
          cupboard at=top-left
    """)
    game.type("door 1")
    pit = next(way.position for way in game.view.ways if way.kind == "pit")
    assert (pit.row, pit.column, pit.against_wall) == ("near", "right", False)
    assert game.seen("stool")[0].position is None
    cupboard = game.seen("cupboard")[0].position
    assert (cupboard.row, cupboard.column, cupboard.against_wall) == ("far", "left", True)


def test_a_hatch_has_a_ladder_of_130_metres():
    game = start("room top 2x2\n  hatch h to=cellar\nsheet 2\nroom cellar 4x4")
    assert game.look_at("hatch").size == (2, 2)
    assert game.seconds("open hatch") == 2
    assert game.seconds("climb down") == 260
    assert (game.place, game.one(ev.Moved).distance) == ("cellar", 130)
    game.type("climb up")
    assert game.place == "top"


def test_a_stated_speed_is_a_maximum():
    game = start("passage main from 0,0 right 40")
    assert (game.seconds("walk 10 m"), game.seconds("run 10 m")) == (10, 4)


def test_a_gain_in_running_raises_every_top_speed():
    game = start("passage main from 0,0 right 40\n  vial at=0\n    label: running +3 m/s")
    game.type("drink vial")
    assert (game.status.running, game.status.swimming) == (6, 1)
    assert (game.seconds("walk 10 m"), game.seconds("run 12 m")) == (10, 2)


PIT = "room hall 3x3\n  pit well depth={depth}\n{inside}"


def test_pads_grip_only_the_sides_of_pits():
    plan = PIT.format(depth=12, inside="  cupboard")
    game = start(plan, has="pads")
    assert game.seconds("climb the cupboard") == 0 and game.one(ev.Refused).why == "no_grip"
    assert game.refusal("climb the wall") == "no_grip"
    assert (game.seconds("climb down the pit"), game.status.wounds) == (24, ())
    assert (game.seconds("climb up"), game.place) == (24, "hall")
    assert start(plan).refusal("climb down the pit") == "needs_pads"


def test_pads_link_a_pit_with_the_floor_beneath_both_ways():
    plan = "room hall 3x3\n  pit well depth=6 to=crypt\nsheet 2\nroom crypt 4x4"
    game = start(plan, has="pads")
    assert (game.seconds("down"), game.place) == (12, "crypt")
    assert (game.seconds("up"), game.place) == (12, "hall")
    game = start(plan, has="bone")
    game.type("jump into the pit", "yes")
    assert (game.place, game.refusal("up")) == ("crypt", "needs_pads")
    assert game.refusal("throw bone into the hole") == "out_of_reach"


def test_a_bottomless_descent_stops_at_1000_metres():
    game = start(PIT.format(depth="bottomless", inside=""), has="pads", nights=False)
    assert game.seconds("climb down") == 2000
    assert (game.one(ev.Moved).stop, game.view.shaft.depth) == ("limit", 1000)
    assert game.refusal("climb down") == "descent_limit"


def test_things_lower_down_move_the_limit():
    inside = "    skull depth=1200\n    bone depth=1500"
    game = start(PIT.format(depth="bottomless", inside=inside), has="pads")
    stops = [game.one(ev.Moved, "climb down").stop for _ in range(3)]
    assert (stops, game.view.shaft.depth) == (["noticed", "noticed", "limit"], 2500)


def test_a_sieve_is_walked_on_and_never_passed():
    game = start("room hall 2x2\n  sieve", has="tracker, pads")
    assert game.refusal("open sieve") == "not_openable"
    assert game.refusal("climb down the sieve") == "impassable"
    assert game.refusal("throw pads into sieve") == "impassable"
    assert game.notices("track sieve") == ["no_picture"]
    assert "stepped_in" in game.deeds("step into the sieve")


def test_power_forces_no_window_lock_or_lid():
    game = start(
        """
        room hall 2x2
          jar
            vegetables
        room yard 2x2 right of hall
        room vault 2x2 below hall
        window hall yard
        door hall vault locked
        """,
        power=1000 * QUANT,
    )
    assert game.refusal("break the window") == "unbreakable"
    assert game.one(ev.Refused, "force the door").why == "locked"
    assert game.one(ev.Refused, "open the jar").why == "rusted_lid"
    assert game.refusal("eat the vegetables") == "rusted_lid"
    assert "rusty-lid" in game.look_at("jar").details
    assert game.one(ev.Glimpsed, "look through the window").view.place == "yard"


def test_a_plan_may_let_a_window_break():
    game = start("room hall 2x2\nroom yard 2x2 right of hall\nwindow hall yard breakable")
    assert game.refusal("enter the window") == "impassable"
    game.type("break the window", "enter the window")
    assert game.place == "yard"


def test_a_walk_goes_round_the_corner_of_a_room():
    game = start("room ell 0,0 20,0 20,2 2,2 2,20 0,20\n  stool at=19,1\n  skull at=1,19")
    assert game.seconds("touch stool") == 19 + 2
    assert not game.seen("skull")
    assert game.seconds("touch skull") == 34 + 2


def test_travel_takes_known_ways_in_real_time():
    game = start(CROSS, guided=True)
    game.type("door 1", "door 1", "name this room larder", "back", "door 2")
    assert game.place == "west"
    assert game.seconds("go to larder") >= 8
    assert game.place == "east"


def test_a_one_way_door_does_not_open_from_behind():
    game = start("room a 4x4\nroom b 4x4 right of a\nroom out 2x2 below b exit\ndoor a b one-way")
    assert game.one(ev.Refused, "door 1", "back").why == "locked"
    assert (game.place, game.observation.trapped) == ("b", False)


def test_going_on_keeps_to_the_wall_that_was_chosen():
    game = start(PACKED)
    game.type("door 1", "follow the right wall for 2 m")
    assert (game.seconds("go 2 m"), game.point) == (8, (6, 0))


def test_ways_in_the_open_are_numbered_without_gaps():
    game = start("""
        open plain 300x20
        room far 4x4 right of plain
        room near 4x4 above plain shift=-140
    """)
    assert [(way.id, way.number) for way in game.view.ways] == [("plain-near", 1)]


def test_travel_leads_out_of_a_pool_and_on():
    game = start(
        "room a 4x4\n  name: the lobby\nroom b 4x4 right of a\n  pool depth=9", guided=True
    )
    game.type("door 1", "dive", "go to the lobby")
    assert game.place == "a"


def test_in_the_open_a_move_is_50_metres_unless_a_distance_is_named():
    game = start(PLAIN)
    assert (game.seconds("go"), game.seconds("go 160 m")) == (50, 160)


def test_a_bare_go_never_chooses_among_doors():
    game = start(CROSS)
    game.type("door 1")
    assert game.master.do(commands.Go())[0].why == "which"


def test_a_fork_names_the_other_places_that_have_been_walked():
    game = start("""
        passage main from 0,0 right 10
          name: Throat
        passage a from main up 5
          name: Elbow
        passage b from main down 5
          name: Shin
    """)
    game.type("go", "left", "back")
    assert game.view.name.of("en") == "Elbow"
    assert sorted(way.leads_to.of("en") for way in game.view.ways) == ["", "", "Throat"]


@pytest.mark.parametrize(("effect", "place"), [("set x", "a"), ("wound", "b")])
def test_only_danger_stops_a_journey(effect, place):
    plan = f"""
        room a 4x4
          name: the lobby
        room b 4x4 right of a
          on enter
            text: A draught.
            do: {effect}
        room c 4x4 right of b
    """
    game = start(plan, guided=True)
    game.type("door 1", "door 1", "go to the lobby")
    assert game.place == place
