"""A plan's own words, in as many languages as the designer wrote."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Text:
    """One string a language. It is false when the plan gives none."""

    versions: tuple[tuple[str, str], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.versions)

    def language_for(self, language: str) -> str:
        """The language in which `of` answers: the one asked for, else the plan's own."""
        written = [name for name, _ in self.versions]
        return language if language in written or not written else written[0]

    def of(self, language: str) -> str:
        return dict(self.versions).get(self.language_for(language), "")


NO_TEXT = Text()


def concatenated(texts: Iterable[Text]) -> Text:
    """The texts one after another, each said once."""
    parts = list(dict.fromkeys(filter(None, texts)))
    languages = dict.fromkeys(language for part in parts for language, _ in part.versions)
    return Text(tuple((name, " ".join(part.of(name) for part in parts)) for name in languages))
