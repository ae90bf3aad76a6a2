import pytest

from fossoyeur.rules.buttons import DIGS
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import DigRule, Result, play_turn
from fossoyeur.solver.advice import Reason, advise
from fossoyeur.solver.answers import opponent_named
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.opponents import LEVELS, answer_of
from fossoyeur.solver.player import belief_of, solver_player

pytestmark = pytest.mark.usefixtures("warm")


def beliefs_of(round_, opponent="classic"):
    belief = Belief.start(round_.layout.own, opponent, round_.dig_rule)
    for turn in round_.turns:
        yield belief
        belief = belief.after(turn.observation)


def test_it_beats_the_classic_opponent_in_few_turns(play):
    rounds = [play(seed, solver_player("classic"), answer_as_classic) for seed in range(60)]
    assert sum(round_.result is Result.SOLVED for round_ in rounds) >= 59
    assert sorted(len(round_.turns) for round_ in rounds)[30] <= 19


@pytest.mark.parametrize("rule", DigRule)
def test_no_reply_to_its_press_could_have_been_a_strike(play, rule):
    threats = 0
    for seed in range(25):
        round_ = play(seed, solver_player("hunter", rule), answer_of("hunter"), rule=rule)
        for count, turn in enumerate(round_.turns):
            at = round_.positions_after(count)
            tried = turn.press if turn.press.digs else DIGS[3]
            ends = {play_turn(round_.layout, at, tried, reply, rule).result for reply in DIGS}
            assert not (turn.press.digs and Result.STRIKE in ends)
            threats += Result.STRIKE in ends
    assert threats > 20


def test_hidden_mazes_that_showed_the_same_get_the_same_advice(play):
    round_ = play(5, solver_player("classic"), turns=8)
    view = round_.player_view
    trees = belief_of(view).worlds.trees
    for tree in (trees[0], trees[-1]):
        other = Round(Layout(view.own, maze_table().maze_of(tree)))
        for turn in round_.turns:
            other = other.play(turn.press, turn.reply)
        assert other.layout != round_.layout
        assert list(map(advise, beliefs_of(other))) == list(map(advise, beliefs_of(round_)))


def test_the_advised_press_has_the_best_score(play):
    for seed, opponent in enumerate(("classic", *LEVELS, "mirror")):
        round_ = play(seed, solver_player(opponent), opponent_named(opponent), turns=40)
        for belief, turn in zip(beliefs_of(round_, opponent), round_.turns, strict=True):
            advice = advise(belief)
            assert advice.press == turn.press
            assert 1 <= advice.turns_left == min(advice.scores)


def test_it_advises_after_any_presses(play):
    for seed in range(4):
        for belief in beliefs_of(play(seed, turns=120)):
            advice = advise(belief)
            assert len(advice.scores) == 16
            assert (advice.reason is Reason.SURE_WIN) == any(belief.win_odds(d) == 1 for d in DIGS)


def test_it_advises_on_an_own_grid_that_is_not_a_perfect_maze():
    assert advise(Belief.start(Maze(frozenset()))).turns_left > 1


def test_its_presses_are_the_same_on_every_platform(play):
    """Only new weights or a change of policy should change this game."""
    round_ = play(0, solver_player("classic"))
    presses = " ".join(turn.press.name for turn in round_.turns)
    assert presses == "C1 C2 D4 D3 A4 D3 A4 A3 C2 A1 A2 D4 B4 B2 A4 A1 B4 A1 B2 D2"
