"""A plan: the immutable world that the master holds.

Lengths are metres. X grows rightwards and Y downwards. A heading is in degrees clockwise from
the plan's rightward direction, so a positive turn is to the traveller's right.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from .script import Effect, Hint, Reaction
from .shapes import Point
from .text import NO_TEXT, Text
from .things import NO_SIGNS, Appearance, Presence, Signs, Thing


class Form(StrEnum):
    AREA = auto()  # `points` is a polygon, clockwise on the plan
    LINE = auto()  # `points` is a centre line
    SHAFT = auto()  # `points` is the centre of its mouth


class PlaceKind(StrEnum):
    ROOM = auto()
    CAVERN = auto()
    OPEN = auto()
    PASSAGE = auto()
    CAVE = auto()
    TUNNEL = auto()
    PIT = auto()
    HATCH = auto()
    POOL = auto()


class LinkKind(StrEnum):
    DOOR = auto()
    OPENING = auto()
    JUNCTION = auto()  # where two lines meet; never named to the player
    WINDOW = auto()
    GRILLE = auto()
    GAP = auto()


SEEN_THROUGH = (LinkKind.WINDOW, LinkKind.GRILLE, LinkKind.GAP)


class Lighting(StrEnum):
    ORDINARY = auto()  # by day
    CAVE = auto()  # only with the option `bright_days`
    NEVER = auto()
    ALWAYS = auto()


class Spot(NamedTuple):
    place: str
    point: Point
    heading: float = 0
    depth: float = 0


@dataclass(frozen=True, slots=True)
class Fabric:
    """What a place is made of, by the ids of `kinds.toml`. It holds nothing secret."""

    walls: str  # empty in open territory
    floor: str
    height: float | None
    layer: str = ""  # lies in place of the floor, which is `layer_depth` lower (rule 2.5)
    layer_depth: float | None = 0  # None when bottomless
    lumpy: bool = False
    covering: str = ""  # a kind of thing, all over the floor and under the furniture (rule 17.3)
    packed: bool = False
    ablaze: bool = False
    flooded: bool = False
    liquid: str = ""


@dataclass(frozen=True, slots=True)
class Shaft:
    """A pit, a hatch or a pool. Its id names both the place and the way into it."""

    look: Appearance
    top: Spot
    foot: Spot | None  # in the place beneath, if it opens on one
    depth: float | None  # None when bottomless
    limit: float  # the deepest that one can go (rule 2.4)
    surface: float | None = None  # the depth at which its liquid begins
    soft: bool = False
    ladder: bool = False
    locked: bool = False
    presence: Presence = Presence.PLAIN


@dataclass(frozen=True, slots=True)
class Risk:
    """A place's part in a risk zone (rule 14.1)."""

    zone: str
    period: int
    chance: Fraction
    look: Appearance
    power: int
    speed: Fraction
    outcomes: tuple[int, int, int]
    signs: Signs = NO_SIGNS


@dataclass(frozen=True, slots=True)
class Place:
    id: str
    kind: PlaceKind
    form: Form
    sheet: int
    points: tuple[Point, ...]
    width: float
    fabric: Fabric
    name: Text = NO_TEXT
    text: Text = NO_TEXT
    night_text: Text = NO_TEXT
    dark_text: Text = NO_TEXT
    signs: Signs = NO_SIGNS
    lighting: Lighting = Lighting.ORDINARY
    temperature: int = 20
    airless: bool = False
    radiation: tuple[int, int] | None = None  # seconds to a wound, and to death
    soft: bool = False
    surgery: bool = False
    is_exit: bool = False
    is_puzzle: bool = False  # a question before its danger would give the answer away
    sight: float | None = None  # how far one sees here, if not as far as elsewhere
    risk: Risk | None = None
    revive_in: tuple[str, ...] = ()  # where a death here leads, if it is safe and was visited
    shaft: Shaft | None = None
    standing_points: tuple[Point, ...] = ()
    links: tuple[str, ...] = ()
    shafts: tuple[str, ...] = ()  # those whose mouth or foot is here
    things: tuple[str, ...] = ()

    @property
    def zone(self) -> str:
        """The id of the risk zone that it is in, if any."""
        return self.risk.zone if self.risk else ""

    def at_depth(self, depth: float) -> Spot:
        """The spot so far down a shaft."""
        return Spot(self.id, self.points[0], 0, depth)


@dataclass(frozen=True, slots=True)
class Link:
    """A way between two places. Each end's heading points into its place."""

    id: str
    kind: LinkKind
    ends: tuple[Spot, Spot]
    look: Appearance
    signs: Signs = NO_SIGNS
    locked: bool = False
    breakable: bool = False
    one_way: bool = False  # from the first end only
    presence: Presence = Presence.PLAIN

    def end_in(self, place: str) -> Spot:
        return self.ends[self.ends[0].place != place]

    def end_beyond(self, place: str) -> Spot:
        return self.ends[self.ends[0].place == place]


@dataclass(frozen=True, eq=False)
class Plan:
    """`source` is the whole plan as one text, included files and all: what a save keeps."""

    source: str
    language: str
    title: Text
    intro: Text
    ending: Text
    lighting_style: str  # "lamps" or "daylight" (rule 6.1)
    start: Spot
    reward: tuple[Effect, ...]
    sheets: Mapping[int, Text]
    places: Mapping[str, Place]
    links: Mapping[str, Link]
    things: Mapping[str, Thing]
    reactions: tuple[Reaction, ...]
    hints: tuple[Hint, ...]
    wants_details: bool = True  # whether to warn of what is described and cannot be examined
