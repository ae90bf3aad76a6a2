"""Scores, replays, medals and past games."""

import re
import shutil
from datetime import date, datetime

import pytest

from fossoyeur.game import history
from fossoyeur.game.coach.hints import hint_for
from fossoyeur.game.coach.scores import Medal
from fossoyeur.game.intents import AskHint
from fossoyeur.game.saves.results import read_result, read_results
from fossoyeur.game.scorecards import scorecard_of
from fossoyeur.game.starting import daily_session
from fossoyeur.game.state import Mode
from fossoyeur.game.statistics import daily_streak, gather_statistics
from fossoyeur.rules.turns import Result

from examples import press, profile, session
from lines import line_for


def won(game):
    press(game, *line_for(game, Result.SOLVED))
    return game


def is_replay(game):
    return read_result(game.profile, game.result_name).is_replay


def left_after_a_press(game):
    press(game, "A1")


@pytest.mark.parametrize(
    "meet",
    [
        lambda: won(session()),
        lambda: won(session(seconds=60, opponent="hunter")),
        lambda: left_after_a_press(session(modules=2)),
        lambda: session(Mode.PRACTICE).save(),
        lambda: session(Mode.PRACTICE).give_up(),
    ],
)
def test_mazes_met_in_any_way_make_a_replay(meet):
    meet()
    streak = gather_statistics(profile()).streak
    assert is_replay(won(session()))
    assert gather_statistics(profile()).streak == streak


def test_a_bomb_that_was_only_opened_or_is_another_makes_no_replay():
    session().save()
    session().give_up()
    won(session(seed=2))
    assert not is_replay(won(session()))


def test_a_lost_replay_breaks_no_streak():
    again = won(session(strike_limit=1)).again()
    press(again, *line_for(again, Result.STRIKE))
    assert gather_statistics(profile()).streak.current == 1


def test_a_restart_gives_the_game_up_and_is_a_replay():
    game = session()
    press(game, "A1")
    won(game.restart())
    results = read_results(profile())
    assert [(each.won, each.is_replay) for each in results] == [(False, False), (True, True)]
    assert profile().save_names() == []


def test_the_daily_has_its_date_its_streak_and_a_result_that_spoils_nothing():
    for day in (1, 2):
        player = profile(lambda day=day: datetime(2027, 3, day, 12))
        game = won(daily_session(player, player.today))
    card = scorecard_of(game)
    assert " · ".join(card.remarks).endswith("2027-03-02 · 2 days in a row")
    assert f"{card.whole.accuracy}%" in card.shareable
    assert len(re.findall("[🟩🟨🟧🟥]", card.shareable)) == game.view.status.turn_count
    assert not re.search(r"[A-D][1-4]|\w{5}-\w{5}", card.shareable)
    assert scorecard_of(won(game.again())).shareable == ""
    assert daily_streak(read_results(player), date(2027, 3, 1)) == (2, 2), "where it is yesterday"


@pytest.mark.parametrize(("asks", "medal"), [(False, Medal.GOLD), (True, None)])
def test_the_solvers_presses_earn_gold_unless_the_coach_was_asked(asks, medal):
    game = session()
    if asks:
        game.send(AskHint())
    while not game.view.truth:
        press(game, hint_for(game.view.known, "classic").press)
    assert scorecard_of(game).medal is medal


def test_released_games_open_their_reviews_and_get_scores(samples, home):
    shutil.copytree(samples / "b52a338" / "home", home)
    player = profile()
    newest, recordless = (read_result(player, name) for name in history.result_names(player))
    rounds = history.rounds_of(player, newest)
    assert sum(len(each.round_.turns) for each in rounds) == newest.turn_count > 0
    scored = history.with_score(player, newest)
    assert read_result(player, newest.name).accuracy == scored.accuracy is not None
    assert read_result(player, newest.name)._replace(accuracy=None, luck=0) == newest
    assert history.with_score(player, recordless) == recordless
