"""The medium and hard bots, which sample maps that fit the announcements and choose the order
that does best on average.
"""

from collections.abc import Collection, Mapping, Sequence
from math import fsum
from typing import NamedTuple

from ..deduction.elimination import Elimination
from ..deduction.trail import Trail
from ..master.announcements import END, Ammo, Briefing, Code, Exchange, Order, Verb
from ..master.grid import DIRECTIONS, Direction
from . import goals
from .bot import Bot
from .goals import Bombs, Goal
from .worlds import World, sample_worlds

_ATTACKS = (Order(Verb.KNIVES), *(Order(Verb.SHOOT, way) for way in DIRECTIONS))
# Knives are the weaker weapon, so they go first when they would do as well.
_PRICES = {Verb.KNIVES: 0.45, Verb.SHOOT: 0.6}


class Attack(NamedTuple):
    # The expected worth of the victims, less the price of the ammunition.
    gain: float
    order: Order


def best_attack(
    positions: Sequence[tuple[World, int]],
    kill_worths: Mapping[int, float],
    ammo: Ammo,
    *,
    is_free: bool,
) -> Attack | None:
    """The best attack from the given spot in each world, or None if none is worth its price."""
    total = fsum(world.weight for world, _ in positions)
    attacks: list[Attack] = []
    for order in _ATTACKS:
        if total and ammo.of(order.verb):
            price = 0 if is_free else _PRICES[order.verb] / (1 + ammo.bullets + ammo.knives)
            hits = fsum(
                w.weight * _worth_of_victims(w, spot, order, kill_worths) for w, spot in positions
            )
            attacks.append(Attack(hits / total - price, order))
    best = max(attacks, key=lambda attack: attack.gain, default=None)
    return best if best and best.gain > 0 else None


def _worth_of_victims(
    world: World, spot: int, order: Order, kill_worths: Mapping[int, float]
) -> float:
    targets = [(world.players[p], worth) for p, worth in kill_worths.items() if p in world.players]
    if order.direction is None:
        cells = world.board.spread(1 << spot, world.open_edges)
        return fsum(worth for target, worth in targets if cells >> target & 1)
    for cell in world.ray(spot, order.direction):
        if hit := [worth for target, worth in targets if target == cell]:
            return fsum(hit)
    return 0.0


class StepWorths(NamedTuple):
    """For the worlds that have the same ways open, the total worth of a step each way.

    A step that is not open is a bomb and then a step, and is missing if that is not allowed.
    """

    open_ways: frozenset[Direction]
    worth: dict[Direction, float]


def best_try(cases: Collection[StepWorths], tried: frozenset[Direction]) -> tuple[float, Order]:
    """The worth of the best series of tries, and its first order.

    A wall costs nothing, so a move is a series of directions to try until one is open.
    """
    options = [(0.0, END)]
    for way in DIRECTIONS:
        opened = [each for each in cases if way in each.open_ways]
        if way not in tried and opened:
            shut = [each for each in cases if way not in each.open_ways]
            otherwise = best_try(shut, tried | {way})[0] if shut else 0.0
            worth = fsum(each.worth[way] for each in opened) + otherwise
            options.append((worth, Order(Verb.GO, way)))
        elif worth := fsum(each.worth.get(way, 0.0) for each in cases):
            # Even a wall that seems certain is tried before a bomb is spent on it.
            options.append((worth, Order(Verb.BOMB if way in tried else Verb.GO, way)))
    return max(options, key=lambda option: option[0])


_RIVAL_WORTH = 0.3
_CARRIER_WORTH = 1.0
_LAST_CHANCE_WORTH = 100.0
# An attack that gains this much comes before a bomb.
_URGENT_GAIN = 0.35
# A step's worth is multiplied by these if it takes a bomb, and for each recent visit to its cell.
_AFTER_BOMB = 0.9
_AFTER_VISIT = 0.88
_RECENT_STEPS = 16


class Skill(NamedTuple):
    worlds: int
    # How many finished lives, its own or others', it still lays on the map.
    old_trails: int
    # Whether it learns from rivals other than the carrier, and attacks them.
    follows_everyone: bool
    bombs_shortcuts: bool


class DeducingBot(Bot):
    def __init__(self, briefing: Briefing, seat: int, skill: Skill) -> None:
        super().__init__(briefing, seat)
        self._skill = skill
        # The cells entered since the treasure last changed hands. Avoiding them stops loops.
        self._recent: list[int] = []

    def hear(self, exchange: Exchange) -> None:
        super().hear(exchange)
        codes = {each.code for each in exchange.outcome}
        if codes & {Code.TREASURE, Code.DROPPED} or self.seat not in self.knowledge.current:
            self._recent = []
        elif exchange.player == self.seat and Code.MOVED in codes:
            self._recent = [*self._recent[-_RECENT_STEPS:], self.trail.here]

    def decide(self) -> Order:
        has_moved = self.public.has_moved
        if has_moved and not self._can_attack:
            return END
        if self.bombed and self.bombed not in self.shut:
            return Order(Verb.GO, self.bombed)
        worlds = sample_worlds(
            Elimination(self.knowledge), self._trails(), self._skill.worlds, self.chance()
        )
        attack = self._attack(worlds)
        move = END if has_moved else self._move(worlds)
        return attack.order if attack and self._comes_first(attack, move, worlds) else move

    def _trails(self) -> list[Trail]:
        """The trails to lay on the map, the most important first."""
        knowledge, carrier = self.knowledge, self.public.carrier
        needed = [self.trail]
        if carrier is not None:
            needed.append(knowledge.current[carrier])
        elif knowledge.dropped_at:
            needed.append(knowledge.dropped_at.trail)
        living = list(knowledge.current.values())
        old = [trail for trail in knowledge.trails if trail not in living]
        old.sort(key=lambda trail: -trail.visited.bit_count())
        others = (living if self._skill.follows_everyone else []) + old[: self._skill.old_trails]
        others.sort(key=lambda trail: trail.starts.bit_count())
        return list(dict.fromkeys(needed + others))

    def _goal(self) -> Goal:
        carrier, kit = self.public.carrier, self.knowledge.briefing.kits[self.seat]
        if carrier is None:
            return goals.find_treasure
        if carrier == self.seat:
            fighters = sorted(self.knowledge.fighters - {self.seat})
            return goals.escape(each for each in fighters if self.public.ammo[each].can_kill)
        if kit.can_kill and not self.ammo.can_kill:
            return goals.find_arsenal
        return goals.hunt(carrier, has_bullets=self.ammo.bullets > 0)

    def _move(self, worlds: list[World]) -> Order:
        goal = self._goal()
        cases: dict[frozenset[Direction], StepWorths] = {}
        for world in worlds:
            here = world.players[self.seat]
            ways = frozenset(way for way in DIRECTIONS if world.is_open(here, way)) - self.shut
            worth = cases.setdefault(ways, StepWorths(ways, {})).worth
            for way in DIRECTIONS:
                if way in ways or self._may_bomb(world, way):
                    step = self._step_worth(world, way, goal, needs_bomb=way not in ways)
                    worth[way] = worth.get(way, 0.0) + world.weight * step
        return best_try(cases.values(), frozenset(self.shut))[1]

    def _may_bomb(self, world: World, way: Direction) -> bool:
        edge = world.players[self.seat] + world.board.steps[way]
        if not (self.can_bomb and world.board.edges >> edge & 1):
            return False
        if self.public.carrier == self.seat:
            return True
        is_spare = self.ammo.bombs > 1 or self._is_in_arsenal
        is_stuck = len(self._recent) - len(set(self._recent)) > _RECENT_STEPS // 2
        is_shut_in = len(self.shut) == len(DIRECTIONS)
        return (is_spare and self._skill.bombs_shortcuts) or is_stuck or is_shut_in

    def _step_worth(self, world: World, way: Direction, goal: Goal, needs_bomb: bool) -> float:
        briefing, stride = self.knowledge.briefing, 2 * world.board.steps[way]
        there = world.players[self.seat] + stride
        is_paid = needs_bomb and not self._is_in_arsenal
        bombs = Bombs(self.ammo.bombs - is_paid, briefing.kits[self.seat].bombs)
        # With no goal in reach, any step is still better than none.
        worth = goal(world, there, bombs) + 1e-6
        if world.unvisited >> there & 1:
            unfound = briefing.pillars - world.pillars.bit_count()
            worth *= 1 - (1 - goals.DISCOUNT) * unfound / world.unvisited.bit_count()
        for _ in range(self._recent.count(self.trail.here + stride)):
            worth *= _AFTER_VISIT
        return worth * _AFTER_BOMB if is_paid else worth

    def _attack(self, worlds: list[World], way: Direction | None = None) -> Attack | None:
        """The best one from here or, if a way is given, after a step that way."""
        if not self._can_attack:
            return None
        positions = [(world, world.players[self.seat]) for world in worlds]
        if way:
            stride = 2 * self.knowledge.board.steps[way]
            positions = [
                (world, spot + stride) for world, spot in positions if world.is_open(spot, way)
            ]
        is_free = self._is_in_arsenal and not way
        return best_attack(positions, self._kill_worths(), self.ammo, is_free=is_free)

    def _comes_first(self, attack: Attack, move: Order, worlds: list[World]) -> bool:
        if move.verb is Verb.END:
            return True
        if self.public.carrier == self.seat:
            return False  # the step may yet need a bomb
        if move.verb is Verb.BOMB:
            return attack.gain > _URGENT_GAIN
        later = self._attack(worlds, move.direction)
        return later is None or attack.gain >= later.gain

    def _kill_worths(self) -> dict[int, float]:
        worth = _RIVAL_WORTH if self._skill.follows_everyone else 0.0
        carrier = self.public.carrier
        if carrier == self.seat and carrier in self.public.outside:
            worth = _LAST_CHANCE_WORTH
        kill_worths = {player: worth for player in self.knowledge.current if player != self.seat}
        if carrier in kill_worths:
            is_outside = carrier in self.public.outside
            kill_worths[carrier] = _LAST_CHANCE_WORTH if is_outside else _CARRIER_WORTH
        return kill_worths

    @property
    def _can_attack(self) -> bool:
        return self.ammo.can_kill and not self.public.has_acted and len(self.knowledge.current) > 1

    @property
    def _is_in_arsenal(self) -> bool:
        return bool(self.trail.arsenals & self.trail.bit(self.trail.here))
