"""What the window and the terminal both drive: a game that saves itself as it changes."""

from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from ..common.disk import set_aside, write_atomically
from ..common.errors import InputError, file_error, located
from ..common.textfile import read_text
from ..rules.bomb import Outcome, deal_layouts
from ..rules.buttons import Button
from ..rules.chance import fresh_seed
from ..rules.formats import share_codes
from ..rules.maze import Layout
from ..rules.rounds import PlayerView, Round
from ..rules.rule_seeds import WallTable
from ..rules.turns import Observation, Result
from ..solver.answers import opponent_named
from .coach.reviews import PlayedRound
from .notes import Notes
from .profile import (
    SAVE_LIMIT_MEGABYTES,
    new_save_path,
    record_path,
    result_path,
    save_paths,
    when_begun,
)
from .saves.games import dump_game, dump_rounds, load_game
from .saves.results import dump_result
from .state import Game, Mode
from .views import BombStatus

# The most of the clock that a crash can give back.
_SAVE_EVERY_MS = 10_000


class Session:
    """Screens learn of the bomb through `status` and `view`; the rest only once it is no secret."""

    def __init__(self, game: Game, path: Path, stored: str | None = None) -> None:
        """`stored` is the text at `path`, if the game was read from there."""
        self._game = game
        self._path = path
        self._saved_at_ms = game.bomb.played_ms
        self._stored = stored
        self.resumed = stored is not None
        self.code = share_codes.encode(game.bomb.plan)
        self.table = WallTable(game.bomb.plan.rule_seed)
        self.save_problem: InputError | None = None

    @staticmethod
    def begin(game: Game) -> "Session":
        """A new game. It reaches the disk at its first change, or at `save`."""
        return Session(game, new_save_path())

    @staticmethod
    def read(path: Path) -> "Session":
        """The game saved at `path`. Raises `InputError`."""
        with located(source=str(path)):
            text = read_text(path, megabytes=SAVE_LIMIT_MEGABYTES)
            return Session(load_game(text), path, text)

    @staticmethod
    def resume(path: Path) -> "Session":
        """The same, except that a damaged file is also kept aside."""
        try:
            return Session.read(path)
        except InputError as error:
            raise set_aside(path, error) from None

    @property
    def opponent(self) -> str:
        return self._game.bomb.plan.opponent

    @property
    def mission(self) -> str | None:
        return self._game.mission

    @property
    def daily(self) -> date | None:
        return self._game.daily

    @property
    def mode(self) -> Mode:
        return self._game.mode

    @property
    def module(self) -> int:
        return self._game.module

    @property
    def status(self) -> BombStatus:
        return BombStatus.of(self._game.bomb)

    @property
    def is_over(self) -> bool:
        return self._game.bomb.outcome is not Outcome.LIVE

    @property
    def view(self) -> PlayerView:
        return self._rounds[-1].player_view

    @property
    def notes(self) -> Notes:
        return self._game.current_notes

    @property
    def can_undo(self) -> bool:
        return self.mode is Mode.PRACTICE and not self.is_over and bool(self._rounds[0].turns)

    @property
    def begun(self) -> datetime | None:
        return when_begun(self._path)

    @property
    def record_path(self) -> Path:
        return record_path(self._path)

    def revealed_round(self) -> Round:
        """The whole truth about the module: allowed in practice, or once the game is over."""
        if self.mode is not Mode.PRACTICE and not self.is_over:
            raise PermissionError("the hidden grid is secret while the game lasts")
        return self._rounds[-1]

    def rounds_to_review(self) -> list[PlayedRound]:
        """Those that have turns, and no secret left to keep."""
        modules, all_open = self._game.bomb.modules, self.is_over or self.mode is Mode.PRACTICE
        return [
            PlayedRound(
                round_, self.opponent, number if len(modules) > 1 else None, self.table.seed
            )
            for number, rounds in enumerate(modules, start=1)
            for round_ in rounds
            if round_.turns and (all_open or round_.result is not Result.OPEN)
        ]

    def solved_layouts(self) -> tuple[Layout, ...]:
        rounds = self._game.bomb.rounds
        return tuple(round_.layout for round_ in rounds if round_.result is Result.SOLVED)

    def count_hint(self) -> None:
        self._change(replace(self._game, hints=self._game.hints + 1))

    def press(self, button: Button) -> Observation | None:
        """Play a press on the current module. None if it no longer takes any."""
        bomb, played = self._game.bomb, len(self._rounds) - 1
        pressed = bomb.press(self.module, button, opponent_named(bomb.plan.opponent))
        if pressed is bomb:
            return None
        self._change(replace(self._game, bomb=pressed))
        return pressed.modules[self.module][played].turns[-1].observation

    def undo(self) -> None:
        if self.can_undo:
            self._change(replace(self._game, bomb=self._game.bomb.undo(self.module)))

    def select_module(self, module: int) -> None:
        self._change(replace(self._game, module=module))

    def write_notes(self, notes: Notes) -> None:
        self._change(self._game.with_notes(notes))

    def wait(self, milliseconds: int) -> None:
        if self.is_over:
            return
        self._game = replace(self._game, bomb=self._game.bomb.wait(milliseconds))
        if self.is_over or self._game.bomb.played_ms - self._saved_at_ms >= _SAVE_EVERY_MS:
            self.save()

    def again(self) -> "Session":
        """The same bomb from its start."""
        return Session.begin(Game.new(self.mode, self._game.bomb.plan))

    def another(self) -> "Session":
        """A bomb with the same settings and new mazes."""
        plan = self._game.bomb.plan
        layouts = deal_layouts(fresh_seed(), len(plan.layouts))
        return Session.begin(Game.new(self.mode, replace(plan, layouts=layouts)))

    def save(self) -> None:
        """Store the game, or its records once it is over. A failure only sets `save_problem`."""
        self._saved_at_ms = self._game.bomb.played_ms
        try:
            if self.is_over:
                self._retire()
            elif (text := dump_game(self._game)) != self._stored:
                self._claim_path()
                write_atomically(self._path, text.encode())
                self._stored = text
        except InputError as problem:
            self.save_problem = problem
        else:
            self.save_problem = None

    def give_up(self) -> None:
        """Take the game off the list of unfinished ones. Its records stay."""
        try:
            self._retire()
        except InputError as problem:
            self.save_problem = problem

    @property
    def _rounds(self) -> tuple[Round, ...]:
        return self._game.bomb.modules[self.module]

    def _change(self, game: Game) -> None:
        self._game = game
        self.save()

    def _claim_path(self) -> None:
        """If another copy of the program has played this save on, leave it the file."""
        if self._stored is None:
            return
        try:
            is_ours = read_text(self._path, megabytes=SAVE_LIMIT_MEGABYTES) == self._stored
        except InputError:
            is_ours = False
        if not is_ours:
            self._path, self._stored = new_save_path(), None

    def _retire(self) -> None:
        self._claim_path()
        game, result = self._game, result_path(self._path)
        write_atomically(self.record_path, dump_rounds(game.bomb).encode())
        counts = game.mode is not Mode.PRACTICE and (self.is_over or game.bomb.turn_count > 0)
        if counts and not result.exists():
            write_atomically(result, dump_result(game, datetime.now()).encode())
        try:
            self._path.unlink(missing_ok=True)
        except OSError as error:
            raise file_error("errors.cannot_write", self._path, error) from error
        self._stored = None


def resume_latest(place: int = 1) -> Session:
    """The unfinished game at that place in the list, where 1 is the last played."""
    paths = save_paths()
    if place > len(paths):
        raise InputError("errors.save.fewer" if paths else "errors.save.none", total=len(paths))
    return Session.resume(paths[place - 1])
