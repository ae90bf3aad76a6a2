"""One turn in progress, and the ways in which it can be cut short."""

from collections.abc import Callable
from dataclasses import dataclass, field

from ...plan.model.plan import Place, Plan, Spot
from ...plan.model.text import Text
from ...plan.model.things import NO_SIGNS, Appearance, Signs
from ..events import Cause, Event, Refused, Seen, Why
from .plan_index import PlanIndex
from .state import Body, Course, Memory, State, World


class TurnEnded(Exception):  # noqa: N818 - it is control flow, not an error
    """The command goes no further."""


class Refusal(TurnEnded):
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
class Killed(TurnEnded):
    """`is_safe` says where this killer cannot strike; `rim` is where a fall began (rule 9.3)."""

    cause: Cause
    by: Appearance | None = None
    kills_up_to: int | None = None
    signs: Signs = NO_SIGNS
    is_safe: Callable[[Spot], bool] = lambda _: True
    rim: Spot | None = None


@dataclass(eq=False)
class Teleported(TurnEnded):
    place: str


class Caught(TurnEnded):
    """The creature of a risk zone has caught the player."""


class ReachedExit(TurnEnded):
    pass


@dataclass(slots=True)
class Turn:
    plan: Plan
    index: PlanIndex
    seed: int
    state: State
    memory: Memory
    guided: bool = False
    # None reserves a position for an event that is known only later.
    events: list[Event | None] = field(default_factory=list)
    interrupted: bool = False  # a move or a wait should end
    woken: bool = False  # a sleep should end
    alarmed: bool = False  # a meal, a search or travel should end
    timer_spoke: bool = False  # a timer has shown a text, so travel should end
    second_begun: float = 0  # the share of a second that moving has used, and the clock has not
    just_alerted: set[str] = field(default_factory=set)  # pursuers that start in the next turn
    past_bends: bool = False  # a move along a passage does not end at a mere bend
    dangers: list[Text] = field(default_factory=list)  # the clue of each harm or chase met
    in_custody: bool = False  # held by a risk zone's creature, so no more risk builds up
    just_revived: bool = False  # the player has come back to life in this turn
    # The occasion of a description that is still to be given, and its position among the events.
    pending_description: str = ""
    description_at: int = 0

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

    def meet_danger(self, clue: Text) -> None:
        """Note what a cautious player is to be asked about (rule 3.10)."""
        if not self.place.is_puzzle:
            self.dangers.append(clue)

    def describe_here(self, occasion: str) -> None:
        """Have the place described at this point of the turn. A halt never replaces an arrival."""
        if occasion != "halt" or not self.pending_description:
            self.pending_description = occasion
        self.description_at = len(self.events)
