"""What `kinds` calls for `force` puzzles."""

from .examining import examine
from .generator import THEMES, generate
from .proof import solution_of, solve, start

__all__ = ["THEMES", "examine", "generate", "solution_of", "solve", "start"]
