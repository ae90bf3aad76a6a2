"""The pieces that dungeons are made of, from `assets/dungeon/generator`."""

import os
from functools import cache

from ....common.assets import asset_path
from ....rules.chance import Chance
from .outline import Node, Words, read_outline

_EXTENSION = ".stock"


@cache
def names_in(folder: str) -> tuple[str, ...]:
    files = os.listdir(asset_path("dungeon", "generator", folder))
    pieces = (file for file in files if file.endswith(_EXTENSION) and not file.startswith("."))
    return tuple(sorted(file.removesuffix(_EXTENSION) for file in pieces))


@cache
def piece(*path: str) -> Node:
    """One file of the stock. Its head is its name."""
    with open(asset_path("dungeon", "generator", *path) + _EXTENSION, encoding="utf-8") as file:
        return read_outline(file.read())._replace(head=path[-1])


def drawn(node: Node, chance: Chance) -> dict[str, Words]:
    """Each `draw NAME` is shuffled into `NAME1`, `NAME2`…, or `NAME1.FIELD` if it has fields."""
    values = {}
    for draw in node.each("draw"):
        for number, option in enumerate(chance.shuffled(draw.children), 1):
            name = f"{draw.name}{number}"
            values |= {name: option.words} if option.words else {}
            values |= {f"{name}.{part.head}": part.words for part in option.children}
    return values
