"""Every draw of a game (1.9). Each follows from the seed, so reloading changes none."""

from fractions import Fraction

from .....rules.chance import Chance
from .turn import Scene


def roll(scene: Scene, sides: int) -> int:
    """The next roll of the game's stream, from 1 to `sides`."""
    luck = scene.state.luck
    luck.rolls += 1
    return 1 + Chance(scene.seed, "dungeon", scene.state.run, luck.rolls).below(sides)


def happens(scene: Scene, probability: Fraction) -> bool:
    return roll(scene, probability.denominator) <= probability.numerator


def secret_number(scene: Scene, occasion: str, odds: int) -> int:
    """13.1. It depends on nothing that the player does beforehand."""
    return 1 + Chance(scene.seed, "dungeon", occasion).below(odds)
