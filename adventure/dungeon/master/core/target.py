"""What a command acts on: the player's view of it, with what the plan knows of it."""

from typing import NamedTuple

from ...plan.model.gates import Gate
from ...plan.model.plan import Spot
from ...plan.model.things import Creature, Thing
from ..events import Seen
from ..observation import ThingView, WayView
from .network import Edge


class Target(NamedTuple):
    """A thing, a gate or a branch that the player can name. What is carried has no spot."""

    view: Seen
    spot: Spot | None = None
    thing: Thing | None = None
    gate: Gate | None = None
    edge: Edge | None = None
    radius: float = 0

    @property
    def id(self) -> str:
        return self.view.id

    @property
    def thing_view(self) -> ThingView:
        assert isinstance(self.view, ThingView)
        return self.view

    @property
    def way_view(self) -> WayView:
        assert isinstance(self.view, WayView)
        return self.view

    @property
    def creature(self) -> Creature | None:
        return self.thing.creature if self.thing else None
