"""Former names, until their last importers have moved to `mazes`."""

from .mazes import BLOCKED, mask_of, open_run, routes_to_pawn_start
from .mazes import maze_table as forest

__all__ = ["BLOCKED", "forest", "mask_of", "open_run", "routes_to_pawn_start"]
