"""Former names, until their last importers have moved to `mazes`."""

from .mazes import CERTAIN, MIRROR, SYMMETRIES, Symmetry, symmetry_of, transformed

__all__ = ["CERTAIN", "MIRROR", "SYMMETRIES", "Symmetry", "symmetry_of", "transformed"]
