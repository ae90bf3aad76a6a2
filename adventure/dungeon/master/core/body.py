"""Power against harm, speeds and wounds (sections 3.7, 8.3 and 9.4)."""

from enum import Enum, auto
from fractions import Fraction

from ...plan.model.figures import numbers
from ..events import Happened, Notice, Wounded
from ..observation import BodyPart
from .state import Body
from .turn import Killed, Scene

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
    """14.4: a roll from 1 to 100 on a table of death, wound and release."""
    if roll <= outcomes[0]:
        return worst
    return Harm.WOUND if roll <= outcomes[0] + outcomes[1] else Harm.NONE


def running(body: Body) -> Fraction:
    lame = BodyPart.BODY in body.wounds or BodyPart.LEG in body.wounds
    return body.speed / 2 if lame else body.speed


def swimming(body: Body) -> Fraction:
    """It is the speed of climbing too."""
    weak = BodyPart.BODY in body.wounds or BodyPart.ARM in body.wounds
    return body.speed / (2 * _SWIMMING if weak else _SWIMMING)


def inflict(scene: Scene, harm: Harm, death: Killed, part: BodyPart = BodyPart.BODY) -> None:
    if harm is Harm.DEATH:
        raise death
    if harm is Harm.WOUND:
        scene.body.wounds[part] = scene.state.clock + _PHASES * scene.state.options.phase
        scene.alarm(Wounded(part, death.cause, death.by))


def cure(scene: Scene) -> None:
    if scene.body.wounds:
        scene.body.wounds.clear()
        scene.tell(Happened(Notice.HEALED))


def next_healing(scene: Scene) -> int | None:
    wounds = scene.body.wounds
    return min(wounds.values()) - scene.state.clock if wounds else None


def heal(scene: Scene) -> None:
    wounds = scene.body.wounds
    for part in [part for part, until in wounds.items() if until <= scene.state.clock]:
        del wounds[part]
        if not wounds:
            scene.tell(Happened(Notice.HEALED))
