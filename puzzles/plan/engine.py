"""What `kinds` calls for `plan` puzzles."""

from .generator import THEMES, generate
from .proof import examine, solve, start

__all__ = ["THEMES", "examine", "generate", "solve", "start"]
