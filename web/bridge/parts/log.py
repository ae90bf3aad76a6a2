"""A round's turns, as rows of its log."""

from collections.abc import Iterable
from typing import NamedTuple

from ....common.language import tr
from ....drawing.words import button_and_action
from ....rules.buttons import Button
from ....rules.grid import CELL_NAMES, Direction
from ....rules.turns import Observation, Result
from .remembering import remembered


class LoggedButton(NamedTuple):
    name: str
    direction: Direction
    steps: int  # 0 for a dig


class LogRow(NamedTuple):
    number: int  # from 1
    press: LoggedButton
    went_through: bool | None  # None for a slide, or a strike
    outcome: str  # the cell dug, or the word for a strike
    reply: LoggedButton | None
    words: str  # all of it, for a screen reader


def log_rows(turns: Iterable[Observation]) -> tuple[LogRow, ...]:
    return tuple(_row(number, seen) for number, seen in enumerate(turns, 1))


@remembered(1000)
def _row(number: int, seen: Observation) -> LogRow:
    went_through, outcome, result = None, "", ""
    if seen.result is Result.STRIKE:
        outcome = result = tr("window.readout.strike")
    elif seen.result is Result.SOLVED:
        went_through, result = True, tr("window.readout.solved")
    elif seen.dug is not None:
        went_through, outcome = True, CELL_NAMES[seen.dug]
        result = tr("replay.dug", cell=outcome)
    elif seen.press.digs:
        went_through, result = False, tr("replay.blocked")
    parts = (
        tr("web_bomb.log.turn", number=number, press=button_and_action(seen.press)),
        result,
        seen.flash and tr("window.readout.reply_alone", reply=button_and_action(seen.flash)),
    )
    press, reply = _logged(seen.press), seen.flash and _logged(seen.flash)
    return LogRow(number, press, went_through, outcome, reply, ". ".join(filter(None, parts)))


def _logged(button: Button) -> LoggedButton:
    return LoggedButton(button.name, button.direction, button.steps)
