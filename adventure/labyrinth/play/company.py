"""Reading who plays, from a flag or from the answer to a question. Both raise `InputError`."""

import re

from ....common.errors import InputError, not_a_choice, quoted
from ....common.language import LANGUAGES
from ...words import split_words
from ..bots.levels import BOTS
from ..maps.validity import name_errors
from ..master.maze import PLAYER_COUNTS
from ..narrator.cast import Gender, Seat
from ..parser.lexicon import lexicon_of, plain
from ..parser.requests import table_word

DEFAULT_LEVEL = "medium"

_MOST = PLAYER_COUNTS[-1]
_BETWEEN_NAMES = re.compile(r"[,;&]|\s(?:and|et|и)\s")
_LISTED_GENDERS = {"men": Gender.MAN, "women": Gender.WOMAN, "either": Gender.EITHER}
_FEMININE = re.compile(r"[а-я]+[ая]")
_MASCULINE = re.compile(r"[а-яё]+[бвгджзйклмнпрстфхцчшщ]")


def read_people(text: str, language: str) -> tuple[Seat, ...]:
    """A number, or names such as `Ann:f, Boris:ru`."""
    if table_word(text, language, ["me"]):
        return (Seat(""),)
    if plain(text) in map(plain, lexicon_of(language).table["none"]):
        return ()
    words = _telling_words(text, language)
    if len(words) == 1 and (count := _count(words[0], language)) is not None:
        return (Seat(""),) * count
    parts = _BETWEEN_NAMES.split(text) if _BETWEEN_NAMES.search(text) else text.split()
    parts = [part for part in parts if part.strip()]
    if len(parts) not in PLAYER_COUNTS:
        raise InputError("labyrinth_maps.players", most=_MOST)
    named = [_person(part) for part in parts if not table_word(part, language, ["me"])]
    for error in name_errors([seat.name for seat in named]):
        raise error
    return (*[Seat("")] * (len(parts) - len(named)), *named)


def mentions_bots(text: str, language: str) -> bool:
    return any(table_word(word, language, ["bot", *BOTS]) for word in split_words(text))


def read_bots(text: str, language: str) -> tuple[str, ...]:
    """Numbers and levels, such as `2`, `hard` or `2 easy, 1 hard`."""
    bots: list[str] = []
    count: int | None = None
    for word in _telling_words(text, language):
        if level := table_word(word, language, BOTS):
            bots += [level] * (1 if count is None else count)
            count = None
        elif count is not None or (count := _count(word, language)) is None:
            raise InputError("labyrinth.setup.bad_bots", found=quoted(text))
    if count is not None and bots:
        return (*bots[:-1], *bots[-1:] * count)  # "hard 2", and "a hard one"
    if count is None and not bots and table_word(text, language, ["yes", "bot"]):
        count = 1
    return (*bots, *[DEFAULT_LEVEL] * (count or 0))


def guess_gender(name: str) -> Gender:
    """From a list of common names or a Russian ending. In doubt the narration avoids gender."""
    for language in LANGUAGES:
        if listed := lexicon_of(language).names.get(plain(name)):
            return _LISTED_GENDERS[listed]
    if _FEMININE.fullmatch(name.lower()):
        return Gender.WOMAN
    return Gender.MAN if _MASCULINE.fullmatch(name.lower()) else Gender.EITHER


def _person(text: str) -> Seat:
    name, *tags = (part.strip() for part in text.split(":"))
    seat = Seat(name, guess_gender(name))
    for tag in map(str.lower, tags):
        if tag in LANGUAGES:
            seat = seat._replace(language=tag)
        elif tag in list(Gender):
            seat = seat._replace(gender=Gender(tag))
        else:
            raise not_a_choice(tag, [*Gender, *LANGUAGES])
    return seat


def _telling_words(text: str, language: str) -> list[str]:
    """Without "bots", "please" and the like."""
    if re.search(r"(?<!\w)-\d", text):
        raise InputError("labyrinth_maps.players", most=_MOST)
    return [
        word
        for word in split_words(text)
        if _count(word, language) is not None
        or not (
            table_word(word, language, ["bot", "people", "yes"])
            or lexicon_of(language).is_filler(word)
        )
    ]


def _count(word: str, language: str) -> int | None:
    if word.isdecimal():
        if len(word) > 1 or int(word) > _MOST:
            raise InputError("labyrinth_maps.players", most=_MOST)
        return int(word)
    numbers = [plain(number) for number in lexicon_of(language).table["numbers"]]
    if word in numbers:
        return numbers.index(word) + 1
    return 0 if table_word(word, language, ["none"]) else None
