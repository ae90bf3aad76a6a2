"""Game time (5.1). Seconds in which nothing can happen are passed in one stride."""

from collections.abc import Callable

from ..plan.model.figures import numbers
from ..plan.model.script import Cue
from .core import body
from .core.turn import Break, Scene
from .creatures import threats
from .events import PhaseChanged
from .hazards import air, radiation, risk_zones, temperature
from .observation import Light
from .perception.light import Sight, is_day, phase_left
from .scripts import reactions

DURATIONS = numbers("time")

# Each gives the seconds until its system may next do something, or None.
_HORIZONS = (
    air.next_change,
    temperature.next_change,
    radiation.next_change,
    body.next_healing,
    reactions.next_timer,
    threats.next_waking,
    risk_zones.next_roll,
)


def quiet_seconds(scene: Scene) -> int:
    """How many seconds can pass at once, with nothing happening before the last of them."""
    if scene.state.moods.chases:
        return 1
    horizons = [seconds for horizon in _HORIZONS if (seconds := horizon(scene)) is not None]
    return max(1, min([phase_left(scene.state), *horizons]))


def advance(scene: Scene, seconds: int) -> None:
    """Pass at most `quiet_seconds`, in the order of 5.1."""
    state = scene.state
    turns = state.options.nights and seconds >= phase_left(state)
    light_before = Sight(scene).light_at(scene.spot) if turns else None
    state.clock += seconds
    if light_before:
        _change_phase(scene, light_before)
    if state.moods.chases:
        threats.pursue(scene)
    air.breathe(scene, seconds)
    temperature.endure(scene, seconds)
    radiation.absorb(scene, seconds)
    if state.body.wounds:
        body.heal(scene)
    if state.moods.resting:
        threats.end_rests(scene)
    if state.world.timers:
        reactions.run_timers(scene)
    if turns:
        reactions.react(scene, scene.spot.place, Cue.DAY if is_day(state) else Cue.NIGHT)
    risk_zones.linger(scene, seconds)


def _change_phase(scene: Scene, before: Light) -> None:
    light = Sight(scene).light_at(scene.spot)
    scene.tell(PhaseChanged(is_day(scene.state), light))
    scene.owed_at = len(scene.events)
    if (light is Light.DARK) != (before is Light.DARK):
        scene.interrupted = True


def finish_second(scene: Scene) -> None:
    """A move's time is rounded up."""
    if scene.second_begun:
        scene.second_begun = 0
        advance(scene, 1)


def elapse(
    scene: Scene, seconds: int = DURATIONS.action, until: Callable[[], bool] = lambda: False
) -> bool:
    """Stay on the spot. Returns whether the whole time passed."""
    risk_zones.lose_the_chance_to_flee(scene)
    finish_second(scene)
    end = scene.state.clock + seconds
    threats.watch(scene)
    while scene.state.clock < end and not until():
        advance(scene, min(end - scene.state.clock, quiet_seconds(scene)))
        threats.watch(scene)
        temperature.sense(scene)
    return scene.state.clock >= end


def labour(scene: Scene, seconds: int) -> None:
    """A long action, which comes to nothing if danger cuts it short."""
    if not elapse(scene, seconds, until=lambda: scene.alarmed):
        raise Break
