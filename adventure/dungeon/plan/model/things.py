"""The things of a plan, with every default already applied. Sizes are in metres."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from .figures import numbers
from .script import Effect, Topic
from .shapes import Point
from .text import NO_TEXT, Text

_HARMLESS_MALICE = numbers("threats").harmless_up_to


class Disposition(StrEnum):
    KIND = auto()
    NEUTRAL = auto()
    EVIL = auto()


class Food(StrEnum):
    ORDINARY = auto()
    FISH = auto()
    SPECIALITY = auto()


class Presence(StrEnum):
    PLAIN = auto()
    HIDDEN = auto()  # until a search or an event
    ABSENT = auto()  # until an event


@dataclass(frozen=True, slots=True)
class Appearance:
    """All that the player may be told of a thing, a door or a pit.

    `kind`, `colour`, `material`, `qualities` and `details` are ids from `kinds.toml`.
    """

    kind: str
    name: Text = NO_TEXT
    text: Text = NO_TEXT  # on examining it
    glance: Text = NO_TEXT  # a sentence for the description of its place
    label: Text = NO_TEXT
    colour: str = ""
    material: str = ""
    qualities: tuple[str, ...] = ()
    details: tuple[str, ...] = ()  # default details, told on examining it
    size: tuple[float, float] | None = None  # least and greatest; None when it is the usual one
    scale: float = 1  # against the usual size, in every dimension (rule 17.7)
    height: float | None = None  # above the floor, for what is on a wall
    glow: str = ""  # a colour, or "rainbow"
    standing: bool = False
    alive: bool = False
    compartments: int = 1
    gains: tuple[Effect, ...] = ()  # what a vial's label promises, where the plan wrote none


@dataclass(frozen=True, slots=True)
class Signs:
    """What gives a thing or a place away, and what is said if it kills."""

    sound: Text = NO_TEXT
    smell: Text = NO_TEXT
    clue: Text = NO_TEXT
    epitaph: Text = NO_TEXT


NO_SIGNS = Signs()


@dataclass(frozen=True, slots=True)
class Boundary:
    """A creature's side of a boundary: within a radius, among some places, or behind a line.

    With a `stretch`, that part of a passage belongs to it too, besides the places.
    """

    radius: float | None = None
    places: frozenset[str] = frozenset()
    line: tuple[Point, Point] | None = None
    stretch: tuple[str, float, float] | None = None


@dataclass(frozen=True, slots=True)
class Creature:
    """A living thing, or a lifeless death. A `speed` of None keeps ahead of the player's."""

    disposition: Disposition
    malice: int
    power: int
    speed: Fraction | None
    lethal: bool
    intelligent: bool = False
    unreadable: bool = False
    ambush: bool = False
    reach: float | None = None
    trigger: Boundary | None = None
    stop: Boundary | None = None
    outcomes: tuple[int, int, int] = (100, 0, 0)  # per cent of death, wound and release
    greeting: tuple[Text, ...] = ()
    shrug: Text = NO_TEXT
    topics: tuple[Topic, ...] = ()
    gifts: tuple[str, ...] = ()
    menu: tuple[Food, ...] = ()
    dish: Text = NO_TEXT
    rumours: tuple[Text, ...] = ()

    @property
    def is_threat(self) -> bool:
        return self.lethal or self.malice > 0

    @property
    def is_dangerous(self) -> bool:
        """Whether it would do harm if it could (rule 10.3)."""
        return self.lethal or self.malice > _HARMLESS_MALICE


@dataclass(frozen=True, slots=True)
class Game:
    odds: int
    prizes: tuple[str, ...] = ()
    effects: tuple[Effect, ...] = ()
    door: str = ""
    prize_text: Text = NO_TEXT


@dataclass(frozen=True, slots=True)
class Thing:
    id: str
    look: Appearance
    place: str
    point: Point
    depth: float = 0  # below the rim, in a pit
    parent: str = ""  # what it is in or on, or who keeps it
    compartment: int = 1
    presence: Presence = Presence.PLAIN
    signs: Signs = NO_SIGNS
    notable: bool = False
    junk: bool = False  # default contents, or an entry of a `with` list
    scenery: bool = False  # the place's own text speaks of it, so it is never listed
    valuable: bool = False
    fixed: bool = False
    mass: float = 1
    container: bool = False
    closable: bool = False
    locked: bool = False
    in_filling: bool = False
    soft: bool = False
    edible: bool = False
    drinkable: bool = False
    spoiled: bool = False
    temperature: int | None = None
    poison: int | None = None
    radius: float = 0  # of a tracker
    air: int | None = None  # seconds in a canister; None for an endless one
    effects: tuple[Effect, ...] = ()  # of drinking or eating it
    creature: Creature | None = None
    game: Game | None = None
