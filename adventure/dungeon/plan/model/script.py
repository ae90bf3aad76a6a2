"""What a plan can make happen: conditions, effects, events, topics and hints. All of it is data."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from .text import NO_TEXT, Text


class Fact(StrEnum):
    FLAG = auto()
    HAS = auto()
    IN = auto()
    VISITED = auto()
    SEEN = auto()
    TAKEN = auto()
    LIES = auto()
    OPEN = auto()
    LOCKED = auto()
    DEAD = auto()
    PROVOKED = auto()
    PLAYED = auto()
    POWER = auto()
    LIVES = auto()
    SPEED = auto()
    DAY = auto()
    NIGHT = auto()
    DARK = auto()
    WOUNDED = auto()
    CLOTHED = auto()
    WON = auto()


@dataclass(frozen=True, slots=True)
class Clause:
    fact: Fact
    names: tuple[str, ...] = ()
    negated: bool = False
    comparison: str = ">="
    amount: Fraction = Fraction(1)


# Every group must hold, and a group holds when one of its clauses does.
Condition = tuple[tuple[Clause, ...], ...]


class Act(StrEnum):
    SET = auto()
    CLEAR = auto()
    ADD = auto()
    UNLOCK = auto()
    LOCK = auto()
    OPEN = auto()
    REVEAL = auto()
    REMOVE = auto()
    GIVE = auto()
    TAKE = auto()
    POWER = auto()
    LIVES = auto()
    SPEED = auto()
    SELF_REDUCER = "self-reducer"
    HEAL = auto()
    WOUND = auto()
    KILL = auto()
    TELEPORT = auto()
    PROVOKE = auto()
    CALM = auto()
    UNDRESS = auto()
    DRESS = auto()
    LIGHT = auto()
    DARKEN = auto()
    START = auto()
    STOP = auto()
    RESET_GAMES = "reset-games"
    RESTORE = auto()


GAINS = (Act.POWER, Act.LIVES, Act.SPEED)


@dataclass(frozen=True, slots=True)
class Effect:
    act: Act
    name: str = ""
    amount: Fraction | None = None


class Cue(StrEnum):
    """What sets an event off."""

    ENTER = auto()
    LEAVE = auto()
    PASS = auto()
    APPROACH = auto()
    EXAMINE = auto()
    LISTEN = auto()
    SMELL = auto()
    SEARCH = auto()
    TOUCH = auto()
    OPEN = auto()
    CLOSE = auto()
    MOVE = auto()
    TAKE = auto()
    DROP = auto()
    THROW = auto()
    USE = auto()
    DRINK = auto()
    EAT = auto()
    TALK = auto()
    GIVE = auto()
    SAY = auto()
    DINE = auto()
    ATTACK = auto()
    DEFEAT = auto()
    CONTACT = auto()
    WAIT = auto()
    SLEEP = auto()
    WIN = auto()
    LOSE = auto()
    NIGHT = auto()
    DAY = auto()
    TIMER = auto()


@dataclass(frozen=True, slots=True)
class Reaction:
    """An event of the plan. `subject` is the other thing involved, by id or by kind, or a timer."""

    id: str
    owner: str
    cue: Cue
    subject: str = ""
    words: Text = NO_TEXT
    condition: Condition = ()
    effects: tuple[Effect, ...] = ()
    text: Text = NO_TEXT
    otherwise: Text = NO_TEXT
    epitaph: Text = NO_TEXT
    once: bool = False
    instead: bool = False


@dataclass(frozen=True, slots=True)
class Topic:
    id: str
    words: Text
    text: Text
    condition: Condition = ()
    effects: tuple[Effect, ...] = ()
    secret: bool = False


@dataclass(frozen=True, slots=True)
class Hint:
    """It applies while `condition` holds and `until` does not. The steps grow plainer."""

    id: str
    steps: tuple[Text, ...]
    condition: Condition = ()
    until: Condition = ()
