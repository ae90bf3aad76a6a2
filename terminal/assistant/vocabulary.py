"""The words of a typed line, and the keywords among them in any of the three languages."""

import re
import unicodedata
from collections.abc import Iterable
from enum import StrEnum, auto

from ...common.errors import InputError, quoted
from ...common.language import tr
from ...common.spelling import folded, spellings
from ...drawing.colour_names import spelled_letters

_LETTER = r"[^\W\d_]"
# Anything else separates words. Squares need no separator, so `B1A3` is two words. A letter
# keeps its parentheses, as in `red (R)`.
_WORD = re.compile(rf"\({_LETTER}\)|{_LETTER}\d+|{_LETTER}+|\d+")
_SQUARE = re.compile(rf"{_LETTER}\d+")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


class Keyword(StrEnum):
    # Commands.
    UNDO = auto()
    FIX = auto()
    LOG = auto()
    GRIDS = auto()
    TABLE = auto()
    NEW = auto()
    HELP = auto()
    QUIT = auto()
    # Answers to a suggestion.
    YES = auto()
    NO = auto()
    # Parts of an entry.
    ADVISED = auto()
    FLASH = auto()
    SOLVED = auto()
    STRIKE = auto()
    RED = auto()
    GREEN = auto()
    FILLER = auto()

    def matches(self, word: str) -> bool:
        return folded(word) in spellings(f"assist.words.{self}")


def words_in(line: str) -> list[str]:
    """Raises `InputError` on control codes: an arrow key's ends in A, B or C, which are colours."""
    if _CONTROL.search(line):
        raise InputError("assist.control_code", line=quoted(line))
    return _WORD.findall(unicodedata.normalize("NFKC", line))


def without_fillers(words: list[str]) -> list[str]:
    return [word for word in words if not Keyword.FILLER.matches(word)]


def with_spelled_squares(words: list[str]) -> list[str]:
    """`Bravo 1` becomes `B1`."""
    joined: list[str] = []
    for word in words:
        if joined and word.isdecimal() and (letter := spelled_letters().get(folded(joined[-1]))):
            joined[-1] = letter + word
        else:
            joined.append(word)
    return joined


def looks_like_square(word: str) -> bool:
    """True of `E5` too, which deserves a complaint about squares and not about spelling."""
    return _SQUARE.fullmatch(word) is not None


def either(choices: Iterable[str]) -> str:
    """Such as "A1, B1 or C1"."""
    *others, last = choices
    return tr("assist.either", others=", ".join(others), last=last) if others else last
