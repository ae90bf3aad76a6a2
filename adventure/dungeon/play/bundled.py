"""The dungeons that come with the game."""

from functools import cache
from pathlib import Path

from ....common.assets import asset_path
from ....rules.chance import fresh_seed
from ..generator.sizes import DEFAULT_SIZE
from ..plan.model.plan import Plan
from ..plan.reading.reader import read_plan

FIRST = "first"
GREAT = "great"
# Made from the game's seed.
RANDOM = "random"
# A plan that the player gave as a file.
OWN = "own"
# In the order in which they are meant to be played.
ON_OFFER = (FIRST, GREAT, RANDOM)
_SEEDS = 1_000_000


def bundled_path(name: str, file: str = "main.plan") -> Path:
    return Path(asset_path("dungeon", "plans", name, file))


def open_dungeon(name: str, seed: int, size: str = DEFAULT_SIZE) -> Plan:
    if name == RANDOM:
        from ..generator.dungeon import generate

        return generate(seed, size).plan
    return _bundled_plan(name)


@cache
def _bundled_plan(name: str) -> Plan:
    return read_plan(bundled_path(name), "utf-8")


def short_seed() -> int:
    """Short enough to pass on to a friend."""
    return fresh_seed() % _SEEDS
