"""What a face can ask of a puzzle, beside the presses, undo and hints that a bomb has too."""

from dataclasses import dataclass

from ..intents import AskHint, Press, Undo
from ..notes import Sheet


@dataclass(frozen=True)
class Answer:
    text: str  # a cell's name, "wall" or "passage"


@dataclass(frozen=True)
class Restart:
    pass


@dataclass(frozen=True)
class Explain:
    """Show the whole solution. Before the puzzle is solved, that gives it up."""


@dataclass(frozen=True)
class WritePencil:
    pencil: Sheet


PuzzleIntent = Answer | Press | Undo | Restart | AskHint | Explain | WritePencil
