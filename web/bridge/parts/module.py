"""The front of a bomb: a module's sixteen keys with their lights, and the casing's instruments."""

from collections.abc import Collection
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from ....common.language import tr
from ....drawing import theme
from ....drawing.bomb_parts import legend_signs
from ....drawing.shapes import BLACK, Shapes, mix, placed
from ....drawing.symbols import action_sign
from ....drawing.words import action_name
from ....game.signals import (
    Face,
    Lamp,
    Reading,
    Sign,
    Tally,
    face_marks,
    flashing,
    lamp_for,
    resting_faces,
    sound_for,
    turn_reading,
    warning_reading,
)
from ....game.sounds import Sound
from ....game.views import ModuleView
from ....rules.buttons import BUTTONS, Button
from ....rules.colours import Rgb
from ....rules.grid import COLUMN_NAMES, ROW_NAMES, Cell


class Entrance(StrEnum):
    """How the squares come to show a view."""

    AT_ONCE = auto()
    OPENING = auto()  # the colours of a new maze light up one by one
    TURN = auto()  # the last turn spreads from its press, and then the reply flashes


class Cue(NamedTuple):
    """The page plays an entrance once for each number."""

    number: int = 0
    entrance: Entrance = Entrance.AT_ONCE

    def then(self, entrance: Entrance) -> "Cue":
        return Cue(self.number + 1, entrance)


class Keycap(NamedTuple):
    colour: Rgb
    is_lit: bool
    marks: Shapes


class ModuleKey(NamedTuple):
    name: str
    words: str  # for a screen reader
    cap: Keycap
    flash: Keycap | None  # the bright phase, on the square of the reply
    is_suggested: bool


class Legend(NamedTuple):
    name: str
    sign: Shapes  # what that row or column does


class KeypadView(NamedTuple):
    keys: tuple[ModuleKey, ...]
    columns: tuple[Legend, ...]
    rows: tuple[Legend, ...]
    cue: Cue
    pressed: Cell | None
    sound: Sound | None  # of the last turn
    reading: Reading
    lamp: Lamp


class Instruments(NamedTuple):
    remaining_ms: float | None
    clock_rate: float
    strikes: int
    strike_limit: int
    caption: str
    is_urgent: bool
    words: str  # the strikes, for a screen reader


def instruments(tally: Tally, remaining_ms: float | None = None) -> Instruments:
    strikes, limit, rate, _ = tally
    words = tr("game.saved.strikes", count=strikes)
    if limit:
        words = tr("web_bomb.strikes_of", number=strikes, limit=limit)
    return Instruments(remaining_ms, rate, strikes, limit, tally.caption, tally.is_urgent, words)


def keypad_view(
    module: ModuleView,
    cue: Cue,
    *,
    letters: bool,
    explained: bool = True,
    legends: bool = True,
    suggested: Collection[Cell] = (),
    after_strike: bool = False,
) -> KeypadView:
    """`explained` is for all but a defuser, who is not told what the buttons do."""
    seen = module.last
    reply = seen and seen.flash
    keys = []
    for button, face, letter in zip(
        BUTTONS, resting_faces(module, letters=letters), module.squares, strict=True
    ):
        is_reply, is_suggested = button == reply, button.square in suggested
        words = (
            button.name,
            action_name(button) if legends else "",
            _face_words(face, letter),
            tr("web_bomb.key.reply") if is_reply else "",
            tr("web_bomb.key.suggested") if is_suggested else "",
        )
        cap = _keycap(face._replace(badged=is_reply), button if explained and seen else None)
        flash = _keycap(flashing(face)) if is_reply else None
        keys.append(
            ModuleKey(button.name, ", ".join(filter(None, words)), cap, flash, is_suggested)
        )
    if seen is None:
        reading = warning_reading(module, has_copy=explained, after_strike=after_strike)
    else:
        number = module.turn_count
        reading = turn_reading(seen, number, explained=explained, replied=True, narrow=explained)
    column_signs, row_signs = legend_signs()
    return KeypadView(
        tuple(keys),
        _legends(COLUMN_NAMES, column_signs, shown=legends),
        _legends(ROW_NAMES, row_signs, shown=legends),
        cue,
        seen and seen.press.square,
        seen and sound_for(seen),
        reading,
        lamp_for(seen),
    )


def _legends(names: str, signs: tuple[Shapes, ...], *, shown: bool) -> tuple[Legend, ...]:
    pairs = zip(names, signs, strict=True)
    return tuple(Legend(name, sign if shown else ()) for name, sign in pairs)


def _face_words(face: Face, letter: str) -> str:
    if not face.lit:
        return ""
    colour = tr(f"game.colour.{letter}")
    return f"{colour} ({letter})" if face.sign is Sign.NONE else colour


@cache
def _keycap(face: Face, labelled_as: Button | None = None) -> Keycap:
    """A finger hides the legends, so a key can say what it does, with its sign in a corner."""
    if labelled_as is None or face.sign is Sign.SPADE:
        return Keycap(face.colour, face.lit, face_marks(face))
    ink = mix(face.colour, BLACK, 0.8) if face.lit else theme.MUTED
    label = placed(action_sign(labelled_as, ink), (0, 0.1), 0.78)
    sign = placed(face_marks(face._replace(badged=False)), (-0.27, -0.27), 0.5)
    badge = face_marks(face._replace(sign=Sign.NONE))
    return Keycap(face.colour, face.lit, label + sign + badge)
