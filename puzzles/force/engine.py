"""All that other packages need of `force` puzzles."""

from .generator import THEMES, generate
from .proof import examine, solve, start

__all__ = ["THEMES", "examine", "generate", "solve", "start"]
