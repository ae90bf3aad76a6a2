"""A plan's own events, conditions and effects, as a player meets them."""

import pytest

from fossoyeur.adventure.dungeon.master import events as ev

from dungeon_rules import start

STAGE = """
room hall 6x6
  stool at=1,1
    on touch
      {}
  cupboard box locked at=1,2
    with: nothing
  torch spare absent
  bone
  dog rex malice=60 power=9 at=5,5
room den 4x4 right of hall
room yard 4x4 below hall
door gate hall den locked
on timer bell
  text: Ding.
on wait once
  do: start bell 5000, add count 2
"""


def said(game, *lines):
    game.type(*lines)
    return [told.text.of("en") for told in game.all_of(ev.Told)]


@pytest.mark.parametrize(
    ("condition", "lines"),
    [
        ("flag count >= 2", ["wait"]),
        ("has bone", ["take bone"]),
        ("lies bone hall", ["take bone", "drop bone"]),
        ("visited yard", ["door 1", "back"]),
        ("open hall-yard", ["open door 1"]),
        ("night, dark", ["sleep"]),
        ("not clothed or wounded", ["undress"]),
        ("provoked rex, wounded, speed < 3", ["attack dog"]),
    ],
)
def test_a_condition_comes_to_hold(condition, lines):
    plan = STAGE.format(f"if: {condition}\n      text: Yes.\n      else: No.").replace(
        "malice=60", "malice=60" if "rex" in condition else "alive"
    )
    game = start(plan)
    assert said(game, "touch stool") == ["No."]
    game.type(*lines)
    assert said(game, "touch stool") == ["Yes."], game.transcript()


@pytest.mark.parametrize(
    ("effect", "line", "check"),
    [
        ("unlock gate", "door 2", lambda game: game.place == "den"),
        ("lock hall-yard", "door 1", lambda game: game.place == "hall"),
        ("open box", "look", lambda game: game.seen("cupboard")[0].is_open),
        ("reveal spare", "look", lambda game: game.seen("torch")),
        ("give spare, give spare", "look", lambda game: game.owned == ["torch"]),
        ("give spare, take torch", "look", lambda game: game.owned == []),
        (
            "remove rex, remove gate",
            "look",
            lambda game: len(game.view.ways + tuple(game.seen("dog"))) == 1,
        ),
        (
            "teleport den, lives 2",
            "look",
            lambda game: (game.place, game.status.lives) == ("den", 3),
        ),
        ("darken hall", "look", lambda game: game.view.light == "dark"),
        ("light hall", "sleep", lambda game: game.view.light == "general"),
        ("provoke rex", "wait", lambda game: game.status.wounds),
        ("provoke rex, calm rex", "wait", lambda game: not game.status.wounds),
        ("start bell 9", "sleep", lambda game: "Ding." in game.text and game.clock == 11),
        ("start bell 9, stop bell", "sleep", lambda game: "Ding." not in game.text),
        ("undress", "look", lambda game: not game.status.clothed),
        ("kill 1", "look", lambda game: game.status.deaths == 1),
        ("power 1, kill 1", "look", lambda game: game.status.wounds and not game.status.deaths),
    ],
)
def test_an_effect_shows(effect, line, check):
    game = start(STAGE.format(f"do: {effect}"))
    game.type("touch stool", line)
    assert check(game), game.transcript()


def test_only_the_first_event_that_holds_happens_and_once_means_once():
    game = start("""
        room hall 4x4
          stool
            on touch once
              text: First.
            on touch
              text: Later.
    """)
    assert said(game, "touch stool", "touch stool", "touch stool") == ["First.", "Later.", "Later."]


def test_an_event_may_replace_a_deed_or_give_one_meaning():
    game = start("""
        room hall 4x4
          torch
            on take instead
              text: It bites.
          pipe
            on move
              text: It turns.
        room den 4x4 right of hall
          on enter instead
            if: clothed
            text: Not in those.
    """)
    assert (said(game, "take torch"), game.owned) == (["It bites."], [])
    assert (said(game, "pull pipe"), game.all_of(ev.Refused)) == (["It turns."], [])
    assert (said(game, "door 1"), game.place) == (["Not in those."], "hall")
    game.type("undress", "door 1")
    assert game.place == "den"


@pytest.mark.parametrize(
    ("language", "line", "opens"),
    [
        ("en", "say Parsley!", True),
        ("en", "say the word is parsley", True),
        ("en", "say parsnip", False),
        ("en", "say sage mint dill thyme parsley basil", False),
        ("fr", "dire persil", True),
        ("ru", "сказать петрушку", True),
    ],
)
def test_a_password(language, line, opens):
    plan = """
        room hall 4x4
        room den 4x4 right of hall
        door gate hall den locked
          on say
            words: parsley
            words.fr: du persil
            words.ru: петрушка
            do: unlock gate
            text: Click.
          on say
            text: No.
    """
    assert said(start(plan, language=language), line) == ["Click." if opens else "No."]


def test_what_is_hidden_is_found_by_searching_or_moving():
    game = start("""
        room hall 4x4
          carpet
            torch hidden
          pads hidden
        room den 4x4 right of hall
        door hall den hidden
    """)
    assert (game.seen(), game.view.ways) == (["carpet"], ())
    assert [each.id for each in game.one(ev.Found, "search").things] == ["hall.pads", "hall-den"]
    assert game.one(ev.Found, "move carpet").things[0].look.kind == "torch"


def test_events_that_send_the_player_to_and_fro_for_ever_are_cut_short():
    game = start("""
        room hall 4x4
        room a 4x4 right of hall
          on enter
            do: teleport b
        room b 4x4 right of a
          on enter
            do: teleport a
    """)
    assert "teleported" in game.notices("door 1")
    assert game.master.broken_invariants() == []


def test_danger_cuts_a_meal_short():
    game = start("room hall 4x4 flat radiation\n  clue: It hums.\n  skeleton kind")
    assert (game.seconds("dine"), game.status.meal_points) == (60, ())
