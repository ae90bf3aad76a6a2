"""Random choices that are the same on every platform and version of Python."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_BITS = 53


class Chance:
    """A stream of choices that follows from its keys, such as a seed and a turn's number.

    Python promises a fixed sequence for `Random.random` alone, so nothing else of it is used.
    """

    def __init__(self, *keys: int | str) -> None:
        source = random.Random(0)
        source.seed("/".join(map(str, keys)), version=2)
        self._fraction = source.random

    def below(self, bound: int) -> int:
        return (int(self._fraction() * (1 << _BITS)) * bound) >> _BITS

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, options: Sequence[tuple[T, int]]) -> T:
        """One of the options, each given with a whole-number weight."""
        ticket = self.below(sum(weight for _, weight in options))
        for option, weight in options:
            ticket -= weight
            if ticket < 0:
                return option
        raise ValueError("no option has any weight")

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]


def fresh_seed() -> int:
    """A seed for when the user gives none."""
    return random.SystemRandom().randrange(10**12)
