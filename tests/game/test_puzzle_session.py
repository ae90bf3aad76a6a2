"""Puzzles through the mid-end, on a store in memory."""

from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from fossoyeur import InputError
from fossoyeur.common.store import MemoryStore
from fossoyeur.game import notes, starting
from fossoyeur.game.challenges.packs import PackRun
from fossoyeur.game.intents import AskHint, Press, Undo
from fossoyeur.game.profile import Profile
from fossoyeur.game.puzzles import choosing, progress
from fossoyeur.game.puzzles.intents import Answer, Explain, WritePencil
from fossoyeur.game.puzzles.progress import Mark, Progress, read_progress
from fossoyeur.game.puzzles.session import Offer, PuzzleSession
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.puzzles import bank, codes, kinds
from fossoyeur.puzzles.model import Kind
from fossoyeur.puzzles.text_form import turn_sentence
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.chance import Chance

from examples import plan, press
from solving import slip, solve

DAY = date(2027, 3, 1)


@pytest.fixture
def player():
    return Profile(MemoryStore(), lambda: datetime(2027, 3, 1))


def rated(player, kind, grade=2):
    return PuzzleSession(player, Offer(bank.entries(kind, grade)[0].puzzle, choosing.ENDLESS))


@pytest.mark.parametrize("kind", Kind)
def test_a_first_try_earns_a_star_and_rating_once(player, kind):
    game = rated(player, kind)
    assert (game.view.pages, game.view.themes, game.view.history) == ((), (), ())
    view = solve(game)
    assert (view.stage, view.mark, view.rating_change > 0) == ("solved", Mark.PERFECT, True)
    assert solve(game.again()).rating is None
    assert read_progress(player).rating == view.rating


@pytest.mark.parametrize("kind", Kind)
def test_a_slip_is_refuted_and_counts_even_if_the_player_leaves(player, kind):
    view = slip(rated(player, kind))
    assert (view.stage, len(view.pages), view.rating_change < 0) == ("wrong", 1, True)
    again = rated(player, kind)
    while again.view.can_undo:
        again.send(Undo())
    assert solve(again).mark is Mark.SOLVED


def test_a_plan_that_is_struck_says_so_and_names_the_press_that_lost_it(player):
    game = starting.pack_session(player, PackRun.bundled("campaign"), 3, Mode.SOLO)
    view = press(game, "A2", "D2")
    told = view.pages[0].step.sentence
    assert told.startswith("Strike: the pawn dug A4. It went wrong at press 1. ")
    assert turn_sentence(2, view.turns[-1]).startswith("2. You: dig right. Strike")


@pytest.mark.parametrize("kind", Kind)
def test_putting_one_slip_right_gives_back_half_the_stake(player, kind):
    game = rated(player, kind)
    lost = slip(game).rating
    assert game.send(Undo()).stage == "open"
    assert solve(game).rating == lost + Progress({}).stake // 2


def test_taking_back_a_press_is_a_slip_only_if_it_was_wrong(player):
    game = rated(player, Kind.PLAN)
    start = kinds.start(game.view.puzzle)
    game.send(Press(start.hint().press))
    assert game.send(Undo()).rating_change == 0
    game.send(Press(next(each for each in BUTTONS if not start.press(each).is_winnable)))
    assert (game.view.stage, game.view.rating_change) == ("open", 0), "a mirror tells nothing"
    assert game.send(Undo()).rating_change < 0


def test_hints_give_the_next_step_and_a_press_only_when_asked_again(player):
    game = rated(player, Kind.DEDUCE, 3)
    steps = kinds.solve(game.view.puzzle).steps
    assert [game.send(AskHint()).pages[-1].step for _ in steps] == list(steps)
    game = rated(player, Kind.FORCE)
    first, second = (game.send(AskHint()).pages[0].step for _ in range(2))
    assert (first.press, second.press in kinds.solve(game.view.puzzle).answer) == (None, True)
    assert solve(game).mark is Mark.SOLVED


@pytest.mark.parametrize("kind", [Kind.FORCE, Kind.PLAN])
@pytest.mark.parametrize("grade", range(1, 6))
def test_the_solutions_pages_play_a_winning_line(player, kind, grade):
    for entry in bank.entries(kind, grade)[:3]:
        game = PuzzleSession(player, Offer(entry.puzzle))
        view, position = game.send(Explain()), kinds.start(entry.puzzle)
        for step, board in view.pages:
            if step.press and position.status == "open":
                assert board.turns == position.turns
                position = position.press(step.press)
        assert (position.status, view.stage, view.mark) == ("won", "shown", Mark.TRIED)


def test_an_unfinished_puzzle_keeps_its_presses_and_its_pencil(player):
    game = rated(player, Kind.PLAN)
    game.send(WritePencil(game.view.pencil.with_mark((0, 1), notes.Mark.WALL)))
    left = game.send(Press(kinds.start(game.view.puzzle).hint().press))
    assert rated(player, Kind.PLAN).view == left


def test_what_does_not_fit_the_puzzle_is_refused(player):
    for kind, intent in (
        (Kind.DEDUCE, Press(BUTTONS[0])),
        (Kind.DEDUCE, Answer("E5")),
        (Kind.PLAN, Answer("A1")),
    ):
        with pytest.raises(InputError):
            rated(player, kind).send(intent)
    assert player.store.texts == {}


def test_endless_puzzles_never_repeat_and_follow_the_rating(player):
    game, seen = starting.puzzle_session(player, choosing.ENDLESS), []
    assert starting.puzzle_session(player, choosing.ENDLESS).view == game.view
    for _ in range(9):
        seen.append(solve(game))
        game = starting.next_session(game)
    assert len({view.puzzle for view in seen}) == 9
    assert {view.puzzle.kind for view in seen} == set(Kind)
    assert (seen[0].grade, seen[-1].grade > 1) == (1, True)


def test_a_rating_settles_where_the_player_wins_half():
    standing, chance = Progress({}), Chance("rating")
    for _ in range(300):
        odds = {1: 95, 2: 90, 3: 80, 4: 50, 5: 15}[standing.grade]
        standing = standing.with_game(standing.grade, won=chance.below(100) < odds)
    assert standing.grade == 4


def test_practice_keeps_to_its_theme_and_leaves_the_rating_alone(player):
    topic = choosing.Topic(Kind.DEDUCE, "wall_or_pawn", 3)
    view = solve(starting.puzzle_session(player, topic.challenge))
    assert ("wall_or_pawn" in kinds.solve(view.puzzle).themes, view.grade) == (True, 3)
    assert (view.following, read_progress(player).rated) == (topic.challenge, 0)


def test_each_day_has_three_puzzles_of_its_own(player):
    def offers(day):
        return [choosing.daily_offer(choosing.daily_challenge(day, n)) for n in (1, 2, 3)]

    year = [offer for days in range(365) for offer in offers(DAY + timedelta(days))]
    assert len({offer.puzzle for offer in year}) == 3 * 365
    assert {offer.puzzle.kind for offer in offers(DAY)} == set(Kind)
    game = starting.puzzle_session(player, choosing.daily_challenge(DAY, 2))
    solve(game)
    assert solve(starting.next_session(game)).following is None
    assert choosing.daily_marks(read_progress(player), DAY) == [None, Mark.PERFECT, Mark.PERFECT]


def test_puzzles_are_cut_from_finished_games_only(player):
    chance, games = Chance("own games"), []
    for seed in range(3):
        games.append(Session(player, GameState.new(Mode.SOLO, plan(seed, strike_limit=0))))
        while games[-1].view.phase == "running" and games[-1].view.status.turn_count < 60:
            press(games[-1], chance.choice(BUTTONS))
    player.store.texts = {k: v for k, v in player.store.texts.items() if k.startswith("saves")}
    with pytest.raises(InputError, match="no new puzzle"):
        starting.puzzle_session(player, choosing.OWN_GAMES)
    for game in games:
        game.give_up()
    assert solve(starting.puzzle_session(player, choosing.OWN_GAMES)).stage == "solved"


def test_damaged_progress_is_kept_aside_and_a_newer_one_is_left_alone(player):
    for text, kept in (('{"version": 2}', ""), ('{"version": 1, "rating"', ".damaged-1")):
        player.store.texts = {progress.FILE_NAME: text}
        assert solve(rated(player, Kind.DEDUCE)).stage == "solved"
        assert (player.store.texts[progress.FILE_NAME + kept], bool(player.problems)) == (
            text,
            True,
        )


def test_a_days_puzzles_never_change():
    offers = (
        choosing.daily_offer(choosing.daily_challenge(date(2027, 1, 1), n)) for n in (1, 2, 3)
    )
    assert [codes.encode(offer.puzzle) for offer in offers] == [
        "P624W-6E2NR-9NPVV-DTSQF-189TG-679",
        "P03J1-S55BD-QPFDM-FYW83-4",
        "P03JA-N3ASC-YM4F3-0MMJ5",
    ]


def test_two_puzzles_each_keep_their_attempt(player):
    first, second = rated(player, Kind.DEDUCE), rated(player, Kind.PLAN)
    hinted = first.send(AskHint())
    pressed = press(second, "A1")
    assert (first.again().view.pages, second.again().view.turns) == (hinted.pages, pressed.turns)


def test_the_one_attempt_of_an_earlier_release_is_taken_up(player, root):
    sample = root / "tests" / "samples" / "puzzle-attempt-v1.json"
    player.store.write("puzzles/attempt.json", sample.read_text("utf-8"))
    press(rated(player, Kind.PLAN), "A1")
    view = starting.pack_session(player, PackRun.bundled("campaign"), 5, Mode.SOLO).view
    assert [turn.press.name for turn in view.turns] == ["A4"]


def test_a_code_that_states_no_limit_is_played_to_the_true_one(player):
    puzzle = bank.entries(Kind.FORCE, 2)[0].puzzle
    game = starting.code_session(player, replace(puzzle, limit=None), Mode.SOLO)
    assert game.view.puzzle == puzzle
