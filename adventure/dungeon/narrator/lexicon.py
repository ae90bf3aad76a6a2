"""The words of each language that its rules do not cover."""

import tomllib
from functools import cache
from typing import Any

from ....common.assets import asset_path


@cache
def lexicon(language: str) -> dict[str, Any]:
    with open(asset_path("dungeon", "lexicon", f"{language}.toml"), "rb") as file:
        return tomllib.load(file)


@cache
def listed(language: str, name: str) -> frozenset[str]:
    return frozenset(lexicon(language)[name].split())
