"""Former names, until their last importers have moved to `mazes`."""

from .mazes import Array, built_once

__all__ = ["Array", "built_once"]
