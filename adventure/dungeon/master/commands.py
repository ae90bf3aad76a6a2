"""What a player can ask of the master.

A `target` or an `item` is the id of something in the observation. Angles are degrees, positive to
the traveller's right, and distances are metres. Whatever acts on a thing walks up to it first.
A command may leave out what is obvious: the master takes the only candidate, or refuses with
`Why.WHICH` and the options.
"""

from dataclasses import dataclass
from enum import StrEnum, auto

from ..plan.model.things import Food
from .options import Options

# As the target of `Climb`: the walls of the place itself. No id of a plan looks like it.
WALL = "*wall"


class Side(StrEnum):
    AHEAD = auto()
    RIGHT = auto()
    BEHIND = auto()
    LEFT = auto()


SIDE_ANGLES = {Side.AHEAD: 0, Side.RIGHT: 90, Side.BEHIND: 180, Side.LEFT: -90}


class PlanDirection(StrEnum):
    RIGHT = auto()
    DOWN = auto()
    LEFT = auto()
    UP = auto()


@dataclass(frozen=True)
class _OnTarget:
    target: str


@dataclass(frozen=True)
class _MaybeOnTarget:
    target: str | None = None


@dataclass(frozen=True)
class _WithItem:
    item: str
    target: str | None = None


@dataclass(frozen=True)
class Go:
    """Through a door (opening it), along a branch, up to a thing, or down or up a ladder.

    With no target it takes the way on `side`, and with neither it carries on ahead.
    `past_bends` follows a passage until there is something to notice or to decide. None leaves
    that to the game's setting.
    """

    target: str | None = None
    side: Side | None = None
    distance: float | None = None
    run: bool = False
    past_bends: bool | None = None


@dataclass(frozen=True)
class Back:
    """Out by the way that the player came in, or back along the passage."""

    distance: float | None = None
    run: bool = False
    past_bends: bool | None = None


@dataclass(frozen=True)
class Flee:
    pass


@dataclass(frozen=True)
class Approach:
    """Up to a thing, a door or a rim and no farther; or until it is `within` so many metres."""

    target: str
    within: float | None = None
    run: bool = False


@dataclass(frozen=True)
class GoAround:
    """Past a thing and out of its reach, on that `side` of it if there is room."""

    target: str
    side: Side | None = None
    run: bool = False


class Enter(_OnTarget):
    """Into a fire or a pool, or through a door."""


@dataclass(frozen=True)
class Rotate:
    """On the spot, by an angle from the heading or from the direction of a target."""

    angle: float = 0
    target: str | None = None


@dataclass(frozen=True)
class Head:
    """Steer (rule 3.3) at an angle from a target, a wall, the plan or the heading."""

    angle: float = 0
    target: str | None = None
    wall: Side | None = None
    on_plan: PlanDirection | None = None
    distance: float | None = None
    run: bool = False


@dataclass(frozen=True)
class FollowWall:
    side: Side | None = None
    distance: float | None = None


@dataclass(frozen=True)
class Climb:
    """By ladder or pads, or through liquid: diving is climbing down. `down=None` guesses."""

    down: bool | None = None
    target: str | None = None
    distance: float | None = None


@dataclass(frozen=True)
class Jump:
    """Into a pit, or off its side. Unconfirmed, it is answered with `Why.CONFIRM_JUMP`."""

    target: str | None = None
    confirmed: bool = False


@dataclass(frozen=True)
class Travel:
    """To a known place by known ways, in real game time. Any danger stops it."""

    place: str
    run: bool = False


@dataclass(frozen=True)
class Look:
    pass


class Examine(_OnTarget):
    """For a window, a grille or an open door, it also shows what lies beyond."""


class Listen(_MaybeOnTarget):
    """At a way or a thing; with no target, to the place itself."""


class Smell(_MaybeOnTarget):
    """A way or a thing; with no target, the place itself."""


class Search(_MaybeOnTarget):
    """A container or a heap; with no target, the place itself."""


@dataclass(frozen=True)
class LookBehind:
    """Or `under`. It finds what is hidden there, without opening the thing."""

    target: str
    under: bool = False


@dataclass(frozen=True)
class Touch:
    target: str
    knocks: bool = False


@dataclass(frozen=True)
class Open:
    """With no `compartment`, all of a cupboard's doors."""

    target: str
    compartment: int | None = None


class Close(_OnTarget):
    """A door, a hatch or a container."""


class Move(_OnTarget):
    """Push, pull or turn."""


class Force(_OnTarget):
    """Break, force or pick."""


class Use(_WithItem):
    """A plan's own event if there is one, else the thing's obvious purpose."""


class Take(_OnTarget):
    """From the place, or out of the reducer."""


class Drop(_WithItem):
    """On the ground, or in or on a target: a pit, a fire, a piece of furniture, the reducer."""


class Throw(_WithItem):
    """At a target, or a little way ahead."""


@dataclass(frozen=True)
class Store:
    item: str


class Drink(_OnTarget):
    """From a vessel or a tap."""


class Eat(_OnTarget):
    """A thing. A meal with a host is `Dine`."""


@dataclass(frozen=True)
class Dress:
    on: bool = True


@dataclass(frozen=True)
class Torch:
    """Switch it. None turns it to the other position."""

    on: bool | None = None


@dataclass(frozen=True)
class Track:
    """Past a door, a hatch or a corner, or so far off at an angle. By default, the next corner."""

    target: str | None = None
    angle: float | None = None
    distance: float | None = None


@dataclass(frozen=True)
class Measure:
    """With the meter of one kind, `power-meter` or `malice-meter`, or with all that are carried."""

    target: str | None = None
    meter: str | None = None


class Talk(_MaybeOnTarget):
    """Hear a creature's greeting and topics, and receive its gifts."""


@dataclass(frozen=True)
class Ask:
    """`about` is the player's own words. The master matches them, in any language or inflection."""

    target: str | None
    about: str


@dataclass(frozen=True)
class Say:
    """A password or the answer to a riddle, in the player's own words.

    `occasion` chooses the stock reply: `topic`, `order` or `farewell`.
    """

    words: str
    target: str | None = None
    occasion: str = "topic"


class Give(_WithItem):
    """To a creature."""


@dataclass(frozen=True)
class Dine:
    target: str | None = None
    food: Food | None = None


class Attack(_MaybeOnTarget):
    """It is settled by power alone (rule 8.7)."""


class Play(_MaybeOnTarget):
    """Hear a game's prize and odds."""


@dataclass(frozen=True)
class Guess:
    number: int


@dataclass(frozen=True)
class Decline:
    """Turn down the game on offer, or stand and face the surgeon."""


@dataclass(frozen=True)
class Wait:
    seconds: int | None = None


@dataclass(frozen=True)
class Sleep:
    seconds: int | None = None


@dataclass(frozen=True)
class GiveUp:
    pass


@dataclass(frozen=True)
class StartOver:
    """Begin again, with those options. What the player has seen stays known."""

    options: Options


Steering = Go | Back | Approach | GoAround | Enter | Rotate | Head | FollowWall
Movement = Steering | Flee | Climb | Jump | Travel
Sense = Look | Examine | Listen | Smell | Search | LookBehind | Track | Measure
Handling = Touch | Open | Close | Move | Force | Use | Take | Drop | Throw | Store | Torch
Bodily = Drink | Eat | Dress | Wait | Sleep | GiveUp | StartOver
Social = Talk | Ask | Say | Give | Dine | Attack | Play | Guess | Decline
Command = Movement | Sense | Handling | Bodily | Social
