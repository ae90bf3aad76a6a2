from itertools import permutations

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.rules.buttons import BUTTONS, DIGS, SLIDES, Button
from fossoyeur.rules.classic import PeekingView, classic_odds, peek
from fossoyeur.rules.formats.maze_numbers import numbered_maze
from fossoyeur.rules.grid import CELL_NAMES, CELLS, PLAYER_START
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.rounds import PlayerView, Round
from fossoyeur.rules.turns import DigRule, Observation, Result, play_turn
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.own_grid import own_moves
from fossoyeur.solver.player import belief_of
from fossoyeur.solver.worlds import HistoryCache

OWN = numbered_maze(1234)


def seen(press, flash=None, white=None, result=Result.OPEN):
    dug = CELL_NAMES.index(white) if white else None
    return Observation(Button.parse(press), dug, flash and Button.parse(flash), result)


@pytest.mark.parametrize("rule", DigRule)
def test_the_truth_is_never_ruled_out_and_the_own_grid_is_tracked(play, rule):
    threats = 0
    for seed in range(25):
        round_ = play(seed, turns=80, rule=rule)
        layout, belief = round_.layout, Belief.start(round_.layout.own, dig_rule=rule)
        for count, turn in enumerate(round_.turns):
            at = round_.positions_after(count)
            assert (belief.you, belief.pawn) == at[:2]
            assert belief.grid.remembered == peek(round_.first(count)).remembered
            digs = (play_turn(layout, at, DIGS[3], reply, rule) for reply in DIGS)
            assert belief.threatened == any(dig.result is Result.STRIKE for dig in digs)
            threats += belief.threatened
            belief = belief.after(turn.observation)
            place = belief.worlds.trees.searchsorted(maze_table().tree_of(layout.hidden))
            assert (belief.worlds.you[place], belief.worlds.pawn[place]) == turn.after[2:]
        assert belief.allows(layout.hidden)
        assert belief.result is round_.result
    assert threats > 0


def test_it_keeps_exactly_the_mazes_that_would_have_shown_the_same(play):
    presses = iter(["B1", "C2", "D2", "A3", "D1", "B2", "D4"])
    round_ = play(3, lambda view, chance: Button.parse(next(presses)), turns=7)
    view = round_.player_view
    belief = belief_of(view)

    def would_show_the_same(hidden):
        other = Round(Layout(view.own, hidden))
        for turn in round_.turns:
            other = other.play(turn.press, turn.reply)
            if other.turns[-1].observation != turn.observation:
                return False
        return True

    mazes = [maze_table().maze_of(tree) for tree in range(0, 100_352, 97)]
    fitting = [would_show_the_same(maze) for maze in mazes]
    assert [belief.allows(maze) for maze in mazes] == fitting
    assert 0 < sum(fitting) < len(mazes)


def test_its_model_of_the_own_grid_agrees_with_the_plain_rules():
    grid = Belief.start(OWN).grid
    for first, pawn in permutations(CELLS, 2):
        odds = dict(classic_odds(PeekingView(OWN, pawn, first), digging=False))
        modelled = grid._replace(remembered=first, pawn=pawn).reply_odds
        assert [modelled[reply.direction] for reply in SLIDES] == [odds.get(r, 0) for r in SLIDES]

        before = grid._replace(you=first, pawn=pawn)
        later = [[before.after(press, reply) for reply in SLIDES] for press in SLIDES]
        stops, _, threats = own_moves(OWN, DigRule.MANUAL)
        you = stops[first, pawn]
        pawns = stops[pawn, you]
        threats = threats[you[:, None], pawns]
        assert pawns.tolist() == [[after.pawn for after in row] for row in later]
        assert threats.tolist() == [[after.threatened for after in row] for row in later]


def test_odds_at_the_start_and_after_a_dig():
    start, up = Belief.start(OWN), Button.parse("D1")
    edge = (CELL_NAMES.index("A3"), PLAYER_START)
    assert start.candidates == 100_352
    assert sum(start.wall_odds().values()) == pytest.approx(9)
    assert start.piece_odds()[PLAYER_START] == start.pawn_odds()[CELL_NAMES.index("D1")] == 1
    assert start.dig_odds(up) == pytest.approx(1 - start.wall_odds()[edge])
    assert start.dig_odds(Button.parse("D4")) == start.dig_odds(Button.parse("A1")) == 0
    assert all(start.win_odds(button) == 0 for button in BUTTONS)
    assert start.after(seen("D1", "D2", "A3")).wall_odds()[edge] == 0
    assert start.after(seen("D1", "D2")).wall_odds()[edge] == 1
    assert start.after(seen("A1", "A2")).piece_odds()[edge[0]] == start.dig_odds(up)
    assert start.candidates == 100_352


@pytest.mark.parametrize(
    ("observation", "key"),
    [
        (seen("D1", "D1", "B2"), "errors.belief.impossible"),
        (seen("D4", "D1", "A4"), "errors.belief.impossible"),
        (seen("A1", "A1", "A3"), "errors.belief.impossible"),
        (seen("D1", result=Result.SOLVED), "errors.belief.impossible"),
        (seen("D1", result=Result.STRIKE), "errors.belief.impossible"),
        (seen("A1", "D1"), "errors.turn.wrong_type"),
        (seen("D1"), "errors.turn.no_reply"),
    ],
)
def test_what_cannot_have_happened_is_refused(observation, key):
    with pytest.raises(InputError) as refusal:
        Belief.start(OWN).after(observation)
    assert refusal.value.key == key


def test_an_unseen_flash_fell_on_the_white_square():
    belief = Belief.start(OWN).after(seen("B2", "A1"))
    unseen, told = (belief.after(seen("D2", flash, "D4")) for flash in (None, "D4"))
    assert (unseen.grid, unseen.candidates) == (told.grid, told.candidates)


def test_the_belief_of_a_view_does_not_depend_on_what_was_asked_before(play):
    views = [play(seed, turns=12).player_view for seed in (1, 2)]
    for count in (12, 3, 7, 0, 8):
        for own, observations in views:
            expected = Belief.start(own)
            for observation in observations[:count]:
                expected = expected.after(observation)
            found = belief_of(PlayerView(own, observations[:count]))
            assert (found.grid, found.piece_odds()) == (expected.grid, expected.piece_odds())


def test_following_a_history_costs_one_step_a_turn():
    taken = []
    cache = HistoryCache(str, lambda state, step: taken.append(step) or state + step)
    for count in range(4):
        assert cache.state_after("x", tuple("abc"[:count])) == "x" + "abc"[:count]
    assert cache.state_after("x", tuple("ad")) == "xad"
    assert cache.state_after("y", tuple("a")) == "ya"
    assert taken == list("abcda")
