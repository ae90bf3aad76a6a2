"""What a command can be read as, besides an order to the master, and how reading can fail."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..master.commands import Command
from ..master.events import Seen


@dataclass(frozen=True)
class Request:
    """Something asked of the game and not of the master, such as `save` or `rules falls`."""

    verb: str
    text: str = ""
    number: int | None = None
    # The places that the words might mean.
    among: tuple[str, ...] = ()


@dataclass(frozen=True)
class Remark:
    """The parser's own answer, as a catalogue key. It costs no time."""

    key: str
    values: dict[str, object] = field(default_factory=dict)
    ends_the_line: bool = True


@dataclass(frozen=True)
class Choice:
    """The question of which is meant."""

    options: tuple[Seen, ...]


@dataclass(frozen=True)
class Correction:
    """A typo, and how it was read."""

    typed: str
    meant: str


Reading = Command | Request | Remark | Choice | Correction


class UnreadError(Exception):
    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.remark = Remark(key, values)


class IncompleteError(UnreadError):
    """The remark is a question, and its answer completes the command."""


class AmbiguousError(Exception):
    def __init__(self, options: tuple[Seen, ...]) -> None:
        super().__init__(options)
        self.options = options


# What the reader of a verb gives.
Result = Command | Request | Sequence[Command]
