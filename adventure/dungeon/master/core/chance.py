"""Every draw of a game (rule 1.6). Each follows from the seed, so reloading changes none."""

from fractions import Fraction

from .....rules.chance import Chance
from .turn import Turn


def roll(turn: Turn, sides: int) -> int:
    """The next roll of the game's stream, from 1 to `sides`."""
    luck = turn.state.luck
    luck.rolls += 1
    return 1 + Chance(turn.seed, "dungeon", turn.state.run, luck.rolls).below(sides)


def happens(turn: Turn, probability: Fraction) -> bool:
    return roll(turn, probability.denominator) <= probability.numerator


def secret_number(turn: Turn, occasion: str, odds: int) -> int:
    """Rule 13.1. It depends on nothing that the player does beforehand."""
    return 1 + Chance(turn.seed, "dungeon", occasion).below(odds)
