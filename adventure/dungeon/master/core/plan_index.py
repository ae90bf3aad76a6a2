"""Look-up tables that are built once for a plan, to answer each turn quickly."""

from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property, lru_cache

from ...plan.model import shapes
from ...plan.model.gates import connected_to, gates_of
from ...plan.model.plan import Form, Plan
from ...plan.model.script import Cue, Reaction
from ...plan.model.things import Thing
from .network import Network


class PlanIndex:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.gates = gates_of(plan)
        self.network = Network(plan)
        self.reactions: dict[tuple[str, Cue], list[Reaction]] = {}
        for reaction in plan.reactions:
            self.reactions.setdefault((reaction.owner, reaction.cue), []).append(reaction)
        self.inner_corners = {
            name: shapes.inner_corners(place.points) if place.form is Form.AREA else []
            for name, place in plan.places.items()
        }
        self.contents: dict[str, list[Thing]] = {name: [] for name in plan.places}
        self.light_sources: dict[str, list[Thing]] = {name: [] for name in plan.places}
        self.creatures: dict[str, list[Thing]] = {name: [] for name in plan.places}
        for thing in plan.things.values():
            self.contents[thing.place].append(thing)
            if thing.look.glow or thing.look.kind == "lamp":
                self.light_sources[thing.place].append(thing)
            if thing.creature:
                self.creatures[thing.place].append(thing)
        self.in_view = self._lines_in_view()
        self.watchers = self._watchers()

    def _lines_in_view(self) -> dict[str, list[str]]:
        """For each place: itself, then the lines that can be seen into from it."""
        places = self.plan.places
        runs = {
            name: self.network.runs_of(name) for name in places if places[name].form is Form.LINE
        }
        sharing: dict[Hashable, list[str]] = defaultdict(list)
        for name, each in runs.items():
            for run in each:
                sharing[run].append(name)
        found = {name: [name] for name in places}
        for name, each in runs.items():
            found[name] += sorted({at for run in each for at in sharing[run]} - {name})
        return found

    def _watchers(self) -> dict[str, list[Thing]]:
        """For each place, the creatures that might attack someone in it."""
        found: dict[str, list[Thing]] = {name: [] for name in self.plan.places}
        for thing in self.plan.things.values():
            creature = thing.creature
            if creature and creature.is_dangerous:
                watched = set(self.in_view[thing.place])
                if trigger := creature.trigger:
                    watched.update(trigger.places, trigger.stretch[:1] if trigger.stretch else ())
                for name in watched:
                    found[name].append(thing)
        return found

    @cached_property
    def distance_rank(self) -> dict[str, int]:
        """A rank that grows with the number of ways between a place and the start."""
        neighbours = {name: [gate.there.place for gate in out] for name, out in self.gates.items()}
        order = connected_to([self.plan.start.place], neighbours, lambda _: True)
        return defaultdict(lambda: len(order), {name: rank for rank, name in enumerate(order)})


@lru_cache(maxsize=4)
def index_of(plan: Plan) -> PlanIndex:
    return PlanIndex(plan)
