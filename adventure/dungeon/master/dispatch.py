"""One turn: from a command to its events."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from . import clock, commands
from .core.turn import Break, Caught, Killed, ReachedExit, Refusal, Scene, Teleported
from .creatures import fights, meals, talking, threats
from .events import Described, Event, Happened, Notice, Refused, Why
from .hazards import lives
from .hazards.entrapment import is_trapped
from .moving import climbing, steering, travel
from .perception import charts, devices, noticing, senses
from .perception.light import is_dark
from .things import carrying, guessing, handling, needs, using

# A plan whose events send the player to and fro for ever is cut short.
_MOST_UPHEAVALS = 8

# A handler may return the command that its own comes down to.
_HANDLERS: dict[type, Callable[[Scene, Any], commands.Command | None]] = {
    commands.Go: steering.go,
    commands.Back: steering.back,
    commands.Approach: steering.approach,
    commands.Enter: steering.enter,
    commands.Turn: steering.turn,
    commands.Head: steering.head,
    commands.FollowWall: steering.follow_wall,
    commands.Flee: travel.flee,
    commands.Travel: travel.travel,
    commands.Climb: climbing.climb,
    commands.Jump: climbing.jump,
    commands.Look: senses.look,
    commands.Examine: senses.examine,
    commands.Listen: senses.listen,
    commands.Smell: senses.smell,
    commands.Search: senses.search,
    commands.Touch: handling.touch,
    commands.Open: handling.open_,
    commands.Close: handling.close,
    commands.Move: handling.move,
    commands.Force: handling.force,
    commands.Take: carrying.take,
    commands.Use: using.use,
    commands.Drop: carrying.drop,
    commands.Throw: carrying.throw,
    commands.Store: carrying.store,
    commands.Drink: needs.drink,
    commands.Eat: needs.eat,
    commands.Dress: needs.dress,
    commands.Wait: needs.wait,
    commands.Sleep: needs.sleep,
    commands.Torch: devices.switch_torch,
    commands.Track: devices.track,
    commands.Measure: devices.measure,
    commands.Talk: talking.talk,
    commands.Ask: talking.ask,
    commands.Say: talking.say,
    commands.Give: talking.give,
    commands.Attack: fights.attack,
    commands.Dine: meals.dine,
    commands.Play: guessing.play,
    commands.Guess: guessing.guess,
    commands.Decline: guessing.decline,
    commands.GiveUp: lives.give_up,
    commands.StartOver: lambda scene, command: lives.start_over(
        scene, command.options or scene.state.options
    ),
}


def obey(scene: Scene, command: commands.Command | None) -> None:
    for name in ("distance", "seconds"):
        amount = getattr(command, name, None)
        if amount is not None and not 0 < amount < math.inf:
            raise Refusal(Why.BAD_AMOUNT)
    if isinstance(command, commands.Approach) and not 0 <= (command.within or 0) < 1e9:
        raise Refusal(Why.BAD_AMOUNT)
    while command:
        command = _HANDLERS[type(command)](scene, command)


def play_turn(scene: Scene, action: Callable[[], None]) -> list[Event]:
    began, was_dark = scene.state.clock, is_dark(scene)
    _see_through(scene, action)
    took_time = scene.state.clock != began
    if took_time and not scene.reprieved:
        scene.state.moods.spared.clear()
        _see_through(scene, lambda: threats.watch(scene))
    only_refused = len(scene.events) == 1 and isinstance(scene.events[0], Refused)
    if took_time or not only_refused:
        _close_turn(scene, was_dark, took_time)
    return [event for event in scene.events if event] or [Happened(Notice.NOTHING_HAPPENS)]


def _close_turn(scene: Scene, was_dark: bool, took_time: bool) -> None:
    described = any(isinstance(event, Described) for event in scene.events)
    if was_dark and not (scene.owed or described or is_dark(scene)):
        scene.owe("look")
    noticing.describe(scene)
    noticing.Lookout(scene).announce()
    charts.record(scene)
    if took_time:
        threats.report(scene)
    _check_for_a_way_out(scene)


def _see_through(scene: Scene, action: Callable[[], None]) -> None:
    """Do something, and then whatever it brings on: a death, a capture, a victory."""
    pending: Callable[[], None] | None = action
    for _ in range(_MOST_UPHEAVALS):
        if pending is None:
            return
        pending = _attempt(scene, pending)


def _attempt(scene: Scene, action: Callable[[], None]) -> Callable[[], None] | None:
    try:
        action()
    except Refusal as refusal:
        scene.tell(refusal.event)
    except Killed as death:
        return partial(lives.die, scene, death)
    except Teleported as jump:
        return partial(lives.teleport, scene, jump.place)
    except Caught:
        return partial(lives.be_caught, scene)
    except ReachedExit:
        return partial(lives.win, scene)
    except Break:
        pass
    unfinished = scene.second_begun and not scene.state.luck.encounter
    return partial(clock.finish_second, scene) if unfinished else None


def _check_for_a_way_out(scene: Scene) -> None:
    course = scene.course
    was_trapped, course.trapped = course.trapped, is_trapped(scene, course.spot.place)
    if course.trapped and not was_trapped:
        scene.tell(Happened(Notice.TRAPPED))
