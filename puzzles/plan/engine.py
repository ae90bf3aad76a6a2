"""All that other packages need of `plan` puzzles."""

from .generator import THEMES, generate
from .proof import examine, solve, start

__all__ = ["THEMES", "examine", "generate", "solve", "start"]
