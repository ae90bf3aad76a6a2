"""Reading risk zones, and the surgery, which is one with fixed figures (rule 14.1)."""

from dataclasses import replace
from fractions import Fraction

from ..model.figures import numbers
from ..model.gates import connected_to
from ..model.plan import Risk
from ..model.things import Appearance
from ..problems import PlanError, closest
from . import values
from .appearance import read_signs, way_look
from .draft import Draft
from .syntax import Statement

_ZONES = numbers("zones")
_THREATS = numbers("threats")
_SURGERY = "surgery"


def surgery_risk(draft: Draft, deep: bool) -> Risk:
    """Rules 14.2 and 14.3."""
    row = _ZONES.under_hatch if deep else _ZONES.surgery
    return Risk(
        _SURGERY,
        _ZONES.period,
        Fraction(row["chance"], 100),
        Appearance("surgeon", standing=True, alive=True),
        values.power(row["power"]),
        Fraction(row["speed"]),
        tuple(row["outcomes"]),
        draft.surgery_signs,
    )


def read_zone(draft: Draft, statement: Statement) -> None:
    if statement.words[:1] == [_SURGERY]:
        # Its figures are the rules', so a plan gives it only words.
        draft.register(statement, f"zone.{statement.words.pop(0)}")
        draft.surgery_signs = read_signs(statement)
        statement.finish_leaf()
        return
    name = draft.name(statement)
    statement.setting("malice", values.whole(0, 1_000_000))  # accepted, but `outcomes` decides
    look = replace(way_look(statement, "monster"), standing=True, alive=True)
    draft.zones[name] = Risk(
        name,
        statement.setting("period", values.seconds, _ZONES.period),
        statement.setting("chance", lambda word: values.exact(word, 0, 100), Fraction(10)) / 100,
        look,
        statement.setting("power", values.power, values.power(_THREATS.lethal_power)),
        statement.setting("speed", values.speed, Fraction(_THREATS.other_speed)),
        statement.setting("outcomes", values.outcomes, (100, 0, 0)),
        read_signs(statement),
    )
    statement.finish_leaf()


def zone_named(draft: Draft, name: str) -> Risk:
    if name not in draft.zones:
        raise PlanError("unknown_name", name=name, meant=closest(name, draft.zones))
    return draft.zones[name]


def deepen_surgery(draft: Draft) -> None:
    """A part of the surgery reached only through one of its hatches is under it (rule 14.2)."""
    places, searched = draft.places, set()
    for hatch in list(places.values()):
        shaft = hatch.shaft
        if not (shaft and shaft.ladder and shaft.foot and hatch.surgery):
            continue
        starts = {shaft.foot.place} - searched
        level = connected_to(starts, draft.neighbours, lambda at: places[at].surgery)
        searched.update(level)
        for name in [] if shaft.top.place in level else level:
            if places[name].zone == _SURGERY:
                places[name] = replace(places[name], risk=surgery_risk(draft, deep=True))
