"""What a verb would rather act on, when its words fit several things."""

from collections.abc import Callable

from ..master.events import Seen
from ..master.observation import DOORWAYS, SHAFTS, ThingView, WayKind, WayView
from ..plan.model.kinds import KINDS

Preference = Callable[[Seen], bool]


def is_creature(seen: Seen) -> bool:
    """A living one."""
    return isinstance(seen, ThingView) and seen.creature and not seen.dead


def is_or_was_alive(seen: Seen) -> bool:
    return seen.look.alive


def is_way(seen: Seen) -> bool:
    return isinstance(seen, WayView)


def is_doorway(seen: Seen) -> bool:
    return isinstance(seen, WayView) and seen.kind in DOORWAYS


def is_shaft(seen: Seen) -> bool:
    return isinstance(seen, WayView) and seen.kind in SHAFTS


def is_branch(seen: Seen) -> bool:
    return isinstance(seen, WayView) and seen.kind is WayKind.BRANCH


def is_scenery(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.scenery


def is_onward(seen: Seen) -> bool:
    return not (isinstance(seen, WayView) and seen.is_back)


def leads_on(seen: Seen) -> bool:
    return is_doorway(seen) or is_branch(seen)


def is_untried(seen: Seen) -> bool:
    return isinstance(seen, WayView) and not (seen.is_back or seen.leads_to)


def has_a_door(seen: Seen) -> bool:
    return seen.is_open is not None


def is_device(seen: Seen) -> bool:
    return is_valuable(seen) and seen.look.kind != "vial"


def _has_trait(seen: Seen, trait: str) -> bool:
    return seen.look.kind in KINDS and trait in KINDS[seen.look.kind].traits


def is_drinkable(seen: Seen) -> bool:
    return _has_trait(seen, "drinkable") or "tap" in seen.look.details


def is_edible(seen: Seen) -> bool:
    return _has_trait(seen, "edible")


def is_torch(seen: Seen) -> bool:
    return seen.look.kind == "torch"


def is_readable(seen: Seen) -> bool:
    return bool(seen.look.label) or seen.look.kind == "note"


def is_portable(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.portable


def is_valuable(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.valuable


def is_game(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.game


def is_junk(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.junk


def is_container(seen: Seen) -> bool:
    return isinstance(seen, ThingView) and seen.container


def is_open(seen: Seen) -> bool:
    return bool(seen.is_open)


def is_shut(seen: Seen) -> bool:
    return seen.is_open is False


def is_shut_furniture(seen: Seen) -> bool:
    return is_shut(seen) and not is_way(seen)


def is_locked(seen: Seen) -> bool:
    return seen.known_locked


def is_in_front(seen: Seen) -> bool:
    """Neither the way back nor a branch: something that one could open or knock at."""
    return is_onward(seen) and not is_branch(seen)
