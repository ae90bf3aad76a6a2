import subprocess
import sys

from fossoyeur.rules.buttons import DIGS
from fossoyeur.rules.turns import Result, is_threat
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import BLIND_CYCLES, CarefulPlayer


def digs_under_threat(round_):
    for count, turn in enumerate(round_.turns):
        at = round_.positions_after(count)
        if turn.press.digs and is_threat(round_.layout.own, at.you, at.pawn):
            yield turn


def test_the_careful_player_mostly_wins_and_can_be_used_again(play):
    player = CarefulPlayer()
    rounds = [play(seed, player) for seed in range(30)]
    assert sum(round_.result is Result.SOLVED for round_ in rounds) >= 26
    assert rounds[-1] == play(29, CarefulPlayer())


def test_only_the_player_that_ignores_the_own_grid_digs_under_threat(play):
    def risks(player):
        rounds = (play(seed, player, opponent_named("hunter"), 60) for seed in range(10))
        return [turn for round_ in rounds for turn in digs_under_threat(round_)]

    assert not risks(CarefulPlayer())
    assert risks(CarefulPlayer(ignores_own_grid=True))


def test_a_blind_cycle_repeats_its_steps_and_sometimes_wins(play):
    rounds = [play(seed, BLIND_CYCLES["back_off"], turns=90) for seed in range(40)]
    assert {turn.press for round_ in rounds for turn in round_.turns[3::5]} == {DIGS[0]}
    assert len({round_.turns[0].press for round_ in rounds}) == 6
    assert 5 <= sum(round_.result is Result.SOLVED for round_ in rounds) <= 20


def test_they_need_no_numpy():
    code = "import sys, fossoyeur.solver.baselines; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
