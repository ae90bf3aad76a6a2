"""What it means to `use` a thing."""

from ...plan.model.kinds import METERS, TRACKERS
from ...plan.model.script import Cue, Reaction
from .. import clock, commands
from ..core.target import Target
from ..core.turn import Refusal, Turn
from ..events import Happened, Notice, Why
from ..scripts import reactions
from ..targets import find, reach, things_here, ways_here


def use(turn: Turn, command: commands.Use) -> commands.Command | None:
    """Set off the plan's own event, or return the command that is the thing's plain purpose."""
    item = find(turn, command.item)
    target = find(turn, command.target) if command.target else None
    at, written = _events_for(turn, item, target)
    if not (reactions.first_holding(turn, written) or any(each.otherwise for each in written)):
        return _plain_purpose(turn, item, target)
    reach(turn, at)
    clock.elapse(turn)
    if not reactions.respond(turn, written):
        turn.tell(Happened(Notice.NOTHING_HAPPENS))
    return None


def _events_for(turn: Turn, item: Target, target: Target | None) -> tuple[Target, list[Reaction]]:
    """Where the deed is done, and the events that may answer it."""
    own = reactions.candidates(turn, item.id, Cue.USE)
    if target:
        if item.thing and (written := reactions.candidates(turn, target.id, Cue.USE, item.thing)):
            return target, written
        written = reactions.candidates(turn, item.id, Cue.USE, target.thing)
        return item, written or own
    if item.thing and not reactions.first_holding(turn, own):
        # With no target, the thing is tried on whatever here has a use for it.
        if written := reactions.candidates(turn, turn.spot.place, Cue.USE, item.thing):
            return item, written
        for other in (*things_here(turn), *ways_here(turn)):
            if written := reactions.candidates(turn, other.id, Cue.USE, item.thing):
                return other, written
    return item, own


def _plain_purpose(turn: Turn, item: Target, target: Target | None) -> commands.Command | None:
    thing, aim = item.thing, target.id if target else None
    if thing is None:
        return commands.Go(item.id)
    kind = thing.look.kind
    if kind in (*METERS, *TRACKERS, "torch", "pads") and item.spot:
        raise Refusal(Why.NOT_CARRIED, item.view)
    if kind == "reducer" and aim:
        return commands.Store(aim)
    if kind in ("reducer", "canister", "endless-canister"):
        raise Refusal(Why.WORKS_BY_ITSELF, item.view)
    purposes = (
        (kind in METERS, commands.Measure(aim, kind)),
        (kind in TRACKERS, commands.Track(aim)),
        (kind == "torch", commands.Torch()),
        (kind == "pads", commands.Climb(target=aim)),
        (target and target.view.look.alive and not item.spot, commands.Give(item.id, aim)),
        (not aim and (thing.drinkable or "tap" in thing.look.details), commands.Drink(item.id)),
        (not aim and thing.edible, commands.Eat(item.id)),
        (not aim and thing.game, commands.Play(item.id)),
        (not aim and thing.closable, commands.Open(item.id)),
        *(
            (not aim and reactions.is_written(turn, item.id, cue), deed(item.id))
            for cue, deed in ((Cue.MOVE, commands.Move), (Cue.TOUCH, commands.Touch))
        ),
    )
    purpose = next((command for applies, command in purposes if applies), None)
    if purpose is None:
        turn.tell(Happened(Notice.NOTHING_HAPPENS))
    return purpose
