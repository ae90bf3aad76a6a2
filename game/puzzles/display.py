"""What a screen shows of a puzzle, once the player has chosen a page or a turn to look at."""

from enum import StrEnum, auto
from typing import NamedTuple

from ...common.language import tr
from ...drawing.words import button_and_action, button_label
from ...puzzles.model import Kind, Step
from ...rules.grid import EDGES, Cell, Edge
from ...rules.turns import Observation
from ..intents import AskHint, Undo
from ..notes import Counter, Grid, Sheet
from . import descriptions
from .intents import Explain, PuzzleIntent, Restart
from .views import Board, Page, PuzzleView, Stage


class Command(StrEnum):
    """A button beside the puzzle."""

    UNDO = auto()
    RETRY = auto()
    RESTART = auto()
    HINT = auto()
    GIVE_UP = auto()
    EXPLAIN = auto()
    AGAIN = auto()
    NEXT = auto()
    DONE = auto()

    @property
    def label(self) -> str:
        return tr(f"puzzle.button.{self}")

    @property
    def intent(self) -> PuzzleIntent | None:
        """None for a command that leaves this attempt."""
        return {
            Command.UNDO: Undo(),
            Command.RETRY: Undo(),
            Command.RESTART: Restart(),
            Command.HINT: AskHint(),
            Command.GIVE_UP: Explain(),
            Command.EXPLAIN: Explain(),
        }.get(self)

    @property
    def leads_on(self) -> bool:
        return self in (Command.NEXT, Command.DONE, Command.RETRY)


class Message(NamedTuple):
    headline: str
    words: str
    stage: Stage  # which gives the headline its colour


class Listing(NamedTuple):
    turns: tuple[Observation, ...]
    room_for: int  # as many rows as the list may grow to
    lit: tuple[int, ...] = ()  # numbered from 1
    selected: int = 0


class Display(NamedTuple):
    view: PuzzleView
    page: int = 0  # of the view's pages, from 0
    turn: int = 0  # the one that is selected, from 1

    @staticmethod
    def of(view: PuzzleView, after: PuzzleIntent | None = None) -> "Display":
        """A solution opens at its first step, and the hints at the newest."""
        return Display(view, 0 if isinstance(after, Explain) else max(0, len(view.pages) - 1))

    def turned(self, pages: int) -> "Display":
        """So many pages on, if there is such a page."""
        return Display(self.view, self.page + pages) if self.can_turn(pages) else self

    def can_turn(self, pages: int) -> bool:
        return 0 <= self.page + pages < len(self.view.pages)

    @property
    def is_pressed(self) -> bool:
        """Whether the puzzle is played by pressing buttons."""
        return self.view.presses_left is not None

    @property
    def shows_table(self) -> bool:
        """Of the walls that the own grid's colours stand for."""
        return self.view.colours_only and not self.view.is_finished

    @property
    def told(self) -> Page | None:
        return self.view.pages[self.page] if self.view.pages else None

    @property
    def step(self) -> Step | None:
        return self.told and self.told.step

    @property
    def board(self) -> Board:
        if self.view.history and (self.turn or not self.told):
            return self.view.history[self.turn]
        return self.told.board if self.told else self.view.board

    @property
    def pencil_grid(self) -> Grid | None:
        """The one that takes marks now. After a wrong answer, a mark also means another try."""
        stage = self.view.stage
        if stage is Stage.OPEN or (stage is Stage.WRONG and not self.is_pressed):
            return Grid.OWN if self.view.colours_only else Grid.HIDDEN
        return None

    def pencil_after_edge(self, edge: Edge, *, secondary: bool) -> Sheet:
        pencil, grid = self.view.pencil, self.pencil_grid or Grid.HIDDEN
        return pencil.with_mark(edge, pencil.mark_on(edge).after_click(grid, secondary=secondary))

    def pencil_after_cell(self, cell: Cell, counter: Counter | None) -> Sheet:
        """With no counter named it goes round: the piece, the pawn, both, and neither."""
        pencil = self.view.pencil
        carried = (Counter.PAWN,) if cell in pencil.you else ()
        for each in (counter,) if counter else (Counter.YOU, *carried):
            pencil = pencil.with_counter(each, *pencil.cells_of(each) ^ {cell})
        return pencil

    @property
    def listing(self) -> Listing:
        view, told = self.view, self.told
        room = len(view.turns) + (view.presses_left or 0)
        if self.is_pressed and view.is_finished and told:
            return Listing(view.puzzle.turns + told.board.turns, room)
        return Listing(view.turns, room, told.step.turns if told else (), self.turn)

    @property
    def turns_caption(self) -> str:
        if self.is_pressed and not self.view.is_finished:
            return tr("puzzle.presses_left", count=self.view.presses_left)
        return tr("puzzle.turns_played")

    @property
    def message(self) -> Message:
        view, step = self.view, self.step
        if step is None and view.is_finished:
            lines = descriptions.closing_lines(view)
            return Message(descriptions.verdict(view), "\n".join(lines), view.stage)
        if step is None:
            is_opening = view.colours_only or view.board.last is None
            words = f"{self.how_to} {self.news}".strip() if is_opening else self.news
            return Message("", words, view.stage)
        if view.stage is Stage.WRONG:
            return Message(descriptions.verdict(view), step.sentence, view.stage)
        place = {"number": self.page + 1, "total": len(view.pages)}
        headline = tr("puzzle.step", **place) if view.is_finished else tr("puzzle.hint", **place)
        if self.is_pressed and not view.is_finished:
            headline = tr("coach.hint")
        if step.press:
            headline += " · " + button_label(step.press)
        return Message(headline, step.sentence, Stage.OPEN)

    @property
    def how_to(self) -> str:
        puzzle = self.view.puzzle
        if self.view.colours_only:
            return tr("puzzle.how.colours")
        if puzzle.kind is Kind.FORCE and len(puzzle.walls | puzzle.passages) == len(EDGES):
            return tr("puzzle.how.force_in_the_open")
        return tr(f"puzzle.how.{puzzle.kind}")

    @property
    def news(self) -> str:
        """The pawn's last reply, and its threat. With colours alone, the player must see both."""
        if self.view.colours_only:
            return ""
        board, sentences = self.view.board, []
        if board.last and board.last.flash:
            sentences.append(tr("puzzle.replied", reply=button_and_action(board.last.flash)))
        if board.threat:
            sentences.append(tr("puzzle.threat"))
        return " ".join(sentences)

    @property
    def commands(self) -> tuple[Command, ...]:
        """The first leads on, if any does."""
        view, help_ = self.view, (Command.HINT, Command.GIVE_UP)
        if view.is_finished:
            return Command.NEXT if view.following else Command.DONE, Command.EXPLAIN, Command.AGAIN
        if not self.is_pressed:
            return (Command.RETRY, *help_) if view.stage is Stage.WRONG else help_
        return Command.RETRY if view.stage is Stage.WRONG else Command.UNDO, Command.RESTART, *help_

    def allows(self, command: Command) -> bool:
        return command not in (Command.UNDO, Command.RESTART) or self.view.can_undo
