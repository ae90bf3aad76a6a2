"""A puzzle being played: a face sends it intents, and draws the views that come back."""

from functools import cached_property
from typing import NamedTuple

from ...common.errors import InputError, not_a_choice
from ...puzzles import codes, kinds
from ...puzzles.model import PASSAGE, WALL, Kind, Piece, Puzzle, Solution
from ...puzzles.search.position import Position, Status
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES
from ..challenges.challenge import Challenge, Series
from ..intents import AskHint, Press, Undo
from ..profile import Profile
from . import attempts, boards
from .attempts import Attempt
from .intents import Answer, Explain, PuzzleIntent, Restart, WritePencil
from .progress import Mark, Progress, change_progress, read_progress
from .views import Board, Page, PuzzleView, Stage

_RATED = (Series.ENDLESS, Series.DAILY)


def daily_key(challenge: Challenge) -> str:
    return f"{challenge.name}/{challenge.number}"


class Offer(NamedTuple):
    """A puzzle, with what its source knows about it."""

    puzzle: Puzzle
    challenge: Challenge | None = None
    grade: int | None = None  # given for a puzzle that is known to be sound
    colours_only: bool = False
    reward: str = ""

    @property
    def key(self) -> str:
        """A daily puzzle is new on its day, even if the player has met it elsewhere."""
        if self.challenge and self.challenge.series is Series.DAILY:
            return daily_key(self.challenge)
        return codes.encode(self.puzzle)


class PuzzleSession:
    """A slip or a hint is stored at once, so that leaving and coming back undoes nothing."""

    def __init__(self, profile: Profile, offer: Offer) -> None:
        """Raises `InputError` if the puzzle has no answer that can be proved."""
        self.profile = profile
        self._offer = offer
        self._puzzle = puzzle = offer.puzzle
        self._line: list[Position] = [] if puzzle.kind is Kind.DEDUCE else [kinds.start(puzzle)]
        self._grade = offer.grade or self._solution.grade
        self._progress = read_progress(profile)
        self._first_rating = self._progress.rating
        key, series = offer.key, offer.challenge and offer.challenge.series
        fresh = Attempt(key, is_rated=series in _RATED and key not in self._progress.marks)
        self._attempt = attempts.stored_attempt(profile, key) or fresh
        self._stage = Stage.OPEN
        self._pages: tuple[Page, ...] = ()
        self._restore(self._attempt)
        self.view = self._new_view()

    def send(self, intent: PuzzleIntent) -> PuzzleView:
        """Raises `InputError`, with nothing changed, if that cannot be done now."""
        match intent:
            case Explain():
                self._explain()
            case _ if self.view.is_finished:
                raise InputError("puzzle.refused.finished")
            case WritePencil(pencil):
                self._attempt = self._attempt._replace(pencil=pencil)
            case Answer(text):
                self._answer(text)
            case Press(button):
                self._press(button)
            case AskHint():
                self._hint()
            case Undo() | Restart():
                self._take_back(everything=isinstance(intent, Restart))
        self.view = self._new_view()
        self._store_attempt()
        return self.view

    @property
    def attempt_name(self) -> str:
        """Where the store keeps the attempt while it is unfinished."""
        return attempts.attempt_name(self._attempt.key)

    def share_code(self) -> str:
        return codes.encode(self._puzzle)

    def again(self) -> "PuzzleSession":
        return PuzzleSession(self.profile, self._offer)

    @cached_property
    def _solution(self) -> Solution:
        return kinds.solve_from(self._line[0]) if self._line else kinds.solve(self._puzzle)

    def _restore(self, attempt: Attempt) -> None:
        """Bring back a stored attempt's hints or presses, short of any press that would end it."""
        if attempt.hints and not self._line:
            self._pages = self._hint_pages()
        for button in attempt.presses if self._line else ():
            position = self._line[-1].press(button)
            if position.status is not Status.OPEN or self._is_refuted(position):
                break
            self._line.append(position)

    def _is_refuted(self, position: Position) -> bool:
        """The pawn punishes a wrong press at once. A mirror does not, and lets a plan run out."""
        return position.status.is_lost or (
            self._puzzle.kind is Kind.FORCE and not position.is_winnable
        )

    def _answer(self, text: str) -> None:
        ask = self._puzzle.ask
        if ask is None:
            raise InputError("puzzle.refused.answer")
        choices = CELL_NAMES if isinstance(ask, Piece) else (WALL, PASSAGE)
        if text not in choices:
            raise not_a_choice(text, choices)
        if page := boards.wrong_answer_page(self._puzzle, text):
            self._refute(page)
        else:
            self._finish(Stage.SOLVED)

    def _press(self, button: Button) -> None:
        if not self._line:
            raise InputError("puzzle.refused.press")
        if self._stage is Stage.WRONG:
            raise InputError("puzzle.refused.wrong")
        position = self._line[-1].press(button)
        self._line.append(position)
        self._pages = ()
        if position.status is Status.WON:
            self._finish(Stage.SOLVED)
        elif self._is_refuted(position) and (page := boards.wrong_press_page(self._line)):
            self._refute(page)

    def _refute(self, page: Page) -> None:
        self._count(slips=self._attempt.slips + 1)
        self._stage, self._pages = Stage.WRONG, (page,)

    def _take_back(self, *, everything: bool) -> None:
        """After a refutation it goes back to where the win was still on."""
        if not self.view.can_undo:
            raise InputError("game.refused.undo")
        line, was_refuted = self._line, self._stage is Stage.WRONG
        was_winnable = not line or line[-1].is_winnable
        del line[1 if everything else max(1, len(line) - 1) :]
        while was_refuted and line and not line[-1].is_winnable:
            line.pop()
        if not was_refuted and not was_winnable and line[-1].is_winnable:
            self._count(slips=self._attempt.slips + 1)
        self._stage, self._pages = Stage.OPEN, ()

    def _hint(self) -> None:
        if self._stage is Stage.WRONG:
            self._take_back(everything=False)
        self._count(hints=self._attempt.hints + 1)
        if not self._line:
            self._pages = self._hint_pages()
        elif step := self._line[-1].hint():
            # The idea first, and the press only when asked again.
            step = step if self._pages else step._replace(press=None)
            self._pages = (Page(step, boards.board_of(self._line[-1])),)
        elif page := boards.wrong_press_page(self._line):
            self._stage, self._pages = Stage.WRONG, (page,)

    def _hint_pages(self) -> tuple[Page, ...]:
        steps = self._solution.steps[: self._attempt.hints]
        return tuple(boards.deduction_pages(self._puzzle, steps))

    def _explain(self) -> None:
        if not self.view.is_finished:
            self._count(hints=self._attempt.hints + 1)
            self._finish(Stage.SHOWN)
        if self._line:
            self._pages = tuple(boards.winning_pages(self._line[0], self._solution.steps))
        else:
            self._pages = tuple(boards.deduction_pages(self._puzzle, self._solution.steps))

    def _count(self, **counts: int) -> None:
        """The first slip or hint loses the puzzle, as far as the rating goes."""
        was_clean = self._attempt.is_clean
        self._attempt = self._attempt._replace(**counts)
        if was_clean:
            self._record(Mark.TRIED)

    def _finish(self, stage: Stage) -> None:
        self._stage, self._pages = stage, ()
        if stage is Stage.SOLVED:
            self._record(Mark.PERFECT if self._attempt.is_clean else Mark.SOLVED)

    def _record(self, mark: Mark) -> None:
        attempt = self._attempt

        def change(progress: Progress) -> Progress:
            marked = progress.with_mark(attempt.key, mark)
            if attempt.is_rated and attempt.key not in progress.marks:
                return marked.with_game(self._grade, won=mark is Mark.PERFECT)
            # Putting one slip right unaided turns the loss into a draw.
            is_draw = mark is Mark.SOLVED and (attempt.hints, attempt.slips) == (0, 1)
            return marked.with_points(progress.stake // 2 if attempt.is_rated and is_draw else 0)

        self._progress = change_progress(self.profile, change)

    def _store_attempt(self) -> None:
        presses = tuple(turn.press for turn in self._line[-1].turns) if self._line else ()
        try:
            if self.view.is_finished:
                self.profile.store.delete(self.attempt_name)
            else:
                attempts.store_attempt(self.profile, self._attempt._replace(presses=presses))
        except InputError as problem:
            self.profile.problems.append(problem)

    def _board(self) -> Board:
        if self._line:
            return boards.board_of(self._line[-1])
        has_hints = self._pages and self._stage is Stage.OPEN
        return self._pages[-1].board if has_hints else boards.opening_board(self._puzzle)

    def _new_view(self) -> PuzzleView:
        puzzle, position = self._puzzle, self._line[-1] if self._line else None
        has_presses = self._stage is Stage.OPEN and len(self._line) > 1
        view = PuzzleView(
            puzzle,
            self._offer.challenge,
            self._grade,
            self._offer.colours_only,
            self._stage,
            self._board(),
            puzzle.turns + (position.turns if position else ()),
            position and position.presses_left,
            self._attempt.pencil,
            self._pages,
            can_undo=self._stage is Stage.WRONG or has_presses,
            rating=self._progress.rating if self._attempt.is_rated else None,
            rating_change=self._progress.rating - self._first_rating,
        )
        if not view.is_finished:
            return view
        themes = (kinds.theme_named(puzzle.kind, name).title for name in self._solution.themes)
        helped = Mark.SOLVED if self._stage is Stage.SOLVED else Mark.TRIED
        return view._replace(
            mark=self._progress.marks.get(self._attempt.key) if self._attempt.is_clean else helped,
            themes=tuple(themes),
            history=() if position else tuple(boards.deduction_history(puzzle)),
            reward=self._offer.reward if self._stage is Stage.SOLVED else "",
            following=view.challenge and view.challenge.following,
        )
