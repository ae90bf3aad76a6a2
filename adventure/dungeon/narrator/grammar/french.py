"""French names, whose article gives the gender: `une fiole`, `du sable`, `des ventouses (f)`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from .....common.spelling import folded
from .nouns import Noun, lexicon, listed, number_word, split_marks

# Each article's kind, gender if it shows one, and number.
_ARTICLES = {
    "un ": ("a", "m", False),
    "une ": ("a", "f", False),
    "des ": ("a", "", True),
    "du ": ("some", "m", False),
    "de la ": ("some", "f", False),
    "de l'": ("some", "", False),
    "de ": ("a", "", True),
    "le ": ("the", "m", False),
    "la ": ("the", "f", False),
    "l'": ("the", "", False),
    "les ": ("the", "", True),
}
_CONTRACTIONS = {"de le ": "du ", "de les ": "des ", "à le ": "au ", "à les ": "aux "}
_FEMININE_ENDINGS = (("eux", "euse"), ("er", "ère"), ("if", "ive"), ("el", "elle"), ("en", "enne"))
_LOOKS_FEMININE = re.compile(r"(ion|té|(?<!ag)(?<!èg)(?<!sm)(?<!èm)(?<!squelett)e)s?$")


@dataclass(frozen=True, kw_only=True)
class FrenchNoun(Noun):
    text: str
    # "a", "the" for what is always definite, "some" for stuff, or nothing for a proper name.
    article: str
    # Kept apart from the text, since they follow any change of number.
    adjectives: tuple[str, ...] = ()

    def form(self, wanted: str) -> str:
        if wanted == "bare":
            return self._bare()
        if wanted == "a":
            return self._indefinite()
        if wanted == "dun" and self.article != "the":
            takes_no_article = not self.count and (self.is_plural or self.article == "some")
            return _after_de(self._bare() if takes_no_article else self._indefinite())
        if wanted in ("de", "dun"):
            return _contracted(_after_de(self._definite()))
        return _contracted(f"à {self._definite()}") if wanted == "au" else self._definite()

    def pluralised(self) -> Self:
        if self.is_plural or self.article == "some":
            return self
        return replace(self, text=_plural_phrase(self.text), is_plural=True)

    def qualified(self, adjective: str) -> Self:
        return replace(self, adjectives=(*self.adjectives, adjective)) if self.article else self

    def spellings(self) -> Iterable[str]:
        return self._bare(), self.pluralised()._bare()

    def _bare(self) -> str:
        words = [self.text]
        for adjective in self.adjectives:
            agreed = self.agreed(adjective)
            if adjective in listed("fr", "before_the_noun"):
                words.insert(0, agreed)
            else:
                words.append(agreed)
        return " ".join([number_word(self.count), *words] if self.count else words)

    def agreed(self, adjective: str) -> str:
        if " " in adjective or adjective in listed("fr", "invariable"):
            return adjective
        word = _feminine(adjective) if self.gender == "f" else adjective
        return _plural(word) if self.is_plural else word

    def _definite(self) -> str:
        bare = self._bare()
        if not self.article:
            return bare
        if self.is_plural:
            return f"les {bare}"
        if _elides(bare):
            return f"l'{bare}"
        return f"{'la' if self.gender == 'f' else 'le'} {bare}"

    def _indefinite(self) -> str:
        if self.count:
            return self._bare()
        if self.article in ("", "the") or self.number is not None:
            return self._definite()
        if self.is_plural and self._bare().split()[0] in ("vieux", "vieilles", "gros", "grosses"):
            return _after_de(self._bare())
        if self.is_plural or self.article == "some":
            return _contracted(f"de {self._definite()}")
        return f"{'une' if self.gender == 'f' else 'un'} {self._bare()}"


def read_french(name: str) -> FrenchNoun:
    text, marks = split_marks(name.replace("’", "'"), ("m", "f", "pl"))
    article, gender, is_plural = "" if text[:1].isupper() else "a", "", False
    for written, meaning in _ARTICLES.items():
        if text.lower().startswith(written) and len(text) > len(written):
            article, gender, is_plural = meaning
            text = text[len(written) :]
            break
    gender = "f" if "f" in marks else "m" if "m" in marks else gender or _guessed_gender(text)
    is_plural = is_plural or "pl" in marks
    return FrenchNoun(text=text, article=article, gender=gender, is_plural=is_plural)


def _guessed_gender(text: str) -> str:
    first = text.partition(" ")[0].lower()
    if {first, first.removesuffix("s")} & listed("fr", "masculine"):
        return "m"
    is_listed = {first, first.removesuffix("s")} & listed("fr", "feminine")
    return "f" if is_listed or _LOOKS_FEMININE.search(first) else "m"


def _elides(text: str) -> bool:
    word = folded(text)
    if word.startswith("h"):
        return not word.startswith(tuple(listed("fr", "aspirated")))
    return word.startswith((*"aeiouœæ", "yeux"))


def _after_de(text: str) -> str:
    return f"d'{text}" if _elides(text) else f"de {text}"


def _contracted(text: str) -> str:
    for long, short in _CONTRACTIONS.items():
        if text.startswith(long):
            return short + text[len(long) :]
    return text


def _plural_phrase(text: str) -> str:
    """Every word takes the plural, up to a complement: `vieilles lampes de poche`."""
    words = text.split(" ")
    for at, word in enumerate(words):
        if word in listed("fr", "links") or "'" in word:
            break
        words[at] = _plural(word)
    return " ".join(words)


def _plural(word: str) -> str:
    if irregular := lexicon("fr")["plurals"].get(word):
        return irregular
    if word.endswith(("s", "x", "z")) or word in listed("fr", "invariable"):
        return word
    if word.endswith(("au", "eu")):
        return f"{word}x"
    return f"{word[:-2]}aux" if word.endswith("al") else f"{word}s"


def _feminine(adjective: str) -> str:
    if irregular := lexicon("fr")["feminines"].get(adjective):
        return irregular
    for masculine, feminine in _FEMININE_ENDINGS:
        if adjective.endswith(masculine):
            return adjective.removesuffix(masculine) + feminine
    return adjective if adjective.endswith("e") else f"{adjective}e"
