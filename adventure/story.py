"""What a face needs of an adventure: words go in, and passages of text come out.

The terminal and the window both drive a `Story`, so neither holds anything of a game.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol, runtime_checkable

from ..common.errors import InputError
from ..common.language import tr
from .panels import Buttons, Edit, Panels, choices


class Tone(Enum):
    NARRATION = auto()
    HEADING = auto()
    GOOD_NEWS = auto()
    BAD_NEWS = auto()
    QUESTION = auto()
    ASIDE = auto()
    # A map: set in a fixed-width font, and never wrapped.
    DIAGRAM = auto()
    # The same where there is room. Elsewhere, each row is split at its first run of spaces.
    TABLE = auto()


@dataclass(frozen=True)
class Passage:
    """A paragraph. It is plain text, with no markup, so a player's own words stay text."""

    text: str
    tone: Tone = Tone.NARRATION


class Story(Protocol):
    @property
    def prompt(self) -> str: ...

    @property
    def is_closed(self) -> bool:
        """Whether the player has left. The game is saved after every answer, not on leaving."""
        ...

    def opening(self) -> Iterable[Passage]: ...

    def answer(self, line: str) -> Iterable[Passage]:
        """What a typed line leads to. Any line is answered, and none raises."""
        ...

    def completions(self) -> Sequence[str]:
        """Words to offer while typing. They give away nothing that the player has not been told."""
        ...


@runtime_checkable
class StoryWithPanels(Story, Protocol):
    """A face that can draw asks for the panels after the opening, each answer and each edit."""

    def panels(self) -> Panels:
        """It changes nothing, and is never called by a face that shows only text."""
        ...

    def edit(self, change: Edit) -> Iterable[Passage]:
        """Keep what the player did to a sheet. It costs no turn, and usually says nothing."""
        ...


def yes_or_no() -> Buttons:
    return choices("", tr("adventure.yes_no").split("\n"), 2)


def complaint(error: InputError) -> Passage:
    return Passage(error.sentence, Tone.BAD_NEWS)
