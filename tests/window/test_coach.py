"""Hints, odds, the review, the daily puzzle and watching the solver, through the window."""

import threading
from datetime import date, datetime

import pygame
import pytest

from fossoyeur import InputError, Maze
from fossoyeur.game.challenges.daily import daily_plan
from fossoyeur.game.coach.reviews import PlayedRound
from fossoyeur.game.endings import ending_lead, ending_notes
from fossoyeur.game.scorecards import unscored_card
from fossoyeur.game.state import Mode
from fossoyeur.module.window.app import App
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.turns import DigRule, Result
from fossoyeur.solver.advice import advise
from fossoyeur.solver.player import belief_of

from examples import cell, played, press, session
from lines import line_for


def hinted_press(game):
    game.click("hint", "hint")
    game.think()
    return BUTTONS[game.scene.face.keypad.suggested[0]]


def test_a_hint_lights_up_a_proof_then_names_the_solvers_press_and_lasts_one_turn(window):
    game = window(session(seed=11))
    game.press("D1", "A1")
    best = advise(belief_of(game.view.known)).press
    card, keypad = game.widget("card"), game.scene.face.keypad
    game.keys("h")
    game.think()
    assert (best.name in card.text.headline, keypad.suggested) == (False, [])
    assert game.widget("log").look(0).lit == {1, 2}
    assert cell("A3") in game.widget("proved").look(0)
    game.keys("h")
    game.think()
    assert (best.name in card.text.headline, keypad.suggested) == (True, [best.square])
    game.press(best)
    game.wait(1)
    assert (card.text, keypad.suggested, game.widget("proved").look(0)) == (None, [], ())


def test_the_facts_show_only_what_is_certain_and_a_click_gives_the_proof(window):
    game = window(session(seed=11))
    game.press("D1")
    game.keys("f")
    game.think()
    grid = game.widget("facts grid")
    facts, _ = grid.look(0)
    assert (facts.walls, facts.passages) == ((), ((cell("A3"), cell("A4")),))
    game.click_at(grid.frame.to_page((0.5, 3)))
    game.think()
    assert "A3-A4" in game.widget("card").text.words
    assert game.widget("log").look(0).lit == {1}


def test_following_the_hints_beats_an_opponent_chosen_in_the_menu(window):
    game = window()
    game.click("solo")
    game.step_option("opponent", 3)
    game.click("start")
    assert game.view.opponent == "hunter"
    while game.view.phase != "over" and game.view.status.turn_count < 200:
        game.press(hinted_press(game))
    assert (game.view.status.outcome, game.view.status.strikes) == ("defused", 0)


def test_the_window_plays_on_while_the_solver_is_busy(window):
    game, release = window(session()), threading.Event()
    game.settle()
    game.app.worker.start(release.wait, 60)
    game.click("hint", "odds")
    assert game.widget("card").text.headline == "Thinking…"
    game.click_square("A1")
    release.set()
    assert game.view.status.turn_count == 1


def test_the_odds_follow_the_digs(window):
    game = window(session(seed=11))
    game.click("odds")
    game.press("D1")
    game.think()
    odds = game.widget("odds grid").look(0)
    assert game.view.known.seen[-1].dug == 8
    assert (odds.walls.count(0), odds.you_hidden[12]) == (1, 1)
    assert odds.candidates < 100_352


def test_the_defuser_has_no_coach(window):
    game = window(session(Mode.DEFUSER))
    game.keys("h", "o", "v")
    assert (game.screen, game.session._game.hints) == ("Play", 0)
    assert not {"hint", "odds"} & {widget.name for widget in game.scene.widgets}


def test_a_strike_is_reviewed_at_once_but_not_retried_while_the_bomb_is_live(window):
    game = window(session())
    game.press(*line_for(game.session, Result.STRIKE))
    game.wait(1000)
    game.click("go on")
    game.press("A1")
    game.keys("v")
    assert len(game.scene._rounds) == 1, "the round in progress must stay secret"
    assert not game.widget("retry").enabled


def test_a_blunder_is_explained_and_can_be_retried(window):
    game = window(session(strike_limit=1, rule_seed=7))
    losing = line_for(game.session, Result.STRIKE)
    game.press(*losing)
    for _ in range(2):
        game.wait(2000)
    game.click("review")
    game.think(rounds=len(losing))
    review = game.scene
    game.keys("end")
    game.think()
    assert review.judgements[-1].verdict == "blunder"
    assert "The pawn was placed to dig A4" in review._comment().words
    better = review.judgements[-1].advice.press
    assert f"Better: [{better}]" in review._comment().words
    game.click("retry")
    assert (game.view.mode, game.view.table.seed) == (Mode.PRACTICE, 7)
    assert [seen.press for seen in game.view.known.seen] == losing[:-1]
    game.press(better)
    assert game.view.status.strikes == 0


def test_the_ending_leads_to_a_review_that_steps_through_both_grids(window):
    game = window(session(seed=2))
    game.press("D4")
    game.press(*line_for(game.session, Result.SOLVED))
    round_ = game.view.truth
    game.wait(2000)
    game.wait(1000)
    game.click("review", "next")
    game.wait(2000)
    you = round_.turns[1].after.you_hidden
    assert game.widget("hidden grid").look(game.app.now).you == (you % 4 + 0.5, you // 4 + 0.5)
    game.keys("home")
    game.think()
    assert game.scene.judgements[0].turns_lost >= 1, "a dig into the border wastes a turn"
    game.click("back")
    assert game.screen == "Ending"


def test_replay_opens_the_same_review_for_a_log(fossoyeur, samples, monkeypatch):
    seen = []

    def run(app):
        app.frame(0)
        seen.extend(app.scene._rounds)
        app.close()

    monkeypatch.setattr(App, "run", run)
    assert fossoyeur("replay", samples / "original.log", "--review").status == 0
    assert [(each.round_.dig_rule, each.round_.result) for each in seen] == [("original", "strike")]


def test_a_record_that_the_solver_cannot_judge_is_refused_by_line(fossoyeur):
    loops = '\n{"own": "MZZPOFFNOFFNBJJH", "hidden": "MZZPOFFNOFFNBJJH", "turns": []}'
    run = fossoyeur("replay", "-", "--review", typed=loops)
    assert (run.status, "line 2, hidden: the maze has a loop" in run.err) == (2, True)


def test_a_retry_is_refused_past_where_the_manuals_rule_would_have_struck():
    maze = Maze.parse("AAAA GGGG GGGG BJJH")
    # The piece waits on C3 for the pawn to pass, then stands behind it on C4.
    turns = "B2/C3 A1/B4 A3/A3 D3/D4 A3/A3"
    round_ = played(turns, own=maze, hidden=maze, dig_rule=DigRule.ORIGINAL)
    assert PlayedRound(round_, "classic").retried_from(3).bomb.turn_count == 3
    with pytest.raises(InputError, match="ends at turn 4"):
        PlayedRound(round_, "classic").retried_from(4)


def test_the_daily_puzzle_follows_the_date_and_builds_a_streak(window):
    day = date(2027, 3, 1)
    game = window()
    game.app.profile.now = lambda: datetime(2027, 2, 28, 23, 59)
    game.click("daily")
    game.app.profile.now = lambda: datetime(2027, 3, 1, 0, 1)
    game.wait(1)
    game.click("start")
    assert share_codes.decode(game.session.share_code()) == daily_plan(day)
    game.press(*line_for(game.session, Result.SOLVED))
    game.wait(2000)
    game.wait(1000)
    game.click("menu", "daily")
    assert game.scene.today.bomb_streak.current == 1
    game.click("back", "statistics")
    game.think()
    assert (game.scene.statistics.won, len(game.scene.statistics.bars)) == (1, 1)


def test_the_solver_can_be_watched_paused_and_stepped(window, home):
    game = window()
    game.click("watch", "run")
    game.think()
    game.wait(60_000)
    assert game.scene.bomb.turn_count == 0
    game.click("step", "run")
    assert game.scene.bomb.turn_count == 1
    while game.scene.bomb.outcome == "live" and game.app.now < 660_000:
        game.think(rounds=1)
        game.wait(3000)
    assert game.scene.bomb.outcome == "defused"
    assert not (home / "results").exists()


def test_a_right_click_on_the_piece_alone_asks_about_the_piece(window):
    game = window(session(seed=11))
    game.keys("f")
    game.think()
    game.click_at(game.widget("facts grid").frame.to_page((0.5, 3.5)), pygame.BUTTON_RIGHT)
    game.think()
    assert "your piece is on A4" in game.widget("card").text.words


def test_a_replay_that_explodes_still_says_why():
    for _ in range(2):
        game = session(turn_limit=1)
        status = press(game, "A1").status
    card = unscored_card(game)
    assert ending_lead(status, card) == ending_lead(status, None)
    assert "replay" in ending_notes(status, card)[0]
