"""The game's sounds."""

from enum import StrEnum, auto


class Sound(StrEnum):
    """Each is a file in assets/sounds."""

    CLICK = auto()
    PENCIL = auto()
    REVEAL = auto()
    PRESS = auto()
    SLIDE = auto()
    BLOCKED = auto()
    DUG = auto()
    REPLY = auto()
    TICK = auto()
    STRIKE = auto()
    SOLVED = auto()
    DEFUSED = auto()
    EXPLOSION = auto()
