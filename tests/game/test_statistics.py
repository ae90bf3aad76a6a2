from datetime import date, timedelta

import pytest

from fossoyeur import Button
from fossoyeur.game.challenges.daily import daily_plan, daily_session
from fossoyeur.game.coach.hints import par_for
from fossoyeur.game.state import Mode
from fossoyeur.game.statistics import gather_statistics
from fossoyeur.rules.turns import Result

from examples import session
from lines import line_for

TODAY = date(2027, 3, 1)


def win(game):
    for press in line_for(game, Result.SOLVED):
        game.press(press)
    return game


def lose(game):
    game.wait(10**9)


def daily(days_ago):
    return daily_session(TODAY - timedelta(days=days_ago))


def test_wins_and_streaks_count_all_but_practice():
    for finish in (win, win, lose, win):
        finish(session(seed=2))
    win(session(Mode.PRACTICE, seed=2))
    lose(session(opponent="hunter"))
    statistics = gather_statistics(TODAY)
    assert (statistics.played, statistics.won, statistics.streak) == (5, 3, (0, 2))
    assert (statistics.by_opponent["classic"], statistics.by_opponent["hunter"]) == ((3, 4), (0, 1))


def test_giving_up_is_a_loss_once_a_turn_has_been_played():
    untouched, begun = session(), session()
    begun.press(Button.parse("A1"))
    for game in (untouched, begun):
        game.give_up()
    assert gather_statistics(TODAY)[:2] == (1, 0)


def test_the_chart_sets_turns_against_par_and_marks_help():
    game = session(seed=2)
    game.count_hint()
    win(game)
    par = par_for(game.solved_layouts(), "classic")
    assert gather_statistics(TODAY).bars == [(game.status.turn_count, par, True)]


def test_each_day_has_its_own_puzzle_which_resumes():
    assert len({daily_plan(TODAY + timedelta(days=day)) for day in range(30)}) == 30
    daily(0).press(Button.parse("A1"))
    assert (daily(0).status.turn_count, daily(1).status.turn_count) == (1, 0)


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ([], (0, 0)),
        ([(2, win), (1, win)], (2, 2)),  # today is still to play
        ([(2, win), (1, win), (0, lose)], (0, 2)),
        ([(2, win), (0, win)], (1, 1)),
        ([(2, win)], (0, 1)),
        ([(0, lose), (0, win)], (0, 0)),  # only the first attempt counts
    ],
)
def test_the_daily_streak(days, streak):
    for days_ago, finish in days:
        finish(daily(days_ago))
    assert gather_statistics(TODAY).daily_streak == streak


def test_a_damaged_result_is_kept_aside_and_the_rest_still_count(home):
    lose(session())
    (home / "results" / "torn.json").write_text('{"version": 1,\n"finished": "soon"}')
    statistics = gather_statistics(TODAY)
    assert statistics.played == 1
    assert "line 2, finished: must be a date" in str(statistics.complaints[0])
    assert (home / "results" / "torn.json.damaged-1").exists()
