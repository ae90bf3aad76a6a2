"""Whole games through the mid-end, on a store in memory."""

from dataclasses import replace
from datetime import datetime

import pytest

from fossoyeur import Button, InputError, design
from fossoyeur.common.store import MemoryStore
from fossoyeur.game import starting
from fossoyeur.game.challenges.missions import missions
from fossoyeur.game.challenges.packs import PackRun
from fossoyeur.game.intents import AskHint, AskOdds, Pause, Press, Resume, Select, Undo, Wait
from fossoyeur.game.profile import Profile
from fossoyeur.game.saves.results import read_results
from fossoyeur.game.session import Session, resume_latest
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.turns import Result

from examples import plan, press
from lines import line_for


@pytest.fixture
def player(home):
    yield Profile(MemoryStore(), lambda: datetime(2027, 3, 1))
    assert not list(home.rglob("*.json*"))


def start(player, mode=Mode.SOLO, **settings):
    return Session(player, GameState.new(mode, plan(**settings)))


def win(game):
    game.send(Resume())
    while game.view.phase == "running":
        press(game, *line_for(game, Result.SOLVED))
    return game.view


def test_a_game_is_saved_resumed_won_and_counted(player):
    press(start(player, modules=2), "A1")
    game = resume_latest(player)
    assert game.view.phase == "paused"
    view = win(game)
    assert (view.status.outcome, len(view.par_layouts)) == ("defused", 2)
    assert (player.save_names(), [result.won for result in read_results(player)]) == ([], [True])


def test_the_clock_runs_and_the_module_shows_only_while_the_game_does(player):
    game = start(player, Mode.DEFUSER, seconds=60)
    for stop in (Wait(0), Pause()):
        game.send(stop)
        before = game.view.status
        assert (game.send(Wait(10**6)).status, game.view.module.squares) == (before, "K" * 16)
        with pytest.raises(InputError, match="paused"):
            press(game, "A1")
        game.send(Resume())
        assert game.send(Wait(1000)).status.remaining_ms == before.remaining_ms - 1000


def test_a_solved_module_gives_way_to_the_next(player):
    game = start(player, modules=3)
    game.send(Select(2))
    view = press(game, *line_for(game, Result.SOLVED))
    assert (view.selected, view.ended.last.result, view.module.last) == (0, "solved", None)


def test_a_hint_takes_two_steps_counts_once_and_lasts_one_turn(player):
    game = start(player)
    presses = [game.send(AskHint()).hint.answer().press for _ in range(3)]
    assert (presses[0], presses[1] == presses[2] is not None) == (None, True)
    assert press(game, "A1").hint is None
    game.send(Wait(10**9))
    assert read_results(player)[0].hints == 1


@pytest.mark.parametrize(
    ("mode", "intent"),
    [(Mode.SOLO, Undo()), (Mode.DEFUSER, AskHint()), (Mode.DEFUSER, AskOdds())],
)
def test_what_a_mode_forbids_changes_nothing(player, mode, intent):
    game = start(player, mode)
    game.send(Resume())
    before = press(game, "A1"), dict(player.store.texts)
    with pytest.raises(InputError, match="does not allow"):
        game.send(intent)
    assert (game.view, player.store.texts) == before


def test_a_view_holds_nothing_of_the_hidden_maze_nor_a_defusers_vanished_colours(player):
    first, second = plan(seed=1), plan(seed=2)
    mixed = replace(first, layouts=(Layout(first.layouts[0].own, second.layouts[0].hidden),))
    for mode in (Mode.SOLO, Mode.DEFUSER):
        games = [Session(player, GameState.new(mode, each)) for each in (first, mixed)]
        assert games[0].send(Resume()) == games[1].send(Resume())
    letters = first.layouts[0].own.letters
    assert letters in repr(games[0].view)
    assert letters not in repr(games[0].send(Press(Button.parse("A1"))))


def test_a_turn_limit_ends_the_bomb_and_a_reward_needs_a_win(player):
    game = start(player, turn_limit=2, reward="4711")
    assert press(game, "A1").status.turns_left == 1
    game = resume_latest(player)
    game.send(Resume())
    view = press(game, "A1")
    assert (view.status.outcome, view.reward) == ("out_of_turns", "")
    assert win(start(player, reward="4711")).reward == "4711"


def test_a_round_may_be_retried_only_once_the_bomb_has_no_secrets(player):
    game = start(player)
    press(game, *line_for(game, Result.STRIKE), "A1")
    (struck,) = game.rounds_to_review()
    with pytest.raises(InputError, match="still live"):
        struck.retried_from(1)
    game.send(Wait(10**9))
    assert game.rounds_to_review()[0].retried_from(1).bomb.turn_count == 1


def test_a_resumed_game_remembers_its_pack_and_its_flags(player):
    pack = design.generate(2, seed=1, difficulty=1)
    run = PackRun.open(player, pack, (("strikes", 5),))
    press(starting.pack_session(player, run, 1, Mode.SOLO), "A1")
    game = resume_latest(player)
    assert win(game).following.number == 2
    game = starting.next_session(game)
    assert (game.view.known.own.letters, game.view.status.strike_limit) == (pack[1].own, 5)
    assert win(game).following is None


def test_a_won_mission_leads_to_the_next_and_the_same_bomb_again_is_no_mission(player):
    game = starting.mission_session(player, missions()[0].name, seed=1)
    assert win(game).following.name == missions()[1].name
    assert game.again().view.challenge is None
