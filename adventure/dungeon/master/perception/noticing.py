"""Descriptions, and the record of what has been noticed."""

from collections.abc import Iterable

from ...plan.model.gates import Gate
from ...plan.model.plan import Form
from ..core import objects
from ..core.objects import Placed
from ..core.turn import Scene
from ..events import Described, Found, Seen
from ..observation import ThingView, WayKind
from . import charts
from .light import Sight
from .survey import Survey
from .visibility import gates_around, sees_gate, sees_thing, things_around


def remember(scene: Scene, views: Iterable[Seen]) -> None:
    for view in views:
        if isinstance(view, ThingView):
            scene.world.seen.add(objects.plan_id(view.id))
        elif view.kind is not WayKind.BRANCH:
            scene.world.seen.add(view.id)
            scene.memory.ways_seen.add(view.id)


def describe(scene: Scene) -> None:
    """Give the description that is owed, if there is one."""
    if scene.owed:
        view = Survey(scene).view()
        remember(scene, (*view.things, *view.ways))
        charts.record(scene, view)
        scene.events.insert(scene.owed_at, Described(view, scene.owed))
        scene.owed = ""


class Lookout:
    """What is left to be noticed from a place."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        seen, place = scene.world.seen, scene.place
        self._things: list[Placed] = [
            placed
            for placed in things_around(scene, place.id, junk=False)
            if placed.thing.id not in seen and not placed.thing.scenery
        ]
        self._gates: list[Gate] = [g for g in gates_around(scene, place.id) if g.way not in seen]
        # A door in a passage ends a move in any case, when it is reached.
        self._in_passage = place.form is Form.LINE

    def is_idle(self) -> bool:
        return not self._things and not self._worth_a_stop()

    def _worth_a_stop(self) -> list[Gate]:
        return [gate for gate in self._gates if not (self._in_passage and gate.link)]

    def overlook_what_shows(self, sight: Sight) -> None:
        """What is in sight as a move begins is no reason to end it."""
        scene, eye = self._scene, self._scene.spot
        self._things = [at for at in self._things if not sees_thing(scene, sight, eye, at)]

    def spots_something(self, sight: Sight) -> bool:
        scene, eye = self._scene, self._scene.spot
        return any(sees_thing(scene, sight, eye, placed) for placed in self._things) or any(
            sees_gate(scene, sight, eye, gate) for gate in self._worth_a_stop()
        )

    def announce(self) -> None:
        """Tell of whatever has come into sight without a description."""
        scene = self._scene
        if self.is_idle() or not self.spots_something(Sight(scene)):
            return
        survey = Survey(scene)
        things = (survey.thing(placed.id) for placed in self._things)
        ways = (survey.ways.get(gate.way) for gate in self._gates)
        found = tuple(each.view for each in (*things, *ways) if each)
        remember(scene, found)
        if found:
            scene.tell(Found(found))
