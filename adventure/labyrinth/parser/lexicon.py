"""One language's words, and what a typed word means: as written, as a typo, or inflected."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from ...tables import comma_list, read_table
from ...words import near_words, split_words, stem
from ..master.announcements import Verb
from ..master.grid import DIRECTIONS

REQUESTS = ("status", "help", "quit")
# Requests that may also stand among the orders of a line.
INLINE_REQUESTS = ("map", "log", "rules", "hint", "undo", "take")

# What stands in a line for a quotation and for each player's name. No keyboard has these.
QUOTATION = "\ue000"
_NAME_MARKS = "\ue001\ue002\ue003\ue004\ue005\ue006"
_CANONICAL = (*Verb, *DIRECTIONS, *REQUESTS)
IDLE_MEANINGS = ("ignored", "because", "you", "chat")
_FILLERS = (*IDLE_MEANINGS, "and", "that", "turn", "again")
_STOPS = ",;.!…"
_SIGNS = {
    **dict.fromkeys(_STOPS, "stop"),
    **dict(zip("↑↓←→", DIRECTIONS, strict=True)),
    **dict.fromkeys("&+", "and"),
    **dict.fromkeys(_NAME_MARKS, "name"),
    "?": "question_mark",
    QUOTATION: "quotation",
}
# A typo is never corrected to these, since they leave the game.
_NEVER_GUESSED = ("resign", "quit")
_SHORTEST_LOOSE_GUESS = 6
_LONGEST_PHRASE = 5
_RUSSIAN_NAME = re.compile(r"([а-яё]{2,}?)[аяйь]?", re.IGNORECASE)
_RUSSIAN_CASES = "(?:[аяйьуюеыи]|[ое][йм])?"


class Word(NamedTuple):
    text: str
    # A table's key in the word files, or `unknown`. A letter may have only its `as_letter`.
    meaning: str | None
    as_letter: str | None = None
    # For an unknown word, the words of different meanings for which it could be a typo.
    near: tuple[str, ...] = ()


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
        self._not_typos = {
            *map(plain, comma_list(tables["not_typos"])),
            *_meanings(tables["keywords"]),
        }
        self._core = _meanings(tables["core"])
        self._letters = _meanings(tables["letters"])
        lookups = _meanings({name: tables["keywords"].get(name, "") for name in INLINE_REQUESTS})
        listed = {word: name for word, name in lookups.items() if len(word) > 1}
        listed |= _meanings(tables["more"]) | self._core
        self._known = {str(word): str(word) for word in _CANONICAL} | _SIGNS | listed
        self._guessable = {
            word: meaning
            for word, meaning in listed.items()
            if " " not in word and meaning not in _NEVER_GUESSED
        }
        self._stems: dict[str, list[str]] = {}
        for word in self._guessable:
            self._stems.setdefault(stem(word, language), []).append(word)

    def words_of(self, line: str) -> Iterator[Word]:
        typed = split_words(line, "".join(_SIGNS))
        index = 0
        while index < len(typed):
            text = self._phrase_at(typed, index)
            index += text.count(" ") + 1
            if text in self._known or text in self._letters:
                yield Word(text, self._known.get(text), self._letters.get(text))
            elif any(char.isdigit() for char in text):
                yield Word(text, "number")
            else:
                yield Word(text, "unknown") if self.is_real(text) else self._guess(text)

    def with_names_marked(self, line: str, names: Sequence[str], speaker: int) -> str:
        """Names are text: the speaker's own is taken out, and each other becomes a mark.

        A name that is also one of the game's words, such as West, counts only with its capital,
        and not at the start of the line.
        """
        for player, name in sorted(enumerate(names), key=lambda each: -len(each[1])):
            if len(name) < 2:
                continue
            pattern = f"(?i:{name_pattern(name)})"
            if plain(name) in self._known:
                pattern = rf"(?<=\s){re.escape(name)}" if not name.islower() else "(?!)"
            mark = " " if player == speaker else f" {_NAME_MARKS[player]} "
            line = re.sub(rf"(?<!\w){pattern}(?!\w)", mark, line)
        return line

    def is_real(self, word: str) -> bool:
        """Whether it is listed as a word of its own, although it looks like one of the game's."""
        return word in self._not_typos

    def is_idle(self, word: str) -> bool:
        """A letter never is, since it may be a direction."""
        return self._known.get(word) in ("ignored", "you") and word not in self._letters

    def is_filler(self, phrase: str) -> bool:
        meanings = [self._known.get(each) for each in (phrase, *phrase.split())]
        return meanings[0] in _FILLERS or all(each in _FILLERS for each in meanings[1:])

    def _phrase_at(self, typed: list[str], index: int) -> str:
        phrases = (" ".join(typed[index : index + n]) for n in range(_LONGEST_PHRASE, 1, -1))
        return next((phrase for phrase in phrases if phrase in self._known), typed[index])

    def _guess(self, text: str) -> Word:
        slips = near_words(text, self._core)
        word = self._agreed(slips) or self._agreed(self._stems.get(stem(text, self.language), []))
        if not (word or slips) and len(text) >= _SHORTEST_LOOSE_GUESS:
            word = self._agreed(near_words(text, self._guessable))
            if not word and self._adverbs and text.endswith(self._adverbs):
                return Word(text, "ignored")
        if word:
            return Word(word, self._guessable[word])
        return Word(text, "unknown", near=tuple(as_typed(each, self.core_words) for each in slips))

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


def name_pattern(name: str) -> str:
    """Matches the name with or without accents, as a possessive, and in each Russian case."""
    if found := _RUSSIAN_NAME.fullmatch(name):
        return re.sub("[её]", "[её]", found[1]) + _RUSSIAN_CASES
    return f"(?:{re.escape(name)}|{re.escape(plain(name) or name)})(?:['’]s)?"


def as_typed(folded: str, spellings: Iterable[str]) -> str:
    found = (word for word in spellings if plain(word) == folded)
    return next(found, folded).strip(f'{_STOPS}?"')


def _meanings(table: dict[str, str]) -> dict[str, str]:
    return {plain(word): meaning for meaning, words in table.items() for word in comma_list(words)}
