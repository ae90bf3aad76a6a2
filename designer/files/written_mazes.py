"""A maze written as colour letters or colour names, on one line or over several."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...common.errors import InputError, located, quoted
from ...drawing.colour_names import colour_meant, colour_named
from ...drawing.words import colour_name
from ...rules.colours import COLOUR_BY_LETTER
from ...rules.grid import CELL_NAMES, CELLS, SIDE
from ..squares import Squares

# A row's number, and a gloss such as "red (R)", are passed over.
_WORD = re.compile(r"^\s*[1-4]\b[.):]?|\([^()]{1,20}\)|([^\s*_`,;:/|\\\-–—.·\"'«»“”‘’\[\]()]+)")
_CYRILLIC = re.compile("[а-яё]", re.IGNORECASE)
_LONGEST_WORD = 40
_LONGEST_LINE = 1000


class Line(NamedTuple):
    number: int
    text: str
    indent: int = 0  # how much of the file's line comes before `text`
    follows_gap: bool = False  # whether a blank line stands above it

    def error(self, key: str, index: int, /, **values: object) -> InputError:
        return InputError(key, **values).at(line=self.number, column=self.indent + index + 1)


def read_squares(lines: Sequence[Line]) -> tuple[Squares, int]:
    """The maze that the lines begin with, and how many of them it takes."""
    by_name = any(_is_surely_a_name(word[1]) for line in lines[:2] for word in _words(line.text))
    by_name = by_name and not _is_whole_in_letters(lines[0].text)
    letters, row_lengths = "", []
    for line in lines:
        before = len(letters)
        for word in _words(line.text):
            letters += _letters_of(word, line, len(letters), by_name=by_name)
            if len(letters) > len(CELLS):
                _check_rows(lines, row_lengths)
                raise line.error("design.error.too_many", word.end() - 1)
        row_lengths.append(len(letters) - before)
        if len(letters) == len(CELLS):
            _check_rows(lines, row_lengths)
            return letters, len(row_lengths)
    _check_rows(lines, row_lengths)
    last = lines[-1]
    raise last.error("errors.maze.length", len(last.text.rstrip()), found=len(letters))


def read_colours(text: str) -> str:
    """The letters of some colours. Here a colour's name is never a run of letters."""
    letters = ""
    for word in _words(text):
        is_name = colour_named(word[1]) is not None or not _is_letters(word[1])
        letters += _named_letter(word[1]) if is_name else word[1].upper()
    if not letters:
        raise not_a_colour(text)
    return letters


def not_a_colour(word: str) -> InputError:
    names = ", ".join(map(colour_name, COLOUR_BY_LETTER.values()))
    return InputError("design.error.colour", word=quoted(word), names=names)


def looks_like_squares(text: str, *, at_least: int = SIDE) -> bool:
    """Whether the text is a row or more of a maze, perhaps with a slip, and not just words."""
    words = [word[1] for word in _words(text)]
    letters = "".join(words).upper()
    strangers = sum(letter not in COLOUR_BY_LETTER for letter in letters)
    if len({len(word) for word in words}) == 1 and len(letters) >= at_least:
        return strangers <= len(letters) // len(CELLS) and len(letters) <= len(CELLS) + 2
    names = sum(len(word) <= _LONGEST_WORD and colour_named(word) is not None for word in words)
    return names >= at_least - 1 and names >= len(words) - 1


def _words(text: str) -> Iterator[re.Match[str]]:
    return (found for found in _WORD.finditer(text, 0, _LONGEST_LINE) if found[1])


def _is_surely_a_name(word: str) -> bool:
    """`cyan` and `marron` also spell runs of colour letters, so they decide nothing."""
    return not _is_letters(word) and len(word) <= _LONGEST_WORD and colour_named(word) is not None


def _is_whole_in_letters(text: str) -> bool:
    letters = "".join(word[1] for word in _words(text)).upper()
    return len(letters) == len(CELLS) and _is_letters(letters)


def _is_letters(word: str) -> bool:
    return all(letter in COLOUR_BY_LETTER for letter in word.upper())


def _named_letter(word: str) -> str:
    word = word[:_LONGEST_WORD]
    if colour := colour_named(word):
        return colour.letter
    if colour := colour_meant(word):
        meant = quoted(colour_name(colour))
        raise InputError("design.error.colour_meant", word=quoted(word), meant=meant)
    raise not_a_colour(word)


def _letters_of(word: re.Match[str], line: Line, count: int, *, by_name: bool) -> str:
    text = word[1]
    if by_name and len(text) > 1:
        with located(line=line.number, column=line.indent + word.start() + 1):
            return _named_letter(text)
    for index, letter in enumerate(text[: len(CELLS) - count]):
        if letter.upper() not in COLOUR_BY_LETTER:
            values = {"letter": quoted(letter), "square": CELL_NAMES[count + index]}
            key = "design.error.cyrillic" if _CYRILLIC.match(letter) else "errors.maze.letter"
            raise line.error(key, word.start() + index, **values)
    return text.upper()


def _check_rows(lines: Sequence[Line], lengths: Sequence[int]) -> None:
    """A short row among rows of four would shift every later square."""
    if lengths.count(SIDE) < 2:
        return
    for line, length in zip(lines, lengths, strict=False):
        if length % SIDE:
            raise line.error("design.error.row", len(line.text.rstrip()), found=length)
