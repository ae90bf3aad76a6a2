"""What the player perceives and knows. Nothing hidden is in it but ids, which are never shown.

Distances are rounded as the master reports them (rule 3.4). A `bearing` is in degrees from the
heading, positive to the right.
"""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from ..plan.model.plan import Fabric, Form, PlaceKind
from ..plan.model.script import Effect
from ..plan.model.shapes import Point
from ..plan.model.text import NO_TEXT, Text
from ..plan.model.things import Appearance, Food
from .commands import Side
from .options import Options


class Bend(StrEnum):
    """The classes of rule 3.2, and the way that the player came."""

    STRAIGHT = auto()
    AHEAD_RIGHT = auto()
    RIGHT = auto()
    BACK_RIGHT = auto()
    AHEAD_LEFT = auto()
    LEFT = auto()
    BACK_LEFT = auto()
    BACK = auto()


class WayKind(StrEnum):
    DOOR = auto()
    OPENING = auto()
    WINDOW = auto()
    GRILLE = auto()
    GAP = auto()
    BRANCH = auto()  # along a passage, a cave or a tunnel
    PIT = auto()
    HATCH = auto()
    POOL = auto()
    LADDER = auto()  # the foot of a hatch's shaft
    OVERHEAD = auto()  # the hole in the ceiling under a pit or a pool


# They are numbered together (rule 4.1).
DOORWAYS = (WayKind.DOOR, WayKind.OPENING)
SHAFTS = (WayKind.PIT, WayKind.HATCH, WayKind.POOL, WayKind.LADDER, WayKind.OVERHEAD)
WINDOWS = (WayKind.WINDOW, WayKind.GRILLE, WayKind.GAP)


class Light(StrEnum):
    GENERAL = auto()
    LAMP = auto()
    GLOW = auto()
    TORCH = auto()
    SPILL = auto()
    DARK = auto()


class Ahead(StrEnum):
    """What ends the view along a passage."""

    DEAD_END_OR_TURN = auto()
    DEAD_END = auto()
    BEND = auto()
    JUNCTION = auto()
    DOOR = auto()
    OPENING = auto()
    OUT_OF_SIGHT = auto()


class BodyPart(StrEnum):
    BODY = auto()
    LEG = auto()
    ARM = auto()
    EYES = auto()


class Feeling(StrEnum):
    HOT = auto()
    COLD = auto()


@dataclass(frozen=True, slots=True)
class Position:
    """In a place split 3 × 3 as seen from the entry (rule 3.5)."""

    row: str  # near, middle or far
    column: str  # left, centre or right
    against_wall: bool


@dataclass(frozen=True, slots=True)
class ThingView:
    id: str
    look: Appearance
    number: int = 0  # among those of its kind and name (rule 4.4); 0 if it is the only one
    distance: int = 0
    bearing: float = 0
    position: Position | None = None  # only where rule 3.5 gives one
    parent: str = ""  # the id of what it is in or on
    compartment: int = 1
    notable: bool = False
    junk: bool = False
    scenery: bool = False  # name it, but leave it out of descriptions
    valuable: bool = False
    portable: bool = False
    creature: bool = False
    game: bool = False
    container: bool = False
    is_open: bool | None = None  # None if it has no door or lid
    known_locked: bool = False
    in_filling: bool = False
    moved: bool = False
    shining: bool = False  # a lamp or a torch that is alight
    dead: bool = False  # killed by the player
    hostile: bool = False  # provoked, or giving chase
    played: bool = False
    remembered: bool = False  # seen before and out of sight now; name it, do not describe it
    topics: tuple[Text, ...] = ()  # what a creature that has been talked to may be asked about
    clue: Text = NO_TEXT


@dataclass(frozen=True, slots=True)
class WayView:
    id: str
    kind: WayKind
    look: Appearance  # for a branch, its kind is the place's
    number: int = 0  # doors and openings together (rule 4.1), others by kind; 0 for the entry
    is_back: bool = False
    distance: int = 0
    bearing: float = 0
    bend: Bend = Bend.STRAIGHT  # the class of `bearing`
    wall: Side | None = None  # as seen from the entry; BEHIND is the player's own wall
    hand: Side | None = None  # RIGHT or LEFT, for a door ahead or behind that is off centre
    rank: int = 0  # 1 for the nearest of several in one wall; 0 if it is alone there (rule 4.2)
    position: Position | None = None  # of a pit, a hatch or a pool
    is_open: bool | None = None
    known_locked: bool = False
    remembered: bool = False
    leads_to: Text = NO_TEXT  # the name of the place beyond, once the player has gone this way
    clues: tuple[Text, ...] = ()


@dataclass(frozen=True, slots=True)
class ViewAhead:
    """The view ahead in a passage. From afar it has no bend (rule 3.1)."""

    what: Ahead
    distance: int
    bend: Bend | None = None


@dataclass(frozen=True, slots=True)
class ShaftView:
    depth: int
    at_bottom: bool
    ladder: bool
    in_liquid: bool


@dataclass(frozen=True, slots=True)
class View:
    """A place as it is perceived. In the dark, `text` is the plan's text for the dark."""

    place: str
    kind: PlaceKind
    form: Form
    name: Text
    text: Text
    fabric: Fabric
    size: tuple[int, int] | None  # an area's width and length from the entry, if all is in sight
    width: float  # of a line or a shaft
    light: Light
    things: tuple[ThingView, ...] = ()
    ways: tuple[WayView, ...] = ()
    view_ahead: ViewAhead | None = None
    shaft: ShaftView | None = None
    feeling: Feeling | None = None
    airless: bool = False
    surgery: bool = False  # it smells of medicine
    sounds: tuple[Text, ...] = ()
    smells: tuple[Text, ...] = ()
    clue: Text = NO_TEXT


@dataclass(frozen=True, slots=True)
class Offer:
    """A guess from 1 to `odds`, for a game of the plan or for one prize of a meal."""

    odds: int
    prizes: tuple[Appearance, ...] = ()
    effects: tuple[Effect, ...] = ()
    text: Text = NO_TEXT


@dataclass(frozen=True, slots=True)
class Status:
    lives: int
    power: int
    running: Fraction
    swimming: Fraction  # and climbing
    breath: int
    canister_air: int | None  # 0 with no canister; None with an endless one
    clock: int
    is_day: bool
    phase_left: int
    wounds: tuple[tuple[BodyPart, int], ...]  # with the seconds left
    clothed: bool
    self_reducer: bool
    meal_points: tuple[tuple[Food, int], ...]
    deaths: int
    victories: int
    first_victory: int | None  # the clock then
    ledger: tuple[Appearance, ...]
    options: Options


@dataclass(frozen=True, slots=True)
class Observation:
    view: View
    carried: tuple[ThingView, ...]
    stored: tuple[ThingView, ...]
    status: Status
    offer: Offer | None = None  # a guess is awaited
    encounter: Appearance | None = None  # met in a risk zone: `Flee` now, or be caught
    chased: bool = False
    trapped: bool = False

    @property
    def held(self) -> tuple[ThingView, ...]:
        return (*self.carried, *self.stored)

    @property
    def everything(self) -> tuple[ThingView | WayView, ...]:
        """All that the player can name."""
        return (*self.view.ways, *self.view.things, *self.held)


@dataclass(frozen=True, slots=True)
class ChartedPlace:
    id: str
    kind: PlaceKind
    form: Form
    sheet: int
    name: Text
    points: tuple[Point, ...]  # of a line, only the stretch that has been seen


@dataclass(frozen=True, slots=True)
class ChartedWay:
    id: str
    kind: WayKind
    sheet: int
    point: Point
    known_locked: bool
    explored: bool


@dataclass(frozen=True, slots=True)
class Chart:
    """All that has been seen, on every sheet, for the map of a guided game."""

    places: tuple[ChartedPlace, ...]
    ways: tuple[ChartedWay, ...]
    # Where the player is.
    place: str
    sheet: int
    point: Point
    heading: float
