"""Telling orders from requests, which cost no turn: `map Ann`, `save monday`, `yes`."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ....common.errors import InputError
from ....common.language import DEFAULT_LANGUAGE, LANGUAGES, current_language
from ...words import near_words, split_words
from .grammar import read_line
from .lexicon import Unclear, lexicon_of, plain

_SHORTEST_NAME_STEM = 2


class Request(NamedTuple):
    name: str
    argument: str = ""


def read_request(
    line: str, language: str, names: Collection[str], *, allow_typo: bool = False
) -> Request | None:
    """One of the named requests, if the line begins with it, fillers aside."""
    known = _keywords(language, names)
    typed = line.split()
    for index, word in enumerate(map(plain, typed)):
        # "la carte" and "l'image"
        spellings = [word, word.removeprefix("l ")]
        spellings += near_words(word, known) if allow_typo else []
        if name := next(filter(None, map(known.get, spellings)), None):
            return Request(name, " ".join(typed[index + 1 :]))
        if not lexicon_of(language).is_filler(word):
            break
    return None


def keyword(text: str, language: str, meanings: Collection[str]) -> str | None:
    """Which of the meanings the whole text has, such as `yes` or `all`."""
    return _keywords(language, meanings).get(plain(text))


def whole_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def named_players(text: str, names: Sequence[str]) -> list[int]:
    """Those whom the text names: in full, by number, by the first letters, or in any case."""
    wanted, words = plain(text), split_words(text)
    spelt = [plain(name) for name in names]
    exact = [n for n, name in enumerate(spelt) if wanted in (name, str(n + 1))]
    return exact or [
        player
        for player, name in enumerate(spelt)
        if (wanted and name.startswith(wanted)) or any(_is_form_of(name, word) for word in words)
    ]


def without_names(line: str, names: Sequence[str]) -> str:
    """In "shoot left at Mortimer" the name adds nothing. A line of names alone stays as it is."""
    spelt = [plain(name) for name in names if len(name) > 1]
    words = line.split()
    kept = [word for word in words if not any(_is_form_of(name, plain(word)) for name in spelt)]
    return " ".join(kept) if 0 < len(kept) < len(words) else line


def named_language(text: str) -> str | None:
    wanted = plain(text)
    for code, name in LANGUAGES.items():
        if wanted.startswith(code) or wanted == plain(name) or wanted[:3] == plain(name)[:3]:
            return code
    return None


def split_speaker(line: str, names: Sequence[str]) -> tuple[int | None, str]:
    """For `B: go up`, the player called B and the rest of the line."""
    said = line.lstrip()
    for spelling in (str, str.casefold):
        for player, name in enumerate(names):
            rest = said[len(name) :].lstrip()
            if spelling(said[: len(name)]) == spelling(name) and rest.startswith(":"):
                return player, rest[1:]
    return None, line


def _is_form_of(name: str, word: str) -> bool:
    """Whether the word is the name, or has a case ending as `Марфы` and `Тихона` do."""
    root = name[:-1]
    is_inflected = len(root) >= _SHORTEST_NAME_STEM and word.startswith(root)
    return word == name or (is_inflected and len(word) <= len(name) + 2)


def _keywords(language: str, meanings: Collection[str]) -> dict[str, str]:
    """The English words are understood in every language."""
    return {
        plain(word): meaning
        for each in (DEFAULT_LANGUAGE, language)
        for meaning in meanings
        for word in lexicon_of(each).keywords[meaning]
    }


ALWAYS = ("help", "rules", "load", "quit")
IN_PLAY = ("map", "where", "log", "save", "new", "language", "replay", "picture", *ALWAYS)
AFTER_PLAY = ("next", "previous", *IN_PLAY)

# Other requests give way to an order: "load the gun and shoot left".
_TAKE_ANY_WORDS = ("save", "picture")


def understand(
    line: str, requests: Sequence[str], names: Sequence[str] = ()
) -> Request | list[str]:
    """A request, or canonical commands. Raises `InputError`, which asks a question."""
    language = current_language()
    if whole := keyword(line, language, requests):
        return Request(whole)
    exact = read_request(line, language, requests)
    if exact and (not exact.argument or exact.name in _TAKE_ANY_WORDS):
        return exact
    try:
        return read_line(line, language)
    except Unclear as question:
        if request := exact or read_request(line, language, requests, allow_typo=True):
            return request
        if (unnamed := without_names(line, names)) != line:
            return read_line(unnamed, language)
        if question.key == "labyrinth.ask.unknown" and (other := _other_language(line)):
            raise InputError("labyrinth.ask.foreign", name=LANGUAGES[other], code=other) from None
        raise


def words_to_offer(requests: Sequence[str]) -> list[str]:
    lexicon = lexicon_of(current_language())
    return [lexicon.keywords[name][0] for name in requests] + lexicon.core_words


def _other_language(line: str) -> str | None:
    for language in LANGUAGES:
        try:
            if len(line.strip()) > 2 and read_line(line, language):
                return language
        except Unclear:
            continue
    return None
