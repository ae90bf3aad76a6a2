"""Reading what a place is made of, and what it does to a traveller."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from ..model import shapes
from ..model.figures import TEMPERATURE, numbers
from ..model.kinds import FLAT_MATERIALS, KINDS
from ..model.plan import Fabric, Form, Lighting, Place, PlaceKind
from ..model.points import footing
from . import values
from .anchors import point_in
from .appearance import read_material, read_signs, read_temperature
from .draft import Draft
from .layout import Layout, area_layout, line_layout
from .risks import surgery_risk, zone_named
from .syntax import Statement

AREAS = ("room", "cavern", "open")
LINES = ("passage", "cave", "tunnel")

USUAL_BUILD = vars(numbers("places"))
_RAYS = numbers("radiation")
BOTTOMLESS = "bottomless"


class Sheet(NamedTuple):
    number: int = 1
    surgery: bool = False
    flat: bool = False


def read_place(draft: Draft, statement: Statement, sheet: Sheet) -> tuple[Place, Layout]:
    name = draft.name(statement)
    draft.check_limit("places", len(draft.places))
    usual = USUAL_BUILD[statement.keyword]
    if statement.keyword in AREAS:
        form, layout = Form.AREA, area_layout(draft, statement)
        left, top, right, bottom = shapes.bounds(layout.points)
        width = round(min(right - left, bottom - top), 4)
    else:
        form, layout = Form.LINE, line_layout(draft, statement)
        width = statement.setting("width", values.length, float(usual["width"]))
    height = width if usual.get("height") == "width" else usual.get("height")
    place = Place(
        name,
        PlaceKind(statement.keyword),
        form,
        sheet.number,
        layout.points,
        width,
        Fabric(usual["walls"], usual["floor"], height),
        lighting=Lighting(usual["lighting"]),
        surgery=sheet.surgery,
    )
    if statement.flag("flat") or sheet.flat:
        draft.flats.add(name)
    standing = statement.each_setting("stand", lambda word: footing(place, point_in(place, word)))
    place = replace(place, standing_points=tuple(standing))
    return with_conditions(draft, statement, place), layout


def with_conditions(draft: Draft, statement: Statement, place: Place) -> Place:
    given = statement.flags(("exit", "dark", "lit", "airless", "surgery", "deep", "soft", "puzzle"))
    underwater = statement.flag("underwater")
    fabric = _fabric(statement, place.fabric, underwater)
    surgery = place.surgery or "surgery" in given
    risk = statement.setting("zone", lambda name: zone_named(draft, name))
    lighting = Lighting.NEVER if "dark" in given else place.lighting
    usual_heat = TEMPERATURE.fire["moderate"] if fabric.ablaze else place.temperature
    place = replace(
        place,
        fabric=fabric,
        name=statement.text("name"),
        text=statement.text("text"),
        night_text=statement.text("night"),
        dark_text=statement.text("dark"),
        signs=read_signs(statement),
        lighting=Lighting.ALWAYS if "lit" in given or fabric.ablaze else lighting,
        temperature=statement.setting("temperature", read_temperature, usual_heat),
        airless=underwater or "airless" in given,
        radiation=_radiation(statement),
        soft="soft" in given,
        surgery=surgery,
        is_exit="exit" in given,
        is_puzzle="puzzle" in given,
        sight=statement.setting("sight", values.length),
        risk=risk or (surgery_risk(draft, "deep" in given) if surgery else place.risk),
    )
    if place.radiation and not place.signs.clue:
        draft.report.warn(statement.origin, "needs_clue", name=place.id)
    return replace(place, revive_in=_revival_places(draft, statement))


def _revival_places(draft: Draft, statement: Statement) -> tuple[str, ...]:
    """In `revive=hall, porch`, the second is a word of its own, left once the flags are read."""
    names = statement.setting("revive", re.compile("[,;]").split, [])
    names += statement.flags([word for word in statement.words if names and word != "sealed"])
    return tuple(draft.mention(statement.origin, name, "place") for name in names)


def _radiation(statement: Statement) -> tuple[int, int] | None:
    def read(word: str) -> tuple[int, int]:
        wound, _, death = word.partition(",")
        return values.seconds(wound), values.seconds(death)

    usual = (_RAYS.wounds_after, _RAYS.kills_after) if statement.flag("radiation") else None
    return statement.setting("radiation", read, usual)


def _fabric(statement: Statement, usual: Fabric, underwater: bool) -> Fabric:
    ablaze = statement.flag("ablaze")
    flooded = statement.flag("flooded") or underwater
    floor = "burning-wood" if ablaze and usual.floor == "painted-wood" else usual.floor
    layer = statement.setting("layer", _layer, {})
    if layer and statement.flag(BOTTOMLESS):  # as in `layer=ice, bottomless`
        layer["layer_depth"] = None
    return replace(
        usual,
        walls=statement.setting("walls", read_material, usual.walls),
        floor=statement.setting("floor", read_material, floor),
        height=statement.setting("height", values.length, usual.height),
        covering=statement.setting("covering", values.one_of(KINDS), ""),
        packed=statement.flag("packed"),
        ablaze=ablaze,
        flooded=flooded,
        liquid="water" if flooded else usual.liquid,
        **layer,
    )


def _layer(word: str) -> dict[str, Any]:
    """Rule 2.5."""
    material, _, depth = word.partition(",")
    return {
        "layer": read_material(material),
        "layer_depth": None if depth == BOTTOMLESS else values.length(depth or "0.1"),
        "lumpy": material not in ("water", "oil", *FLAT_MATERIALS),
    }
