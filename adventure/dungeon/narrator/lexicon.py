"""The words of each language that its rules do not cover."""

from functools import cache
from typing import Any

from ...tables import read_table


@cache
def lexicon(language: str) -> dict[str, Any]:
    return read_table("dungeon", "lexicon", f"{language}.toml")


@cache
def listed(language: str, name: str) -> frozenset[str]:
    return frozenset(lexicon(language)[name].split())
