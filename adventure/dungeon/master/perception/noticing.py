"""Descriptions, and the record of what has been noticed."""

from collections.abc import Iterable

from ...plan.model.gates import Gate
from ...plan.model.plan import Form
from ..core import objects
from ..core.objects import Placed
from ..core.turn import Turn
from ..events import Described, Found, Seen
from ..observation import ThingView, WayKind
from . import charts
from .light import Sight
from .survey import Survey
from .visibility import gates_around, sees_gate, sees_thing, things_around


def remember(turn: Turn, views: Iterable[Seen]) -> None:
    for view in views:
        if isinstance(view, ThingView):
            turn.world.seen.add(objects.plan_id(view.id))
        elif view.kind is not WayKind.BRANCH:
            turn.world.seen.add(view.id)
            turn.memory.ways_seen.add(view.id)


def describe(turn: Turn) -> None:
    """Give the pending description, if there is one."""
    if turn.pending_description:
        view = Survey(turn).view()
        remember(turn, (*view.things, *view.ways))
        charts.record(turn, view)
        turn.events.insert(turn.description_at, Described(view, turn.pending_description))
        turn.pending_description = ""


class Unnoticed:
    """The things and ways of this place that the player has not seen yet."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        seen, place = turn.world.seen, turn.place
        self._things: list[Placed] = [
            placed
            for placed in things_around(turn, place.id, junk=False)
            if placed.thing.id not in seen and not placed.thing.scenery
        ]
        self._gates: list[Gate] = [g for g in gates_around(turn, place.id) if g.way not in seen]
        # A door in a passage ends a move in any case, when it is reached.
        self._in_passage = place.form is Form.LINE

    def is_empty(self) -> bool:
        return not self._things and not self._worth_a_stop()

    def _worth_a_stop(self) -> list[Gate]:
        return [gate for gate in self._gates if not (self._in_passage and gate.link)]

    def overlook_what_shows(self, sight: Sight) -> None:
        """What is in sight as a move begins is no reason to end it."""
        turn, eye = self._turn, self._turn.spot
        self._things = [at for at in self._things if not sees_thing(turn, sight, eye, at)]

    def spots_something(self, sight: Sight) -> bool:
        turn, eye = self._turn, self._turn.spot
        return any(sees_thing(turn, sight, eye, placed) for placed in self._things) or any(
            sees_gate(turn, sight, eye, gate) for gate in self._worth_a_stop()
        )

    def announce(self) -> None:
        """Tell of whatever has come into sight without a description."""
        turn = self._turn
        if self.is_empty() or not self.spots_something(Sight(turn)):
            return
        survey = Survey(turn)
        things = (survey.thing(placed.id) for placed in self._things)
        ways = (survey.ways.get(gate.way) for gate in self._gates)
        found = tuple(each.view for each in (*things, *ways) if each)
        remember(turn, found)
        if found:
            turn.tell(Found(found))
