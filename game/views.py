"""What a face is given to draw. A view is plain data, and holds nothing that is secret."""

from enum import StrEnum
from typing import NamedTuple

from ..rules.bomb import Bomb, Outcome
from ..rules.buttons import Button
from ..rules.grid import CELLS
from ..rules.maze import Layout
from ..rules.rounds import PlayerView, Round
from ..rules.rule_seeds import ORIGINAL_TABLE, WallTable
from ..rules.turns import Observation, Result, square_letters
from ..rules.variants import Clues
from .challenges.challenge import Challenge
from .coach.hints import HintRequest
from .notes import Notes
from .notes_check import NotesCheck
from .state import Aid, Mode


class Phase(StrEnum):
    """The clock runs, and the module shows, only while a game is running."""

    READY = "ready"  # a defuser is still checking the verification code with the expert
    RUNNING = "running"
    PAUSED = "paused"
    OVER = "over"


class BombStatus(NamedTuple):
    """What anyone can read off the casing."""

    outcome: Outcome
    remaining_ms: float | None
    played_ms: int
    clock_rate: float
    strikes: int
    strike_limit: int
    solved: tuple[bool, ...]  # by module
    turn_count: int
    turn_limit: int

    @property
    def turns_left(self) -> int | None:
        return self.turn_limit - self.turn_count if self.turn_limit else None

    @staticmethod
    def of(bomb: Bomb) -> "BombStatus":
        return BombStatus(
            bomb.outcome,
            bomb.remaining_ms,
            bomb.played_ms,
            bomb.clock_rate,
            bomb.strikes,
            bomb.plan.strike_limit,
            tuple(bomb.is_solved(module) for module in range(len(bomb.modules))),
            bomb.turn_count,
            bomb.plan.turn_limit,
        )


class ModuleView(NamedTuple):
    """What one module shows at this moment."""

    squares: str  # sixteen colour letters, leaving out the flash
    last: Observation | None = None  # None while the opening colours show
    turn_count: int = 0  # of this round
    clues: Clues | None = None  # in a defuser's variant

    @staticmethod
    def of(
        known: PlayerView, table: WallTable = ORIGINAL_TABLE, clues: Clues | None = None
    ) -> "ModuleView":
        if known.seen:
            last = known.seen[-1]
            return ModuleView(square_letters(last), last, len(known.seen), clues)
        if clues and clues.lookout:
            return DARK._replace(clues=clues)
        return ModuleView("".join(each.letter for each in table.squares(known.own)), clues=clues)


DARK = ModuleView("K" * len(CELLS))


class NotepadView(NamedTuple):
    notes: Notes = Notes()
    turn: int | None = None  # the earlier turn whose notes these are
    chores: bool = False
    can_undo: bool = False
    can_redo: bool = False
    check: NotesCheck | None = None
    needs_table: bool = False  # until the own grid's walls have been drawn


class EndedRound(NamedTuple):
    """A round that is over keeps no secret, and may be looked at beside its notes."""

    truth: Round
    notes: Notes


class View(NamedTuple):
    mode: Mode
    phase: Phase
    opponent: str
    rule_seed: int
    challenge: Challenge | None
    status: BombStatus
    selected: int  # the module in front, from 0
    module: ModuleView  # dark while the clock is stopped
    notepad: NotepadView
    # The round that the last press won or lost, as it ended. The one in front may be another.
    ended: ModuleView | None = None
    ended_round: EndedRound | None = None  # the same in full
    known: PlayerView | None = None  # the opening colours and the log, if the mode has them
    truth: Round | None = None  # in practice, and once the game is over
    hint: HintRequest | None = None
    last_slide: Button | None = None  # of this round, to repeat while the pawn is waited out
    can_undo: bool = False
    can_review: bool = False
    variant: str = ""
    # The rest comes once the game is over.
    par_layouts: tuple[Layout, ...] = ()  # the modules solved, or else a bomb's only one
    following: Challenge | None = None  # the next of a pack or of the missions, after a win
    reward: str = ""

    @property
    def table(self) -> WallTable:
        return WallTable(self.rule_seed)

    @property
    def is_new(self) -> bool:
        return not (self.status.played_ms or self.status.turn_count)

    @property
    def is_round_over(self) -> bool:
        return self.truth is not None and self.truth.result is not Result.OPEN

    @property
    def takes_up_chores(self) -> bool:
        """Whether the setting may turn them on. Notes kept by hand are never drawn over unasked."""
        is_blank = not self.status.played_ms or self.notepad.notes == Notes()
        return self.allows(Aid.REFERENCE) and is_blank

    def as_round_ended(self) -> "View":
        """With the round that has just ended still in front."""
        if self.ended is None or self.ended_round is None:
            return self
        truth, notes = self.ended_round
        notepad = NotepadView(notes, chores=self.notepad.chores)
        return self._replace(
            module=self.ended, notepad=notepad, known=truth.player_view, truth=truth
        )

    def allows(self, aid: Aid) -> bool:
        return self.mode.allows(aid)
