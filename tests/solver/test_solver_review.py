from dataclasses import replace

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.rules.buttons import DIGS, SLIDES
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import Result
from fossoyeur.solver import tables
from fossoyeur.solver.advice import Reason
from fossoyeur.solver.belief import Belief
from fossoyeur.solver.mazes import maze_table
from fossoyeur.solver.opponents import LEVELS, answer_of
from fossoyeur.solver.par import par
from fossoyeur.solver.player import belief_of, solver_player
from fossoyeur.solver.review import Lapse, Verdict, judge, judgements, review

pytestmark = pytest.mark.usefixtures("warm")

LAYOUT = deal_layout(Chance("review"))
IMPERFECT = replace(LAYOUT, hidden=Maze(frozenset()))


def test_the_solvers_own_presses_are_best(play):
    for seed in range(5):
        round_ = play(seed, solver_player("warden"), answer_of("warden"))
        verdicts = [(judged.verdict, judged.turns_lost) for judged in review(round_, "warden")]
        assert verdicts == [(Verdict.BEST, 0)] * len(round_.turns)


def test_random_play_earns_every_verdict_and_a_strike_is_a_blunder(play):
    rounds = [play(seed, answer=answer_of("hunter"), turns=60) for seed in range(10)]
    reviews = [review(round_, "hunter") for round_ in rounds]
    assert {judged.verdict for one in reviews for judged in one} == set(Verdict)
    struck = [one[-1] for one, r in zip(reviews, rounds, strict=True) if r.result is Result.STRIKE]
    assert {(last.verdict, last.lapse) for last in struck} == {
        (Verdict.BLUNDER, Lapse.RISKED_STRIKE)
    }


def test_passing_up_a_sure_win_is_a_blunder(play):
    rounds = (play(seed, solver_player("classic")) for seed in range(50))
    round_ = next(r for r in rounds if review(r)[-1].advice.reason is Reason.SURE_WIN)
    judged = judge(belief_of(round_.first(len(round_.turns) - 1).player_view), SLIDES[0])
    assert (judged.verdict, judged.lapse) == (Verdict.BLUNDER, Lapse.MISSED_WIN)
    assert judged.turns_lost >= 1


def test_digging_the_border_wastes_one_turn():
    judged = judge(Belief.start(LAYOUT.own), DIGS[3])
    assert (judged.verdict, judged.turns_lost) == (Verdict.INACCURACY, 1)


def test_a_review_has_no_hindsight(play):
    round_ = play(4, turns=12)
    hidden = maze_table().maze_of(belief_of(round_.player_view).worlds.trees[0])
    other = Round(Layout(round_.layout.own, hidden))
    for turn in round_.turns:
        other = other.play(turn.press, turn.reply)
    assert review(other) == review(round_)
    assert review(round_.first(5)) == review(round_)[:5]


@pytest.mark.parametrize(
    "call",
    [
        lambda: judgements(Round(IMPERFECT)),
        lambda: review(Round(IMPERFECT)),
        lambda: par(IMPERFECT),
    ],
)
def test_an_imperfect_hidden_maze_is_refused(call):
    with pytest.raises(InputError) as refusal:
        call()
    assert refusal.value.key == "errors.maze.imperfect"


def test_par_tells_short_rounds_from_long_ones(play):
    rounds = [play(seed, solver_player("classic")) for seed in range(45)]
    turns = [len(round_.turns) for round_ in sorted(rounds, key=lambda r: par(r.layout))]
    assert 1.5 * sum(turns[:15]) < sum(turns[-15:])
    assert sum(par(round_.layout) for round_ in rounds) == pytest.approx(sum(turns), rel=0.2)


def test_every_opponent_has_a_par_that_needs_no_value_table(monkeypatch):
    monkeypatch.setattr(tables.ValueTable, "rows", None)
    for seed in range(20):
        layout = deal_layout(Chance("par", seed))
        assert all(par(layout, level) > 3 for level in LEVELS)
        assert par(layout, "warden") > par(layout)
