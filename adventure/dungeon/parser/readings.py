"""What a command can be read as, besides an order to the master, and how reading can fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...words import fold, is_surely_a_typo
from ..master.commands import Command
from ..master.events import Seen
from .phrases import Words


@dataclass(frozen=True)
class Request:
    """Something asked of the game and not of the master, such as `save` or `rules falls`."""

    verb: str
    text: str = ""
    number: int | None = None
    # The ids of the places or things that it is about.
    among: tuple[str, ...] = ()
    is_whole: bool = False


@dataclass(frozen=True)
class Remark:
    """The parser's own answer, as a catalogue key. It costs no time."""

    key: str
    values: dict[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Choice:
    """The question of which is meant."""

    options: tuple[Seen, ...]


@dataclass(frozen=True)
class Correction:
    """A typo, and how it was read."""

    typed: str
    meant: str

    @property
    def is_certain(self) -> bool:
        return is_surely_a_typo(fold(self.typed), fold(self.meant))


@dataclass(frozen=True)
class Insisted:
    """A command that the player wants carried out whatever the danger."""

    command: Command


@dataclass(frozen=True)
class Attempt:
    """A command that only a plan's own event can answer, and what to do if none does."""

    command: Command
    otherwise: Command | Remark


Reading = Command | Insisted | Attempt | Request | Remark | Choice | Correction


class UnreadError(Exception):
    """`blamed` is the words that could not be read, if that is the trouble."""

    def __init__(self, key: str, blamed: Words = (), /, **values: object) -> None:
        super().__init__(key)
        self.words = blamed
        self.remark = Remark(key, values)


class IncompleteError(UnreadError):
    """The remark is a question, and its answer completes the command."""


class SceneryError(UnreadError):
    """The words are in no name, but in a sentence about `owner`, or about the place."""

    def __init__(self, words: str, said: str, owner: Seen | None, *, is_at_hand: bool) -> None:
        super().__init__("dungeon_parser.scenery.examined", words=words, said=said)
        self.owner, self.is_at_hand = owner, is_at_hand


class AmbiguousError(Exception):
    def __init__(self, options: tuple[Seen, ...]) -> None:
        super().__init__(options)
        self.options = options


# What the reader of a verb gives.
Result = Command | Attempt | Request | Sequence[Command | Remark]
