"""Whether a bomb's mazes have been met before, by whatever way."""

from contextlib import suppress

from ...common.errors import InputError
from ...rules.bomb import BombPlan
from ..profile import Profile
from ..state import Mode
from .games import LIMIT_MEGABYTES
from .results import RECORDS

# A save in which nothing was pressed has shown nothing, unless its mode can show the grids.
_SIGNS_OF_PLAY = ('"press"', f'"{Mode.PRACTICE}"')


def was_met_before(profile: Profile, plan: BombPlan, *, apart_from: tuple[str, ...]) -> bool:
    """It searches the texts and does not parse them, as there may be thousands."""
    mazes = [(layout.hidden.letters, layout.own.letters) for layout in plan.layouts]
    for name in (*profile.store.names(RECORDS, ".jsonl"), *profile.save_names()):
        with suppress(InputError):
            text = "" if name in apart_from else profile.store.read(name, LIMIT_MEGABYTES) or ""
            has_mazes = any(hidden in text and own in text for hidden, own in mazes)
            was_played = name.startswith(RECORDS) or any(sign in text for sign in _SIGNS_OF_PLAY)
            if has_mazes and was_played:
                return True
    return False
