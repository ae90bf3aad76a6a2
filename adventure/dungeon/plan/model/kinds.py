"""The built-in kinds, colours, qualities and materials. The narrator has a word for each."""

from dataclasses import dataclass
from typing import Any

from ....tables import read_table


@dataclass(frozen=True)
class Kind:
    traits: frozenset[str]
    size: float | None = None
    mass: float | None = None
    material: str = ""
    colour: str = ""
    temperature: int | None = None
    contents: str = ""
    wall: float | None = None
    grows: bool = False
    habitat: tuple[str, ...] = ()
    details: tuple[str, ...] = ()


def _kind(entry: dict[str, Any]) -> Kind:
    lists = {name: tuple(value) for name, value in entry.items() if isinstance(value, list)}
    values: dict[str, Any] = entry | lists
    return Kind(frozenset(values.pop("is", ())), **values)


_TABLE = read_table("dungeon", "kinds.toml")

KINDS = {name: _kind(entry) for name, entry in _TABLE["kinds"].items()}
OTHER_KINDS: tuple[str, ...] = tuple(_TABLE["other_kinds"])
COLOURS: tuple[str, ...] = tuple(_TABLE["colours"])
QUALITIES: tuple[str, ...] = tuple(_TABLE["qualities"])
MATERIALS: tuple[str, ...] = tuple(_TABLE["materials"])
LIQUIDS: tuple[str, ...] = tuple(_TABLE["liquids"])
FLAT_MATERIALS: tuple[str, ...] = tuple(_TABLE["flat_materials"])
CONTENTS: dict[str, dict[str, list[str]]] = _TABLE["contents"]
METERS = ("power-meter", "malice-meter")
TRACKERS = ("tracker", "door-tracker")
