"""The master of one game: commands go in, and events and observations come out."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..plan.model.plan import Plan
from ..plan.model.text import Text
from ..plan.problems import PlanError
from . import dispatch
from .commands import Command
from .core import body, codec
from .core.plan_index import index_of
from .core.state import Memory, State, Where, fresh_state
from .core.turn import Turn
from .events import Event, Refused, Why
from .hazards import air
from .invariants import broken_invariants
from .moving.arrival import arrive
from .observation import Chart, ChartedPlace, Observation, Status, ThingView
from .options import Options
from .perception import charts
from .perception.light import is_day, phase_left
from .perception.survey import Survey, view_of
from .scripts.conditions import holds
from .things import guessing

SNAPSHOT_VERSION = 1
UNDO_STEPS = 100
UNDO_STEPS_SAVED = 3


class HintStep(NamedTuple):
    text: Text
    step: int  # from 1
    steps: int


@dataclass
class _Snapshot:
    version: int
    seed: int
    guided: bool
    state: State
    memory: Memory
    past: list[State] = field(default_factory=list)


class Master:
    def __init__(
        self, plan: Plan, seed: int = 0, options: Options | None = None, *, guided: bool = False
    ) -> None:
        self.plan = plan
        self.seed = seed
        self.guided = guided
        self.state = fresh_state(plan, options or Options())
        self.memory = Memory()
        self._index = index_of(plan)
        self._past: deque[State] = deque(maxlen=UNDO_STEPS)

    @property
    def place(self) -> str:
        return self.state.course.spot.place

    def _turn(self) -> Turn:
        return Turn(self.plan, self._index, self.seed, self.state, self.memory, self.guided)

    def begin(self) -> list[Event]:
        """The first description of a new game."""
        turn = self._turn()
        events = dispatch.play_turn(turn, lambda: arrive(turn))
        self.state = turn.state
        return events

    def do(self, command: Command, *, cautious: bool = False) -> list[Event]:
        """Play one turn. A command that cannot be obeyed is answered with `Refused`.

        If `cautious`, so is a step into a signposted danger, unless a chase is already on.
        """
        state, memory = codec.copied(self.state), codec.copied(self.memory)
        turn = self._turn()
        events = dispatch.play_turn(turn, lambda: dispatch.carry_out(turn, command))
        refusal = dispatch.bare_refusal(events)
        is_cautious = cautious and not state.creatures.chases
        if is_cautious and (warning := dispatch.warning_against(turn, command)):
            refusal = Refused(Why.CONFIRM_DANGER, warning=warning)
        elif memory.found_locked != self.memory.found_locked:
            refusal = None
        if refusal:
            self.state, self.memory = state, memory
            return [refusal]
        self.state = turn.state
        if self.guided and state != self.state:
            self._past.append(state)
        return events

    def undo(self) -> bool:
        """Take back the last turn that changed anything. What the player has learnt stays known."""
        if not self._past:
            return False
        self.state = self._past.pop()
        return True

    def observe(self) -> Observation:
        turn, state = self._turn(), self.state
        risk = turn.place.risk
        return Observation(
            Survey(turn).view(),
            carried=self._items(turn, Where.HELD),
            stored=self._items(turn, Where.STORED),
            status=self.status(),
            offer=guessing.current_offer(turn),
            encounter=risk.look if risk and state.luck.encounter else None,
            chased=bool(state.creatures.chases),
            trapped=state.course.trapped,
        )

    def _items(self, turn: Turn, where: Where) -> tuple[ThingView, ...]:
        items = self.state.world.items
        return tuple(view_of(turn, name) for name, item in items.items() if item.where is where)

    def status(self) -> Status:
        state, player = self.state, self.state.body
        return Status(
            lives=player.lives,
            power=player.power,
            running=body.running(player),
            swimming=body.swimming(player),
            breath=air.BREATH - player.breath_used,
            canister_air=air.canister_air(self._turn()),
            clock=state.clock,
            is_day=is_day(state),
            phase_left=phase_left(state),
            wounds=tuple((part, until - state.clock) for part, until in player.wounds.items()),
            clothed=player.clothed,
            self_reducer=player.self_reducer,
            meal_points=tuple(player.meal_points.items()),
            deaths=state.deaths,
            victories=state.victories,
            first_victory=state.first_victory,
            ledger=tuple(self.plan.things[name].look for name in state.world.ledger),
            options=state.options,
        )

    def hint(self) -> HintStep | None:
        """The next step of the first hint that applies. The last step repeats."""
        turn, given = self._turn(), self.memory.hint_steps
        for hint in self.plan.hints:
            if holds(turn, hint.condition) and not (hint.until and holds(turn, hint.until)):
                step = given[hint.id] = min(max(0, given.get(hint.id, 0)) + 1, len(hint.steps))
                return HintStep(hint.steps[step - 1], step, len(hint.steps))
        return None

    def chart(self) -> Chart:
        return charts.chart(self._turn())

    def known_places(self) -> tuple[ChartedPlace, ...]:
        return charts.charted_places(self._turn())

    def broken_invariants(self) -> list[str]:
        return broken_invariants(self._turn())

    def snapshot(self) -> dict[str, Any]:
        """The whole game but for its plan, as JSON values. It does not grow with the turns."""
        past = list(self._past)[-UNDO_STEPS_SAVED:]
        saved = _Snapshot(SNAPSHOT_VERSION, self.seed, self.guided, self.state, self.memory, past)
        return codec.encoded(saved)

    @classmethod
    def restore(cls, plan: Plan, data: object) -> "Master":
        """Raises `InputError` if the data is no snapshot of a game on that plan."""
        try:
            saved = codec.decoded(_Snapshot, data)
        except ValueError as error:
            raise PlanError("bad_snapshot") from error
        master = cls(plan, saved.seed, guided=saved.guided)
        master.memory = saved.memory
        master._past.extend(saved.past)
        for state in (*saved.past, saved.state):
            master.state = state
            if saved.version != SNAPSHOT_VERSION or master.broken_invariants():
                raise PlanError("bad_snapshot")
        return master
