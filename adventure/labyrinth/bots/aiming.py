"""Which attack is worth its ammunition."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ..master.announcements import Ammo, Order, Verb
from ..master.grid import DIRECTIONS
from .worlds import World

_ATTACKS = (Order(Verb.KNIVES), *(Order(Verb.SHOOT, way) for way in DIRECTIONS))
# Knives are the weaker weapon, so they go first when they would do as well.
_PRICES = {Verb.KNIVES: 0.45, Verb.SHOOT: 0.6}


class Attack(NamedTuple):
    # The bounties to be expected, less the price of the ammunition.
    gain: float
    order: Order


def best_attack(
    stands: Sequence[tuple[World, int]], bounties: Mapping[int, float], ammo: Ammo, *, is_free: bool
) -> Attack | None:
    """From a spot in each world, against the players who have a bounty. None if none pays."""
    total = fsum(world.weight for world, _ in stands)
    attacks: list[Attack] = []
    for order in _ATTACKS:
        if total and ammo.of(order.verb):
            price = 0 if is_free else _PRICES[order.verb] / (1 + ammo.bullets + ammo.knives)
            hits = fsum(w.weight * _takings(w, spot, order, bounties) for w, spot in stands)
            attacks.append(Attack(hits / total - price, order))
    best = max(attacks, key=lambda attack: attack.gain, default=None)
    return best if best and best.gain > 0 else None


def _takings(world: World, spot: int, order: Order, bounties: Mapping[int, float]) -> float:
    targets = [(world.players[p], bounty) for p, bounty in bounties.items() if p in world.players]
    if order.direction is None:
        cells = world.board.spread(1 << spot, world.open_edges)
        return fsum(bounty for target, bounty in targets if cells >> target & 1)
    for cell in world.ray(spot, order.direction):
        if hit := [bounty for target, bounty in targets if target == cell]:
            return fsum(hit)
    return 0.0
