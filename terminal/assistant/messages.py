"""What the assistant tells a person. It is wrapped and styled at a terminal, plain in a pipe."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator

from ...common.console import Console
from ...common.language import tr
from ...drawing.words import button_and_action, button_label, colour_name
from ...game.coach.advice_words import reason_text
from ...rules.grid import CELL_NAMES, CELLS, ROW_NAMES, SIDE
from ...rules.rule_seeds import WallTable
from ...rules.turns import Result
from ...solver.advice import Advice, Reason
from ...solver.belief import Belief
from .colour_entry import Colours
from .misheard_colours import faults, fix_text, likely_fixes
from .misheard_turns import reply_chance
from .text_grids import both_grids
from .tracker import Tracker, strikes_on_the_original
from .turn_entry import Entry

_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"
_MOST_FAULTS = 4
_NAME_WIDTH = 16


class Bold(str):
    """A line that must catch the eye of someone in a hurry."""


class Unwrapped(str):
    """A line of a drawing, which wrapping would spoil."""


class Screen(Console):
    def say(self, *lines: str) -> None:
        super().say(*(map(_styled, lines) if sys.stdout.isatty() else lines))


def _styled(line: str) -> str:
    if isinstance(line, Unwrapped):
        return line
    width = max(shutil.get_terminal_size().columns - 1, 1)
    text = "\n".join(
        textwrap.fill(paragraph, width, break_on_hyphens=False) for paragraph in line.split("\n")
    )
    return f"{_BOLD}{text}{_PLAIN}" if isinstance(line, Bold) and _has_bold() else text


def _has_bold() -> bool:
    # Old Windows consoles set no TERM, and would print the codes.
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb"


def state_lines(tracker: Tracker) -> Iterator[str]:
    """Where things stand, and what to do next."""
    belief, advice, (colours, entries) = tracker.belief, tracker.advice, tracker.report
    if belief is None:
        yield from (
            _correction_lines(colours, tracker.table)
            if len(colours) == len(CELLS)
            else _partial_colour_lines(colours)
        )
    elif advice is None:
        yield from _ending(belief, entries[-1])
    else:
        yield from map(Unwrapped, ["", *both_grids(belief), ""])
        yield from _warnings(belief, advice)
        yield Bold(tr("assist.press", press=button_and_action(advice.press)))
        yield reason_text(advice, belief)
        if not any(entry.press.digs == advice.press.digs for entry in entries):
            kind = "dig" if advice.press.digs else "slide"
            yield tr(f"assist.ask.{kind}", press=advice.press)


def entry_text(number: int, entry: Entry) -> str:
    """The entry in full, so that a typing mistake shows at once."""
    press = button_and_action(entry.press)
    if entry.wins or entry.reply is None:
        return tr("assist.heard.last", number=number, press=press)
    told = {"number": number, "press": press, "reply": button_and_action(entry.reply)}
    if entry.white is not None:
        return tr("assist.heard.green", white=CELL_NAMES[entry.white], **told)
    return tr("assist.heard.red" if entry.shown else "assist.heard.slide", **told)


def reply_warnings(before: Belief, entry: Entry) -> Iterator[str]:
    """A misheard flash misplaces the pawn, and with it every warning of a strike."""
    if entry.reply and not entry.wins and not reply_chance(before.grid, entry.reply):
        yield Bold(tr("assist.warning.odd_reply", reply=button_label(entry.reply)))


def _ending(belief: Belief, last: Entry) -> Iterator[str]:
    if belief.result is Result.SOLVED:
        yield Bold(tr("assist.result.solved", count=belief.turn_count))
    else:
        yield Bold(tr("assist.result.strike", number=belief.turn_count))
        if last.result is not Result.STRIKE:
            yield tr("assist.result.inferred")
    yield tr("assist.ask.next_round")


def _warnings(belief: Belief, advice: Advice) -> Iterator[str]:
    pawn = CELL_NAMES[belief.pawn]
    if advice.reason is Reason.SURE_WIN:
        if belief.threatened:
            yield tr("assist.warning.wins_first", pawn=pawn, press=button_label(advice.press))
    elif belief.threatened and not advice.press.digs:
        yield Bold(tr("assist.warning.threat", pawn=pawn))
    elif advice.press.digs and strikes_on_the_original(belief.grid):
        yield tr("assist.warning.original")


def _partial_colour_lines(colours: Colours) -> Iterator[str]:
    if not colours:
        yield tr("assist.ask.colours")
        return
    yield from _colour_table(colours)
    yield from _fault_lines(colours)
    missing = len(CELLS) - len(colours)
    yield tr("assist.ask.more_colours", count=missing, square=CELL_NAMES[len(colours)])


def _correction_lines(colours: Colours, table: WallTable) -> Iterator[str]:
    yield from _colour_table(colours)
    yield from _fault_lines(colours)
    fixes = [fix_text(colours, fix) for fix in likely_fixes(colours, table)]
    if len(fixes) == 1:
        yield Bold(tr("assist.fix.probably", fix=fixes[0]))
        yield tr("assist.ask.one_fix")
    elif fixes:
        yield Bold(tr("assist.fix.several"))
        yield from (f"  {number}. {fix}" for number, fix in enumerate(fixes, start=1))
        yield tr("assist.ask.which_fix")
    else:
        yield tr("assist.ask.rule_seed", code=table.verification_code)
        yield tr("assist.ask.again")


def _fault_lines(colours: Colours) -> Iterator[str]:
    found = faults(colours)
    if found:
        yield tr("assist.faults")
    yield from (f"  - {fault.cause}" for fault in found[:_MOST_FAULTS])
    if len(found) > _MOST_FAULTS:
        yield f"  - {tr('assist.more_faults', number=len(found) - _MOST_FAULTS)}"


def _colour_table(colours: Colours) -> Iterator[str]:
    for start in range(0, len(colours), SIDE):
        names = (f"{colour.letter} {colour_name(colour)}" for colour in colours[start:][:SIDE])
        row = "".join(name.ljust(_NAME_WIDTH) for name in names)
        yield Unwrapped(f"  {ROW_NAMES[start // SIDE]}  {row}".rstrip())
