"""What the manual tells the expert must be so. The solver is the judge."""

import pytest

from fossoyeur.manual.method import MethodPlayer, Sketch
from fossoyeur.manual.worked_example import example_round, lessons
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import classic_odds, peek
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import EDGES, NEIGHBOURS, SIDE
from fossoyeur.rules.matches import play_match
from fossoyeur.rules.rounds import PlayerView
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.opponents import LEVELS
from fossoyeur.solver.player import belief_of
from fossoyeur.solver.simulation import Simulation

from examples import COMB, cell


@pytest.fixture(scope="module")
def games():
    return [Simulation(8, "solver", "classic", 200).play(game) for game in range(10)]


def test_the_example_is_a_blocked_game_won_by_the_method_against_classic():
    round_, player = example_round(), MethodPlayer()
    assert round_.result == "solved"
    for index, turn in enumerate(round_.turns):
        before = round_.first(index)
        assert turn.press == player(before.player_view)
        assert turn.reply in (None, *dict(classic_odds(peek(before), turn.press.digs)))
    taught = {lesson for _, lesson, _ in lessons(round_)}
    assert taught >= {"wall", "doubt", "pawn", "wait", "retry", "threat"}


@pytest.mark.parametrize("opponent", ["classic", "hunter"])
def test_the_method_pencils_nothing_false_and_never_takes_a_strike(opponent):
    results = []
    for game in range(12):
        layout, player = deal_layout(Chance(game)), MethodPlayer()
        round_, sketch = play_match(layout, player, opponent_named(opponent), "", 100), Sketch()
        for turn in round_.turns[:-1]:
            sketch = sketch.after(turn.observation)
            assert sketch.you in (None, turn.after.you_hidden)
            assert turn.after.pawn_hidden in sketch.dots
            assert sketch.passages <= layout.hidden.passages
            assert sketch.walls.isdisjoint(layout.hidden.passages)
        results.append(round_.result)
    assert "strike" not in results
    assert results.count("solved") >= 8


def test_the_opponents_draw_lots_as_often_as_their_page_says():
    lots = {name: (each.idle_slides, each.idle_digs) for name, each in LEVELS.items()}
    assert lots == {
        "wanderer": (100, 100),
        "stalker": (50, 50),
        "hunter": (25, 0),
        "warden": (30, 0),
    }


def test_a_green_dig_places_the_piece_and_the_danger_is_as_described(games):
    for game in games:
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
