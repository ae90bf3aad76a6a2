"""Rule seeds: the sixteen wall patterns dealt to the colours anew.

Manuals are printed from these tables, so no seed's table or code may ever change.
"""

import zlib
from dataclasses import dataclass
from functools import cached_property

from .chance import Chance
from .colours import COLOURS, Colour
from .limits import ORIGINAL_RULE_SEED
from .maze import Maze

# Digits and letters that are hard to mistake for each other, in print or aloud.
_CODE_ALPHABET = "23456789AFHKQRWX"
_CODE_LENGTH = 5


@dataclass(frozen=True)
class WallTable:
    """Only what a player reads off the module goes through here. Files use the original table."""

    seed: int = ORIGINAL_RULE_SEED

    @cached_property
    def colours(self) -> tuple[Colour, ...]:
        """Every colour with the walls that it stands for, in the order of the letters."""
        patterns = [colour.walls for colour in COLOURS]
        if self.seed != ORIGINAL_RULE_SEED:
            patterns = Chance("rule seed", self.seed).shuffled(patterns)
        dealt = zip(COLOURS, patterns, strict=True)
        return tuple(sorted(colour._replace(walls=walls) for colour, walls in dealt))

    def colour(self, letter: str) -> Colour:
        return next(colour for colour in self.colours if colour.letter == letter)

    def squares(self, maze: Maze) -> tuple[Colour, ...]:
        """The colours that the module shows for a maze."""
        by_walls = {colour.walls: colour for colour in self.colours}
        return tuple(by_walls[cell.walls] for cell in maze.colours)

    @cached_property
    def verification_code(self) -> str:
        """It follows from the table itself, so two that match mean the same by every colour."""
        checksum = zlib.crc32(bytes(sum(1 << way for way in each.walls) for each in self.colours))
        return "".join(_CODE_ALPHABET[checksum >> 4 * place & 15] for place in range(_CODE_LENGTH))


ORIGINAL_TABLE = WallTable()
