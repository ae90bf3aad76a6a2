"""The base of every bot, and the two simple bots that the others are measured against."""

from abc import ABC, abstractmethod
from heapq import heappop, heappush
from zlib import crc32

from ....rules.chance import Chance
from ..deduction.board import shifted
from ..deduction.knowledge import Knowledge
from ..deduction.trail import Trail
from ..master.announcements import END, Ammo, Briefing, Code, Exchange, Order, Verb
from ..master.grid import DIRECTIONS, Direction


class Bot(ABC):
    """A bot's orders depend only on the announcements, so replaying a game restores its bots.

    Its random choices are seeded by the announcements too, because the game's seed is a secret.
    """

    def __init__(self, briefing: Briefing, seat: int) -> None:
        self.seat = seat
        self.knowledge = Knowledge(briefing)
        self.public = self.knowledge.public
        # The ways found shut in this turn, and the way bombed in it.
        self.shut: set[Direction] = set()
        self.bombed: Direction | None = None
        self._digest = 0

    def hear(self, exchange: Exchange) -> None:
        code, way = exchange.announcements[0].code, exchange.order.direction
        if code is Code.REFUSED:
            return
        self.knowledge.hear(exchange)
        said = " ".join([str(exchange.order), *(each.code for each in exchange.announcements)])
        self._digest = crc32(said.encode(), self._digest)
        if exchange.later_turns:
            self.shut, self.bombed = set(), None
        elif way and code in (Code.WALL, Code.EDGE):
            self.shut.add(way)
        elif way and code is Code.BLAST:
            self.bombed = way
            self.shut.discard(way)

    @abstractmethod
    def decide(self) -> Order:
        """A legal order, when it is this bot's turn."""

    @property
    def trail(self) -> Trail:
        return self.knowledge.current[self.seat]

    @property
    def ammo(self) -> Ammo:
        return self.public.ammo[self.seat]

    @property
    def can_bomb(self) -> bool:
        return self.ammo.bombs > 0 and not self.public.has_acted

    def chance(self) -> Chance:
        return Chance(self._digest, self.seat)


_TURNS_A_BOMB = 4


class RandomBot(Bot):
    """Random steps and random bombs."""

    def decide(self) -> Order:
        chance = self.chance()
        ways = [way for way in DIRECTIONS if way not in self.shut]
        if ways and not self.public.has_moved:
            return Order(Verb.GO, chance.choice(ways))
        if self.can_bomb and chance.below(_TURNS_A_BOMB) == 0:
            return Order(Verb.BOMB, chance.choice(DIRECTIONS))
        return END


class Explorer(Bot):
    """Walks to the nearest unvisited cell, and with the treasure to the nearest outer wall.

    It maps its own life alone, and never attacks.
    """

    def __init__(self, briefing: Briefing, seat: int) -> None:
        super().__init__(briefing, seat)
        # Steps before this one no longer count as visits, since the treasure has moved.
        self._fresh_from = 0

    def hear(self, exchange: Exchange) -> None:
        super().hear(exchange)
        if self.seat not in self.knowledge.current:
            self._fresh_from = 0
        elif any(each.code is Code.DROPPED for each in exchange.outcome):
            self._fresh_from = len(self.trail.path) - 1

    def decide(self) -> Order:
        if self.public.has_moved:
            return END
        if self.bombed and self.bombed not in self.shut:
            return Order(Verb.GO, self.bombed)
        way = self._first_step() or self._any_way()
        if way is None:
            return END
        return Order(Verb.BOMB if self._is_wall(self.trail.here, way) else Verb.GO, way)

    def _first_step(self) -> Direction | None:
        """The first step of the quickest walk to a goal, if every untried edge is open."""
        steps, ways = self.knowledge.board.steps, self.chance().shuffled(DIRECTIONS)
        here, visited = self.trail.here, set(self.trail.path[self._fresh_from :])
        is_leaving = self.public.carrier == self.seat and self.can_bomb
        queue, seen = [(0, -1, here)], set[int]()
        while queue:
            turns, first, cell = heappop(queue)
            if cell in seen:
                continue
            seen.add(cell)
            if cell != here and (self._is_outside(cell) if is_leaving else cell not in visited):
                return ways[first]
            turns += 1 + (cell != here and bool(self.trail.pillars & self.trail.bit(cell)))
            for index, way in enumerate(ways):
                there = cell + 2 * steps[way]
                if self._is_passable(cell, way, there, is_leaving):
                    heappush(queue, (turns, index if cell == here else first, there))
        return None

    def _is_passable(self, cell: int, way: Direction, there: int, is_leaving: bool) -> bool:
        if self._is_outside(there):
            return is_leaving
        has_spare_bomb = is_leaving and self.ammo.bombs > 1 and cell == self.trail.here
        return has_spare_bomb or not self._is_wall(cell, way)

    def _any_way(self) -> Direction | None:
        """With nothing left to visit, it wanders; shut in, it tries a bomb."""
        ways = [way for way in DIRECTIONS if not self._is_wall(self.trail.here, way)]
        ways = ways or (list(DIRECTIONS) if self.can_bomb else [])
        return self.chance().choice(ways) if ways else None

    def _is_outside(self, cell: int) -> bool:
        return not shifted(self.trail.starts, cell) & self.knowledge.board.inside

    def _is_wall(self, cell: int, way: Direction) -> bool:
        trail = self.trail
        edge = trail.bit(cell + self.knowledge.board.steps[way])
        is_shut = cell == trail.here and way in self.shut
        return is_shut or bool(edge & trail.walls & ~trail.bombed & ~trail.crossed)
