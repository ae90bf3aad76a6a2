"""The public facts of the moment: whose turn it is, and how everybody stands."""

from ..master.announcements import (
    Ammo,
    Announcement,
    Briefing,
    Code,
    Condition,
    Exchange,
)

_CONDITIONS = {
    Code.PILLAR: Condition.STUNNED,
    Code.SKIPPED: Condition.ALIVE,
    Code.KILLED: Condition.DEAD,
    Code.BODY: Condition.BODY,
    Code.REVIVED: Condition.ALIVE,
    Code.RESIGNED: Condition.OUT,
}


class Standing:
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
