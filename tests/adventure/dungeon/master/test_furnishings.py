"""The defaults that turn a terse plan into full descriptions."""

import pytest

from fossoyeur.adventure.dungeon.master import events as ev

from dungeon_rules import STANDARD_THINGS, start


def found_by(game, line):
    return [thing.look.kind for thing in game.one(ev.Found, line).things]


def test_a_list_replaces_contents_but_adds_to_a_filling():
    game = start("room hall 4x4\n  cupboard at=1,1\n    with: shells")
    assert (found_by(game, "search cupboard"), game.clock) == (["shells"], 30)
    game = start("room store 4x4 packed\n  with: shells")
    assert (found_by(game, "search"), game.clock) == (
        ["papers", "rags", "furniture-bits", "shells"],
        30,
    )
    assert game.seen("shells")[0].in_filling


def test_a_filling_bears_all_that_is_not_heavy():
    game = start("room store 4x4 packed\n  skull at=1,1\n  bar heavy at=1,0.5")
    assert game.one(ev.Examined, "examine skull").thing.in_filling
    assert not game.one(ev.Examined, "examine bar").thing.in_filling


@pytest.mark.parametrize(
    ("room", "container", "holds", "lacks"),
    [
        ("", "cupboard", "rags", "syringes"),
        ("", "table", "papers", "crockery"),
        ("surgery", "cabinet", "syringes", "rags"),
        ("flat\n  stove", "cupboard", "crockery", "bones"),
        ("surgery packed", "", "droppers", "bones"),
        ("surgery", "fridge", "doubtful-meat", "eggs"),
        ("", "stove", "baking-trays", "rags"),
    ],
)
def test_default_contents_depend_on_the_place(room, container, holds, lacks):
    game = start(f"room hall 4x4 {room}\n  {container}")
    kinds = found_by(game, f"search {container}")
    assert holds in kinds and lacks not in kinds


def test_fridges_and_taps():
    game = start("room hall 4x4\n  fridge\n  sink")
    examined = game.one(ev.Examined, "examine fridge")
    assert (examined.feeling, examined.thing.look.details) == ("cold", ("no-freezer",))
    assert found_by(game, "open fridge") == ["spoiled-food", "pots"]
    assert game.refusal("eat food") == "spoiled"
    assert (game.deeds("drink from the sink"), game.all_of(ev.Wounded)) == (["drank_water"], [])
    assert {thing.temperature for thing in game.plan.things.values() if not thing.junk} == {0, 20}
    game = start("room kitchen 4x4 flat\n  fridge")
    assert game.look_at("fridge").details == ("freezer",)
    assert {"meat", "jam", "frozen-food"} <= set(found_by(game, "open fridge"))


def test_medicines_are_refused():
    game = start("room ward 4x4 surgery\n  table")
    assert game.refusal("eat medicines") == "medicine"


@pytest.mark.parametrize(
    ("place", "fabric"),
    [
        ("room hall 20x20", ("limewash", "painted-wood", 3)),
        ("passage p from 0,0 right 9", ("limewash", "stone", 5)),
        ("cave c from 0,0 right 9 width=7", ("rock", "rock", 7)),
        ("tunnel t from 0,0 right 9", ("earth", "earth", 2)),
        ("open plain 90x90", ("", "earth", None)),
        ("room hall 4x4 ablaze", ("limewash", "burning-wood", 3)),
    ],
)
def test_what_places_are_built_of(place, fabric):
    seen = start(place, has="torch").one(ev.Described, "look").view.fabric
    assert (seen.walls, seen.floor, seen.height) == fabric


@pytest.mark.parametrize(
    ("place", "sides"),
    [
        ("room hall", "limewash"),
        ("cavern c", "rock"),
        ("open o", "earth"),
        ("cavern c floor=coal", "coal"),
    ],
)
def test_a_pit_follows_its_surroundings(place, sides):
    game = start(f"{place} 3x3\n  pit depth=4", has="pads, torch")
    assert game.one(ev.Described, "climb down").view.fabric.walls == sides


def test_the_floor_under_a_fire_is_stone():
    assert "stone-beneath" in start("room hall 9x9\n  fire").look_at("fire").details


def test_boulders_in_a_cave_are_broken_rock():
    game = start("cave c from 0,0 right 9 width=7\n  boulders", has="torch")
    assert game.look_at("boulders").details == ("broken-rock",)


@pytest.mark.parametrize(
    ("mark", "qualities"), [(",", ("charred",)), (" and", ("charred",)), (";", ())]
)
def test_a_quality_carries_across_a_comma_and_stops_at_a_semicolon(mark, qualities):
    game = start(f"room hall 4x4\n  with: charred skulls{mark} bones")
    skulls, bones = game.look_at("skulls"), game.look_at("bones")
    assert (skulls.qualities, skulls.details) == (("charred",), ("human",))
    assert (bones.qualities, bones.details) == (qualities, ("mixed-bones",))
    assert (game.seen(), "charred bones" in game.answer("look")) == (
        ["skulls", "bones"],
        bool(qualities),
    )


def test_sizes():
    game = start("""
        room hall 9x9
          ribs scale=10
          worms up-to=1
          stones
          skeleton footprint=2.04
    """)
    ribs = game.look_at("ribs")
    assert (ribs.size, ribs.scale) == ((2.5, 2.5), 10)
    assert [game.look_at(name).size for name in ("worms", "stones", "skeleton")] == [
        (0.1, 1),
        (0.01, 0.2),
        None,
    ]


@pytest.mark.parametrize(
    ("thing", "size"),
    [
        ("skeleton footprint=3.4", (3.4, 3.4)),
        ("skeleton footprint=0.85", (0.85, 0.85)),
        ("skeleton footprint=9 size=1", (1, 1)),
        ("stone dot=fine", (0.01, 0.01)),
        ("stone dot=bold", (0.3, 0.3)),
        ("skeleton up-to=0.1", (0.1, 1.7)),
    ],
)
def test_sizes_read_off_a_drawing(thing, size):
    assert start(f"room hall 9x9\n  {thing}").look_at(thing.split()[0]).size == size


def test_what_is_alive_and_what_stands():
    game = start("""
        room hall 6x6
          web
            spider spinner
          table
            spider husk
          dog
          skeleton alive
    """)
    things = game.one(ev.Described, "look").view.things
    assert [thing.id for thing in things if thing.look.alive] == ["spinner", "hall.skeleton"]
    assert (game.look_at("skeleton").standing, game.look_at("dog").standing) == (True, False)
    assert (game.refusal("talk to dog"), game.one(ev.Replied, "talk to skeleton").manner) == (
        "not_alive",
        "mute",
    )


@pytest.mark.parametrize(("place", "stands"), [("open wood 9x9", True), ("room hall 9x9", False)])
def test_a_mushroom_stands_where_it_grows(place, stands):
    assert start(f"{place}\n  mushroom").look_at("mushroom").standing == stands


def test_layers_and_coverings():
    game = start("room hall 6x6 layer=ice,2 covering=bones\n  table")
    fabric = game.one(ev.Described, "look").view.fabric
    assert (fabric.layer, fabric.layer_depth, fabric.lumpy) == ("ice", 2, True)
    assert (fabric.floor, fabric.height, fabric.covering) == ("painted-wood", 3, "bones")
    assert "The whole floor is covered with bones." in game.text


@pytest.mark.parametrize(("depth", "words"), [("2", "is 2"), ("bottomless", "has no bottom")])
def test_the_floor_tells_the_depth_of_its_layer(depth, words):
    game = start(f"room hall 6x6 layer=ice,{depth}")
    assert f"The layer underfoot {words}" in game.answer("examine floor")


@pytest.mark.parametrize("layer", ["water", "glass"])
def test_liquids_and_naturally_flat_things_are_not_lumpy(layer):
    assert not start(f"room hall 6x6 layer={layer},1").one(ev.Described, "look").view.fabric.lumpy


def test_a_ward_and_what_is_on_its_walls():
    game = start("""
        room ward 6x6 surgery
          bed
            pillow
          horns on-wall
          sink
          pipe on-wall
    """)
    assert game.look_at("couch").details == ("plastic-cover", "bedding-on-cover")
    assert [game.look_at(name).height for name in ("horns", "sink", "pipe")] == [2.4, 0.75, 1.5]


def test_an_ordinary_bed_has_boards():
    bed = start("room hall 6x6\n  bed\n    blanket").look_at("bed")
    assert bed.details == ("side-boards", "bedding-on-mattress")


def test_the_35_standard_objects():
    things = "\n  ".join(["", *STANDARD_THINGS, "cupboard locked", "hatch to=cellar"])
    game = start(
        f"room hall 12x12{things}\n"
        "cave c from hall right 5\ntunnel t from hall left 5\nroom yard 4x4 above hall\n"
        "window hall yard\ndoor hall t locked\nsheet 2\nroom cellar 4x4"
    )
    view = game.one(ev.Described, "look").view
    kinds = [thing.look.kind for thing in view.things if not thing.junk]
    assert kinds == [*STANDARD_THINGS, "cupboard"]
    assert sorted(way.kind for way in view.ways) == ["door", "door", "hatch", "window"]
    game.type("open cupboard 1", "open cupboard 2", "door 1", "back", "door 1")
    assert [refused.why for refused in game.all_of(ev.Refused)].count("locked") >= 2


def test_a_jar_of_anything_else_has_no_lid():
    game = start("room hall 4x4\n  jar\n    shells")
    assert (game.look_at("jar").details, game.deeds("take shells")) == (("no-lid",), ["took"])


def test_animals_dust_and_unusual_objects():
    game = start("""
        room hall 6x6
          animal incomplete
          dust
          stool incomplete
          thing orb volume=0.02
            name: orb
          thing cube volume=0.031
            name: cube
    """)
    assert game.look_at("animal").details == ("mammal", "part-absent")
    assert (game.look_at("stool").details, game.look_at("dust").details) == (
        ("part-cut-off",),
        ("bone-dust",),
    )
    assert (game.look_at("orb").details, game.plan.things["orb"].mass) == (("solid",), 20)
    assert (game.refusal("take cube"), game.deeds("take orb")) == ("too_heavy", ["took"])
