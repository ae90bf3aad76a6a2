"""What a bot is after, as the worth, from 0 to 1, of arriving on a cell of an imagined world."""

from collections.abc import Callable, Iterable
from itertools import tee
from typing import NamedTuple

from .worlds import World

# What is left of a prize that is a turn further off. A search looks less far ahead, because
# it cannot visit all the cells that it could reach.
PATIENCE = 0.85
SEARCH_PATIENCE = 0.5
# A turn's search is given up when later finds can add only this share to it.
_NEGLIGIBLE = 0.05
# An errand that has first to find an arsenal is worth this much of one that has not.
_DETOUR = 0.3
_RISK_IN_SIGHT = 0.25


class Purse(NamedTuple):
    bombs: int
    # As many as an arsenal gives.
    refill: int

    def less_one(self) -> "Purse":
        """Keeping a bomb back for the outer wall."""
        return Purse(max(0, self.bombs - 1), max(0, self.refill - 1))


Errand = Callable[[World, int, Purse], float]


def find_treasure(world: World, spot: int, purse: Purse) -> float:
    if world.hiding.bit_count() == 1:
        return _reach(world.flood(spot, *purse.less_one()), world.hiding)
    return _search(world.flood(spot, *purse.less_one()), world.hiding or world.unvisited)


def find_arsenal(world: World, spot: int, purse: Purse) -> float:
    flood = world.flood(spot, *purse)
    return _reach(flood, world.arsenals) if world.arsenals else _search(flood, world.unvisited)


def escape(dangerous: Iterable[int]) -> Errand:
    """Out by the quickest way, and if possible unseen by the players who could shoot."""
    players = list(dangerous)

    def worth(world: World, spot: int, purse: Purse) -> float:
        found = _reach(world.flood(spot, *purse), world.board.ring)
        found = found or _DETOUR * find_arsenal(world, spot, purse)
        rivals = [world.players[player] for player in players if player in world.players]
        if rivals:
            posts = world.board.spread(world.in_sight_of(1 << spot), world.open_edges)
            if any(posts >> rival & 1 for rival in rivals):
                found *= 1 - _RISK_IN_SIGHT
        return found

    return worth


def hunt(quarry: int, *, has_bullets: bool) -> Errand:
    """Into range of a player, and then as near as can be, to pick up what falls."""

    def worth(world: World, spot: int, purse: Purse) -> float:
        if quarry not in world.players:
            return 0.0
        cell = 1 << world.players[quarry]
        posts = (
            world.in_sight_of(cell) if has_bullets else world.board.spread(cell, world.open_edges)
        )
        to_posts, to_quarry = tee(world.flood(spot, *purse.less_one()))
        in_range = _reach(to_posts, posts)
        return (in_range * in_range + _reach(to_quarry, cell)) / 2

    return worth


def _reach(flood: Iterable[int], goal: int) -> float:
    worth = 1.0
    for reached in flood:
        if reached & goal:
            return worth
        worth *= PATIENCE
    return 0.0


def _search(flood: Iterable[int], cells: int) -> float:
    """The nearness of one of the cells, taken at random."""
    found, worth, left = 0.0, 1.0, cells
    for reached in flood:
        found += worth * (reached & left).bit_count()
        left &= ~reached
        worth *= SEARCH_PATIENCE
        if worth * left.bit_count() <= _NEGLIGIBLE * found:
            break
    return found / max(1, cells.bit_count())
