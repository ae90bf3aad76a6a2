"""English names: `old woman`, `the cook`, `Mrs Marrow`, `bones (pl)`, `some dust`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .nouns import Noun, lexicon, listed, number_word, split_marks

_SOUNDS_LIKE_A_VOWEL = re.compile(r"(?!uni|us[eu]|ut[ei]|eu|ewe|one\b)([aeiou]|hour|heir|hono|8)")


@dataclass(frozen=True, kw_only=True)
class EnglishNoun(Noun):
    text: str
    # "a", "the" for what is always definite, "some" for stuff, or nothing for a proper name.
    article: str

    def form(self, wanted: str) -> str:
        if self.count:
            counted = f"{number_word(self.count)} {self.text}"
            return counted if wanted in ("a", "bare") else f"the {counted}"
        if wanted == "bare" or not self.article or self.number is not None:
            return self.text
        if wanted != "a" or self.article == "the":
            return f"the {self.text}"
        if self.is_plural or self.article == "some":
            return self.text
        return f"{'an' if _SOUNDS_LIKE_A_VOWEL.match(self.text.lower()) else 'a'} {self.text}"

    def pluralised(self) -> Self:
        if self.is_plural or self.article == "some":
            return self
        words = self.text.split(" ")
        head = _head(words)
        words[head] = _plural(words[head])
        return replace(self, text=" ".join(words), is_plural=True)

    def qualified(self, adjective: str) -> Self:
        return replace(self, text=f"{adjective} {self.text}") if self.article else self

    def spellings(self) -> Iterable[str]:
        return self.text, self.pluralised().text


def read_english(name: str) -> EnglishNoun:
    text, marks = split_marks(name, ("pl", "sg", "mass", "m", "f"))
    first, _, rest = text.partition(" ")
    article = "" if text[:1].isupper() else "a"
    if rest and first.lower() in ("a", "an", "the", "some"):
        article, text = first.lower().replace("an", "a"), rest
    words = text.split(" ")
    head = words[_head(words)]
    if "mass" in marks or (text == name and head in listed("en", "uncounted")):
        article = "some"
    is_singular = not article or first in ("a", "an") or "sg" in marks
    is_plural = "pl" in marks or (not is_singular and _looks_plural(head))
    return EnglishNoun(text=text, article=article, is_plural=is_plural)


def _head(words: list[str]) -> int:
    """The word that takes the plural: `jar` in `glass jar of plums`."""
    links = listed("en", "links")
    return next((at for at, word in enumerate(words[1:]) if word in links), len(words) - 1)


def _looks_plural(word: str) -> bool:
    if word in lexicon("en")["plurals"].values():
        return word not in lexicon("en")["plurals"]
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "as", "'s", "lens"))


def _plural(word: str) -> str:
    if irregular := lexicon("en")["plurals"].get(word):
        return irregular
    if word.endswith(("s", "x", "z", "ch", "sh")):
        return f"{word}es"
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return f"{word}s"
