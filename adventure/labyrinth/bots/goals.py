"""A bot's goals. Each gives the worth, from 0 to 1, of arriving on a cell of a sampled map."""

from collections.abc import Callable, Iterable
from itertools import tee
from typing import NamedTuple

from .worlds import World

# A goal's worth is multiplied by this for each turn that it takes to reach. A search discounts
# more steeply, because it cannot visit all the cells that it could reach.
DISCOUNT = 0.85
SEARCH_DISCOUNT = 0.5
# The sum for a search stops once the farther cells could add only this share to it.
_NEGLIGIBLE = 0.05
# An escape that must first fetch a bomb from an arsenal is worth this share of a direct one.
_DETOUR = 0.3
_RISK_IN_SIGHT = 0.25


class Bombs(NamedTuple):
    held: int
    # How many an arsenal gives.
    refill: int

    def less_one(self) -> "Bombs":
        """The bombs that can be spent while one is kept for the outer wall."""
        return Bombs(max(0, self.held - 1), max(0, self.refill - 1))


Goal = Callable[[World, int, Bombs], float]


def find_treasure(world: World, spot: int, bombs: Bombs) -> float:
    if world.hiding.bit_count() == 1:
        return _reach(world.flood(spot, *bombs.less_one()), world.hiding)
    return _search(world.flood(spot, *bombs.less_one()), world.hiding or world.unvisited)


def find_arsenal(world: World, spot: int, bombs: Bombs) -> float:
    flood = world.flood(spot, *bombs)
    return _reach(flood, world.arsenals) if world.arsenals else _search(flood, world.unvisited)


def escape(dangerous: Iterable[int]) -> Goal:
    """Get out by the quickest way, avoiding the line of fire of the given players."""
    players = list(dangerous)

    def worth(world: World, spot: int, bombs: Bombs) -> float:
        found = _reach(world.flood(spot, *bombs), world.board.ring)
        found = found or _DETOUR * find_arsenal(world, spot, bombs)
        rivals = [world.players[player] for player in players if player in world.players]
        if rivals:
            in_range_from = world.board.spread(world.in_sight_of(1 << spot), world.open_edges)
            if any(in_range_from >> rival & 1 for rival in rivals):
                found *= 1 - _RISK_IN_SIGHT
        return found

    return worth


def hunt(target: int, *, has_bullets: bool) -> Goal:
    """Get into range of a player, and near enough to pick up the treasure afterwards."""

    def worth(world: World, spot: int, bombs: Bombs) -> float:
        if target not in world.players:
            return 0.0
        cell = 1 << world.players[target]
        in_range_from = (
            world.in_sight_of(cell) if has_bullets else world.board.spread(cell, world.open_edges)
        )
        to_range, to_target = tee(world.flood(spot, *bombs.less_one()))
        in_range = _reach(to_range, in_range_from)
        return (in_range * in_range + _reach(to_target, cell)) / 2

    return worth


def _reach(flood: Iterable[int], goal: int) -> float:
    worth = 1.0
    for reached in flood:
        if reached & goal:
            return worth
        worth *= DISCOUNT
    return 0.0


def _search(flood: Iterable[int], cells: int) -> float:
    """The mean worth of reaching each of the cells."""
    found, worth, left = 0.0, 1.0, cells
    for reached in flood:
        found += worth * (reached & left).bit_count()
        left &= ~reached
        worth *= SEARCH_DISCOUNT
        if worth * left.bit_count() <= _NEGLIGIBLE * found:
            break
    return found / max(1, cells.bit_count())
