"""One turn in progress, and the ways in which it can be cut short."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...plan.model.plan import Place, Plan, Spot
from ...plan.model.text import NO_TEXT, Text
from ...plan.model.things import Appearance
from ..events import Cause, Event, Refused, Seen, Why
from .plan_index import Atlas
from .state import Body, Course, Memory, State, World


class Break(Exception):  # noqa: N818 - these steer a turn, and are no errors
    """The command goes no further."""


class Refusal(Break):
    def __init__(
        self,
        why: Why,
        about: Seen | None = None,
        amount: int | None = None,
        options: tuple[Seen, ...] = (),
    ) -> None:
        super().__init__(why)
        self.event = Refused(why, about, amount, options)


@dataclass(eq=False)
class Killed(Break):
    """`is_safe` says where this killer cannot strike; `rim` is where a fall began (9.3)."""

    cause: Cause
    by: Appearance | None = None
    kills_up_to: int | None = None
    clue: Text = NO_TEXT
    epitaph: Text = NO_TEXT
    is_safe: Callable[[Spot], bool] = lambda _: True
    rim: Spot | None = None


@dataclass(eq=False)
class Teleported(Break):
    place: str


class Caught(Break):
    """By whoever haunts the risk zone."""


class ReachedExit(Break):
    pass


@dataclass(slots=True)
class Scene:
    plan: Plan
    atlas: Atlas
    seed: int
    state: State
    memory: Memory
    guided: bool = False
    # None keeps a place for an event that is known only later.
    events: list[Event | None] = field(default_factory=list)
    interrupted: bool = False  # a move or a wait should end
    woken: bool = False  # a sleep should end
    alarmed: bool = False  # so should a meal or a search
    forewarned: bool = False  # a timer has spoken, so travel should end
    second_begun: float = 0  # the share of a second that moving has used, and the clock has not
    just_alerted: set[str] = field(default_factory=set)
    in_custody: bool = False
    reprieved: bool = False  # the player has come back to life in this turn
    # The description that the player is owed, and its place among the events.
    owed: str = ""
    owed_at: int = 0

    @property
    def spot(self) -> Spot:
        return self.state.course.spot

    @property
    def place(self) -> Place:
        return self.plan.places[self.state.course.spot.place]

    @property
    def body(self) -> Body:
        return self.state.body

    @property
    def course(self) -> Course:
        return self.state.course

    @property
    def world(self) -> World:
        return self.state.world

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def alarm(self, event: Event) -> None:
        """Tell of something that ends any long action, even sleep."""
        self.events.append(event)
        self.interrupted = self.woken = self.alarmed = True

    def owe(self, occasion: str) -> None:
        """Have the place described at this point of the turn. An arrival outranks a halt."""
        if occasion != "halt" or not self.owed:
            self.owed = occasion
        self.owed_at = len(self.events)
