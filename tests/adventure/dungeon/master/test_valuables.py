"""Valuables, the ledger, meals and games of chance."""

import pytest

from fossoyeur.adventure.dungeon.master import commands
from fossoyeur.adventure.dungeon.master import events as ev
from fossoyeur.adventure.dungeon.plan.checking.checker import check_text

from dungeon_rules import fix_secret_numbers, start


def test_three_valuables_fit_the_hands_and_only_valuables_the_reducer():
    game = start("room hall 4x4\n  power-meter at=1,1", has="reducer, torch, pads, bone")
    assert game.refusal("take meter") == "hands_full"
    assert game.refusal("store bone") == "not_valuable"
    assert game.deeds("store torch", "take meter") == ["stored", "took"]
    held = [thing.look.kind for thing in game.observation.carried]
    assert (held, len(game.observation.stored)) == (["reducer", "pads", "bone", "power-meter"], 1)


def test_a_stored_valuable_works_and_goes_where_its_reducer_goes():
    game = start("cave c from 0,0 right 9", has="reducer, torch")
    game.type("store torch")
    assert (game.view.light, game.refusal("store reducer")) == ("torch", "reducer_in_itself")
    game.type("drop reducer")
    assert (game.view.light, game.owned) == ("dark", [])
    game.type("take reducer")
    assert sorted(game.owned) == ["reducer", "torch"]


TRACKED = """
    room hall 4x4
      hatch to=cellar locked at=3,3
    room near 4x4 at=14,0
    room far 4x4 at=0,24
    room cage 4x4 left of hall
    grille hall cage
    start hall at=1,1 facing=right
    sheet 2
    room cellar 4x4
"""


def test_what_a_radius_tracker_cannot_see():
    game = start(TRACKED, has="tracker")
    assert game.one(ev.Glimpsed, "track 15 m ahead").view.place == "near"
    for line in ("track 25 m right", "track 8 m ahead", "track hatch", "track grille"):
        assert game.notices(line) == ["no_picture"], line
    game = start(TRACKED.replace(" locked", ""), has="tracker")
    assert game.one(ev.Glimpsed, "track hatch").view.place == "cellar"


def test_valuables_endure_but_can_be_lost():
    plan = "room hall 6x6\n  fire strong\n  pit depth=bottomless"
    game = start(plan, has="torch")
    assert game.refusal("break torch") == "unbreakable"
    game.type("put torch in fire", "wait")
    assert game.one(ev.Examined, "examine torch").feeling is None
    game.type("take torch")
    assert game.observation.carried[0].shining
    assert game.one(ev.Sounded, "throw torch into pit").landing == "never"
    assert (game.owned, game.master.state.world.items) == ([], {})


def test_a_thing_thrown_down_a_pit_sounds_it_and_lies_at_the_bottom():
    game = start("room hall 6x6\n  pit depth=20", has="torch, pads")
    sounded = game.one(ev.Sounded, "throw torch into pit")
    assert (sounded.landing, sounded.seconds, sounded.depth) == ("hard", 2, 20)
    game.type("down", "down", "take torch")
    assert game.owned == ["pads", "torch"]


def test_furniture_rights_itself_and_a_vial_stays_in_the_ledger():
    game = start("""
        sheet 3
        room hall 14x9
          chair at=11,7
          cupboard
          vial elixir at=12,7
            label: +1 million power
        room den 4x4 right of hall
    """)
    source = game.plan.source
    game.type("open cupboard", "move chair", "drink vial")
    assert game.seen("chair")[0].moved
    game.type("door 1", "back")
    assert (game.status.power, game.seen()) == (1_000_001, ["chair", "cupboard"])
    assert not game.seen("chair")[0].moved
    assert game.master.state.world.ledger == {"elixir": (3, 12, 7)}
    assert "vial" in game.answer("ledger") and "12" not in game.text
    assert game.plan.source == source and "elixir" in game.plan.things


def test_junk_cannot_mark_a_trail_but_a_valuable_can():
    game = start("room a 4x4\n  bone\n  torch\nroom b 4x4 right of a")
    game.type("take bone", "take torch", "door 1", "back")
    assert (game.seen(), game.owned) == (["bone"], ["bone", "torch"])
    game.type("back", "drop bone", "drop torch", "back", "back")
    assert (game.place, game.seen()) == ("b", ["torch"])


def test_furniture_is_wooden_and_its_soft_parts_are_stuffed():
    sofa = start("room hall 6x6\n  sofa").look_at("sofa")
    assert (sofa.material, sofa.details) == ("wood", ("upholstered",))


def test_only_one_form_of_label_gives_lives():
    labels = ("+2 life", "life + 500", "life endless")
    game = start("room hall 6x6\n" + "".join(f"  vial\n    label: {label}\n" for label in labels))
    assert "+2 life" in game.answer("examine vial 1", "examine vial 2", "examine vial 3")
    assert game.deeds("drink vial 1", "drink vial 1", "drink vial").count("drank") == 3
    assert game.status.lives == 3
    assert [found.code for found in check_text(game.plan.source)].count("obsolete_label") == 2


def test_power_is_exact_at_any_size():
    game = start("room hall 4x4\n  vial power=200quant")
    game.type("drink vial")
    assert game.status.power == 200 * 10**21 + 1


FLAT = """
    room kitchen 6x6 flat
      fridge
      creature ada kind
        name: Ada
        rumour: "One."
        rumour: "Two."
      creature bert neutral serves=fish,speciality
        name: Bert
      doctor
"""


def dine(game, line, times):
    for _ in range(times):
        game.wait_until(-(-game.clock // 1800) * 1800)
        assert game.one(ev.Dined, line).counted


def offers(game, *guesses):
    game.events += [event for number in guesses for event in game.master.do(commands.Guess(number))]
    return [
        (each.offer.effects[0].act, each.offer.effects[0].amount, each.offer.odds)
        for each in game.all_of(ev.Offered)
    ]


def test_meals_are_half_a_day_apart_across_all_hosts():
    game = start(FLAT.replace("neutral", "kind"), nights=False)
    game.wait_until(1000)
    game.type("dine with Bert")
    game.wait_until(2799)
    assert game.refusal("dine with Ada") == "not_hungry"
    game.wait_until(2800)
    assert (game.one(ev.Dined, "dine with Ada").points, game.clock) == (2, 3100)
    assert "One." in game.text


def test_food_from_a_fridge_is_no_meal_and_a_doctor_no_host():
    game = start(FLAT)
    assert game.deeds("open fridge", "eat eggs") == ["opened", "ate"]
    assert (game.status.meal_points, game.refusal("dine with doctor")) == ((), "no_meals")


def test_ten_meals_with_a_kind_host_earn_four_guesses():
    game = start(FLAT, nights=False)
    dine(game, "dine with Ada", 9)
    assert (game.status.meal_points, game.observation.offer) == ((("ordinary", 18),), None)
    dine(game, "dine with Ada", 1)
    assert game.status.meal_points == (("ordinary", 0),)
    assert offers(game, 1, 1, 1, 1) == [
        ("power", 100 * 10**9, 5),
        ("lives", 1, 100),
        ("speed", 1, 100),
        ("restore", None, 15),
    ]
    assert game.observation.offer is None


@pytest.mark.parametrize(
    ("food", "odds", "power"),
    [("fish", [2, 50, 50, 10], 100 * 10**9 + 1), ("speciality", [3, 25, 50, 5], 10**12 + 1)],
)
def test_twenty_meals_with_a_neutral_host(monkeypatch, food, odds, power):
    fix_secret_numbers(monkeypatch, 1, 2, 2, 2)
    game = start(FLAT, nights=False)
    dine(game, f"dine on {food} with Bert", 20)
    assert [offer[2] for offer in offers(game, 1, 1, 1, 1)] == odds
    assert (game.status.power, game.status.lives, game.status.running) == (power, 1, 3)


def test_a_meal_does_nothing_for_the_wounded():
    game = start(FLAT + "      stool\n        on touch\n          do: wound", nights=False)
    dine(game, "dine with Ada", 9)
    game.wait_until(game.clock + 1500)
    assert game.fate("touch stool") == "wound"
    assert game.seconds("dine with Ada") == 300
    assert (game.status.meal_points, game.observation.offer) == ((("ordinary", 18),), None)


def test_a_restoration_puts_everything_back(monkeypatch):
    fix_secret_numbers(monkeypatch, 2, 2, 2, 2, 1)
    game = start(FLAT + "      torch\n      vial power=1e6\n      game odds=2", nights=False)
    game.type("play", "guess 1", "drink vial", "take torch")
    game.master.state.creatures.provoked.clear()
    dine(game, "dine with Ada", 10)
    assert "restoration" in game.notices(*["guess 1"] * 4)
    assert (game.owned, len(game.seen("torch"))) == (["torch"], 1)
    game.type("drink vial")
    assert (game.status.power, game.one(ev.Offered, "play").offer.odds) == (2_000_001, 2)


GAME = """
    room hall 4x4
      game odds=2 door=gate at=1,1
        pads
    room prize 2x2 right of hall
    door gate hall prize
"""


@pytest.mark.parametrize(("guess", "owned", "place"), [(2, ["pads"], "prize"), (1, [], "hall")])
def test_a_game_is_played_once(monkeypatch, guess, owned, place):
    fix_secret_numbers(monkeypatch, 2)
    game = start(GAME)
    assert [prize.kind for prize in game.one(ev.Offered, "play").offer.prizes] == ["pads"]
    assert (game.refusal("guess 3"), game.notices("decline")) == (
        "guess_out_of_range",
        ["declined"],
    )
    assert game.seconds("play", f"guess {guess}") == 0
    assert (game.one(ev.Guessed).number, game.refusal("play")) == (2, "already_played")
    game.type("door 1")
    assert (game.owned, game.place) == (owned, place)


def test_the_odds_are_fair_and_follow_from_the_seed():
    def number(seed, *before):
        return start(GAME, seed=seed).one(ev.Guessed, *before, "guess 1").number

    numbers = [number(seed) for seed in range(60)]
    assert 20 <= numbers.count(1) <= 40
    assert numbers[:10] == [number(seed, "wait", "search") for seed in range(10)]


def test_a_guess_stays_spent_after_an_undo():
    seed = next(s for s in range(9) if not start(GAME, seed=s).one(ev.Guessed, "guess 1").won)
    game = start(GAME, seed=seed, guided=True)
    game.type("wait", "play", "guess 1", "undo", "undo", "undo")
    assert game.clock == 0
    guessed = game.one(ev.Guessed, "play", "guess 2")
    assert (guessed.guess, guessed.stood, guessed.won, game.owned) == (1, True, False, [])
    assert "1 it stays" in game.text


def test_a_gift_comes_once_and_barter_is_the_plans():
    game = start(
        """
        room hall 4x4
          creature ada kind
            name: Ada
            torch
            pads swap absent
            on give bone
              do: give swap
            topic doors
              words: the green door, exit
              text: "It sticks."
        """,
        has="bone",
    )
    assert game.deeds("talk to Ada", "talk to Ada") == ["received"]
    assert "It sticks." in game.answer("ask Ada about green doors")
    assert game.one(ev.Replied, "ask Ada about taxes").occasion == "topic"
    assert game.one(ev.Replied, "give torch to Ada").occasion == "gift"
    assert (game.deeds("give bone to Ada"), game.owned) == (["gave", "received"], ["torch", "pads"])


def test_a_reducer_in_use_takes_what_the_hands_cannot():
    game = start("room hall 4x4\n  canister", has="reducer, torch, pads, tracker")
    assert (game.deeds("take canister"), len(game.observation.stored)) == (["took", "stored"], 2)


def test_an_ordinary_thing_thrown_down_a_pit_is_found_below():
    game = start("room hall 4x4\n  pit depth=5 to=crypt\nsheet 2\nroom crypt 4x4", has="bone, pads")
    game.type("throw bone into pit", "down")
    assert (game.place, game.seen()) == ("crypt", ["bone"])
    game.type("up", "down")
    assert game.seen() == []


def test_a_thing_put_in_scenery_can_be_taken_back():
    game = start("room hall 4x4\n  thing hook scenery\n    name: hook", has="bone")
    assert game.deeds("put bone on hook", "take bone") == ["dropped", "took"]


def test_whoever_is_there_answers_what_is_said():
    assert start("room hall 4x4\n  doctor").one(ev.Replied, "say rhubarb").occasion == "topic"
    assert start("room hall 4x4").notices("say rhubarb") == ["no_answer"]


def test_a_guided_player_is_never_told_to_store():
    game = start("room hall 4x4\n  canister", has="reducer, torch, pads", guided=True)
    assert game.deeds("take canister") == ["took", "stored"]
