"""The words for the game's things, the same on screen, in the terminal and on paper."""

import math
from datetime import date, datetime

from ..common.language import tr
from ..rules.buttons import Button
from ..rules.colours import Colour
from ..rules.grid import CELL_NAMES, DIRECTIONS
from ..rules.variants import Lookout


def colour_name(colour: Colour) -> str:
    return tr(f"game.colour.{colour.letter}")


def wall_names(colour: Colour) -> str:
    sides = [tr(f"game.side.{way.name.lower()}") for way in DIRECTIONS if way in colour.walls]
    return ", ".join(sides) or tr("game.side.none")


def action_name(button: Button) -> str:
    """What a button does, such as "slide up 2"."""
    direction = tr(f"game.direction.{button.direction.name.lower()}")
    if button.digs:
        return tr("game.action.dig", direction=direction)
    return tr("game.action.slide", direction=direction, steps=button.steps)


def button_label(button: Button) -> str:
    """A button is written `[B1]` wherever a person reads it, and a cell plainly as `B1`."""
    return f"[{button.name}]"


def button_and_action(button: Button) -> str:
    return f"{button_label(button)} ({action_name(button)})"


def pawn_sentence(lookout: Lookout) -> str:
    """Where the pawn is on the lookout's grid, or what the defuser needs to work that out."""
    cell = CELL_NAMES[lookout.pawn_last_seen]
    if not lookout.replies_since:
        return tr("variant.pawn_is", cell=cell)
    replies = " ".join(map(button_label, lookout.replies_since))
    return tr("variant.pawn_was", cell=cell, replies=replies)


def unfolding_sentence(unfolds_left: int) -> str:
    if unfolds_left:
        return tr("variant.may_unfold", number=unfolds_left)
    return tr("variant.describe")


def opponent_name(opponent: str) -> str:
    return tr(f"game.opponent.{opponent}.name")


def opponent_sentence(opponent: str) -> str:
    character = tr(f"game.opponent.{opponent}.character")
    return tr("game.opponent_is", name=opponent_name(opponent), character=character)


def countdown_text(milliseconds: float) -> str:
    """Rounded up, so that it reads 00:00 only when the time is out."""
    return duration_text(math.ceil(milliseconds / 1000) * 1000)


def duration_text(milliseconds: float) -> str:
    minutes, seconds = divmod(int(milliseconds // 1000), 60)
    return f"{minutes:02}:{seconds:02}"


def date_text(day: date) -> str:
    return day.strftime(tr("game.date_format"))


def date_and_time_text(moment: datetime) -> str:
    return f"{date_text(moment)} {moment:%H:%M}"


def ending_name(*, won: bool) -> str:
    return tr("window.ending.defused" if won else "window.ending.exploded")


def signed_number(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def decimal_text(number: float, format_spec: str = "g") -> str:
    return format(number, format_spec).replace(".", tr("game.decimal_mark"))


def whole_percent(chance: float) -> int:
    """Only what is certain reads as 0 or 100."""
    number = round(100 * chance)
    return min(max(number, 1), 99) if 0 < chance < 1 else number


def grouped_number(number: int) -> str:
    return f"{number:,}".replace(",", tr("game.thousands_mark"))
