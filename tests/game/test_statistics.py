from datetime import datetime, timedelta

import pytest

from fossoyeur.game.challenges.daily import daily_plan
from fossoyeur.game.coach.hints import par_for
from fossoyeur.game.intents import AskHint, Resume, Wait
from fossoyeur.game.starting import daily_session
from fossoyeur.game.state import Mode
from fossoyeur.game.statistics import gather_statistics
from fossoyeur.rules.turns import Result

from examples import press, profile, session
from lines import line_for

NOW = datetime(2027, 3, 1)
TODAY = NOW.date()


def win(game):
    press(game, *line_for(game, Result.SOLVED))
    return game


def lose(game):
    game.send(Wait(10**9))


def daily(days_ago):
    game = daily_session(profile(), TODAY - timedelta(days=days_ago))
    game.send(Resume())
    return game


def gathered():
    return gather_statistics(profile(lambda: NOW))


def test_wins_and_streaks_count_all_but_practice():
    for seed, finish in enumerate((win, win, lose, win), start=2):
        finish(session(seed=seed))
    win(session(Mode.PRACTICE, seed=2))
    lose(session(opponent="hunter"))
    statistics = gathered()
    assert (statistics.played, statistics.won, statistics.streak) == (5, 3, (0, 2))
    assert (statistics.by_opponent["classic"], statistics.by_opponent["hunter"]) == ((3, 4), (0, 1))


def test_giving_up_is_a_loss_once_a_turn_has_been_played():
    untouched, begun = session(), session()
    press(begun, "A1")
    for game in (untouched, begun):
        game.give_up()
    assert gathered()[:2] == (1, 0)


def test_the_chart_sets_turns_against_par_and_marks_help():
    game = session(seed=2)
    game.send(AskHint())
    win(game)
    par = par_for(game.view.par_layouts, "classic")
    assert gathered().bars == [(game.view.status.turn_count, par, True)]


def test_each_day_has_its_own_puzzle_which_resumes():
    assert len({daily_plan(TODAY + timedelta(days=day)) for day in range(30)}) == 30
    press(daily(0), "A1")
    assert (daily(0).view.status.turn_count, daily(1).view.status.turn_count) == (1, 0)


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
    assert gathered().daily_streak == streak


def test_a_damaged_result_is_kept_aside_and_the_rest_still_count(home):
    lose(session())
    (home / "results" / "torn.json").write_text('{"version": 1,\n"finished": "soon"}')
    player = profile()
    assert gather_statistics(player).played == 1
    assert "line 2, finished: must be a date" in str(player.problems[0])
    assert (home / "results" / "torn.json.damaged-1").exists()
