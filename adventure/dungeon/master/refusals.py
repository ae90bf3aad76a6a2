"""Why the master turns a command down. Comments say what the event's `amount` is."""

from enum import StrEnum, auto


class Why(StrEnum):
    # Questions
    WHICH = auto()  # `options` holds the candidates
    WHICH_WALL = auto()
    CONFIRM_JUMP = auto()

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
    TOO_FAR_TO_TRACK = auto()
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
