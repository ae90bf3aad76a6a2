import pytest

from fossoyeur import InputError, design
from fossoyeur.designer.analysis.playtests import Spread, first_trap, has_trap_at
from fossoyeur.rules.formats import share_codes

from examples import json_lines

PACK = """pack:
opponent: stalker
turns: 30
own: YVZPMZNGGRGGRYHR
hidden: YVZPMZNGGRGGRYHR

title: Hasty
turns: 2
own: AYZPOCRGOCAGBVJH
hidden: AYZPBVNGMVNRRYJC
"""


def last_view(fossoyeur, code, presses):
    typed = "".join(f'{{"press": "{press}"}}\n' for press in presses)
    return json_lines(fossoyeur("play", code, "--json", typed=typed).out)[-1]


def test_the_fixed_game_is_the_one_that_a_player_of_the_code_meets(fossoyeur):
    easy, hasty = design.parse(PACK).entries
    test = design.simulate(easy, games=2)
    view = last_view(fossoyeur, easy.code, test.fixed_game["presses"])
    assert (view["outcome"], view["turns"]) == ("defused", test.fixed_game["turns"])
    assert test.turns["low"] <= test.turns["median"] <= test.turns["high"]
    lost = design.simulate(hasty, games=2)
    assert (lost.outcomes["out_of_turns"], lost.turns, lost.blind_wins) == (2, None, 0)


def test_a_trap_strikes_a_player_of_the_code_at_its_turn(fossoyeur):
    (bomb,) = design.generate(seed=1, trap=3).entries
    plan, trap = bomb.plan, first_trap(bomb.plan)
    view = last_view(fossoyeur, bomb.code, trap.presses)
    assert (view["turns"], view["strikes"]) == (3, 1)
    assert (has_trap_at(plan, 3), has_trap_at(plan, 4)) == (True, False)


def test_a_spread_leaves_out_a_tenth_at_each_end():
    assert Spread.of(range(1, 21)) == (10.5, 3, 10.5, 18)


def test_simulate_plays_a_files_layouts_against_its_opponent(fossoyeur):
    flags = "-", "--games", 2, "--player", "careful", "--seed", 1
    records = json_lines(fossoyeur("simulate", *flags, "--json", typed=PACK).out)
    assert [(each["hidden"], each["opponent"]) for each in records] == [
        (each.hidden, "stalker") for each in design.parse(PACK) for _ in range(2)
    ]
    told = fossoyeur("simulate", *flags, "--layout", 2, typed=PACK).out
    assert "out of turns 2" in told
    assert "wins this code 0% of the time" in told


def test_rate_takes_an_opponent_and_gives_the_spread(fossoyeur):
    usual, hard = (
        json_lines(fossoyeur("design", "rate", "starter", "--json", *flags).out)[20]
        for flags in ((), ("--opponent", "warden"))
    )
    assert usual["spread"][0] < usual["par"] < hard["par"] < hard["spread"][1]
    assert share_codes.decode(hard["code"]).opponent == "warden"


def test_a_puzzle_is_checked_by_its_proof(fossoyeur):
    layout = design.parse(PACK)[1]
    vague = design.puzzle(layout, "deduce", fog="all", played="C1 C4", ask="you")
    assert not design.check(vague).ok
    with pytest.raises(InputError):
        design.solve(vague)
    plan = design.puzzle(layout, "plan", graves="B2")
    solution = design.solve(plan)
    assert (design.check(plan).ok, design.parse(solution.code)[0].puzzle.limit) == (
        True,
        len(solution.answer),
    )
    text = f"kind: plan\nown: {layout.own}\nhidden: {layout.hidden}\nlimit: 2"
    (line,) = json_lines(fossoyeur("design", "check", "-", "--json", typed=text).out)
    assert (line["ok"], line["problems"][0]["kind"]) == (False, "puzzle")
