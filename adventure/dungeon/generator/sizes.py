"""How much there is of everything in each size of dungeon."""

from typing import NamedTuple


class Size(NamedTuple):
    # Each zone has one obstacle on the way out of it, or out of another.
    zones: int
    rooms_a_zone: tuple[int, ...]
    # The fewest obstacles that yield to power.
    power_steps: int
    lairs: int
    pastimes: int


SIZES = {
    "small": Size(zones=3, rooms_a_zone=(4, 5), power_steps=1, lairs=2, pastimes=2),
    "medium": Size(zones=5, rooms_a_zone=(5, 6), power_steps=2, lairs=4, pastimes=3),
    "large": Size(zones=8, rooms_a_zone=(5, 6, 7), power_steps=3, lairs=7, pastimes=5),
}
DEFAULT_SIZE = "medium"
