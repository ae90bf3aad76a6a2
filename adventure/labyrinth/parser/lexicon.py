"""One language's words, and what a typed word means: as written, as a typo, or inflected."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from ....common.errors import InputError, quoted
from ...tables import comma_list, read_table
from ...words import near_words, split_words, stem
from ..master.announcements import Verb
from ..master.grid import DIRECTIONS

REQUESTS = ("status", "help", "quit")

_CANONICAL = (*Verb, *DIRECTIONS, *REQUESTS)
_FILLERS = ("ignored", "and")
_STOPS = ",;.!…"
_ARROWS = dict(zip("↑↓←→", DIRECTIONS, strict=True))
# A typo is never corrected to these, since they leave the game.
_NEVER_GUESSED = ("resign", "quit")
_SHORTEST_LOOSE_GUESS = 6
_LONGEST_PHRASE = 4


class Unclear(InputError):  # noqa: N818 (it is a question)
    """A line that cannot be read. `str()` gives the question to ask."""


class Word(NamedTuple):
    text: str
    # A table's key in the word files. A letter may have none but its meaning as a letter.
    meaning: str | None
    as_letter: str | None = None


class Lexicon:
    def __init__(self, language: str, tables: dict[str, Any]) -> None:
        self.language = language
        self.particles: dict[str, str] = tables.get("particles", {})
        self.core_words = [word for words in tables["core"].values() for word in comma_list(words)]
        self.keywords = {
            meaning: comma_list(words) for meaning, words in tables["keywords"].items()
        }
        self.names = _meanings(tables["names"])
        self._adverbs: str | None = tables.get("adverbs")
        self._core = _meanings(tables["core"])
        self._letters = _meanings(tables["letters"])
        self._known = {str(word): str(word) for word in _CANONICAL} | dict.fromkeys(_STOPS, "stop")
        self._known |= _ARROWS | _meanings(tables["more"]) | self._core
        self._guessable = {
            word: meaning
            for word, meaning in (_meanings(tables["more"]) | self._core).items()
            if " " not in word and meaning not in _NEVER_GUESSED
        }
        self._stems: dict[str, list[str]] = {}
        for word in self._guessable:
            self._stems.setdefault(stem(word, language), []).append(word)

    def words_of(self, line: str) -> Iterator[Word]:
        """Raises `Unclear` at a word that cannot be understood."""
        typed = split_words(line, _STOPS + "".join(_ARROWS))
        index = 0
        while index < len(typed):
            text = self._phrase_at(typed, index)
            index += text.count(" ") + 1
            if text in self._known or text in self._letters:
                yield Word(text, self._known.get(text), self._letters.get(text))
            elif any(char.isdigit() for char in text):
                yield Word(text, "number")
            else:
                yield self._guess(text, line)

    def is_filler(self, phrase: str) -> bool:
        meanings = [self._known.get(each) for each in (phrase, *phrase.split())]
        return meanings[0] in _FILLERS or all(each in _FILLERS for each in meanings[1:])

    def _phrase_at(self, typed: list[str], index: int) -> str:
        phrases = (" ".join(typed[index : index + n]) for n in range(_LONGEST_PHRASE, 1, -1))
        return next((phrase for phrase in phrases if phrase in self._known), typed[index])

    def _guess(self, text: str, line: str) -> Word:
        slips = near_words(text, self._core)
        word = self._agreed(slips) or self._agreed(self._stems.get(stem(text, self.language), []))
        if not (word or slips) and len(text) >= _SHORTEST_LOOSE_GUESS:
            word = self._agreed(near_words(text, self._guessable))
            if not word and self._adverbs and text.endswith(self._adverbs):
                return Word(text, "ignored")
        if word:
            return Word(word, self._guessable[word])
        shown = quoted(_as_typed(text, line.split()))
        if slips:
            choices = ", ".join(quoted(_as_typed(slip, self.core_words)) for slip in slips)
            raise Unclear("labyrinth.ask.typo", word=shown, choices=choices)
        raise Unclear("labyrinth.ask.unknown", word=shown)

    def _agreed(self, words: list[str]) -> str | None:
        """One of the words, if they all mean the same."""
        meanings = {self._guessable[word].replace("auxiliary", "go") for word in words}
        return words[0] if len(meanings) == 1 else None


@cache
def lexicon_of(language: str) -> Lexicon:
    return Lexicon(language, read_table("labyrinth", f"words-{language}.toml"))


def plain(phrase: str) -> str:
    """The form in which words and phrases are compared."""
    return " ".join(split_words(phrase))


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {plain(word): meaning for meaning, words in table.items() for word in comma_list(words)}


def _as_typed(folded: str, spellings: Iterable[str]) -> str:
    return next((word.strip(_STOPS) for word in spellings if plain(word) == folded), folded)
