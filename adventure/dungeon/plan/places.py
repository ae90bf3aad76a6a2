"""Reading what a place is made of and what it does to a traveller: rooms, passages and shafts."""

from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from . import shapes, values
from .anchors import footing, inner_point, point_in
from .draft import Draft
from .graph import flooded_from
from .layout import Layout, area_layout, line_layout
from .looks import liquid_heat, read_material, read_presence, read_signs, read_temperature, way_look
from .model import Fabric, Form, Lighting, Place, PlaceKind, Risk, Shaft, Spot
from .problems import PlanError, closest
from .scripting import finish_leaf
from .shapes import Point
from .syntax import Statement
from .things import Appearance
from .vocabulary import FLAT_MATERIALS, KINDS, LIQUIDS, numbers

AREAS = ("room", "cavern", "open")
LINES = ("passage", "cave", "tunnel")
SHAFTS = ("pit", "hatch", "pool")

_BUILD = vars(numbers("places"))
_SHAFTS = numbers("shafts")
_ZONES = numbers("zones")
_HEAT = numbers("temperature")
_RAYS = numbers("radiation")
_THREATS = numbers("threats")
_BOTTOMLESS = "bottomless"
_SURGERY = "surgery"


class Sheet(NamedTuple):
    number: int = 1
    surgery: bool = False
    flat: bool = False


def surgery_risk(draft: Draft, deep: bool) -> Risk:
    """14.2 and 14.3."""
    row = _ZONES.under_hatch if deep else _ZONES.surgery
    return Risk(
        _SURGERY,
        _ZONES.period,
        Fraction(row["chance"], 100),
        Appearance("surgeon", standing=True, alive=True),
        values.power(row["power"]),
        row["malice"],
        Fraction(row["speed"]),
        tuple(row["outcomes"]),
        draft.surgery_signs,
    )


def read_zone(draft: Draft, statement: Statement) -> None:
    if statement.words[:1] == [_SURGERY]:
        # Its figures are the rules', so a plan gives it only words.
        draft.register(statement, f"zone.{statement.words.pop(0)}")
        draft.surgery_signs = read_signs(statement)
        finish_leaf(statement)
        return
    name = draft.name(statement)
    look = replace(way_look(statement, "monster"), standing=True, alive=True)
    draft.zones[name] = Risk(
        name,
        statement.setting("period", values.seconds, _ZONES.period),
        statement.setting("chance", lambda word: values.exact(word, 0, 100), Fraction(10)) / 100,
        look,
        statement.setting("power", values.power, values.power(_THREATS.lethal_power)),
        statement.setting("malice", values.whole(0, 1_000_000), _THREATS.lethal_from),
        statement.setting("speed", values.speed, Fraction(_THREATS.other_speed)),
        statement.setting("outcomes", values.outcomes, (100, 0, 0)),
        read_signs(statement),
    )
    finish_leaf(statement)


def read_place(draft: Draft, statement: Statement, sheet: Sheet) -> tuple[Place, Layout]:
    name = draft.name(statement)
    draft.make_room("places", len(draft.places))
    usual = _BUILD[statement.keyword]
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
    return _with_conditions(
        draft, statement, replace(place, standing_points=tuple(standing))
    ), layout


def read_shaft(draft: Draft, statement: Statement, above: Place, mouth: Point) -> Place:
    draft.make_room("places", len(draft.places))
    kind = PlaceKind(statement.keyword)
    depth = _depth(statement, kind)
    liquid = statement.setting("liquid", values.one_of(LIQUIDS), "water")
    filled = statement.setting("water", values.length)
    surface = 0.0 if kind is PlaceKind.POOL else None
    if filled and surface is None:
        surface = max(0.0, depth - filled) if depth else filled
    width = statement.setting("size", values.length, float(_SHAFTS.width))
    look = replace(way_look(statement, kind), size=(width, width))
    shaft = Shaft(
        look if surface is None else replace(look, material=liquid),
        Spot(above.id, mouth),
        _foot(draft, statement, above, depth),
        depth,
        limit=depth or _descent_limit(statement),
        surface=surface,
        soft=statement.flag("soft"),
        ladder=kind is PlaceKind.HATCH,
        locked=kind is PlaceKind.HATCH and statement.flag("locked"),
        presence=read_presence(statement),
    )
    sides = _sides(above)
    heat = liquid_heat(liquid, statement.flag("boiling"))
    place = Place(
        statement.id,
        kind,
        Form.SHAFT,
        above.sheet,
        (mouth,),
        width,
        Fabric(sides, sides, depth, liquid="" if surface is None else liquid),
        lighting=above.lighting if kind is PlaceKind.POOL else Lighting.CAVE,
        temperature=_HEAT.usual if heat is None else heat,
        surgery=above.surgery,
        risk=above.risk,
        shaft=shaft,
    )
    if kind is PlaceKind.HATCH and above.surgery:
        statement.words.append("deep")
    return replace(_with_conditions(draft, statement, place), name=look.name)


def _depth(statement: Statement, kind: PlaceKind) -> float | None:
    def read(word: str) -> float:
        return 0 if word == _BOTTOMLESS else values.length(word)

    if statement.flag(_BOTTOMLESS):
        return None
    if kind is not PlaceKind.HATCH and "depth" not in statement.settings:
        raise PlanError("needs_field", word="depth=")
    return statement.setting("depth", read, float(_SHAFTS.hatch_depth)) or None


def _descent_limit(statement: Statement) -> float:
    """2.8."""
    marks = [statement.setting("uniform", values.measure, 0.0)]
    for child in statement.children:
        depths = filter(values.is_number, child.settings.get("depth", ()))
        marks += map(values.number, depths)
    deepest = max(marks)
    return deepest + _SHAFTS.descent if deepest > _SHAFTS.descent else _SHAFTS.descent


def _foot(draft: Draft, statement: Statement, above: Place, depth: float | None) -> Spot | None:
    below = statement.setting("to", draft.place)
    if below is None:
        return None
    if below.form is Form.SHAFT or below is above or depth is None:
        raise PlanError("bad_foot", name=below.id)
    point = statement.setting("land", lambda word: point_in(below, word)) or inner_point(below)
    return arrival(below, point)


def arrival(place: Place, point: Point) -> Spot:
    """Standing at that point with no door behind: up the plan, or along the passage."""
    if place.form is not Form.LINE:
        return Spot(place.id, point, 270)
    along = shapes.locate(point, place.points)[2]
    return Spot(place.id, *shapes.point_along(place.points, along))


def _sides(above: Place) -> str:
    """2.5: a pit follows its surroundings."""
    fabric = above.fabric
    if fabric.floor not in (_BUILD[above.kind]["floor"], "burning-wood"):
        return fabric.floor
    return fabric.walls or fabric.floor


def _with_conditions(draft: Draft, statement: Statement, place: Place) -> Place:
    given = statement.flags(("exit", "dark", "lit", "airless", "surgery", "deep", "soft"))
    underwater = statement.flag("underwater")
    fabric = _fabric(statement, place.fabric, underwater)
    surgery = place.surgery or "surgery" in given
    risk = statement.setting("zone", lambda name: _zone(draft, name))
    lighting = Lighting.NEVER if "dark" in given else place.lighting
    usual_heat = _HEAT.fire["moderate"] if fabric.ablaze else place.temperature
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
        risk=risk or (surgery_risk(draft, "deep" in given) if surgery else place.risk),
    )
    if place.radiation and not place.signs.clue:
        draft.report.warn(statement.origin, "needs_clue", name=place.id)
    return place


def _zone(draft: Draft, name: str) -> Risk:
    if name not in draft.zones:
        raise PlanError("unknown_name", name=name, meant=closest(name, draft.zones))
    return draft.zones[name]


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
    """2.10."""
    material, _, depth = word.partition(",")
    return {
        "layer": read_material(material),
        "layer_depth": None if depth == _BOTTOMLESS else values.length(depth or "0.1"),
        "lumpy": material not in ("water", "oil", *FLAT_MATERIALS),
    }


def deepen_surgery(draft: Draft) -> None:
    """Whatever of the surgery is reached only through one of its hatches is under it (14.2)."""
    places, searched = draft.places, set()
    for hatch in list(places.values()):
        shaft = hatch.shaft
        if not (shaft and shaft.ladder and shaft.foot and hatch.surgery):
            continue
        starts = {shaft.foot.place} - searched
        level = flooded_from(starts, draft.neighbours, lambda at: places[at].surgery)
        searched.update(level)
        for name in [] if shaft.top.place in level else level:
            risk = places[name].risk
            if risk and risk.zone == _SURGERY:
                places[name] = replace(places[name], risk=surgery_risk(draft, deep=True))
