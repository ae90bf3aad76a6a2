"""The wall table: one colour for each pattern of walls round a cell."""

from typing import NamedTuple

from .grid import Direction

Walls = frozenset[Direction]
Rgb = tuple[int, int, int]


class Colour(NamedTuple):
    letter: str
    rgb: Rgb
    walls: Walls


def _colour(letter: str, hex_rgb: str, initials: str) -> Colour:
    red, green, blue = bytes.fromhex(hex_rgb)
    walls = frozenset(direction for direction in Direction if direction.name[0] in initials)
    return Colour(letter, (red, green, blue), walls)


COLOURS = (
    _colour("R", "E13838", "DLR"),
    _colour("B", "3852E1", "DL"),
    _colour("Y", "E1E138", "UDL"),
    _colour("G", "38E139", "LR"),
    _colour("M", "E728F1", "UL"),
    _colour("O", "FE9700", "L"),
    _colour("C", "00FEFF", "UDR"),
    _colour("P", "8516CA", "UR"),
    _colour("H", "930400", "DR"),
    _colour("N", "B16110", "R"),
    _colour("V", "E0A9FE", "UD"),
    _colour("Z", "2875FE", "U"),
    _colour("J", "87ED8D", "D"),
    _colour("F", "002B14", ""),
    _colour("A", "FFFFFF", "ULR"),
    _colour("K", "000000", "UDLR"),
)
COLOUR_BY_LETTER = {colour.letter: colour for colour in COLOURS}
COLOUR_BY_WALLS = {colour.walls: colour for colour in COLOURS}
