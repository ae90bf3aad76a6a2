"""A typed line cut into words, numbers and marks."""

import re
import unicodedata
from typing import NamedTuple

from ...words import fold

FULL_STOPS = frozenset(".;!?\n")
COMMA = ","

# A French elision keeps its apostrophe, so that `l'` is not taken for `l`, the short `look`.
# A letter with a digit is one word, so that the square `A2` is not taken for door 2.
_TOKEN = re.compile(
    r"""(?P<number>(?:(?<!\S)-)?[0-9]+(?:[.,][0-9](?![0-9]))?)
    |(?P<elided>(?:jusqu|qu|[cdjlmnst])['’ʼ])
    |(?P<word>[^\W\d_][0-9]\b|(?:[^\W\d_][\u0300-\u036f]*)+)(?P<clitic>['’ʼ][a-z]{1,2}\b)?
    |(?P<mark>[.;!?,°№*\n])""",
    re.VERBOSE | re.IGNORECASE,
)
# A quotation with no closing mark runs to the end of the line.
_QUOTATION = re.compile(r"""["“„«][^"“”»]*["“”»]?|(?<!\S)['‘]\w.{0,500}?['’](?!\w)""")
_LARGEST_NUMBER = 1e9


class Token(NamedTuple):
    # Folded for comparison.
    text: str
    start: int
    end: int
    number: float | None = None
    is_quoted: bool = False


def tokenise(line: str) -> list[Token]:
    quoted = {at for found in _QUOTATION.finditer(line) for at in range(*found.span())}
    tokens = map(_token, _TOKEN.finditer(line))
    return [each._replace(is_quoted=True) if each.start in quoted else each for each in tokens]


def texts(phrase: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenise(unicodedata.normalize("NFC", phrase)))


def _token(found: re.Match[str]) -> Token:
    start, end = found.span()
    if digits := found["number"]:
        value = float(digits.replace(",", "."))
        return Token(digits, start, end, max(-_LARGEST_NUMBER, min(value, _LARGEST_NUMBER)))
    if elided := found["elided"]:
        return Token(f"{fold(elided[:-1])}'", start, end)
    if word := found["word"]:
        # "don't" is kept whole, while "cook's" and "I'll" lose their ends.
        is_negative = (found["clitic"] or "").lower()[1:] == "t"
        return Token(fold(word) + "t" * is_negative, start, end)
    return Token(found["mark"], start, end)
