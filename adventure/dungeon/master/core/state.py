"""Everything that changes in a game. It is plain data, and its size is bounded by the plan's."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from fractions import Fraction
from typing import NamedTuple

from ...plan.model.figures import numbers
from ...plan.model.plan import Plan, Spot
from ...plan.model.things import Food
from ..commands import Side
from ..observation import BodyPart
from ..options import Options

_START = numbers("start")


class Where(StrEnum):
    HELD = auto()
    STORED = auto()
    LYING = auto()
    SHRUNK = auto()  # in a reducer that has been put down; `parent` is that reducer


class Item(NamedTuple):
    """A thing that has left the place where the plan put it."""

    where: Where
    spot: Spot | None = None
    parent: str = ""


class Chase(NamedTuple):
    spot: Spot
    first_gap: float


class Prize(NamedTuple):
    """One of the four guesses that meals earn."""

    food: Food
    column: int
    serial: int


class LedgerEntry(NamedTuple):
    """Where a valuable was taken from. Only saves hold it."""

    sheet: int
    x: float
    y: float


@dataclass(slots=True)
class Body:
    lives: int = _START.lives
    power: int = _START.power
    speed: Fraction = field(default_factory=lambda: Fraction(_START.running))
    wounds: dict[BodyPart, int] = field(default_factory=dict)  # the clock at which each heals
    clothed: bool = True
    self_reducer: bool = False
    torch_on: bool = True
    without_air: bool = False
    breath_used: int = 0
    canister_used: int = 0
    towards_wound: Fraction = Fraction(0)
    towards_death: Fraction = Fraction(0)
    mild_seconds: int = 0
    irradiated: int = 0
    last_sleep: int | None = None
    last_meal: int | None = None
    meal_points: dict[Food, int] = field(default_factory=dict)


@dataclass(slots=True)
class Course:
    """Where the player is, and how they came there."""

    spot: Spot
    entry: Spot
    sheet_entry: Spot
    entry_way: str = ""
    inside: str = ""  # the id of the fire that the player stands in
    wall: Side | None = None  # the one being followed in this place
    came_by: dict[str, str] = field(default_factory=dict)  # by place, the way that first led in
    passed: list[Spot] = field(default_factory=list)  # the latest standing points
    felt: set[str] = field(default_factory=set)  # the sources of heat or cold already told of
    trapped: bool = False


@dataclass(slots=True)
class World:
    """How the world differs from the plan. Keys are the plan's ids, except in `items`."""

    items: dict[str, Item] = field(default_factory=dict)
    ledger: dict[str, LedgerEntry] = field(default_factory=dict)
    borrowed: set[str] = field(default_factory=set)  # taken, and back once the player leaves
    opened: dict[str, tuple[int, ...]] = field(default_factory=dict)
    moved: set[str] = field(default_factory=set)
    locks: dict[str, bool] = field(default_factory=dict)
    revealed: set[str] = field(default_factory=set)
    removed: set[str] = field(default_factory=set)
    lights: dict[str, bool] = field(default_factory=dict)
    flags: dict[str, int] = field(default_factory=dict)
    timers: dict[str, int] = field(default_factory=dict)
    spent: set[str] = field(default_factory=set)  # the `once` events that have happened
    seen: set[str] = field(default_factory=set)
    visited: set[str] = field(default_factory=set)


@dataclass(slots=True)
class CreatureStates:
    dead: set[str] = field(default_factory=set)
    provoked: set[str] = field(default_factory=set)
    calmed: set[str] = field(default_factory=set)
    given_up: set[str] = field(default_factory=set)  # until the player leaves the sheet
    outrun: set[str] = field(default_factory=set)  # until the player leaves its trigger area
    spared: set[str] = field(default_factory=set)  # for one command after a revival
    resting: dict[str, int] = field(default_factory=dict)
    chases: dict[str, Chase] = field(default_factory=dict)
    talks: dict[str, int] = field(default_factory=dict)
    dinners: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class Luck:
    """The state of all that is left to chance: games, prizes and risk zones."""

    rolls: int = 0
    played: set[str] = field(default_factory=set)
    resets: int = 0
    prizes: list[Prize] = field(default_factory=list)
    prize_games: int = 0
    game_on_offer: str = ""
    prize_on_offer: bool = False
    zone_seconds: int = 0
    zone_risk: Fraction = Fraction(0)
    encounter: bool = False
    leaving_by: str = ""


@dataclass(slots=True)
class State:
    options: Options
    course: Course
    body: Body = field(default_factory=Body)
    world: World = field(default_factory=World)
    creatures: CreatureStates = field(default_factory=CreatureStates)
    luck: Luck = field(default_factory=Luck)
    clock: int = 0
    run: int = 0  # how often the game has started over
    deaths: int = 0
    victories: int = 0
    first_victory: int | None = None
    rewarded: bool = False


@dataclass(slots=True)
class Memory:
    """What the player knows. Neither death nor `undo` takes it away."""

    # By place: the stretch of a line or the box of an area that was seen, or () for all of it.
    extents: dict[str, tuple[float, ...]] = field(default_factory=dict)
    visited: set[str] = field(default_factory=set)
    ways_seen: set[str] = field(default_factory=set)
    ways_passed: set[str] = field(default_factory=set)
    forks: dict[str, Spot] = field(default_factory=dict)  # a little way down each side branch
    found_locked: set[str] = field(default_factory=set)
    guesses: dict[str, int] = field(default_factory=dict)
    hint_steps: dict[str, int] = field(default_factory=dict)


def fresh_state(plan: Plan, options: Options) -> State:
    return State(options, Course(plan.start, plan.start, plan.start))
