"""The words that something answers to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from ....common.language import speaking
from ...words import stem
from ..narrator.grammar.nouns import Noun, listed
from ..narrator.names import adjectives_of, built_in, names_in, read_names
from ..narrator.references import label_of
from ..plan.model.kinds import KINDS, OTHER_KINDS
from ..plan.model.text import Text
from ..plan.model.things import Appearance
from .phrases import Word
from .tokens import texts
from .vocabulary import vocabulary_of

# How well some words fit a name, from "the plums" for a jar of plums up to its very name.
LOOSELY, BY_HEAD, BY_SYNONYM, BY_STEMS, EXACTLY = range(5)


@dataclass(frozen=True)
class Naming:
    language: str
    words: frozenset[str]
    stems: frozenset[str]
    # Words of the name that elsewhere count for nothing, such as `round`.
    small: frozenset[str]
    # The stems that stand before any `of` or `with`.
    heads: frozenset[str]
    shown: frozenset[frozenset[str]]
    shown_stems: frozenset[frozenset[str]]
    other_stems: frozenset[frozenset[str]]

    def has(self, word: Word) -> bool:
        return all(stem(part, self.language) in self.stems for part in word.text.split())

    def is_plural(self, word: Word) -> bool:
        root = stem(word.text, self.language)
        is_in_the_name = root in self.heads and any(root in name for name in self.shown_stems)
        return is_in_the_name and not any(word.text in name for name in self.shown)

    def fit(self, words: Iterable[Word]) -> int:
        typed = frozenset(part for word in words for part in word.text.split())
        stems = _stems(typed, self.language)
        if typed in self.shown:
            return EXACTLY
        if stems in self.shown_stems:
            return BY_STEMS
        if stems in self.other_stems:
            return BY_SYNONYM
        return BY_HEAD if stems & self.heads else LOOSELY


@lru_cache(maxsize=4096)
def naming_of(look: Appearance, language: str, also: str = "") -> Naming:
    """`also` is a second built-in kind whose words will do."""
    names = [*names_in(look.name, language, is_alive=look.alive)]
    for kind in (also, look.kind):
        names += read_names(built_in("kinds", kind, language), language)
    material = read_names(built_in("materials", look.material, language), language)
    with speaking(language):
        extras = [*adjectives_of(look, language), label_of(look) if look.kind == "vial" else ""]
    extras += [spelling for noun in material for spelling in noun.spellings()]
    return _naming(names, extras, language)


@lru_cache(maxsize=4096)
def naming_of_text(name: Text, language: str) -> Naming:
    """For a place or a topic."""
    return _naming(names_in(name, language), (), language)


@lru_cache(maxsize=4096)
def stems_in(prose: Text, language: str) -> frozenset[str]:
    return _stems(texts(prose.of(language)), language)


@cache
def common_nouns(language: str) -> frozenset[str]:
    """The stems of the built-in kinds: real words, even where there is no such thing in sight."""
    namings = (naming_of(Appearance(kind), language) for kind in (*KINDS, *OTHER_KINDS))
    return frozenset().union(*(naming.heads for naming in namings))


def _naming(names: Sequence[Noun], extras: Iterable[str], language: str) -> Naming:
    spelt = [[texts(spelling) for spelling in noun.spellings()] for noun in names]
    phrases = [[_significant(phrase, language) for phrase in each] for each in spelt]
    words = _significant([word for extra in extras for word in texts(extra)], language)
    words = words.union(*(phrase for each in phrases for phrase in each))
    heads = [word for each in spelt for phrase in each for word in _head(phrase, language)]
    every_word = (word for each in spelt for phrase in each for word in phrase)
    return Naming(
        language=language,
        words=words,
        stems=_stems(words, language),
        small=frozenset(word for word in every_word if len(word) > 3) - words,
        heads=_stems(heads, language),
        # Only the singular, so that "bones" is not the very name of a bone.
        shown=frozenset(phrase for each in phrases[:1] for phrase in each[: len(each) // 2]),
        shown_stems=frozenset(_stems(phrase, language) for each in phrases[:1] for phrase in each),
        other_stems=frozenset(_stems(phrase, language) for each in phrases[1:] for phrase in each),
    )


def _significant(phrase: Iterable[str], language: str) -> frozenset[str]:
    roles = vocabulary_of(language).roles
    return frozenset(
        word
        for word in phrase
        if word[0].isalpha() and not Word(word, word, roles.get((word,), frozenset())).is_small
    )


@cache
def _links(language: str) -> frozenset[str]:
    return frozenset({*(texts(link)[0] for link in listed(language, "links")), "d'"})


def _head(phrase: Sequence[str], language: str) -> Sequence[str]:
    links = _links(language)
    return phrase[: next((at for at, word in enumerate(phrase) if word in links), len(phrase))]


def _stems(words: Iterable[str], language: str) -> frozenset[str]:
    return frozenset(stem(word, language) for word in words)
