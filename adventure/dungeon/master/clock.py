"""Game time (rule 5.1). Seconds in which nothing can happen are passed at once."""

from collections.abc import Callable

from ..plan.model.figures import numbers
from ..plan.model.script import Cue
from .core import body
from .core.turn import Turn, TurnEnded
from .creatures import threats
from .events import PhaseChanged
from .hazards import air, radiation, risk_zones, temperature
from .observation import Light
from .perception.light import Sight, is_day, phase_left
from .scripts import reactions

DURATIONS = numbers("time")

# Each gives the seconds until its system may next do something, or None.
_NEXT_CHANGES = (
    air.next_change,
    temperature.next_change,
    radiation.next_change,
    threats.next_contact,
    risk_zones.next_roll,
)


def quiet_seconds(turn: Turn) -> int:
    """How many seconds can pass at once, with nothing happening before the last of them."""
    spans = [seconds for next_change in _NEXT_CHANGES if (seconds := next_change(turn)) is not None]
    state = turn.state
    for deadlines in (state.body.wounds, state.world.timers, state.creatures.resting):
        spans += (due - state.clock for due in deadlines.values())
    return max(1, min([phase_left(state), *spans]))


def advance(turn: Turn, seconds: int) -> None:
    """Pass at most `quiet_seconds`, in the order of rule 5.1."""
    state = turn.state
    changes_phase = state.options.nights and seconds >= phase_left(state)
    light_before = Sight(turn).light_at(turn.spot) if changes_phase else None
    state.clock += seconds
    if light_before:
        _change_phase(turn, light_before)
    threats.pursue(turn, seconds)
    air.breathe(turn, seconds)
    temperature.endure(turn, seconds)
    radiation.absorb(turn, seconds)
    body.heal(turn)
    threats.end_rests(turn)
    reactions.run_timers(turn)
    if changes_phase:
        reactions.react(turn, turn.spot.place, Cue.DAY if is_day(state) else Cue.NIGHT)
    risk_zones.add_risk(turn, seconds)


def _change_phase(turn: Turn, before: Light) -> None:
    light = Sight(turn).light_at(turn.spot)
    turn.tell(PhaseChanged(is_day(turn.state), light))
    turn.description_at = len(turn.events)
    if (light is Light.DARK) != (before is Light.DARK):
        turn.interrupted = True


def finish_second(turn: Turn) -> None:
    """A move's time is rounded up."""
    if turn.second_begun:
        turn.second_begun = 0
        advance(turn, 1)


def elapse(
    turn: Turn, seconds: int = DURATIONS.action, until: Callable[[], bool] = lambda: False
) -> bool:
    """Stay on the spot. Returns whether the whole time passed."""
    risk_zones.catch_unless_fleeing(turn)
    finish_second(turn)
    end = turn.state.clock + seconds
    threats.watch(turn)
    while turn.state.clock < end and not until():
        advance(turn, min(end - turn.state.clock, quiet_seconds(turn)))
        threats.watch(turn)
        temperature.sense(turn)
    return turn.state.clock >= end


def work_for(turn: Turn, seconds: int) -> None:
    """A long action, which comes to nothing if danger cuts it short."""
    if not elapse(turn, seconds, until=lambda: turn.alarmed):
        raise TurnEnded
