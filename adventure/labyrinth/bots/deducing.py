"""Which attack is worth its ammunition."""

from collections.abc import Collection, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ..deduction.elimination import Elimination
from ..deduction.trail import Trail
from ..master.announcements import END, Ammo, Briefing, Code, Exchange, Order, Verb
from ..master.grid import DIRECTIONS, Direction
from . import goals
from .bot import Bot
from .goals import Errand, Purse
from .worlds import World, imagine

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


_BOUNTY = 0.3
_CARRIER_BOUNTY = 1.0
_LAST_CHANCE_BOUNTY = 100.0
# An attack that gains this much comes before a bomb.
_URGENT_GAIN = 0.35
# What is left of a step's worth if it takes a bomb, and for each recent visit to its cell.
_AFTER_BOMB = 0.9
_AFTER_VISIT = 0.88
_RECENT_STEPS = 16


class Skill(NamedTuple):
    worlds: int
    # How many finished lives, its own or others', it still lays on the map.
    old_trails: int
    # Whether it learns from rivals other than the carrier, and attacks them.
    heeds_everyone: bool
    bombs_shortcuts: bool


class Tracker(Bot):
    def __init__(self, briefing: Briefing, seat: int, skill: Skill) -> None:
        super().__init__(briefing, seat)
        self._skill = skill
        # The cells entered since the treasure last changed hands. Avoiding them ends dithering.
        self._recent: list[int] = []

    def hear(self, exchange: Exchange) -> None:
        super().hear(exchange)
        codes = {each.code for each in exchange.outcome}
        if codes & {Code.TREASURE, Code.DROPPED} or self.seat not in self.ledger.current:
            self._recent = []
        elif exchange.player == self.seat and Code.MOVED in codes:
            self._recent = [*self._recent[-_RECENT_STEPS:], self.trail.here]

    def decide(self) -> Order:
        has_moved = self.standing.has_moved
        if has_moved and not self._can_attack:
            return END
        if self.bombed and self.bombed not in self.shut:
            return Order(Verb.GO, self.bombed)
        worlds = imagine(Elimination(self.ledger), self._trails(), self._skill.worlds, self.whim())
        attack = self._attack(worlds)
        move = END if has_moved else self._move(worlds)
        return attack.order if attack and self._comes_first(attack, move, worlds) else move

    def _trails(self) -> list[Trail]:
        """Those to lay on the map, the most needed first."""
        ledger, carrier = self.ledger, self.standing.carrier
        needed = [self.trail]
        if carrier is not None:
            needed.append(ledger.current[carrier])
        elif ledger.dropped_at:
            needed.append(ledger.dropped_at.trail)
        living = list(ledger.current.values())
        old = [trail for trail in ledger.trails if trail not in living]
        old.sort(key=lambda trail: -trail.visited.bit_count())
        others = (living if self._skill.heeds_everyone else []) + old[: self._skill.old_trails]
        others.sort(key=lambda trail: trail.starts.bit_count())
        return list(dict.fromkeys(needed + others))

    def _errand(self) -> Errand:
        carrier, kit = self.standing.carrier, self.ledger.briefing.kits[self.seat]
        if carrier is None:
            return goals.find_treasure
        if carrier == self.seat:
            fighters = sorted(self.ledger.fighters - {self.seat})
            return goals.escape(each for each in fighters if any(self.standing.ammo[each][:2]))
        if any(kit[:2]) and not any(self.ammo[:2]):
            return goals.find_arsenal
        return goals.hunt(carrier, has_bullets=self.ammo.bullets > 0)

    def _move(self, worlds: list[World]) -> Order:
        errand = self._errand()
        outlooks: dict[frozenset[Direction], Outlook] = {}
        for world in worlds:
            here = world.players[self.seat]
            ways = frozenset(way for way in DIRECTIONS if world.is_open(here, way)) - self.shut
            worth = outlooks.setdefault(ways, Outlook(ways, {})).worth
            for way in DIRECTIONS:
                if way in ways or self._may_bomb(world, way):
                    step = self._step_worth(world, way, errand, needs_bomb=way not in ways)
                    worth[way] = worth.get(way, 0.0) + world.weight * step
        return best_try(outlooks.values(), frozenset(self.shut))[1]

    def _may_bomb(self, world: World, way: Direction) -> bool:
        edge = world.players[self.seat] + world.board.steps[way]
        if not (self.can_bomb and world.board.edges >> edge & 1):
            return False
        if self.standing.carrier == self.seat:
            return True
        is_spare = self.ammo.bombs > 1 or self._is_in_arsenal
        is_stuck = len(self._recent) - len(set(self._recent)) > _RECENT_STEPS // 2
        return (is_spare and self._skill.bombs_shortcuts) or is_stuck or len(self.shut) == 4

    def _step_worth(self, world: World, way: Direction, errand: Errand, needs_bomb: bool) -> float:
        briefing, stride = self.ledger.briefing, 2 * world.board.steps[way]
        there = world.players[self.seat] + stride
        is_paid = needs_bomb and not self._is_in_arsenal
        purse = Purse(self.ammo.bombs - is_paid, briefing.kits[self.seat].bombs)
        # With no prize in reach, any step is still better than none.
        worth = errand(world, there, purse) + 1e-6
        if world.unvisited >> there & 1:
            unfound = briefing.pillars - world.pillars.bit_count()
            worth *= 1 - (1 - goals.PATIENCE) * unfound / world.unvisited.bit_count()
        for _ in range(self._recent.count(self.trail.here + stride)):
            worth *= _AFTER_VISIT
        return worth * _AFTER_BOMB if is_paid else worth

    def _attack(self, worlds: list[World], way: Direction | None = None) -> Attack | None:
        """The best one from here or, if a way is given, after a step that way."""
        if not self._can_attack:
            return None
        stands = [(world, world.players[self.seat]) for world in worlds]
        if way:
            stride = 2 * self.ledger.board.steps[way]
            stands = [(world, spot + stride) for world, spot in stands if world.is_open(spot, way)]
        is_free = self._is_in_arsenal and not way
        return best_attack(stands, self._bounties(), self.ammo, is_free=is_free)

    def _comes_first(self, attack: Attack, move: Order, worlds: list[World]) -> bool:
        if move.verb is Verb.END:
            return True
        if self.standing.carrier == self.seat:
            return False  # the step may yet need a bomb
        if move.verb is Verb.BOMB:
            return attack.gain > _URGENT_GAIN
        later = self._attack(worlds, move.direction)
        return later is None or attack.gain >= later.gain

    def _bounties(self) -> dict[int, float]:
        bounty = _BOUNTY if self._skill.heeds_everyone else 0.0
        carrier = self.standing.carrier
        if carrier == self.seat and carrier in self.standing.outside:
            bounty = _LAST_CHANCE_BOUNTY
        bounties = {player: bounty for player in self.ledger.current if player != self.seat}
        if carrier in bounties:
            is_outside = carrier in self.standing.outside
            bounties[carrier] = _LAST_CHANCE_BOUNTY if is_outside else _CARRIER_BOUNTY
        return bounties

    @property
    def _can_attack(self) -> bool:
        is_armed = self.ammo.bullets + self.ammo.knives > 0
        return is_armed and not self.standing.has_acted and len(self.ledger.current) > 1

    @property
    def _is_in_arsenal(self) -> bool:
        return bool(self.trail.arsenals & self.trail.bit(self.trail.here))
