"""What a face needs of an adventure: words go in, and passages of text come out.

The terminal, the window and the web page all drive a `Story`, so none holds anything of a game.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, Protocol

from ..common.errors import InputError
from ..common.language import tr
from .panels import Buttons, Edit, Panels, choices


class Tone(StrEnum):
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


class Attachment(NamedTuple):
    """A file that a passage speaks of. A face that has no disk offers it to the player."""

    name: str
    text: str


@dataclass(frozen=True)
class Passage:
    """A paragraph. It is plain text, with no markup, so a player's own words stay text."""

    text: str
    tone: Tone = Tone.NARRATION
    attachment: Attachment | None = None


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


class StoryWithPanels(Story, Protocol):
    """A face that can draw asks for the panels after the opening, each answer and each edit."""

    @property
    def autosave(self) -> str | None:
        """The store's name for the game being played, by which a face can have it resumed."""
        ...

    def panels(self) -> Panels:
        """It changes nothing, and is never called by a face that shows only text."""
        ...

    def edit(self, change: Edit) -> Iterable[Passage]:
        """Keep what the player did to a sheet. It costs no turn, and usually says nothing."""
        ...


def exchange(story: Story, line: str) -> Iterator[Passage]:
    """The line as it was typed, and then its answer, for a face that does not echo by itself."""
    yield Passage(f"{story.prompt.rstrip()} {line}", Tone.ASIDE)
    yield from story.answer(line)


def split_row(row: str) -> tuple[str, str]:
    """A row of a table, as a term and what is said of it."""
    term, *rest = re.split(" {2,}", row.strip(), maxsplit=1)
    return term, "".join(rest)


def yes_or_no() -> Buttons:
    return choices("", tr("adventure.yes_no").split("\n"), 2)


def complaint(error: InputError) -> Passage:
    return Passage(error.sentence, Tone.BAD_NEWS)
