"""The round as reported: checking each entry, the belief and advice that follow, and undo."""

from collections import deque
from typing import NamedTuple

from ...common.errors import InputError, located
from ...common.language import tr
from ...drawing.words import button_and_action, button_label
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, CELLS, NEIGHBOURS, Cell
from ...rules.rule_seeds import ORIGINAL_TABLE, WallTable
from ...rules.turns import DigRule, Observation, Result
from ...solver.advice import Advice, advise
from ...solver.belief import Belief
from ...solver.own_grid import OwnGrid
from .colour_entry import Colours
from .misheard_colours import faults, maze_of
from .misheard_turns import DoubtfulTurns, find_doubtful_turns
from .turn_entry import Entry, Shown
from .vocabulary import either

UNDO_LIMIT = 1000


class Report(NamedTuple):
    """One round as it was reported. The colours may be unfinished, or make no maze."""

    colours: Colours = ()
    entries: tuple[Entry, ...] = ()


class Tracker:
    """A change that raises `InputError` leaves everything as it was."""

    def __init__(self, opponent: str, dig_rule: DigRule, table: WallTable = ORIGINAL_TABLE) -> None:
        self.table = table
        self.opponent = opponent
        self.dig_rule = dig_rule
        self.report = Report()
        self.belief: Belief | None = None  # until the colours make a maze
        self.advice: Advice | None = None  # None until then, and after the round
        # Undo keeps reports, since beliefs are large and quick to work out again.
        self._earlier: deque[Report] = deque(maxlen=UNDO_LIMIT)

    @property
    def previous(self) -> Report | None:
        """The report that `undo` would bring back."""
        return self._earlier[-1] if self._earlier else None

    def write(self, report: Report) -> None:
        self._change_to(report, self._belief_of(report))

    def enter(self, entry: Entry) -> None:
        if self.belief is None:
            raise InputError("assist.no_round")
        report = self.report._replace(entries=(*self.report.entries, entry))
        self._change_to(report, belief_after(self.belief, entry))

    def undo(self) -> None:
        if not self._earlier:
            raise InputError("assist.nothing_to_undo")
        report = self._earlier.pop()
        self._set(report, self._belief_of(report))

    def doubtful_turns(self, entry: Entry, refusal: InputError) -> DoubtfulTurns | None:
        """The earlier entries to doubt, if the refused one is right after all."""
        if not isinstance(refusal, ContradictionError):
            return None
        return find_doubtful_turns(self._start(self.report), (*self.report.entries, entry))

    def _change_to(self, report: Report, belief: Belief | None) -> None:
        self._earlier.append(self.report)
        self._set(report, belief)

    def _set(self, report: Report, belief: Belief | None) -> None:
        self.report, self.belief = report, belief
        self.advice = advise(belief) if belief and belief.result is Result.OPEN else None

    def _start(self, report: Report) -> Belief:
        return Belief.start(maze_of(report.colours), self.opponent, self.dig_rule)

    def _belief_of(self, report: Report) -> Belief | None:
        if len(report.colours) < len(CELLS) or faults(report.colours):
            return None
        belief = self._start(report)
        for number, entry in enumerate(report.entries, start=1):
            with located(part=tr("errors.turn.name", number=number)):
                belief = belief_after(belief, entry)
        return belief


class ContradictionError(InputError):
    """The entry makes sense alone, so the mistake may be in an earlier one."""


def belief_after(belief: Belief, entry: Entry) -> Belief:
    """Raises `InputError` with the likely cause."""
    if belief.result is not Result.OPEN:
        raise InputError("errors.turn.after_end")
    try:
        return belief.after(_observation(belief, entry))
    except InputError:
        swapped = entry.swapped()
        if swapped is not None and _goes_on(belief, swapped):
            raise InputError("assist.turn.swapped", entry=swapped.typed()) from None
        raise


def check_strike_unseen(belief: Belief, entry: Entry) -> None:
    """A strike shows a defuser neither colour nor reply, though a program's record has both."""
    reply, goes_on = entry.reply, entry.result is Result.OPEN and not entry.wins
    if goes_on and entry.shown and reply and reply.digs and belief.grid.is_struck_by(reply):
        raise ContradictionError(
            "assist.turn.no_strike", reply=button_label(reply), pawn=CELL_NAMES[belief.pawn]
        )


def strikes_on_the_original(grid: OwnGrid) -> bool:
    """Whether the real module could strike where the manual's rule says that all is safe."""
    return not grid.threatened and grid._replace(dig_rule=DigRule.ORIGINAL).threatened


def _goes_on(belief: Belief, entry: Entry) -> bool:
    try:
        return _observation(belief, entry).result is Result.OPEN
    except InputError:
        return False


def _observation(belief: Belief, entry: Entry) -> Observation:
    _check_form(entry)
    press, reply = entry.press, entry.reply
    if entry.wins:
        if not belief.win_odds(press):
            raise ContradictionError("assist.turn.cannot_win", press=button_and_action(press))
        return Observation(press, None, None, Result.SOLVED)
    if entry.white is not None or entry.shown is Shown.RED:
        _check_dig(belief, press, entry.white)
    # A strike shows neither dig, so nothing more is asked of its entry.
    if entry.result is Result.STRIKE or (press.digs and reply and belief.grid.is_struck_by(reply)):
        _check_strike(belief, press)
        return Observation(press, None, None, Result.STRIKE)
    _check_complete(entry)
    return Observation(press, entry.white, reply, Result.OPEN)


def _check_form(entry: Entry) -> None:
    """What is wrong with the entry whatever came before it."""
    press, flash, shown, white, result = entry
    if not press.digs and (shown or white is not None or result is not Result.OPEN):
        raise InputError("assist.turn.not_a_dig", press=button_label(press))
    if flash is not None and flash.digs != press.digs:
        raise InputError("errors.turn.wrong_type", press=press, reply=flash)
    if shown is Shown.RED and white is not None:
        raise InputError("assist.turn.red_with_white")
    if entry.wins and (shown is Shown.RED or result is Result.STRIKE):
        raise InputError("assist.turn.contradiction")
    if white is not None and NEIGHBOURS[white][press.direction.opposite] is None:
        action = button_and_action(press)
        raise InputError("assist.turn.white_out_of_reach", press=action, white=CELL_NAMES[white])


def _check_complete(entry: Entry) -> None:
    if entry.press.digs and entry.shown is None:
        raise InputError("assist.turn.no_colour", press=button_label(entry.press))
    if entry.shown is Shown.GREEN and entry.white is None:
        raise InputError("assist.turn.no_white")
    if entry.reply is None:
        raise InputError("assist.turn.no_flash", press=button_label(entry.press))


def _check_dig(belief: Belief, press: Button, white: Cell | None) -> None:
    odds, action = belief.white_odds(press), button_and_action(press)
    possible = sorted((cell for cell in CELLS if odds[cell]), key=lambda cell: -odds[cell])
    can_be_red = belief.dig_odds(press) < 1
    if white in possible or (white is None and can_be_red):
        return
    if not possible:
        raise ContradictionError("assist.turn.known_blocked", press=action)
    squares = either(CELL_NAMES[cell] for cell in possible)
    if white is None:
        raise ContradictionError("assist.turn.known_open", press=action, squares=squares)
    raise ContradictionError(
        "assist.turn.wrong_white", press=action, white=CELL_NAMES[white], squares=squares
    )


def _check_strike(belief: Belief, press: Button) -> None:
    if strikes_on_the_original(belief.grid):
        raise InputError("assist.turn.other_rule")
    if not belief.threatened:
        raise ContradictionError("assist.turn.no_threat", pawn=CELL_NAMES[belief.pawn])
    if belief.win_odds(press) == 1:
        raise ContradictionError("assist.turn.must_win", press=button_label(press))
