"""A name that fits into any sentence of a catalogue.

A placeholder says which form it wants: `{thing}` is definite, or nominative in Russian;
`{thing:a}` and `{thing:bare}` change the article; French has `de`, `dun` and `au`; Russian has
`gen`, `dat`, `acc`, `ins` and `pre`. Choices after slashes agree with the name: `{thing:/is/are}`
by number, `{thing:/vert/verte/verts/vertes}` by gender and number, and in Russian
`{thing:/пуст/пуста/пусто/пусты}`.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

from .....common.language import tr
from ....tables import read_table

_MARKS = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True, kw_only=True)
class Noun(ABC):
    gender: str = "m"
    is_plural: bool = False
    # Tells it from others of its kind, as in "door 2".
    number: int | None = None
    # How many there are, as in "three tables".
    count: int | None = None
    # Follows it in every form, as in "the door on the left".
    tag: str = ""

    def __format__(self, wanted: str) -> str:
        if not wanted.startswith("/"):
            parts = (self.form(wanted), self.number, self.tag)
            return " ".join(str(part) for part in parts if part)
        choices = wanted[1:].split("/")
        return choices[self.is_plural if len(choices) == 2 else self.agreement]

    @property
    def agreement(self) -> int:
        """Which of four choices agrees with it."""
        return (self.gender == "f") + 2 * self.is_plural

    def numbered(self, number: int | None) -> Self:
        return replace(self, number=number)

    def tagged(self, tag: str) -> Self:
        return replace(self, tag=tag)

    def agreed(self, adjective: str) -> str:
        """An adjective, given in the masculine singular, as it is said of this."""
        return adjective

    def counted(self, count: int) -> Self:
        """So many of them. Stuff, and what is plural already, such as bones, are not counted."""
        if count == 1 or self.pluralised() == self:
            return self
        return replace(self.pluralised(), count=count)

    @abstractmethod
    def form(self, wanted: str) -> str: ...

    @abstractmethod
    def pluralised(self) -> Self: ...

    @abstractmethod
    def qualified(self, adjective: str) -> Self:
        """With an adjective, given in the masculine singular, made to agree."""

    @abstractmethod
    def spellings(self) -> Iterable[str]:
        """The forms that a player might type, with no article."""


@dataclass(frozen=True, kw_only=True)
class ForeignNoun(Noun):
    """A name that the plan gives only in another language. It is shown as it stands."""

    original: Noun

    def form(self, wanted: str) -> str:
        return self.original.form("bare") + (f" ×{self.count}" if self.count else "")

    def pluralised(self) -> Self:
        return replace(self, is_plural=True)

    def qualified(self, adjective: str) -> Self:
        return self

    def spellings(self) -> Iterable[str]:
        return self.original.spellings()


@dataclass(frozen=True)
class Listing:
    """Several names, or ready phrases, each in the form wanted: "a, b and c"."""

    items: Sequence[Noun | str]
    last_link: str = "dungeon.and"

    def __format__(self, wanted: str) -> str:
        if wanted.startswith("/"):
            only = self.items[0]
            if len(self.items) == 1 and isinstance(only, Noun):
                return format(only, wanted)
            return wanted.rpartition("/")[2]
        *others, last = (
            item if isinstance(item, str) else format(item, wanted) for item in self.items
        )
        return tr(self.last_link, first=", ".join(others), last=last) if others else last


def split_marks(text: str, known: Iterable[str]) -> tuple[str, set[str]]:
    """A name without its marks, such as `(f, pl)`, and the marks. Other brackets stay."""
    allowed = set(known)
    marks: set[str] = set()

    def take(found: re.Match[str]) -> str:
        words = set(re.findall(r"\w+", found[1].lower()))
        if not words <= allowed:
            return found[0]
        marks.update(words)
        return " "

    return " ".join(_MARKS.sub(take, text).split()), marks


def number_word(count: int) -> str:
    words = tr("dungeon.small_numbers").split()
    return words[count] if count < len(words) else str(count)


@cache
def lexicon(language: str) -> dict[str, Any]:
    return read_table("dungeon", "lexicon", f"{language}.toml")


@cache
def listed(language: str, name: str) -> frozenset[str]:
    return frozenset(lexicon(language)[name].split())
