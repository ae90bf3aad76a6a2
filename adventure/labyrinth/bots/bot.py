"""What every bot is: a listener with a seat, and no way to see the map."""

from abc import ABC, abstractmethod
from zlib import crc32

from ....rules.chance import Chance
from ..deduction.ledger import Ledger
from ..deduction.trail import Trail
from ..master.announcements import Ammo, Briefing, Code, Exchange, Order
from ..master.grid import Direction


class Bot(ABC):
    """Its orders follow from what it has heard, so a bot that hears a game again is restored.

    Even its whims are drawn from the announcements, because the game's seed is a secret.
    """

    def __init__(self, briefing: Briefing, seat: int) -> None:
        self.seat = seat
        self.ledger = Ledger(briefing)
        self.standing = self.ledger.standing
        # The ways found shut in this turn, and the way bombed in it.
        self.shut: set[Direction] = set()
        self.bombed: Direction | None = None
        self._digest = 0

    def hear(self, exchange: Exchange) -> None:
        code, way = exchange.announcements[0].code, exchange.order.direction
        if code is Code.REFUSED:
            return
        self.ledger.hear(exchange)
        said = " ".join([str(exchange.order), *(each.code for each in exchange.announcements)])
        self._digest = crc32(said.encode(), self._digest)
        if exchange.sequel:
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
        return self.ledger.current[self.seat]

    @property
    def ammo(self) -> Ammo:
        return self.standing.ammo[self.seat]

    @property
    def can_bomb(self) -> bool:
        return self.ammo.bombs > 0 and not self.standing.has_acted

    def whim(self) -> Chance:
        return Chance(self._digest, self.seat)
