"""Where the player's texts are kept, by names such as `saves/one.jsonl`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from itertools import count
from typing import TypeVar

from .errors import FileError, InputError

T = TypeVar("T")

MEGABYTE = 1024 * 1024


class Store(ABC):
    """Any method may raise `FileError`, which says nothing about the text itself."""

    @abstractmethod
    def read(self, name: str, megabytes: int) -> str | None:
        """None if there is no such text. Raises `InputError` if it is too large or not UTF-8."""

    @abstractmethod
    def write(self, name: str, text: str) -> None:
        """Keep all of the text or, on failure, what was there before."""

    @abstractmethod
    def delete(self, name: str) -> None:
        """Nothing happens if there is no such text."""

    @abstractmethod
    def rename(self, name: str, new_name: str) -> None: ...

    @abstractmethod
    def has(self, name: str) -> bool: ...

    @abstractmethod
    def names(self, folder: str, suffix: str) -> list[str]:
        """The full names in a folder that end so, the last written first."""

    def read_start(self, name: str, size: int) -> str:
        """At most `size` characters from the start of a text, unchecked. A store may give none."""
        return ""

    def place(self, name: str) -> str:
        """Where a person would look for that text."""
        return name

    def peek(self, name: str, parse: Callable[[str], T], megabytes: int) -> T:
        """What `parse` makes of a text. Raises `InputError`, and changes nothing."""
        try:
            text = self.read(name, megabytes)
            if text is None:
                raise FileError.missing()
            return parse(text)
        except InputError as error:
            raise error.at(source=self.place(name)) from None

    def load(self, name: str, parse: Callable[[str], T], megabytes: int) -> T:
        """The same, except that a damaged text is also kept aside."""
        try:
            return self.peek(name, parse, megabytes)
        except InputError as error:
            raise self.set_aside(name, error) from None

    def set_aside(self, name: str, damage: InputError) -> InputError:
        """Give a damaged text a name that nothing writes to, and return the error to show."""
        # Neither of these is damage: a later try, or a later release, will look for it here.
        if isinstance(damage, FileError) or damage.key == "errors.newer_version":
            return damage
        kept = self._name_aside(name)
        try:
            self.rename(name, kept)
        except FileError:
            return damage
        return _kept_aside(damage, kept)

    def copy_aside(self, name: str, damage: InputError, megabytes: int) -> InputError:
        """The same for a text that is partly sound, and so stays. Raises `FileError`."""
        kept = self._name_aside(name)
        self.write(kept, self.peek(name, str, megabytes))
        return _kept_aside(damage, kept)

    def _name_aside(self, name: str) -> str:
        names = (f"{name}.damaged-{number}" for number in count(1))
        return next(each for each in names if not self.has(each))


def _kept_aside(damage: InputError, kept: str) -> InputError:
    return InputError("errors.kept_aside", damage=damage, name=kept.rpartition("/")[2])


class MemoryStore(Store):
    """Keeps nothing beyond this run. `texts` is in the order of writing."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    def read(self, name: str, megabytes: int) -> str | None:
        return self.texts.get(name)

    def write(self, name: str, text: str) -> None:
        self.delete(name)
        self.texts[name] = text

    def delete(self, name: str) -> None:
        self.texts.pop(name, None)

    def rename(self, name: str, new_name: str) -> None:
        self.write(new_name, self.texts.pop(name))

    def has(self, name: str) -> bool:
        return name in self.texts

    def names(self, folder: str, suffix: str) -> list[str]:
        inside = (name for name in reversed(self.texts) if name.rpartition("/")[0] == folder)
        return [name for name in inside if name.endswith(suffix)]
