"""The surgery and other risk zones (section 14 of the rules)."""

from fractions import Fraction

from ...plan.model.plan import Risk
from ...plan.model.things import Signs
from ..core import body, chance
from ..core.body import Harm
from ..core.turn import Caught, Killed, Turn, TurnEnded
from ..events import Cause, Encountered, Released


def _risk(turn: Turn) -> Risk | None:
    return None if turn.in_custody else turn.place.risk


def next_roll(turn: Turn) -> int | None:
    risk = _risk(turn)
    return max(1, risk.period - turn.state.luck.zone_seconds) if risk else None


def add_risk(turn: Turn, seconds: int) -> None:
    """Rule 14.2."""
    risk, luck = _risk(turn), turn.state.luck
    if risk:
        luck.zone_seconds += seconds
        luck.zone_risk += risk.chance * seconds / risk.period
        if luck.zone_seconds >= risk.period:
            _roll(turn, risk, "")


def before_leaving(turn: Turn, goal: str, way: str = "") -> None:
    risk = _risk(turn)
    if risk and turn.state.luck.zone_seconds and turn.plan.places[goal].zone != risk.zone:
        _roll(turn, risk, way)


def clear(turn: Turn) -> None:
    luck = turn.state.luck
    luck.zone_seconds, luck.zone_risk = 0, Fraction(0)
    luck.encounter, luck.leaving_by = False, ""


def _roll(turn: Turn, risk: Risk, leaving_by: str) -> None:
    luck = turn.state.luck
    probability = luck.zone_risk
    clear(turn)
    if not chance.happens(turn, probability):
        return
    if body.is_immune(turn.body.power, risk.power):
        turn.tell(Encountered(risk.look, can_flee=False))
        turn.tell(Released(risk.look, 0))
        turn.woken = True
        return
    can_flee = body.running(turn.body) >= risk.speed
    turn.alarm(Encountered(risk.look, can_flee))
    luck.encounter, luck.leaving_by = can_flee, leaving_by if can_flee else ""
    raise TurnEnded if can_flee else Caught


def catch_unless_fleeing(turn: Turn) -> None:
    """After an encounter, a player who spends time on anything but fleeing is caught."""
    if turn.state.luck.encounter:
        raise Caught


def outcome(turn: Turn, risk: Risk) -> tuple[Harm, Killed]:
    """Rule 14.4."""
    worst = body.harm_from(turn.body.power, risk.power)
    here = turn.place.signs
    signs = Signs(clue=risk.signs.clue or here.clue, epitaph=here.epitaph or risk.signs.epitaph)
    death = Killed(Cause.ENCOUNTER, risk.look, risk.power, signs)
    death.is_safe = lambda spot: turn.plan.places[spot.place].zone != risk.zone
    return body.by_outcomes(risk.outcomes, chance.roll(turn, 100), worst), death
