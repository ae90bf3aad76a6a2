import statistics
from collections import Counter

import numpy as np
import pytest

from fossoyeur.rules.buttons import BUTTONS, DIGS, SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import PAWN_START, PLAYER_START
from fossoyeur.rules.turns import Result, dig, slide
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.baselines import CarefulPlayer
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.mirror import mirrored
from fossoyeur.solver.opponents import LEVELS
from fossoyeur.solver.par import par
from fossoyeur.solver.player import belief_of, solver_player
from fossoyeur.solver.replies import blocking_likelihoods
from fossoyeur.solver.values import solve_against_mirror


def test_the_likelihoods_are_the_wardens_real_odds(play):
    warden = opponent_named("warden")
    for seed in range(4):
        round_, press = play(seed, CarefulPlayer(), warden, turns=9), SLIDES[seed]
        belief = belief_of(round_.player_view, "warden")
        worlds = belief.worlds.where(
            belief.worlds.trees == maze_table().tree_of(round_.layout.hidden)
        )
        given = Counter(warden(round_, press, Chance(draw)) for draw in range(400))
        for reply in SLIDES:
            (odds,) = blocking_likelihoods(
                LEVELS["warden"], belief.opponents_worlds, press, reply, worlds.after_press(press)
            )
            assert odds / 1200 == pytest.approx(given[reply] / 400, abs=0.07)


def test_the_wardens_slides_point_to_its_maze_but_rule_none_out(play):
    gains = []
    for seed in range(8):
        round_ = play(seed, CarefulPlayer(), opponent_named("warden"), turns=16)
        reading, plain = (belief_of(round_.player_view, name) for name in ("warden", "hunter"))
        assert np.array_equal(reading.worlds.trees, plain.worlds.trees)
        assert reading.worlds.weights.min() > 0
        is_true = plain.worlds.trees == maze_table().tree_of(round_.layout.hidden)
        gains.append(reading.odds(is_true) / plain.odds(is_true))
    assert statistics.geometric_mean(gains) > 2


@pytest.mark.parametrize("opponent", ["classic", *LEVELS])
def test_the_chance_of_a_strike_is_the_real_one(play, opponent):
    answer, hunter = opponent_named(opponent), opponent_named("hunter")
    rounds = (play(seed, CarefulPlayer(), hunter, turns=14) for seed in range(40))
    round_ = next(r for r in rounds if belief_of(r.player_view, opponent).threatened)
    ends = [round_.play(DIGS[3], answer(round_, DIGS[3], Chance(n))).result for n in range(400)]
    odds = belief_of(round_.player_view, opponent).strike_odds(DIGS[3])
    assert odds == pytest.approx(ends.count(Result.STRIKE) / 400, abs=0.07)


def test_the_mirror_keeps_the_column_and_turns_the_direction_round():
    for press in BUTTONS:
        reply = opponent_named("mirror")(None, press, None)
        assert (reply.steps, reply.direction) == (press.steps, press.direction.opposite)


def shortest_win(maze):
    depths = {(PLAYER_START, PAWN_START): 1}
    queue = list(depths)
    for you, pawn in queue:
        if any(dig(maze, you, pawn, press) == PAWN_START for press in DIGS):
            return depths[you, pawn]
        for press in SLIDES:
            moved = slide(maze, you, pawn, press)
            after = moved, slide(maze, pawn, moved, mirrored(press))
            if after not in depths:
                depths[after] = depths[you, pawn] + 1
                queue.append(after)
    return None


def test_the_table_against_the_mirror_agrees_with_a_plain_search():
    trees = np.arange(11, 100_352, 997)
    found = solve_against_mirror(trees)[:, PLAYER_START, PAWN_START].tolist()
    assert found == [shortest_win(maze_table().maze_of(tree)) for tree in trees]


def test_the_solver_beats_the_mirror(play):
    rounds = [play(seed, solver_player("mirror"), opponent_named("mirror")) for seed in range(15)]
    assert {round_.result for round_ in rounds} == {Result.SOLVED}
    assert sum(len(round_.turns) for round_ in rounds) < 15 * 20
    assert all(par(r.layout, "mirror") > shortest_win(r.layout.hidden) for r in rounds)
