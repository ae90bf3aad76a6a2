"""What things, ways and places are called, from a plan's own names and the built-in ones."""

from functools import cache, lru_cache

from ....common.language import current_language
from ...tables import read_table
from ...words import capitalised
from ..plan.model.text import Text
from ..plan.model.things import Appearance
from .grammar.english import read_english
from .grammar.french import read_french
from .grammar.nouns import ForeignNoun, Noun
from .grammar.russian import read_russian


@cache
def _tables(language: str) -> dict[str, dict[str, str]]:
    return read_table("dungeon", "names", f"{language}.toml")


def built_in(section: str, name: str, language: str | None = None) -> str:
    """An entry of `assets/dungeon/names`, or nothing."""
    return _tables(language or current_language())[section].get(name, "")


@lru_cache(maxsize=8192)
def read_names(written: str, language: str, *, is_alive: bool = False) -> tuple[Noun, ...]:
    """The name to show, and then the other words for it."""
    return tuple(_read(name, language, is_alive) for name in _split_names(written))


def noun_of(look: Appearance) -> Noun:
    return _noun_of(look, current_language())


def kind_noun(kind: str) -> Noun:
    return read_names(built_in("kinds", kind), current_language())[0]


def material_noun(material: str) -> Noun:
    return read_names(built_in("materials", material), current_language())[0]


def names_in(text: Text, language: str, *, is_alive: bool = False) -> tuple[Noun, ...]:
    return read_names(text.of(language), text.language_for(language), is_alive=is_alive)


def title_of(name: Text) -> str:
    """A place's name as a heading."""
    names = names_in(name, current_language())
    return capitalised(f"{names[0]:bare}") if names else ""


def first_of(words: Text) -> str:
    """A topic as it is shown: the first of its words, as written."""
    return next(iter(_split_names(words.of(current_language()))), "")


def adjectives_of(look: Appearance, language: str) -> list[str]:
    names = (look.colour, *look.qualities)
    return [word for name in names if (word := built_in("adjectives", name, language))]


@lru_cache(maxsize=4096)
def _noun_of(look: Appearance, language: str) -> Noun:
    if plan_text := names_in(look.name, language, is_alive=look.alive):
        is_native = look.name.language_for(language) == language
        return plan_text[0] if is_native else ForeignNoun(original=plan_text[0])
    noun = read_names(built_in("kinds", look.kind, language), language, is_alive=look.alive)[0]
    for adjective in adjectives_of(look, language):
        if adjective[:-2] not in noun.form("bare"):
            noun = noun.qualified(adjective)
    return noun


def _read(name: str, language: str, is_alive: bool) -> Noun:
    if language == "ru":
        return read_russian(name, is_alive=is_alive)
    return read_french(name) if language == "fr" else read_english(name)


def _split_names(written: str) -> list[str]:
    """Commas part the names, except within brackets, as in `(f, pl)`."""
    names: list[str] = []
    is_open = False
    for part in written.split(","):
        if is_open:
            names[-1] += f",{part}"
        else:
            names.append(part)
        is_open = part.rfind("(") > part.rfind(")") or (is_open and ")" not in part)
    return [name.strip() for name in names if any(map(str.isalnum, name.partition("(")[0]))]
