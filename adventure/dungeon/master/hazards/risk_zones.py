"""The surgery and other risk zones (section 14)."""

from fractions import Fraction

from ...plan.model.gates import Gate
from ...plan.model.plan import Risk
from ..core import body, chance
from ..core.body import Harm
from ..core.turn import Break, Caught, Killed, Scene
from ..events import Cause, Encountered, Released


def _risk(scene: Scene) -> Risk | None:
    return None if scene.in_custody else scene.place.risk


def next_roll(scene: Scene) -> int | None:
    risk = _risk(scene)
    return max(1, risk.period - scene.state.luck.zone_seconds) if risk else None


def linger(scene: Scene, seconds: int) -> None:
    """14.2."""
    risk, luck = _risk(scene), scene.state.luck
    if risk:
        luck.zone_seconds += seconds
        luck.zone_risk += risk.chance * seconds / risk.period
        if luck.zone_seconds >= risk.period:
            _roll(scene, risk, "")


def before_leaving(scene: Scene, gate: Gate) -> None:
    risk, beyond = _risk(scene), scene.plan.places[gate.there.place].risk
    if risk and scene.state.luck.zone_seconds and not (beyond and beyond.zone == risk.zone):
        _roll(scene, risk, gate.way)


def clear(scene: Scene) -> None:
    luck = scene.state.luck
    luck.zone_seconds, luck.zone_risk = 0, Fraction(0)
    luck.encounter, luck.leaving_by = False, ""


def _roll(scene: Scene, risk: Risk, leaving_by: str) -> None:
    luck = scene.state.luck
    probability = luck.zone_risk
    clear(scene)
    if not chance.happens(scene, probability):
        return
    if body.is_immune(scene.body.power, risk.power):
        scene.tell(Encountered(risk.look, can_flee=False))
        scene.tell(Released(risk.look, 0))
        scene.woken = True
        return
    can_flee = body.running(scene.body) >= risk.speed
    scene.alarm(Encountered(risk.look, can_flee))
    luck.encounter, luck.leaving_by = can_flee, leaving_by if can_flee else ""
    raise Break if can_flee else Caught


def lose_the_chance_to_flee(scene: Scene) -> None:
    """Whoever spends time on anything else after an encounter is caught."""
    if scene.state.luck.encounter:
        raise Caught


def outcome(scene: Scene, risk: Risk) -> tuple[Harm, Killed]:
    """14.4."""
    worst = body.harm_from(scene.body.power, risk.power)
    places = scene.plan.places
    death = Killed(
        Cause.ENCOUNTER,
        risk.look,
        risk.power,
        risk.signs.clue or scene.place.signs.clue,
        scene.place.signs.epitaph or risk.signs.epitaph,
        lambda spot: (other := places[spot.place].risk) is None or other.zone != risk.zone,
    )
    return body.by_outcomes(risk.outcomes, chance.roll(scene, 100), worst), death
