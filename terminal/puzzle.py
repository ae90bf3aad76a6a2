"""A puzzle in the terminal: the conversation between the player and a session."""

from collections.abc import Callable, Iterator
from itertools import zip_longest

from ..common.console import Console
from ..common.errors import InputError, one_line, quoted
from ..common.language import tr
from ..common.spelling import folded, spellings
from ..drawing.words import button_and_action
from ..game.intents import AskHint, Press, Undo
from ..game.puzzles import descriptions
from ..game.puzzles.intents import Answer, Explain, Restart
from ..game.puzzles.session import PuzzleSession
from ..game.puzzles.views import Board, Page, PuzzleView, Stage
from ..game.state import Mode
from ..game.views import ModuleView
from ..puzzles import text_form
from ..puzzles.model import PASSAGE, WALL, Piece
from ..rules.buttons import BUTTONS, Button
from ..rules.grid import CELL_NAMES, Cell
from ..rules.rounds import PlayerView
from ..rules.rule_seeds import ORIGINAL_TABLE
from . import narration
from .orders import refuse_extra_words, words_in

_GRID_WIDTH = 28
_AS_IN_A_BOMB = ("help", "hint", "undo", "table", "code", "quit")
# Each command, with the key of its words.
_COMMANDS = {
    **{name: f"terminal.words.{name}" for name in _AS_IN_A_BOMB},
    "show": "terminal.words.status",
    **{name: f"puzzle.words.{name}" for name in ("restart", "solution", "next", WALL, PASSAGE)},
}


class TerminalPuzzle:
    def __init__(self, session: PuzzleSession, console: Console) -> None:
        self._session = session
        self._console = console
        self._say = console.say
        self._goes_on: bool | None = None

    @property
    def _view(self) -> PuzzleView:
        return self._session.view

    def play(self) -> bool:
        """Whether the player finished it, and wants the next."""
        view = self._view
        heading = descriptions.kind_and_grade(view.puzzle.kind, view.grade)
        self._say(f"{descriptions.puzzle_title(view)} · {heading}")
        self._say(*filter(None, [view.challenge and one_line(view.challenge.note)]))
        self._show()
        self._say(text_form.legend(), self._how_to)
        while self._goes_on is None:
            try:
                self._take_line()
            except InputError as error:
                self._say(error.sentence)
            while self._session.profile.problems:
                self._say(str(self._session.profile.problems.pop()))
        return self._goes_on

    @property
    def _manner(self) -> str:
        ask = self._view.puzzle.ask
        return "press" if ask is None else "cell" if isinstance(ask, Piece) else "edge"

    @property
    def _how_to(self) -> str:
        return tr(f"puzzle.text.how_{self._manner}")

    def _take_line(self) -> None:
        line = self._console.read_line()
        words = words_in(line or "")
        if line is None:
            self._quit()
        elif words and (command := _command_named(words[0])):
            refuse_extra_words(words, 1)
            self._actions()[command]()
        elif words:
            self._take_names(words)
        elif self._view.is_finished:
            self._goes_on = True

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "help": lambda: self._say(self._how_to, tr("puzzle.text.help")),
            "hint": self._hint,
            "undo": lambda: self._take_back(Undo()),
            "restart": lambda: self._take_back(Restart()),
            "solution": self._explain,
            "show": self._show,
            "table": lambda: self._say(*narration.wall_table(ORIGINAL_TABLE)),
            "code": lambda: self._say(tr("puzzle.code", code=self._session.share_code())),
            "next": self._next,
            "quit": self._quit,
            WALL: lambda: self._answer(WALL),
            PASSAGE: lambda: self._answer(PASSAGE),
        }

    def _take_names(self, words: list[str]) -> None:
        """A cell and a button are named alike, so the puzzle decides which is meant."""
        if self._manner != "press":
            names = [word.upper().strip(".") for word in words]
            if len(names) > 1 or names[0] not in CELL_NAMES or self._manner == "edge":
                raise InputError(f"puzzle.text.not_{self._manner}", word=quoted(" ".join(words)))
            self._answer(names[0])
            return
        if not (presses := list(_presses_in(words))):
            raise InputError("puzzle.text.not_press", word=quoted(" ".join(words)))
        for button in presses:
            view = self._session.send(Press(button))
            self._say(narration.turn_sentence(view.turns[-1], Mode.SOLO))
            if view.stage is not Stage.OPEN:
                break
        self._report()

    def _answer(self, text: str) -> None:
        self._session.send(Answer(text))
        self._report()

    def _take_back(self, intent: Undo | Restart) -> None:
        self._session.send(intent)
        self._show()

    def _next(self) -> None:
        if not self._view.is_finished:
            raise InputError("puzzle.text.unfinished")
        self._goes_on = True

    def _quit(self) -> None:
        self._goes_on = False

    def _hint(self) -> None:
        view = self._session.send(AskHint())
        if view.stage is Stage.WRONG:
            self._report()
        else:
            self._say(*map(_told, view.pages[-1:]))

    def _explain(self) -> None:
        was_finished = self._view.is_finished
        self._say(*map(_told, self._session.send(Explain()).pages))
        if not was_finished:
            self._close()

    def _report(self) -> None:
        view = self._view
        if view.stage is Stage.OPEN:
            self._show()
        elif view.stage is Stage.WRONG:
            step, board = view.pages[0]
            self._say(descriptions.verdict(view), step.sentence, *_grids(view, board))
            self._say(tr("puzzle.text.retry" if self._manner == "press" else "puzzle.text.again"))
        else:
            self._say(descriptions.verdict(view))
            self._close()

    def _close(self) -> None:
        following = "puzzle.text.next" if self._view.following else "puzzle.text.last"
        self._say(*descriptions.closing_lines(self._view), tr(following))

    def _show(self) -> None:
        view = self._view
        self._say(*_grids(view, view.board))
        if view.colours_only:
            squares = ModuleView.of(PlayerView(view.puzzle.own)).squares
            self._say(tr("puzzle.text.colours"), *narration.colour_rows(squares))
        numbered = enumerate(view.puzzle.turns, start=1)
        self._say(*(text_form.turn_sentence(number, turn) for number, turn in numbered))
        if view.turns == view.puzzle.turns:
            self._say(text_form.task_sentence(view.puzzle))
        elif view.presses_left is not None:
            self._say(tr("puzzle.presses_left", count=view.presses_left) + ".")
        if view.board.threat and not view.colours_only:
            self._say(tr("puzzle.threat"))


def _command_named(word: str) -> str | None:
    return next((name for name, key in _COMMANDS.items() if folded(word) in spellings(key)), None)


def _presses_in(words: list[str]) -> Iterator[Button]:
    """Each is a button's name, or a direction with its count or with the word for a dig."""
    filler = spellings("puzzle.words.filler")
    left = [word for word in map(folded, words) if word not in filler]
    while left:
        named = [each for each in BUTTONS if each.name == left[0].strip("[]").upper()]
        meant = named or [each for each in BUTTONS if _describes(set(left[:2]), each)]
        if not meant:
            raise InputError("puzzle.text.not_press", word=quoted(" ".join(left[:2])))
        yield meant[0]
        del left[: 1 if named else 2]


def _describes(words: set[str], button: Button) -> bool:
    ways = spellings(f"game.direction.{button.direction.name.lower()}")
    amounts = spellings("puzzle.words.dig") if button.digs else {str(button.steps)}
    return bool(words & ways and words & amounts)


def _told(page: Page) -> str:
    step = page.step
    press = f" {tr('coach.press', press=button_and_action(step.press))}" if step.press else ""
    return "  " * step.is_supposed + step.sentence + press


def _grids(view: PuzzleView, board: Board) -> Iterator[str]:
    puzzle = view.puzzle
    marks = _marks(board.you_hidden, board.pawn_hidden)
    marks |= {cell: marks.get(cell, "")[:2] + text_form.GRAVE_MARK for cell in board.graves}
    asked = None if isinstance(puzzle.ask, Piece) else puzzle.ask
    hidden = text_form.grid_lines(board.walls, board.passages, marks, asked)
    grids = [[tr("game.hidden_grid"), *hidden]]
    if puzzle.ask is None:
        is_veiled = view.colours_only and view.stage is Stage.OPEN
        edges = ((), ()) if is_veiled else (puzzle.own.inner_walls, puzzle.own.passages)
        own = text_form.grid_lines(*edges, _marks((board.you,), (board.pawn,)))
        grids.insert(0, [tr("game.own_grid"), *own])
    for parts in zip_longest(*grids, fillvalue=""):
        yield "".join(part.ljust(_GRID_WIDTH) for part in parts).rstrip()


def _marks(you: tuple[Cell, ...], pawn: tuple[Cell, ...]) -> dict[Cell, str]:
    """A piece that may be on several cells is marked on each, with a question mark."""
    marks = {}
    for cell in {*you, *pawn}:
        signs = text_form.YOU_MARK * (cell in you) + text_form.PAWN_MARK * (cell in pawn)
        is_unsure = (cell in you and len(you) > 1) or (cell in pawn and len(pawn) > 1)
        marks[cell] = signs + "?" * is_unsure
    return marks
