"""Reading the opening colours, and corrections to them, as letters or names."""

from itertools import pairwise
from typing import NamedTuple

from ...common.errors import InputError, quoted
from ...common.spelling import folded
from ...drawing.colour_names import colour_meant, colour_named, colours_like, spelled_letters
from ...drawing.words import colour_name
from ...rules.buttons import Button
from ...rules.colours import COLOUR_BY_LETTER, Colour
from ...rules.grid import CELL_NAMES, CELLS, ROW_NAMES, SIDE, Cell
from ...rules.rule_seeds import ORIGINAL_TABLE, WallTable
from .vocabulary import either, looks_like_square, without_fillers

Colours = tuple[Colour, ...]  # in reading order, from A1

_SHORT_NAME = 3  # letters, as in `mag cya`
_CYRILLIC_LOOK_ALIKES = frozenset("АВКМНОРСУ")


class Reading(NamedTuple):
    colours: Colours
    guesses: dict[str, Colour]  # the misspelt words, and what each was taken for
    squares: tuple[Cell, ...] = ()  # where the colours go, if the line said so

    def placed_on(self, colours: Colours) -> Colours:
        """The colours with the named squares set. Raises `InputError` if that leaves a gap."""
        placed = dict(enumerate(colours)) | dict(zip(self.squares, self.colours, strict=True))
        for cell in range(len(placed)):
            if cell not in placed:
                raise InputError("assist.colours.gap", square=CELL_NAMES[cell])
        return tuple(placed[cell] for cell in range(len(placed)))


def read_colours(words: list[str], table: WallTable = ORIGINAL_TABLE) -> Reading:
    """Colours in reading order, `B3 azure` for one square, or `2` and four colours for a row."""
    reading = _read(words)
    return reading._replace(colours=tuple(table.colour(each.letter) for each in reading.colours))


def _read(words: list[str]) -> Reading:
    words = without_fillers(words)
    rows = [ROW_NAMES.index(word) for word in words if word in tuple(ROW_NAMES)]
    words = _without_repeated_letters([word for word in words if word not in tuple(ROW_NAMES)])
    if any(map(looks_like_square, words)):
        return _read_pairs(words)
    reading = _read_run(words)
    if len(rows) == 1 and len(reading.colours) == SIDE:
        return reading._replace(squares=tuple(CELLS[rows[0] * SIDE :][:SIDE]))
    return reading


def _without_repeated_letters(words: list[str]) -> list[str]:
    """The game's terminal prints `red (R)`, which is one colour, also with no parentheses."""
    kept = []
    for before, word in pairwise(["", *words]):
        named = word.startswith("(") and (colour_named(before) or colour_meant(before))
        if not named:
            kept.append(word.strip("()"))
        elif named.letter != word[1].upper():
            raise InputError("assist.colours.echo", word=quoted(word))
    names, letters = kept[::2], kept[1::2]
    echoed = [colour and colour.letter for colour in map(colour_named, names)]
    return names if len(names) >= SIDE and echoed == letters else kept


def _read_pairs(words: list[str]) -> Reading:
    squares = tuple(Button.parse(word).square for word in words if looks_like_square(word))
    kinds = [looks_like_square(word) for word in words]
    if len(words) % 2 or any(first == second for first, second in pairwise(kinds)):
        raise InputError("assist.colours.pairs")
    reading = _read_run([word for word in words if not looks_like_square(word)])
    if len(reading.colours) != len(squares):
        raise InputError("assist.colours.pairs")
    return reading._replace(squares=squares)


def _read_run(words: list[str]) -> Reading:
    if len(words) > 2 * len(CELLS):
        raise InputError("assist.colours.count", found=len(words))
    # Among names, `cyna` is a typing mistake; among letters, it is four colours.
    among_names = not all(map(_is_letters, words)) or any(map(colour_named, words))
    among_names |= all(len(word) == _SHORT_NAME and colour_meant(word) for word in words)
    colours: list[Colour] = []
    guesses = {}
    for word in words:
        if named := colour_named(word):
            colours.append(named)
        elif (
            among_names and (letter := spelled_letters().get(folded(word), "")) in COLOUR_BY_LETTER
        ):
            colours.append(COLOUR_BY_LETTER[letter])
        elif among_names and (meant := colour_meant(word)):
            colours.append(meant)
            guesses[word] = meant
        elif _is_letters(word):
            colours += [COLOUR_BY_LETTER[letter] for letter in word.upper()]
        else:
            raise _not_a_colour(word)
    return Reading(tuple(colours), guesses)


def _is_letters(word: str) -> bool:
    return set(word.upper()) <= COLOUR_BY_LETTER.keys()


def _not_a_colour(word: str) -> InputError:
    # Cyrillic Р looks like P but sounds like R, so no guess is safe.
    if set(word.upper()) <= _CYRILLIC_LOOK_ALIKES.union(COLOUR_BY_LETTER):
        return InputError("assist.colours.cyrillic", word=quoted(word))
    if alike := colours_like(word):
        names = either(map(colour_name, alike))
        return InputError("assist.colours.misspelt", word=quoted(word), names=names)
    strays = [letter for letter in word if not _is_letters(letter)]
    if len(strays) == 1 and len(word) >= SIDE:
        return InputError("assist.colours.letter", letter=quoted(strays[0]), word=quoted(word))
    letters = " ".join(COLOUR_BY_LETTER)
    return InputError("assist.colours.unknown", word=quoted(word), letters=letters)
