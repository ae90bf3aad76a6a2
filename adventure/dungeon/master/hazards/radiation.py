"""Invisible rays (rule 16.3)."""

from ...plan.model.figures import numbers
from ...plan.reading import values
from ..core import body
from ..core.body import Harm
from ..core.turn import Killed, Turn
from ..events import Cause

_HARMS_UP_TO = values.power(numbers("radiation").harms_up_to)


def _doses(turn: Turn) -> tuple[int, int] | None:
    return turn.place.radiation if turn.body.power <= _HARMS_UP_TO else None


def next_change(turn: Turn) -> int | None:
    doses, taken = _doses(turn), turn.body.irradiated
    return min((dose - taken for dose in doses if dose > taken), default=1) if doses else None


def absorb(turn: Turn, seconds: int) -> None:
    doses = _doses(turn)
    if doses is None:
        return
    before = turn.body.irradiated
    turn.body.irradiated += seconds
    wounding, deadly = doses
    death = Killed(Cause.RADIATION, None, _HARMS_UP_TO, turn.place.signs)
    death.is_safe = lambda spot: turn.plan.places[spot.place].radiation is None
    if turn.body.irradiated >= deadly:
        raise death
    if before < wounding <= turn.body.irradiated:
        body.inflict(turn, Harm.WOUND, death)
