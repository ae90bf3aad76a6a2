"""Everything that is said aloud: the briefing, orders, and the master's announcements.

None of these types can hold a cell, so code that is given only these cannot know the map.
"""

from enum import StrEnum
from typing import NamedTuple

from .grid import DIRECTIONS, Direction


class Verb(StrEnum):
    GO = "go"
    SHOOT = "shoot"
    KNIVES = "knives"
    BOMB = "bomb"
    END = "end"
    RESIGN = "resign"


WEAPONS = (Verb.SHOOT, Verb.KNIVES, Verb.BOMB)
AIMED = (Verb.GO, Verb.SHOOT, Verb.BOMB)


class Order(NamedTuple):
    verb: Verb
    direction: Direction | None = None

    def __str__(self) -> str:
        return f"{self.verb} {self.direction}" if self.direction else str(self.verb)


ORDERS = {
    str(order): order
    for verb in Verb
    for order in ([Order(verb, way) for way in DIRECTIONS] if verb in AIMED else [Order(verb)])
}
END = Order(Verb.END)
RESIGN = Order(Verb.RESIGN)


class Ammo(NamedTuple):
    bullets: int
    knives: int
    bombs: int

    def __str__(self) -> str:
        return "/".join(map(str, self))

    @property
    def can_kill(self) -> bool:
        return self.bullets + self.knives > 0

    def of(self, weapon: Verb) -> int:
        return self[WEAPONS.index(weapon)]

    def spent(self, weapon: Verb) -> "Ammo":
        return Ammo(*(self.of(each) - (each is weapon) for each in WEAPONS))


class Condition(StrEnum):
    ALIVE = "alive"
    STUNNED = "stunned"
    DEAD = "dead"
    BODY = "body"
    OUT = "out"


class Refusal(StrEnum):
    GAME_OVER = "game-over"
    NOT_YOUR_TURN = "not-your-turn"
    MOVE_USED = "move-used"
    ACTION_USED = "action-used"
    NO_AMMO = "no-ammo"


class Code(StrEnum):
    TURN = "turn"
    WALL = "wall"
    EDGE = "edge"
    MOVED = "moved"
    OUTSIDE = "outside"
    INSIDE = "inside"
    ARSENAL = "arsenal"
    PILLAR = "pillar"
    TREASURE = "treasure"
    SHOT = "shot"
    THROWN = "thrown"
    BLAST = "blast"
    MISSED = "missed"
    KILLED = "killed"
    DROPPED = "dropped"
    AMMO = "ammo"
    SKIPPED = "skipped"
    BODY = "body"
    REVIVED = "revived"
    RESIGNED = "resigned"
    WON = "won"
    DRAW = "draw"
    REFUSED = "refused"


class Announcement(NamedTuple):
    code: Code
    # Whom it is about, as a place in the order of play.
    player: int
    detail: Ammo | Refusal | None = None

    def spelt(self, names: tuple[str, ...]) -> str:
        """The canonical form, such as `killed:B` or `ammo:3/2/2`."""
        if self.code in (Code.TURN, Code.KILLED):
            return f"{self.code}:{names[self.player]}"
        return str(self.code) if self.detail is None else f"{self.code}:{self.detail}"


_LINE_STOPPERS = frozenset({Code.WALL, Code.EDGE, Code.REFUSED, Code.TURN, Code.DRAW})


class Exchange(NamedTuple):
    """An order, and all that was announced until the master next waited for one."""

    player: int
    order: Order
    announcements: tuple[Announcement, ...]

    @property
    def stops_the_line(self) -> bool:
        """Whether any further orders on the same line are thrown away."""
        return any(each.code in _LINE_STOPPERS for each in self.announcements)

    @property
    def outcome(self) -> tuple[Announcement, ...]:
        """What the order itself led to, without the turns that began after it."""
        for index, each in enumerate(self.announcements):
            if each.code in (Code.TURN, Code.DRAW):
                return self.announcements[:index]
        return self.announcements

    @property
    def later_turns(self) -> tuple[Announcement, ...]:
        return self.announcements[len(self.outcome) :]


class Briefing(NamedTuple):
    """What is announced before play."""

    size: int
    names: tuple[str, ...]
    kits: tuple[Ammo, ...]
    round_limit: int | None
    pillars: int
    arsenals: int
    is_generated: bool
