"""Word tools for the parsers: splitting, typos, stems and completion."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from ..common.spelling import folded

SHORTEST_TYPO = 4

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ʼ": "'"})
_WORD = re.compile(r"[^\W_]+")
_LAST_WORD = re.compile(r"[^\W_]*\Z")
_DOUBLED = re.compile(r"(.)\1+")
_LONG_WORD = 7
_PREFIX = 3
_SHORTEST_STEM = 3
_LONGEST_WORD = 60

# Folded, so without accents, and with и for й.
_ENDINGS = {
    "en": "ing ies es ed s e y",
    "fr": "issons issez erons erais erai eaux eau aux ons ais ait ant ent ees ee es er ez ir al"
    " is it re e s x",
    "ru": "иями ями ами ого его ому ему ыми ими аите яите уите ите аешь ешь ишь ать ять еть ить"
    " уть ыть ает яет аем яем аю яю ую юю ая яя ое ее ые ие ыи ии ои еи аи яи ых их ым им ом ем"
    " ам ям ах ях ов ев ою ею ью ть ти ет ит ут ют а я о е ы и у ю ь",
}
_LONGEST_FIRST = {
    language: sorted(endings.split(), key=len, reverse=True)
    for language, endings in _ENDINGS.items()
}


def fold(text: str) -> str:
    """The text without case, accents or ligatures. `ё` becomes `е`, and `й` becomes `и`."""
    return folded(unicodedata.normalize("NFKC", text)).translate(_LIGATURES)


def split_words(line: str, marks: str = "") -> list[str]:
    """The folded words of a line, with each character of `marks` as a word of its own.

    Anything else that is no letter or digit, apostrophes and hyphens included, only separates.
    """
    pattern = re.compile(rf"{_WORD.pattern}|[{re.escape(marks)}]") if marks else _WORD
    return pattern.findall(fold(line))


def is_one_slip(typed: str, word: str) -> bool:
    """Whether a letter was added, lost or changed, or two neighbours were swapped."""
    if typed == word or abs(len(typed) - len(word)) > 1:
        return False
    same = 0
    while typed[same : same + 1] == word[same : same + 1]:
        same += 1
    typed, word = typed[same:], word[same:]
    if typed[1:] in (word, word[1:]) or typed == word[1:]:
        return True
    return typed[:2] == word[1::-1] and typed[2:] == word[2:]


def is_surely_a_typo(typed: str, word: str) -> bool:
    """Whether a slip is of a kind that hardly ever makes another real word.

    Swapped or doubled letters are. Any other is only in a long word, and past any prefix.
    """
    if sorted(typed) == sorted(word) or _DOUBLED.sub(r"\1", typed) == _DOUBLED.sub(r"\1", word):
        return len(word) >= SHORTEST_TYPO
    return len(word) >= _LONG_WORD and typed[:_PREFIX] == word[:_PREFIX]


def near_words(typed: str, words: Iterable[str]) -> list[str]:
    """The words that `typed` is one slip from. A word under four letters is never a typo."""
    if len(typed) < SHORTEST_TYPO:
        return []
    return [word for word in words if is_one_slip(typed, word)]


@lru_cache(maxsize=8192)
def stem(word: str, language: str) -> str:
    """A folded word without its ending: `лампу` and `лампой` give `ламп`, `portes` gives `port`.

    Stem both the vocabulary and what is typed. A stem that changes (`замок`, `замка`) needs
    both forms in the vocabulary.
    """
    if language == "ru" and word.endswith(("ся", "сь")) and len(word) > _SHORTEST_STEM + 2:
        word = word[:-2]
    for ending in _LONGEST_FIRST[language]:
        if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_STEM:
            return word.removesuffix(ending)
    return word


def completed(typed: str, words: Iterable[str]) -> tuple[str, list[str]]:
    """The word begun at the end of `typed`, and those of `words` that would complete it."""
    found = _LAST_WORD.search(typed[-_LONGEST_WORD:])
    begun = found[0] if found else ""
    start = fold(begun)
    return begun, [word for word in dict.fromkeys(words) if fold(word).startswith(start)]


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters alone."""
    return text[:1].upper() + text[1:]
