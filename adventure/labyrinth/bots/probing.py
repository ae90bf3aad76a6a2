"""Which way to try first. Walls cost nothing, so a move is a series of tries."""

from collections.abc import Collection
from math import fsum
from typing import NamedTuple

from ..master.announcements import END, Order, Verb
from ..master.grid import DIRECTIONS, Direction


class Outlook(NamedTuple):
    """For the worlds that have the same ways open, the total worth of a step each way.

    A step that is not open is a bomb and then a step, and is missing if that is not allowed.
    """

    open_ways: frozenset[Direction]
    worth: dict[Direction, float]


def best_try(outlooks: Collection[Outlook], tried: frozenset[Direction]) -> tuple[float, Order]:
    """The first order of the best series, and the worth of that series."""
    options = [(0.0, END)]
    for way in DIRECTIONS:
        opened = [each for each in outlooks if way in each.open_ways]
        if way not in tried and opened:
            shut = [each for each in outlooks if way not in each.open_ways]
            otherwise = best_try(shut, tried | {way})[0] if shut else 0.0
            worth = fsum(each.worth[way] for each in opened) + otherwise
            options.append((worth, Order(Verb.GO, way)))
        elif worth := fsum(each.worth.get(way, 0.0) for each in outlooks):
            # Even a wall that seems certain is tried before a bomb is spent on it.
            options.append((worth, Order(Verb.BOMB if way in tried else Verb.GO, way)))
    return max(options, key=lambda option: option[0])
