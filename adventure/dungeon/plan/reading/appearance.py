"""How a thing looks: what the plan says, and the defaults of section 17 of the rules."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from ..model.figures import TEMPERATURE, numbers
from ..model.kinds import COLOURS, KINDS, MATERIALS, QUALITIES, Kind
from ..model.plan import Place, PlaceKind
from ..model.things import Appearance, Presence, Signs
from . import values
from .syntax import Statement

NATURAL_PLACES = (PlaceKind.CAVERN, PlaceKind.OPEN, PlaceKind.CAVE, PlaceKind.TUNNEL)
STRENGTHS = ("weak", "moderate", "strong")

_RULES = numbers("things")
_BEDDING = {"bedding", "pillow", "blanket"}
_BODIES = ("animal", "dog", "snake", "fish", "creature", "monster", "figure", "doctor")
_MELTS = ("lava", "molten-metal")

_read_colour = values.one_of(COLOURS)
read_material = values.one_of(MATERIALS)
read_temperature = values.whole(TEMPERATURE.coldest, 1_000_000)


@dataclass(frozen=True)
class Surroundings:
    place: Place
    in_flat: bool
    parent_kind: str = ""
    holds: frozenset[str] = frozenset()  # the kinds of its contents


class Physical(NamedTuple):
    look: Appearance
    mass: float
    temperature: int | None


def read_presence(statement: Statement) -> Presence:
    given = statement.flags(("hidden", "absent"))
    return Presence(given[-1]) if given else Presence.PLAIN


def read_signs(statement: Statement) -> Signs:
    return Signs(*map(statement.text, ("sound", "smell", "clue", "epitaph")))


def way_look(statement: Statement, kind: str) -> Appearance:
    return Appearance(
        str(kind),
        *map(statement.text, ("name", "text", "glance", "label")),
        colour=statement.setting("colour", _read_colour, ""),
        material=statement.setting("material", read_material, ""),
    )


def read_physical(
    statement: Statement, traits: set[str], around: Surroundings, alive: bool
) -> Physical:
    texts = [statement.text(name) for name in ("name", "text", "glance", "label")]
    colour = statement.setting("colour", _read_colour) or next(iter(statement.flags(COLOURS)), "")
    material = statement.setting("material", read_material, "")
    name = _true_kind(statement.keyword, colour, material, around.place)
    kind = KINDS[name]
    material = material or kind.material
    # Rule 17.6: on the drawing, red and blue were codes for blood and fat.
    colour = "" if material in ("blood", "fat") else colour or kind.colour
    qualities = statement.flags(QUALITIES)
    size, scale = _size(statement, kind, traits)
    volume = statement.setting("volume", values.length)
    details = _details(name, traits, around, has_name=bool(texts[0]))
    if kind.mass is None and (size or volume) and not alive and "blaze" not in traits:
        details.append("solid")
    look = Appearance(
        name,
        *texts,
        colour=colour,
        material=material,
        qualities=tuple(qualities),
        details=tuple(details),
        size=size,
        scale=scale,
        height=_height(kind, traits, around.place),
        glow=_glow(statement, traits, qualities, colour),
        standing=_stands(kind, traits, around.place, alive),
        alive=alive,
        compartments=statement.setting("doors", values.whole(1, 20), 1),
    )
    mass = statement.setting("mass", values.length) or _mass(kind, size, scale, volume)
    temperature = statement.setting("temperature", read_temperature, _heat(look, traits))
    return Physical(look, mass, temperature)


def _true_kind(name: str, colour: str, material: str, place: Place) -> str:
    if name == "bed" and place.surgery:
        return "couch"
    if name == "stain" and (material == "blood" or (place.surgery and colour in ("red", "pink"))):
        return "bloodstain"
    return name


def _size(
    statement: Statement, kind: Kind, traits: set[str]
) -> tuple[tuple[float, float] | None, float]:
    """Rule 17.7: the range of sizes, if it is not the usual one, and the scale."""
    size = statement.setting("size", values.length)
    scale = statement.setting("scale", values.length)
    limit = statement.setting("up-to", values.length)
    footprint = statement.setting("footprint", values.length)
    dot = statement.setting("dot", values.one_of(_RULES.dots))
    usual = kind.size
    if limit and not size:
        return (min(usual or limit, limit), max(usual or limit, limit)), 1
    ratio = max(footprint / usual, usual / footprint) if footprint and usual else math.inf
    drawn = footprint if ratio >= _RULES.footprint_ratio else None
    size = size or (scale and usual and scale * usual) or drawn or _RULES.dots.get(dot)
    if size:
        return (size, size), round(size / usual, 4) if usual else scale or 1
    return (tuple(_RULES.scatter) if "scattered" in traits else None), scale or 1


def _mass(
    kind: Kind, size: tuple[float, float] | None, scale: float, volume: float | None
) -> float:
    """Rule 17.8: what has no known mass is a solid ball, as dense as water."""
    if volume is None and kind.mass is not None:
        return kind.mass * scale**3
    if volume is None and size is None:
        return 1
    return round(_RULES.density * (volume or math.pi / 6 * (size or (0, 0))[1] ** 3), 4)


def _details(name: str, traits: set[str], around: Surroundings, has_name: bool) -> list[str]:
    details = [detail for detail in KINDS[name].details if not (detail == "human" and has_name)]
    place = around.place
    if name in ("bed", "couch") and around.holds & _BEDDING:
        details.append("bedding-on-mattress" if name == "bed" else "bedding-on-cover")
    if name == "fridge":
        details.append("freezer" if around.in_flat else "no-freezer")
    if name in ("jar", "carboy"):
        details.append("rusty-lid" if "locked" in traits else "no-lid")
    if KINDS[name].material == "stone" and place.fabric.walls == "rock":
        details.append("broken-rock")
    if "incomplete" in traits:
        details.append("part-absent" if name in _BODIES else "part-cut-off")
    if name in ("fire", "blue-fire"):
        details.append(next((word for word in STRENGTHS if word in traits), "moderate"))
        details += [] if place.fabric.ablaze else ["stone-beneath"]
    return details


def _height(kind: Kind, traits: set[str], place: Place) -> float | None:
    if "on-wall" not in traits or place.fabric.height is None:
        return None
    return round(place.fabric.height * (kind.wall or _RULES.wall_share), 2)


def _glow(statement: Statement, traits: set[str], qualities: list[str], colour: str) -> str:
    if glow := statement.setting("glow", _read_colour):
        return glow
    if "red-hot" in traits:
        return "red"
    if "glowing" in traits or "glowing" in qualities:
        return colour or ("orange" if "blaze" in traits else "rainbow")
    return ""


def _stands(kind: Kind, traits: set[str], place: Place, alive: bool) -> bool:
    """Rule 17.5."""
    if "lying" in traits:
        return False
    is_monster = alive and not kind.habitat
    grows_here = kind.grows and place.kind in NATURAL_PLACES
    return "standing" in traits or is_monster or ("death" in traits and alive) or grows_here


def _heat(look: Appearance, traits: set[str]) -> int | None:
    """Rule 15.7."""
    if look.kind in ("fire", "blue-fire"):
        table = TEMPERATURE.fire if look.kind == "fire" else TEMPERATURE.blue_fire
        return next(table[word] for word in STRENGTHS if word in look.details)
    if "red-hot" in traits:
        return TEMPERATURE.red_hot_wood if look.material == "wood" else TEMPERATURE.red_hot
    if "boiling" in traits or look.material in _MELTS:
        return liquid_heat(look.material or look.kind, "boiling" in traits)
    return KINDS[look.kind].temperature


def liquid_heat(liquid: str, boiling: bool) -> int | None:
    if liquid in _MELTS:
        return TEMPERATURE.boiling_melt if boiling else TEMPERATURE.molten
    return TEMPERATURE.boiling_water if boiling else None
