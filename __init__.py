"""Fossoyeur: Tombstone Maze as a standalone game.

The names in `__all__` are the whole public API; see docs/python-api.md.
"""

__version__ = "0.1.0"

# Importing `typing` for this constant alone would slow every command's start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .common.errors import InputError
    from .game.programs import Game
    from .rules.buttons import Button
    from .rules.maze import Layout, Maze
    from .rules.rounds import Round

__all__ = ["Button", "Game", "InputError", "Layout", "Maze", "Round"]

_HOMES = {
    "Button": ".rules.buttons",
    "Game": ".game.programs",
    "InputError": ".common.errors",
    "Layout": ".rules.maze",
    "Maze": ".rules.maze",
    "Round": ".rules.rounds",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(_HOMES[name], __name__), name)
