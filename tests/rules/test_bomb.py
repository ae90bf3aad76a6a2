import pytest

from fossoyeur import Button
from fossoyeur.rules.bomb import Bomb, Outcome
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.turns import Positions, Result

from examples import plan
from lines import presses_until


def after(result, bomb, module=0):
    for press in presses_until(result, bomb, module):
        bomb = bomb.press(module, press, answer_as_classic)
    return bomb


def test_a_strike_starts_the_module_again_with_new_mazes():
    struck, fresh = after(Result.STRIKE, Bomb.armed(plan())).modules[0]
    assert struck.result is Result.STRIKE
    assert (fresh.turns, fresh.positions) == ((), Positions())
    assert fresh.layout.own != struck.layout.own
    assert fresh.layout.hidden != struck.layout.hidden


def test_each_strike_speeds_the_clock_up_to_double():
    bomb, spent = Bomb.armed(plan(strike_limit=0)), []
    for _ in range(6):
        spent.append(bomb.remaining_ms - bomb.wait(1000).remaining_ms)
        bomb = after(Result.STRIKE, bomb)
    assert spent == [1000, 1250, 1500, 1750, 2000, 2000]
    assert bomb.outcome is Outcome.LIVE


def test_strikes_on_any_module_count_towards_the_limit():
    bomb = after(Result.STRIKE, Bomb.armed(plan(modules=2, strike_limit=2)))
    assert bomb.outcome is Outcome.LIVE
    assert after(Result.STRIKE, bomb, module=1).outcome is Outcome.STRUCK_OUT


def test_every_module_must_be_solved_and_then_the_clock_stops():
    half = after(Result.SOLVED, Bomb.armed(plan(modules=2)), module=1)
    assert half.outcome is Outcome.LIVE
    assert half.press(1, Button.parse("A1"), answer_as_classic) is half
    defused = after(Result.SOLVED, half).wait(10**9)
    assert (defused.outcome, defused.remaining_ms) == (Outcome.DEFUSED, 900_000)


@pytest.mark.parametrize(("waited", "outcome"), [(59_999, "live"), (99_000, "out_of_time")])
def test_the_time_runs_out(waited, outcome):
    bomb = Bomb.armed(plan(seconds=60)).wait(waited)
    assert (bomb.outcome, bomb.played_ms) == (outcome, min(waited, 60_000))


def test_a_bomb_without_a_clock_waits_for_ever():
    bomb = Bomb.armed(plan(seconds=0)).wait(10**10)
    assert (bomb.outcome, bomb.remaining_ms) == (Outcome.LIVE, None)


def test_undo_takes_back_a_strike_and_the_same_press_brings_it_again():
    struck = after(Result.STRIKE, Bomb.armed(plan()))
    undone = struck.undo(0)
    assert (undone.strikes, undone.turn_count) == (0, struck.turn_count - 1)
    assert undone.press(0, struck.modules[0][0].turns[-1].press, answer_as_classic) == struck
