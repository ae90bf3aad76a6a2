"""The seed of a game or of a generated dungeon, for when the player gives none."""

from ...rules.chance import fresh_seed

_SEEDS = 1_000_000


def short_seed() -> int:
    """Short enough to pass on to a friend."""
    return fresh_seed() % _SEEDS
