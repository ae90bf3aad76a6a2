"""What the manual tells the expert must be so. The solver is the judge."""

from collections import Counter

import pytest

from fossoyeur.manual.worked_example import example_round
from fossoyeur.rules.grid import EDGES, NEIGHBOURS, SIDE
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.player import belief_of
from fossoyeur.solver.review import review
from fossoyeur.solver.simulation import Simulation

from examples import COMB, cell


@pytest.fixture(scope="module")
def games():
    return [Simulation(8, "solver", "classic", 200).play(game) for game in range(40)]


def test_the_example_is_won_by_good_play_and_shows_every_kind_of_turn():
    round_ = example_round()
    assert round_.result == "solved"
    assert {judged.verdict for judged in review(round_)} <= {"best", "good"}
    kinds = {(turn.press.digs, turn.dug is not None) for turn in round_.turns[:-1]}
    assert len(kinds) == 3


def test_the_solver_opens_with_long_slides_and_digs_one_time_in_three(games):
    openings = Counter(f"{game.turns[0].press} {game.turns[1].press}" for game in games)
    assert openings["C1 C2"] >= 0.9 * len(games)
    digs = [turn.press.digs for game in games for turn in game.turns]
    assert sum(digs) / len(digs) == pytest.approx(1 / 3, abs=0.06)


def test_a_green_dig_places_the_piece_and_the_danger_is_as_described(games):
    for game in games[:10]:
        for count, turn in enumerate(game.turns[:-1], start=1):
            belief, at = belief_of(game.first(count).player_view), turn.after
            assert turn.dug is None or belief.piece_odds()[at.you_hidden] == 1
            beside = at.pawn in (cell("A3"), cell("B4"))
            is_open = cell("A4") in game.layout.own.exits[at.pawn]
            assert belief.threatened == (beside and is_open and at.you != cell("A4"))


def test_walls_are_rarer_along_the_border():
    for edge, chance in belief_of(PlayerView(COMB)).wall_odds().items():
        on_border = all(None in NEIGHBOURS[end] for end in edge)
        assert chance == pytest.approx(1 / 3, abs=0.02) if on_border else chance > 0.4


def test_every_post_touches_a_wall():
    masks = maze_table().masks
    for corner in (row * SIDE + column for row in range(3) for column in range(3)):
        block = {corner, corner + 1, corner + SIDE, corner + SIDE + 1}
        around = sum(1 << bit for bit, edge in enumerate(EDGES) if block.issuperset(edge))
        assert around.bit_count() == 4
        assert not (masks & around == around).any()
