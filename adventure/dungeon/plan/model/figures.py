"""The numbers of the rules, from `assets/dungeon/rules.toml`."""

from types import SimpleNamespace
from typing import Any

from ....tables import read_table

_NUMBERS = read_table("dungeon", "rules.toml")


def numbers(system: str) -> Any:
    """The figures of one system of the rules, as attributes."""
    return SimpleNamespace(**_NUMBERS[system])


# The systems that several modules share.
MOVEMENT = numbers("movement")
TEMPERATURE = numbers("temperature")
