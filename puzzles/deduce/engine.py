"""What `kinds` calls for `deduce` puzzles."""

from .examining import examine
from .generator import generate
from .grading import THEMES
from .solving import solve

__all__ = ["THEMES", "examine", "generate", "solve"]
