"""What the master announces. Each event holds all that is needed to put it into words."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from ..plan.model.text import NO_TEXT, Text
from ..plan.model.things import Appearance, Disposition, Food
from .observation import Bend, BodyPart, Feeling, Light, Offer, ThingView, View, WayView

Seen = ThingView | WayView


class Gait(StrEnum):
    WALK = auto()
    RUN = auto()
    GROPE = auto()
    SQUEEZE = auto()  # through a packed place
    SWIM = auto()
    CLIMB_UP = auto()
    CLIMB_DOWN = auto()
    DIVE = auto()
    RISE = auto()


class Stop(StrEnum):
    """Why a move ended."""

    ARRIVED = auto()  # at the target, or after the distance
    BEND = auto()
    JUNCTION = auto()
    DOOR = auto()
    DEAD_END = auto()
    WALL = auto()
    CORNER = auto()
    RIM = auto()
    NOTICED = auto()
    INTERRUPTED = auto()
    BOTTOM = auto()
    LIMIT = auto()  # of descent (rule 2.4)
    SURFACE = auto()


class Deed(StrEnum):
    """Something done to a thing, which needs no more words than that."""

    OPENED = auto()
    CLOSED = auto()
    MOVED = auto()
    BROKE = auto()
    TOUCHED = auto()
    KNOCKED = auto()
    TOOK = auto()
    DROPPED = auto()  # `other` is what it was put in or on, if anything
    THREW = auto()  # `other` is what it was thrown at, if anything
    STORED = auto()
    UNSTORED = auto()
    DRANK = auto()
    DRANK_WATER = auto()  # from the thing's tap
    ATE = auto()
    GAVE = auto()  # to `other`
    RECEIVED = auto()  # from `other`, if anyone
    RECEIVED_AT_FEET = auto()  # the hands were full
    LOST = auto()  # taken away by an event
    SWITCHED_ON = auto()
    SWITCHED_OFF = auto()
    STEPPED_IN = auto()
    PASSED = auto()  # through a door or an opening, or into a shaft
    FACED = auto()
    WENT_AROUND = auto()
    LOOKED_BEHIND = auto()  # and found nothing
    LOOKED_UNDER = auto()  # likewise
    ALERTED = auto()  # the creature starts after the player
    PROVOKED = auto()
    GAVE_UP = auto()  # the creature goes home
    HARMLESS = auto()  # it reached the player and could do nothing
    KILLED = auto()  # by the player
    WITHSTOOD = auto()  # the player's attack failed


class Notice(StrEnum):
    """Something that befalls the player and concerns no thing."""

    TURNED = auto()
    DRESSED = auto()
    UNDRESSED = auto()
    NOTHING_HAPPENS = auto()
    NO_ANSWER = auto()  # to words said aloud
    NO_PICTURE = auto()
    NO_AIR = auto()
    AIR_AGAIN = auto()
    CANISTER_EMPTY = auto()
    MEDICINE_SMELL = auto()  # on entering the surgery
    MEDICINE_FADES = auto()
    HEALED = auto()
    SELF_REDUCER = auto()
    RESTORATION = auto()
    GAMES_RESET = auto()
    DECLINED = auto()
    ESCAPED = auto()  # from an encounter
    TELEPORTED = auto()
    TRAPPED = auto()  # `GiveUp` is now allowed
    STARTED_OVER = auto()


class Cause(StrEnum):
    CREATURE = auto()
    TRAP = auto()
    FIGHT = auto()
    FALL = auto()
    BOTTOMLESS = auto()
    HEAT = auto()
    COLD = auto()
    AIR = auto()
    POISON = auto()
    RADIATION = auto()
    ENCOUNTER = auto()
    ENTRAPMENT = auto()
    EVENT = auto()


class Why(StrEnum):
    """Why a command is refused. The comments say what else the event `Refused` holds."""

    # Questions
    WHICH = auto()  # `options` holds the candidates
    WHICH_WALL = auto()
    CONFIRM_JUMP = auto()
    CONFIRM_DANGER = auto()  # `warning` holds the sign of it

    # Moving
    NOT_HERE = auto()
    NO_WAY = auto()
    NO_WAY_BACK = auto()
    NO_WALL = auto()
    NO_ROUTE = auto()
    ALREADY_THERE = auto()
    LOCKED = auto()
    IMPASSABLE = auto()  # a window, a grille, a gap or a sieve
    BAD_ANGLE = auto()  # the greatest allowed
    BAD_AMOUNT = auto()
    LANDMARK_IN_SIGHT = auto()
    NO_ROOM_TO_STEER = auto()
    NO_ROOM_TO_PASS = auto()
    NO_WAY_IN = auto()
    IN_SHAFT = auto()  # only up or down
    NOTHING_TO_CLIMB = auto()
    NO_GRIP = auto()
    NEEDS_PADS = auto()
    DESCENT_LIMIT = auto()
    AT_BOTTOM = auto()
    NOWHERE_TO_JUMP = auto()

    # Handling
    OUT_OF_REACH = auto()
    NOT_OPENABLE = auto()
    ALREADY_OPEN = auto()
    ALREADY_CLOSED = auto()
    NO_SUCH_COMPARTMENT = auto()  # how many there are
    RUSTED_LID = auto()
    UNBREAKABLE = auto()
    FIXED = auto()
    TOO_HEAVY = auto()
    IS_ALIVE = auto()
    NOT_CARRIED = auto()
    ALREADY_CARRIED = auto()
    HANDS_FULL = auto()  # how many valuables can be held; `about` is the reducer, if any
    NO_HAND_FOR_REDUCER = auto()
    WORKS_STORED = auto()
    HOLDING_ONE = auto()  # `about` is the ordinary object in hand
    NO_REDUCER = auto()
    NOT_VALUABLE = auto()
    ALREADY_STORED = auto()
    REDUCER_IN_ITSELF = auto()
    NOT_DRINKABLE = auto()
    NOT_EDIBLE = auto()
    SPOILED = auto()
    MEDICINE = auto()
    ALREADY_SO = auto()  # dressed, undressed, or switched that way

    # Devices
    NO_TORCH = auto()
    NO_TRACKER = auto()
    NO_METER = auto()
    TRACK_WHAT = auto()
    TOO_DARK = auto()
    WORKS_BY_ITSELF = auto()  # a canister or the reducer

    # Inhabitants
    NOBODY_HERE = auto()
    NOT_ALIVE = auto()
    SULKING = auto()
    NO_MEALS = auto()
    NOT_ON_MENU = auto()
    NOT_HUNGRY = auto()  # seconds until the next meal
    NO_GAME = auto()
    ALREADY_PLAYED = auto()
    GUESS_OUT_OF_RANGE = auto()  # the odds

    # Time
    WAIT_TOO_LONG = auto()  # the most seconds
    SLEEP_TOO_LONG = auto()  # the most seconds
    NOT_SLEEPY = auto()  # seconds until sleep is allowed
    NOT_TRAPPED = auto()


YES_OR_NO = (Why.CONFIRM_JUMP, Why.CONFIRM_DANGER)


@dataclass(frozen=True)
class Refused:
    """No time has passed, unless the player has walked up to a lock and found it out."""

    why: Why
    about: Seen | None = None
    amount: int | None = None
    options: tuple[Seen, ...] = ()
    warning: Text = NO_TEXT


@dataclass(frozen=True)
class Described:
    """`occasion` is `look`, `first` (visit), `return`, or `halt` (after a move within a place)."""

    view: View
    occasion: str


@dataclass(frozen=True)
class Glimpsed:
    """A place seen from outside: through a door, a window or a grille, or on a tracker."""

    view: View
    tracker: Appearance | None = None


@dataclass(frozen=True)
class Moved:
    """`bend` is the way on, when the stop is a bend; `target` is what was reached.

    A move `is_incidental` if it only brings the player to where something else is to be done.
    """

    gait: Gait
    distance: int
    stop: Stop
    bend: Bend | None = None
    target: Seen | None = None
    is_incidental: bool = False


@dataclass(frozen=True)
class Did:
    deed: Deed
    thing: Seen
    other: Seen | None = None


@dataclass(frozen=True)
class Happened:
    notice: Notice


@dataclass(frozen=True)
class Told:
    """The plan's own words: an event's text, a greeting, a topic or a rumour."""

    text: Text
    speaker: ThingView | None = None


@dataclass(frozen=True)
class Examined:
    """`depth` is that of a pit whose bottom is in sight."""

    thing: Seen
    contents: tuple[ThingView, ...] = ()
    feeling: Feeling | None = None
    depth: int | None = None


@dataclass(frozen=True)
class Found:
    """What an opening, a search or an event brings to light. After a search it may be nothing."""

    things: tuple[Seen, ...]
    source: Seen | None = None
    searched: bool = False


@dataclass(frozen=True)
class Sensed:
    """`sense` is `sound` or `smell`. With no texts and no medicine there is nothing to notice."""

    sense: str
    texts: tuple[Text, ...]
    target: Seen | None = None
    medicine: bool = False


@dataclass(frozen=True)
class Felt:
    """Heat or cold: all around, or from a thing or a way close by. `harmful` means leave now."""

    feeling: Feeling
    source: Seen | None = None
    harmful: bool = False


@dataclass(frozen=True)
class Sounded:
    """A thing went down a pit. `landing` is `hard`, `soft`, `splash` or `never`."""

    landing: str
    seconds: int
    depth: int | None


@dataclass(frozen=True)
class Measured:
    """One meter's reading: a power, or a disposition (with its malice if evil), or none."""

    power: int | None = None
    disposition: Disposition | None = None
    malice: int | None = None


@dataclass(frozen=True)
class Replied:
    """A stock reply (rule 10.5). `occasion` is `greeting`, `gift` or one of `Say`'s; `manner`
    is a disposition, or `mute` for a creature that does not speak."""

    creature: ThingView
    occasion: str
    manner: str


@dataclass(frozen=True)
class TopicsOffered:
    creature: ThingView
    topics: tuple[Text, ...]


@dataclass(frozen=True)
class Dined:
    """`points` is the total for that food afterwards. A wounded player's meal is not counted."""

    host: ThingView
    food: Food
    dish: Text
    counted: bool
    points: int


@dataclass(frozen=True)
class Offered:
    offer: Offer


@dataclass(frozen=True)
class Guessed:
    """With `stood`, the guess had been made before an undo, and it is that one which counts."""

    guess: int
    number: int
    won: bool
    stood: bool = False


@dataclass(frozen=True)
class Gained:
    """`attribute` is `power`, `lives` or `speed`."""

    attribute: str
    amount: int | Fraction
    total: int | Fraction


@dataclass(frozen=True)
class Rested:
    seconds: int
    slept: bool
    interrupted: bool


@dataclass(frozen=True)
class PhaseChanged:
    """`light` is what the player now sees by."""

    is_day: bool
    light: Light


@dataclass(frozen=True)
class BreathWarning:
    seconds_left: int


@dataclass(frozen=True)
class Closing:
    """A pursuer is still coming, so many metres off."""

    creature: ThingView
    distance: int


@dataclass(frozen=True)
class Fell:
    """`height` is None for a bottomless fall."""

    height: int | None
    cushioned: bool = False


@dataclass(frozen=True)
class Encountered:
    look: Appearance
    can_flee: bool


@dataclass(frozen=True)
class Released:
    """The end of an encounter that was survived. `seconds` is 0 if it could do nothing."""

    look: Appearance
    seconds: int


@dataclass(frozen=True)
class Wounded:
    part: BodyPart
    cause: Cause
    by: Appearance | None = None


@dataclass(frozen=True)
class Died:
    """It takes more power than `kills_up_to` to survive; None where no power helps."""

    cause: Cause
    lives_left: int
    by: Appearance | None = None
    kills_up_to: int | None = None
    clue: Text = NO_TEXT
    epitaph: Text = NO_TEXT


@dataclass(frozen=True)
class Revived:
    lost: tuple[Appearance, ...]


@dataclass(frozen=True)
class Won:
    """The Exit. The reward follows, and then the description of the start."""

    first: bool
    clock: int
    deaths: int
    ending: Text


Perception = Described | Glimpsed | Examined | Found | Sensed | Felt | Sounded | Measured
Action = Refused | Moved | Did | Happened | Rested | PhaseChanged | Gained | Won
Speech = Told | Replied | TopicsOffered | Dined | Offered | Guessed
Danger = BreathWarning | Closing | Fell | Encountered | Released | Wounded | Died | Revived
Event = Perception | Action | Speech | Danger


def has_deed(events: Iterable[Event | None], deed: Deed) -> bool:
    return any(isinstance(event, Did) and event.deed is deed for event in events)


def has_stop(events: Iterable[Event | None], stop: Stop) -> bool:
    return any(isinstance(event, Moved) and event.stop is stop for event in events)
