"""Everything that the announcements have told so far. Nothing here is given the map."""

from itertools import combinations

from ..master.announcements import (
    Ammo,
    Announcement,
    Briefing,
    Code,
    Condition,
    Exchange,
    Order,
    Verb,
)
from ..master.grid import DIRECTIONS, Direction
from .board import board_of
from .trail import Constraints, Place, Trail

_CONDITIONS = {
    Code.PILLAR: Condition.STUNNED,
    Code.SKIPPED: Condition.ALIVE,
    Code.KILLED: Condition.DEAD,
    Code.BODY: Condition.BODY,
    Code.REVIVED: Condition.ALIVE,
    Code.RESIGNED: Condition.OUT,
}


class PublicState:
    def __init__(self, briefing: Briefing) -> None:
        self.round = 1
        self.turn = 0
        self.has_moved = False
        self.has_acted = False
        self.ammo = list(briefing.kits)
        self.conditions = [Condition.ALIVE for _ in briefing.names]
        self.outside: set[int] = set()
        self.carrier: int | None = None
        self.is_over = False
        self.winner: int | None = None

    def hear(self, exchange: Exchange) -> None:
        for announcement in exchange.announcements:
            self.note(announcement)

    def note(self, announcement: Announcement) -> None:
        code, player, detail = announcement
        if code in _CONDITIONS:
            self.conditions[player] = _CONDITIONS[code]
        if isinstance(detail, Ammo):
            self.ammo[player] = detail
        self.has_moved |= code is Code.MOVED
        self.has_acted |= code in (Code.SHOT, Code.THROWN, Code.BLAST)
        match code:
            case Code.TURN:
                self.round += player <= self.turn
                self.turn = player
                self.has_moved = self.has_acted = False
            case Code.OUTSIDE:
                self.outside.add(player)
            case Code.INSIDE | Code.KILLED | Code.RESIGNED:
                self.outside.discard(player)
            case Code.TREASURE | Code.DROPPED:
                self.carrier = player if code is Code.TREASURE else None
            case Code.WON | Code.DRAW:
                self.is_over = True
                self.winner = player if code is Code.WON else None
            case _:
                pass


class Knowledge:
    def __init__(self, briefing: Briefing) -> None:
        self.briefing = briefing
        self.board = board_of(briefing.size)
        self.public = PublicState(briefing)
        self.time = 0
        self.trails: list[Trail] = []
        # By player, the trails of those who are on the board.
        self.current: dict[int, Trail] = {}
        self.constraints = Constraints(self.board)
        self.is_treasure_untouched = True
        # Where the treasure was dropped, for as long as it lies there.
        self.dropped_at: Place | None = None
        # The players who have ever shot or thrown knives.
        self.fighters: set[int] = set()
        for player in range(len(briefing.names)):
            self._begin_trail(player)
        if briefing.is_generated:
            self._note_fair_starts()

    def hear(self, exchange: Exchange) -> None:
        self.time += 1
        self.public.hear(exchange)
        codes = [announcement.code for announcement in exchange.outcome]
        if Code.REFUSED in codes:
            return
        trail, order = self.current[exchange.player], exchange.order
        if order.verb is Verb.GO and order.direction:
            self._hear_step(trail, order.direction, codes)
        elif order.verb is Verb.BOMB and order.direction:
            trail.bomb(order.direction, self.time)
        elif order.verb in (Verb.SHOOT, Verb.KNIVES):
            victims = [each.player for each in exchange.outcome if each.code is Code.KILLED]
            self._hear_attack(trail, order, victims)
        self._hear_losses(trail, exchange)
        for code, player, _ in exchange.later_turns:
            if code is Code.BODY:
                self._hear_body(player)

    def _begin_trail(self, player: int) -> Trail:
        trail = Trail(self.board, len(self.trails), player)
        if self.is_treasure_untouched:
            trail.searched |= trail.bit(0)
        self.trails.append(trail)
        self.current[player] = trail
        return trail

    def _note_fair_starts(self) -> None:
        """On a generated map, nobody can hit anybody from the start."""
        for one, other in combinations(map(_place, self.trails), 2):
            self.constraints.attacked(
                one, other, DIRECTIONS, reach=self.board.size, time=0, is_hit=False
            )

    def _hear_step(self, trail: Trail, direction: Direction, codes: list[Code]) -> None:
        if Code.WALL in codes:
            trail.bump(direction, self.time)
        elif Code.EDGE in codes:
            trail.meet_the_edge(direction)
        else:
            trail.step(direction, codes, self.time)
            if Code.TREASURE in codes:
                self._hear_find(trail)
            elif self.is_treasure_untouched:
                trail.searched |= trail.bit(trail.here)
            elif self.dropped_at:
                self.constraints.apart(_place(trail), self.dropped_at)

    def _hear_find(self, trail: Trail) -> None:
        if self.dropped_at:
            self.constraints.together(_place(trail), self.dropped_at)
        else:
            trail.treasure_start = trail.bit(trail.here)
            if self.briefing.is_generated:
                trail.confine(self.board.interior)
        self.is_treasure_untouched = False
        self.dropped_at = None

    def _hear_attack(self, trail: Trail, order: Order, victims: list[int]) -> None:
        self.fighters.add(trail.player)
        ways = [order.direction] if order.direction else DIRECTIONS
        reach = self.board.size + 1 if order.direction else 1
        here = _place(trail)
        for target in self.current.values():
            is_hit = target.player in victims
            if target is trail:
                continue
            if is_hit or not (victims and order.direction):
                self.constraints.attacked(
                    here, _place(target), ways, reach=reach, time=self.time, is_hit=is_hit
                )
            else:
                # The shot stopped at its victims, so it says only this of the others.
                self.constraints.apart(here, _place(target))
                self.constraints.apart(_place(self.current[victims[0]]), _place(target))
        if order.direction:
            for one, other in combinations(victims, 2):
                self.constraints.together(_place(self.current[one]), _place(self.current[other]))

    def _hear_losses(self, speaker: Trail, exchange: Exchange) -> None:
        for code, player, _ in exchange.outcome:
            if code is Code.DROPPED:
                self.dropped_at = _place(self.current[player])
                if any(each.code is Code.TREASURE for each in exchange.outcome):
                    self._hear_find(speaker)
                elif player != speaker.player:
                    self.constraints.apart(_place(speaker), self.dropped_at)
        for code, player, _ in exchange.outcome:
            if code in (Code.KILLED, Code.RESIGNED):
                del self.current[player]

    def _hear_body(self, player: int) -> None:
        taken = [_place(trail) for trail in self.current.values()]
        body = _place(self._begin_trail(player))
        for place in filter(None, [*taken, self.dropped_at]):
            self.constraints.apart(body, place)


def _place(trail: Trail) -> Place:
    return Place(trail, trail.here)
