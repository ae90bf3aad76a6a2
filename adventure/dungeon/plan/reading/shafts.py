"""Reading pits, hatches and pools, which are both places and ways."""

from dataclasses import replace

from ..model.figures import TEMPERATURE, numbers
from ..model.kinds import LIQUIDS
from ..model.plan import Fabric, Form, Lighting, Place, PlaceKind, Shaft, Spot
from ..model.points import inner_point, spot_at
from ..model.shapes import Point
from ..problems import PlanError
from . import values
from .anchors import point_in
from .appearance import liquid_heat, read_presence, way_look
from .draft import Draft
from .places import BOTTOMLESS, USUAL_BUILD, with_conditions
from .syntax import Statement

SHAFTS = ("pit", "hatch", "pool")
_SHAFTS = numbers("shafts")


def read_shaft(draft: Draft, statement: Statement, above: Place, mouth: Point) -> Place:
    draft.check_limit("places", len(draft.places))
    kind = PlaceKind(statement.keyword)
    depth = _depth(statement, kind)
    liquid = statement.setting("liquid", values.one_of(LIQUIDS), "water")
    surface = _surface(statement, kind, depth)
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
        temperature=TEMPERATURE.usual if heat is None else heat,
        surgery=above.surgery,
        risk=above.risk,
        shaft=shaft,
    )
    if kind is PlaceKind.HATCH and above.surgery:
        statement.words.append("deep")
    return replace(with_conditions(draft, statement, place), name=look.name)


def _depth(statement: Statement, kind: PlaceKind) -> float | None:
    def read(word: str) -> float:
        return 0 if word == BOTTOMLESS else values.length(word)

    if statement.flag(BOTTOMLESS):
        return None
    if kind is not PlaceKind.HATCH and "depth" not in statement.settings:
        raise PlanError("needs_field", word="depth=")
    return statement.setting("depth", read, float(_SHAFTS.hatch_depth)) or None


def _surface(statement: Statement, kind: PlaceKind, depth: float | None) -> float | None:
    """The depth at which its liquid begins, if it has any."""
    filled = statement.setting("water", values.length)
    if kind is PlaceKind.POOL:
        return 0.0
    return max(0.0, depth - filled) if filled and depth else filled


def _descent_limit(statement: Statement) -> float:
    """Rule 2.4."""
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
    return spot_at(below, point)


def _sides(above: Place) -> str:
    """Rule 2.2: a pit follows its surroundings."""
    fabric = above.fabric
    if fabric.floor not in (USUAL_BUILD[above.kind]["floor"], "burning-wood"):
        return fabric.floor
    return fabric.walls or fabric.floor
