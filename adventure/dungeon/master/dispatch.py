"""One turn: from a command to its events."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ..plan.model.text import Text
from . import clock, commands
from . import events as told
from .core.turn import Caught, Killed, ReachedExit, Refusal, Teleported, Turn, TurnEnded
from .creatures import fights, meals, talking, threats
from .events import Event, Happened, Notice, Refused, Stop, Why, has_stop
from .hazards import lives
from .hazards.entrapment import is_trapped
from .moving import climbing, steering, travel
from .observation import WayView
from .perception import charts, devices, noticing, senses
from .perception.light import is_dark
from .things import carrying, guessing, handling, needs, using

# A plan whose events send the player to and fro for ever is cut short.
_MOST_CONSEQUENCES = 8

# What merely walking up to a thing can bring.
_ON_THE_WAY = (told.Moved, told.Described, told.Found, told.Felt, told.PhaseChanged, told.Closing)

# A handler may return another command to be carried out in place of its own.
_HANDLERS: dict[type, Callable[[Turn, Any], commands.Command | None]] = {
    commands.Go: steering.go,
    commands.Back: steering.back,
    commands.Approach: steering.approach,
    commands.GoAround: steering.go_around,
    commands.Enter: steering.enter,
    commands.Rotate: steering.rotate,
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
    commands.LookBehind: senses.look_behind,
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
    commands.StartOver: lambda turn, command: lives.start_over(turn, command.options),
}


def carry_out(turn: Turn, command: commands.Command | None) -> None:
    for name in ("distance", "seconds"):
        amount = getattr(command, name, None)
        if amount is not None and not 0 < amount < math.inf:
            raise Refusal(Why.BAD_AMOUNT)
    if isinstance(command, commands.Approach) and not 0 <= (command.within or 0) < 1e9:
        raise Refusal(Why.BAD_AMOUNT)
    turn.past_bends = bool(getattr(command, "past_bends", None))
    while command:
        command = _HANDLERS[type(command)](turn, command)


def play_turn(turn: Turn, action: Callable[[], None]) -> list[Event]:
    began, was_dark = turn.state.clock, is_dark(turn)
    _run_with_consequences(turn, action)
    took_time = turn.state.clock != began
    if took_time and not turn.just_revived:
        turn.state.creatures.spared.clear()
        _run_with_consequences(turn, lambda: threats.watch(turn))
    only_refused = len(turn.events) == 1 and isinstance(turn.events[0], Refused)
    if took_time or not only_refused:
        _close_turn(turn, was_dark, took_time)
    return [event for event in turn.events if event] or [Happened(Notice.NOTHING_HAPPENS)]


def _close_turn(turn: Turn, was_dark: bool, took_time: bool) -> None:
    described = any(isinstance(event, told.Described) for event in turn.events)
    if was_dark and not (turn.pending_description or described or is_dark(turn)):
        turn.describe_here("look")
    noticing.describe(turn)
    noticing.Unnoticed(turn).announce()
    charts.record(turn)
    if took_time:
        threats.report(turn)
    _check_for_a_way_out(turn)


def _run_with_consequences(turn: Turn, action: Callable[[], None]) -> None:
    """Do something, and then whatever it brings on: a death, a capture, a victory."""
    pending: Callable[[], None] | None = action
    for _ in range(_MOST_CONSEQUENCES):
        if pending is None:
            return
        pending = _attempt(turn, pending)


def _attempt(turn: Turn, action: Callable[[], None]) -> Callable[[], None] | None:
    try:
        action()
    except Refusal as refusal:
        turn.tell(refusal.event)
    except Killed as death:
        return partial(lives.die, turn, death)
    except Teleported as jump:
        return partial(lives.teleport, turn, jump.place)
    except Caught:
        return partial(lives.be_caught, turn)
    except ReachedExit:
        return partial(lives.win, turn)
    except TurnEnded:
        pass
    unfinished = turn.second_begun and not turn.state.luck.encounter
    return partial(clock.finish_second, turn) if unfinished else None


def _check_for_a_way_out(turn: Turn) -> None:
    course = turn.course
    was_trapped, course.trapped = course.trapped, is_trapped(turn, course.spot.place)
    if course.trapped and not was_trapped:
        turn.tell(Happened(Notice.TRAPPED))


def bare_refusal(events: Sequence[Event]) -> Refused | None:
    """The refusal, if the turn did no more than walk up to a thing to be refused (rule 5.1)."""
    refusals = [event for event in events if isinstance(event, Refused)]
    if refusals and all(isinstance(event, (Refused, *_ON_THE_WAY)) for event in events):
        return refusals[0]
    return None


def warning_against(turn: Turn, command: commands.Command) -> Text | None:
    """The sign of a danger that the turn's steps led into, if it had one (rule 3.10)."""
    if isinstance(command, commands.Attack | commands.Flee | commands.Jump) or not turn.dangers:
        return None
    handled = (event.thing for event in turn.events if isinstance(event, told.Did))
    ways = [seen for seen in handled if isinstance(seen, WayView)]
    is_cut_short = has_stop(turn.events, Stop.INTERRUPTED)
    if not (ways or is_cut_short or isinstance(command, commands.Movement)):
        return None
    return next(filter(None, (*turn.dangers, *(clue for way in ways for clue in way.clues))), None)
