"""A reported turn, which may be incomplete or impossible, and reading one: `D2 green C3 D4`."""

from collections import defaultdict
from enum import StrEnum, auto
from typing import NamedTuple

from ...common.errors import InputError, quoted
from ...common.language import tr
from ...drawing.colour_names import colour_meant, colour_named
from ...drawing.words import button_label
from ...rules.buttons import BUTTONS, Button
from ...rules.grid import CELL_NAMES, PAWN_START, Cell
from ...rules.turns import Result
from .vocabulary import Keyword, looks_like_square, with_spelled_squares, without_fillers

# What a word may say of the turn. Black is what a slide shows, and white labels the dug cell.
_BLACK, _WHITE = "black", "white"
_KEYWORDS = (
    Keyword.ADVISED,
    Keyword.FLASH,
    Keyword.SOLVED,
    Keyword.STRIKE,
    Keyword.RED,
    Keyword.GREEN,
)
_COLOURS = {"R": Keyword.RED, "G": Keyword.GREEN, "K": _BLACK, "A": _WHITE}
_OUTCOMES = {Keyword.RED, Keyword.GREEN, _BLACK}


class Shown(StrEnum):
    """The colour of the squares after a dig."""

    RED = auto()
    GREEN = auto()


class Entry(NamedTuple):
    press: Button
    flash: Button | None = None
    shown: Shown | None = None
    white: Cell | None = None
    result: Result = Result.OPEN  # as reported; an entry may also end the round without saying so

    @property
    def reply(self) -> Button | None:
        """The flash. One that falls on the white square cannot be seen."""
        if self.flash is None and self.white is not None and BUTTONS[self.white].digs:
            return BUTTONS[self.white]
        return self.flash

    @property
    def wins(self) -> bool:
        return self.result is Result.SOLVED or self.white == PAWN_START

    def swapped(self) -> "Entry | None":
        """The entry with its white square and its flash exchanged."""
        if self.white is None or self.flash is None:
            return None
        return self._replace(white=self.flash.square, flash=BUTTONS[self.white])

    def typed(self) -> str:
        """The entry as one would type it."""
        words = (
            self.press.name,
            self.shown and tr(f"assist.typed.{self.shown}"),
            None if self.white is None else CELL_NAMES[self.white],
            self.flash and self.flash.name,
            None if self.result is Result.OPEN else tr(f"assist.typed.{self.result}"),
        )
        return " ".join(filter(None, words))


Part = Button | str


def read_entry(words: list[str], advised: Button) -> Entry:
    """The press comes first. A line that begins with a word is about the advised press.

    A lone square is never enough: it could be the press or the flash.
    """
    # The manual has the defuser say "Strike, new colours".
    meant = (word for word in without_fillers(words) if not Keyword.NEW.matches(word))
    parts = [_part(word) for word in with_spelled_squares(list(meant))]
    press, rest = _split_off_press(parts, advised)
    said = {part for part in rest if isinstance(part, str)}
    if len(said & _OUTCOMES) > 1 or {Keyword.SOLVED, Keyword.STRIKE} <= said:
        raise InputError("assist.turn.contradiction")
    if _BLACK in said and press.digs and not said & {Keyword.SOLVED, Keyword.STRIKE}:
        raise InputError("assist.turn.black_after_dig", press=button_label(press))
    white, flash = _white_and_flash(rest, press, is_green=Keyword.GREEN in said)
    shown = next((shown for shown in Shown if shown in said), Shown.GREEN if white else None)
    result = next((result for result in Result if result in said), Result.OPEN)
    return Entry(press, flash, shown, white.square if white else None, result)


def _part(word: str) -> Part:
    if looks_like_square(word):
        return Button.parse(word)
    if keyword := next((keyword for keyword in _KEYWORDS if keyword.matches(word)), None):
        return keyword
    colour = colour_named(word) or colour_meant(word)
    if colour is None or colour.letter not in _COLOURS:
        raise InputError("assist.turn.unknown_word", word=quoted(word))
    return _COLOURS[colour.letter]


def _split_off_press(parts: list[Part], advised: Button) -> tuple[Button, list[Part]]:
    match parts:
        case [Button() as square] if not square.digs:
            raise InputError("assist.turn.lone_square", square=square, advised=advised)
        case [Button() as press, *rest]:
            return press, rest
        case _:
            return advised, parts


def _white_and_flash(
    parts: list[Part], press: Button, is_green: bool
) -> tuple[Button | None, Button | None]:
    """A square is what the word before it says; failing that, the white one comes first."""
    by_label: dict[Part | None, list[Button]] = defaultdict(list)
    for before, part in zip([None, *parts], parts, strict=False):
        if isinstance(part, Button):
            by_label[before if before in (_WHITE, Keyword.FLASH) else None].append(part)
    whites, flashes = by_label[_WHITE], by_label[Keyword.FLASH]
    unlabelled = by_label[None]
    has_two = len(unlabelled) + len(flashes) > 1
    if unlabelled and not whites and (is_green or (press.digs and has_two)):
        whites.append(unlabelled.pop(0))
    flashes += unlabelled
    if len(whites) > 1 or len(flashes) > 1:
        raise InputError("assist.turn.too_many")
    return next(iter(whites), None), next(iter(flashes), None)
