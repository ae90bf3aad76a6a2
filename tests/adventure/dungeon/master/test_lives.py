"""The start, the Exit, lives, wounds and entrapment."""

import pytest

from fossoyeur.adventure.dungeon.master import events as ev

from dungeon_rules import fix_secret_numbers, start

DEADLY = "room hall 6x6\n  mushroom poison at=1,1\n"


def test_the_starting_state():
    game = start("room hall 6x6\nroom den 4x4 right of hall")
    assert "Lives: 1" in game.answer("status")
    status = game.status
    assert (status.lives, status.power, status.breath, status.clock) == (1, 1, 180, 0)
    assert (status.running, status.swimming) == (3, 0.5)
    assert (status.is_day, game.owned, game.point) == (True, [], (0.5, 0.5))
    assert "─" not in game.answer("map") and "0.5" not in game.answer("look")


def test_after_the_last_life_the_game_starts_over_with_the_notebook():
    game = start(DEADLY + "  torch\n  vial power=4999999")
    game.type("take torch", "drink vial", "note beware of mushrooms")
    assert (game.status.power, len(game.status.ledger)) == (5 * 10**6, 2)
    assert "started_over" in game.notices("eat mushroom")
    status = game.status
    assert (status.lives, status.power, status.ledger, status.clock) == (1, 1, (), 0)
    assert (game.owned, game.point, len(game.seen("torch"))) == ([], (0.5, 0.5), 1)
    assert "beware of mushrooms" in game.answer("notes")


EXIT = """
    room hall 6x6
      torch
      game odds=2
        pads
      stool
        on touch
          do: wound
    room out 2x2 right of hall exit
"""


def test_the_exit_rewards_once_and_resets_the_games(monkeypatch):
    fix_secret_numbers(monkeypatch, 2)
    game = start(EXIT, lives=2)
    game.type("take torch", "touch stool", "play", "guess 1")
    assert game.refusal("play") == "already_played"
    assert game.one(ev.Won, "door 1").first
    status = game.status
    assert (status.victories, status.lives, status.wounds, status.self_reducer) == (1, 5, (), True)
    assert (game.point, game.owned, game.seen("torch")) == ((0.5, 0.5), ["torch"], [])
    assert game.one(ev.Offered, "play").offer.odds == 2
    assert (game.one(ev.Won, "door 1").first, game.status.lives) == (False, 5)


def test_a_plan_may_give_another_reward():
    game = start("reward: power 1e9\nroom hall 4x4\nroom out 2x2 right of hall exit")
    game.type("door 1")
    assert (game.status.power, game.status.lives, game.status.self_reducer) == (10**9 + 1, 1, False)


def test_giving_up_costs_a_life_and_no_time():
    game = start("room hall 6x6\n  pit depth=8", has="torch", lives=2)
    assert game.refusal("give up") == "not_trapped"
    assert game.fate("jump into the pit", "yes") == "unharmed"
    assert game.notices() == ["trapped"]
    assert game.seconds("give up") == 0
    assert (game.place, game.status.lives, game.owned) == ("hall", 1, [])
    assert next(way.distance for way in game.view.ways) == 0


@pytest.mark.parametrize(
    "rescue",
    ["pads", "stone\n      on touch\n        do: teleport hall"],
)
def test_nobody_is_trapped_with_a_way_out_at_hand(rescue):
    game = start(f"room hall 6x6\n  pit depth=8\n    {rescue}")
    game.type("jump into the pit", "yes")
    assert game.refusal("give up") == "not_trapped"


def test_losing_the_only_key_is_announced():
    game = start(
        """
        room hall 4x4
        room cell 6x6 right of hall
          pit depth=bottomless
          bar key valuable
        room out 2x2 right of cell exit
        door hall cell one-way
        door gate cell out locked
          on use key
            do: unlock gate
        """
    )
    assert game.notices("door 1", "take bar") == []
    assert game.notices("throw bar into the pit") == ["trapped"]


def test_death_takes_valuables_and_wounds_and_leaves_attributes():
    game = start(
        DEADLY + "  reducer\n  torch\n  pads", lives=3, power=7 * 10**9, gains="speed 1, wound"
    )
    game.type("take reducer", "take torch", "store torch", "take pads", "store pads")
    assert len(game.one(ev.Revived, "eat mushroom").lost) == 3
    status = game.status
    assert (status.lives, status.power, status.running, status.wounds) == (2, 7 * 10**9, 4, ())
    assert (game.owned, game.seen("reducer", "torch", "pads")) == ([], [])


def test_a_self_reducer_keeps_everything():
    kit = "reducer, torch, pads, tracker, canister"
    game = start(DEADLY, has=kit, lives=2, gains="self-reducer")
    assert game.fate("eat mushroom") == "death"
    assert (game.status.lives, len(game.owned), game.status.self_reducer) == (1, 5, True)


BEHIND_THE_WALL = """
    room hall 30x6 stand=17,3 stand=8,3
      trap reach=4 at=20,3
        name: snare
        on contact
          text: Snap.
    room next 10x6 below hall shift=6 stand=0.5,2 sealed
      monster guard at=9,5
    passage round from hall.bottom@1 down 5 to next.left@5
    start hall at=1,3 facing=right
"""


def test_revival_is_at_the_nearest_point_safe_from_the_killer():
    game = start(BEHIND_THE_WALL, lives=2)
    assert game.fate("go 25 m") == "death"
    assert (game.place, game.point, game.status.lives) == ("next", (16.5, 8), 1)
    assert "alerted" not in game.deeds()
    assert game.seconds("wait 5 seconds") == 5 and game.deeds() == ["alerted"]


def test_the_boundary_variant_revives_at_the_last_point_passed():
    game = start(BEHIND_THE_WALL, lives=2, respawn="boundary")
    assert (game.fate("go 25 m"), game.point) == ("death", (8, 3))


def test_a_wound_halves_top_speeds_for_ten_days():
    game = start("room hall 4x4\n  stool at=1,1\n    on touch\n      do: wound")
    game.wait_until(498)
    assert game.fate("touch stool") == "wound"
    game.wait_until(36499)
    assert (game.status.running, game.status.swimming) == (1.5, 0.25)
    game.wait_until(36500)
    assert (game.notices(), game.status.running) == (["healed"], 3)


@pytest.mark.parametrize(
    ("wounds", "running", "swimming", "sight"),
    [
        ("wound leg", 1.5, 0.5, 1),
        ("wound arm", 3, 0.25, 1),
        ("wound eyes", 3, 0.5, 0),
        ("wound, wound leg, wound arm", 1.5, 0.25, 1),
    ],
)
def test_partial_wounds(wounds, running, swimming, sight):
    game = start("room hall 8x8\n  stool", gains=wounds)
    game.type("look")
    assert (game.status.running, game.status.swimming, len(game.seen())) == (
        running,
        swimming,
        sight,
    )
