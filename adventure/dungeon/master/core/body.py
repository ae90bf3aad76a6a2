"""Power against harm, speeds and wounds (rules 3.7, 8.3 and 9.4)."""

from enum import Enum, auto
from fractions import Fraction

from ...plan.model.figures import numbers
from ..events import Cause, Happened, Notice, Wounded
from ..observation import BodyPart
from .state import Body
from .turn import Killed, Turn

_PHASES = numbers("wounds").phases
_BAND = numbers("threats").wound_band
_SWIMMING = numbers("movement").running_to_swimming


class Harm(Enum):
    NONE = auto()
    WOUND = auto()
    DEATH = auto()


def harm_from(power: int, threat: int) -> Harm:
    if power <= threat:
        return Harm.DEATH
    return Harm.WOUND if power <= _BAND * threat else Harm.NONE


def is_immune(power: int, threat: int) -> bool:
    return harm_from(power, threat) is Harm.NONE


def by_outcomes(outcomes: tuple[int, int, int], roll: int, worst: Harm) -> Harm:
    """Rule 14.4: a roll from 1 to 100 on a table of death, wound and release."""
    if roll <= outcomes[0]:
        return worst
    return Harm.WOUND if roll <= outcomes[0] + outcomes[1] else Harm.NONE


def running(body: Body) -> Fraction:
    lame = BodyPart.BODY in body.wounds or BodyPart.LEG in body.wounds
    return body.speed / 2 if lame else body.speed


def swimming(body: Body) -> Fraction:
    """The speed of swimming, and of climbing."""
    weak = BodyPart.BODY in body.wounds or BodyPart.ARM in body.wounds
    return body.speed / (2 * _SWIMMING if weak else _SWIMMING)


def inflict(turn: Turn, harm: Harm, death: Killed, part: BodyPart = BodyPart.BODY) -> None:
    if harm is not Harm.NONE and death.cause is not Cause.ENCOUNTER:
        turn.meet_danger(death.signs.clue)
    if harm is Harm.DEATH:
        raise death
    if harm is Harm.WOUND:
        turn.body.wounds[part] = turn.state.clock + _PHASES * turn.state.options.phase
        turn.alarm(Wounded(part, death.cause, death.by))


def cure(turn: Turn) -> None:
    if turn.body.wounds:
        turn.body.wounds.clear()
        turn.tell(Happened(Notice.HEALED))


def heal(turn: Turn) -> None:
    wounds = turn.body.wounds
    for part in [part for part, until in wounds.items() if until <= turn.state.clock]:
        del wounds[part]
        if not wounds:
            turn.tell(Happened(Notice.HEALED))
