"""What `kinds` calls for `force` puzzles."""

from .examining import examine
from .generator import THEMES, generate
from .proof import solve, start

__all__ = ["THEMES", "examine", "generate", "solve", "start"]
