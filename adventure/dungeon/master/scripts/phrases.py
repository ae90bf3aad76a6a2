"""Matching what the player says against a plan's `words:`, in any language and inflection."""

import re
from functools import lru_cache

from ....words import SHORTEST_TYPO, is_one_slip, split_words, stem
from ...plan.model.figures import numbers
from ...plan.model.text import Text

_RULES = numbers("speech")
_FILLERS = frozenset(_RULES.fillers.split())
_UNCOUNTED = frozenset(_RULES.uncounted.split())
_MARKS = re.compile(r"\([^()]*\)")
_MOST_WORDS = 40


def _meaningful(text: str) -> list[str]:
    words = split_words(text)[:_MOST_WORDS]
    return [word for word in words if word not in _FILLERS] or words


@lru_cache(maxsize=2048)
def _phrases(words: Text) -> list[tuple[str, list[str]]]:
    return [
        (language, phrase)
        for language, written in words.versions
        for part in re.split("[,;/]", _MARKS.sub("", written))
        if (phrase := _meaningful(part))
    ]


def _is_same(typed: str, word: str, language: str, lenient: bool) -> bool:
    if stem(typed, language) == stem(word, language):
        return True
    could_slip = lenient and len(word) > SHORTEST_TYPO and not word.isdigit()
    return could_slip and is_one_slip(typed, word)


def is_spoken(words: Text, speech: str) -> bool:
    """A password must be said in full, and not be lost in a list of guesses."""
    typed = _meaningful(speech)
    counted = sum(word not in _UNCOUNTED for word in typed)
    return any(
        counted <= len(phrase) + _RULES.spare_words
        and all(any(_is_same(each, word, language, False) for each in typed) for word in phrase)
        for language, phrase in _phrases(words)
    )


def likeness(words: Text, speech: str) -> float:
    """How well a question fits a topic: above 1 for a whole phrase, and 0 for not at all."""
    typed, best = _meaningful(speech), 0.0
    for language, phrase in _phrases(words):
        hits = sum(any(_is_same(each, word, language, True) for each in typed) for word in phrase)
        if hits == len(phrase):
            best = max(best, 1 + hits)
        elif hits >= len(typed) > 0:
            best = max(best, hits / len(phrase))
    return best
