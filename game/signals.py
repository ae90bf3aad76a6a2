"""How the module tells what happened: its squares, its lamp, its readout and its sounds."""

from enum import StrEnum, auto
from typing import NamedTuple

from ..common.language import tr
from ..drawing import symbols, theme
from ..drawing.shapes import BLACK, WHITE, Disc, Label, Shapes, lettering_on, mix, placed
from ..drawing.words import button_and_action, button_label, decimal_text
from ..rules.colours import COLOUR_BY_LETTER, Rgb
from ..rules.grid import CELL_NAMES
from ..rules.turns import Observation, Result
from .sounds import Sound
from .views import BombStatus, ModuleView

READOUT_TEXT = (190, 232, 208)

MENU_MAZE = "MCAAOVFNRMHGYJCR"  # on the bomb that decorates the menu
STRIKE_LINGERS_MS = 1700
_LAST_STRIKE_LINGERS_MS = 700
_SOLVED_LINGERS_MS = 1300


class Sign(StrEnum):
    """Drawn on a square, so that no meaning rests on colour alone."""

    NONE = auto()
    CROSS = auto()
    TICK = auto()
    SPADE = auto()


class Face(NamedTuple):
    colour: Rgb
    letter: str = ""
    sign: Sign = Sign.NONE
    lit: bool = True
    badged: bool = False  # the opponent's reply, in either phase of the flash
    ringed: bool = False  # the flash's bright phase


DARK = Face((14, 15, 18), lit=False)
_FEEDBACK = {
    "K": DARK,
    "R": Face(COLOUR_BY_LETTER["R"].rgb, sign=Sign.CROSS),
    "G": Face(COLOUR_BY_LETTER["G"].rgb, sign=Sign.TICK),
    "A": Face(COLOUR_BY_LETTER["A"].rgb, sign=Sign.SPADE),
}


def resting_faces(view: ModuleView, *, letters: bool) -> tuple[Face, ...]:
    """The squares once all is still, leaving out the reply."""
    if view.last is None and set(view.squares) != {"K"}:
        return tuple(Face(COLOUR_BY_LETTER[each].rgb, each * letters) for each in view.squares)
    return tuple(_FEEDBACK[letter] for letter in view.squares)


def flashing(face: Face) -> Face:
    """White and ringed, so that it differs even from the white of the dug cell."""
    sign = Sign.SPADE if face.sign is Sign.SPADE else Sign.NONE
    return Face(_FEEDBACK["A"].colour, sign=sign, badged=True, ringed=True)


def face_marks(face: Face) -> Shapes:
    """What is printed on a square: a letter or a sign, and the pawn of a reply."""
    ink = lettering_on(face.colour)
    marks: Shapes = ()
    if face.letter:
        marks = (Label((0, 0), face.letter, 0.5, ink),)
    elif face.sign is Sign.CROSS:
        marks = placed(symbols.cross(mix(face.colour, BLACK, 0.7)), (0, 0), 0.46)
    elif face.sign is Sign.TICK:
        marks = placed(symbols.tick(mix(face.colour, BLACK, 0.62)), (0, 0), 0.4)
    elif face.sign is Sign.SPADE:
        marks = placed(symbols.spade(ink), (0, 0), 0.56)
    if face.badged and face.ringed and not marks:
        return placed(symbols.pawn(ink), (0, 0), 0.52)
    if face.badged:
        badge = Disc((0, 0), 0.5, WHITE), Disc((0, 0), 0.44, BLACK)
        badge += placed(symbols.pawn(WHITE), (0, -0.02), 0.66)
        return *marks, *placed(badge, (0.29, -0.29), 0.42)
    return marks


class Lamp(StrEnum):
    OFF = auto()
    GREEN = auto()
    RED = auto()

    @property
    def colour(self) -> Rgb:
        return {"off": (58, 66, 70), "green": (70, 240, 110), "red": (255, 56, 40)}[self]


class Reading(NamedTuple):
    """What the readout says."""

    headline: str
    detail: str = ""
    colour: Rgb = READOUT_TEXT
    symbol: Shapes = ()


class Tally(NamedTuple):
    strikes: int
    limit: int
    clock_rate: float = 1
    turns_left: int | None = None

    @staticmethod
    def of(status: BombStatus) -> "Tally":
        rate = status.clock_rate if status.remaining_ms else 1
        return Tally(status.strikes, status.strike_limit, rate, status.turns_left)

    @property
    def is_urgent(self) -> bool:
        return self.turns_left is not None or self.clock_rate > 1

    @property
    def caption(self) -> str:
        if self.turns_left is not None:
            return tr("game.turns_left", count=self.turns_left)
        if self.clock_rate > 1:
            return tr("window.clock_rate", rate=decimal_text(self.clock_rate))
        return tr("window.strikes")


def warning_reading(view: ModuleView, *, has_copy: bool, after_strike: bool) -> Reading:
    """Before a round's first press. `has_copy` says that the colours stay beside the module."""
    is_lookout = view.clues is not None and view.clues.lookout is not None
    if after_strike:
        detail = tr("variant.new_serial" if is_lookout else "window.readout.new_colours")
        return Reading(tr("window.readout.struck"), detail, theme.BAD, symbols.pawn(theme.BAD))
    if is_lookout:
        return Reading(tr("variant.no_colours"), tr("variant.read_serial"))
    sign = symbols.warning_sign(theme.AMBER, theme.DARK_TEXT)
    words = tr("window.code.warning" if has_copy else "game.warning")
    return Reading(words, colour=theme.AMBER, symbol=sign)


def turn_reading(
    seen: Observation, number: int, *, explained: bool, replied: bool, narrow: bool
) -> Reading:
    """`explained` adds what the reply does; until `replied`, it is not yet shown at all."""
    if seen.result is Result.SOLVED:
        headline, detail = tr("window.readout.solved"), tr("window.readout.you_dug")
        return Reading(headline, detail, theme.GOOD, symbols.tick(theme.GOOD))
    if seen.flash is None:
        headline, detail = tr("window.readout.strike"), tr("window.readout.pawn_dug")
        return Reading(headline, detail, theme.BAD, symbols.pawn(theme.BAD))
    reply = button_and_action(seen.flash) if explained else button_label(seen.flash)
    key = "window.readout.reply_alone" if narrow else "window.readout.reply"
    detail = tr(key, number=number, reply=reply if replied else "…")
    press = button_and_action(seen.press) if explained else button_label(seen.press)
    if not seen.press.digs:
        key = "window.readout.slid" if explained else "window.readout.black"
        return Reading(tr(key, press=press), detail)
    if narrow:
        press = button_label(seen.press)
    if seen.dug is None:
        headline = tr("window.readout.blocked", press=press)
        return Reading(headline, detail, symbol=symbols.cross(theme.BAD))
    headline = tr("window.readout.dug", press=press, cell=CELL_NAMES[seen.dug])
    return Reading(headline, detail, theme.GOOD, symbols.spade(theme.GOOD))


def linger_ms(last: Observation | None, *, is_bomb_over: bool) -> int:
    """How long the end of a round stays in view before the game goes on by itself."""
    if last and last.result is Result.STRIKE:
        return _LAST_STRIKE_LINGERS_MS if is_bomb_over else STRIKE_LINGERS_MS
    return _SOLVED_LINGERS_MS


def lamp_for(seen: Observation | None) -> Lamp:
    if seen is None or seen.result is Result.OPEN:
        return Lamp.OFF
    return Lamp.GREEN if seen.result is Result.SOLVED else Lamp.RED


def sound_for(seen: Observation) -> Sound:
    if seen.result is not Result.OPEN:
        return Sound.SOLVED if seen.result is Result.SOLVED else Sound.STRIKE
    if not seen.press.digs:
        return Sound.SLIDE
    return Sound.BLOCKED if seen.dug is None else Sound.DUG
