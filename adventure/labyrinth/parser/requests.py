"""Telling orders from requests, which cost no turn: `map Ann`, `save monday`, `yes`."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ....common.errors import quoted
from ....common.language import DEFAULT_LANGUAGE, LANGUAGES, current_language
from ...words import near_words, split_words
from ..master.announcements import ORDERS, Verb
from .clauses import split_line
from .grammar import REFRAIN, Context, Unclear, read_line
from .lexicon import lexicon_of, name_pattern, plain

ALWAYS = ("help", "rules", "load", "quit")
IN_PLAY = ("map", "where", "log", "hint", "save", "new", "language", "replay", "picture", *ALWAYS)
AFTER_PLAY = ("next", "previous", *IN_PLAY)

_LONGEST_KEYWORD_LINE = 10
_LEAVE_OUT = "labyrinth.ask.leave_out"
# The others must stand alone, or words after them would be dropped.
_TAKE_WORDS = (
    "map",
    "where",
    "log",
    "save",
    "load",
    "language",
    "replay",
    "picture",
    "help",
    "rules",
)


class Foreign(Unclear):
    """A line that would be clear in another language."""

    def __init__(self, language: str) -> None:
        super().__init__("labyrinth.ask.foreign", name=LANGUAGES[language], code=language)
        self.language = language


class Request(NamedTuple):
    name: str
    argument: str = ""


def read_request(
    line: str, language: str, names: Collection[str], *, typo: str = ""
) -> Request | None:
    """One of the named requests, if the line begins with it, fillers aside.

    `typo` is a word of the line that may be a misspelt request.
    """
    known = _keywords(language, names)
    typed, lexicon = line.split(), lexicon_of(language)
    for index, word in enumerate(map(plain, typed)):
        # "la carte" and "l'image"
        spellings = [word, word.removeprefix("l ")]
        if word == plain(typo) and not lexicon.is_real(word):
            spellings += (near for near in near_words(word, known) if known[near] != "quit")
        if name := next(filter(None, map(known.get, spellings)), None):
            phrase = next(lexicon.words_of(" ".join(typed[index:])))
            if " " in phrase.text and phrase.meaning in ("ignored", Verb.END):
                break  # "save my ammo"
            rest = " ".join(typed[index + 1 :])
            is_polite = name in ("map", "log") and _is_only_politeness(rest)
            return Request(name, "" if is_polite else rest)
        if not lexicon.is_filler(word):
            break
    return None


def keyword(text: str, language: str, meanings: Collection[str]) -> str | None:
    """Which of the meanings the whole text has, such as `yes`, less any filler at its ends."""
    known, words = _keywords(language, meanings), split_words(text)
    if len(words) > _LONGEST_KEYWORD_LINE:
        return None
    is_idle = list(map(lexicon_of(language).is_idle, words))
    starts = [at for at in range(len(words)) if all(is_idle[:at])]
    ends = [at for at in range(len(words), 0, -1) if all(is_idle[at:])]
    found = (known.get(" ".join(words[start:end])) for start in starts for end in ends)
    return next(filter(None, found), None)


def whole_number(text: str) -> int | None:
    return int(text) if text.isdecimal() and len(text) < 10 else None


def named_players(text: str, names: Sequence[str]) -> list[int]:
    """Those whom the text names: in full, by number, by the first letters, or in any case."""
    wanted = plain(text)
    exact = [n for n, name in enumerate(names) if wanted in (plain(name), str(n + 1))]
    return exact or [
        player
        for player, name in enumerate(names)
        if (wanted and plain(name).startswith(wanted))
        or (name and re.search(rf"(?i)(?<!\w){name_pattern(name)}(?!\w)", text))
    ]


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


def _keywords(language: str, meanings: Collection[str]) -> dict[str, str]:
    """The English words are understood in every language."""
    return {
        plain(word): meaning
        for each in (DEFAULT_LANGUAGE, language)
        for meaning in meanings
        for word in lexicon_of(each).keywords[meaning]
    }


class LineReader:
    """Reads a person's lines. It remembers the last question, so that a word can answer it."""

    def __init__(self) -> None:
        self._last: tuple[str, Unclear] | None = None

    def read(
        self,
        line: str,
        requests: Sequence[str],
        context: Context,
        saves: Callable[[], list[str]] = list,
    ) -> Request | list[str]:
        """A request, or canonical commands. Raises `Unclear`. `saves` lists the saves' names."""
        last, self._last = self._last, None
        if oops := read_request(line, current_language(), ["oops"]):
            line = _mended(last, oops.argument)
        elif last and last[1].key == _LEAVE_OUT and keyword(line, current_language(), ["yes"]):
            line = _replaced(last, "")
        if last:
            context = context._replace(unfinished=last[1].unfinished)
        try:
            return _understood(line, requests, context, saves)
        except Unclear as question:
            if question.key == "labyrinth.ask.unknown":
                question = _offer_without_the_word(line, question, context) or question
            self._last = line, question
            raise question from None


def _offer_without_the_word(line: str, question: Unclear, context: Context) -> Unclear | None:
    try:
        commands = read_line(_replaced((line, question), ""), current_language(), context)
    except Unclear:
        return None
    offer = Unclear(_LEAVE_OUT, word=quoted(question.word))
    offer.word = question.word
    return offer if any(command in ORDERS for command in commands) else None


def _replaced(last: tuple[str, Unclear], word: str) -> str:
    return re.sub(rf"(?i)(?<!\w){re.escape(last[1].word)}(?!\w)", lambda _: word, last[0], count=1)


def _mended(last: tuple[str, Unclear] | None, correction: str) -> str:
    """The last line with its unknown word replaced. "Oops, go left" is simply a new line."""
    if last and last[1].word and len(split_words(correction)) == 1:
        return _replaced(last, correction)
    if len(split_words(correction)) < (1 if last else 2):
        raise Unclear("labyrinth.ask.oops")
    return correction


def _understood(
    line: str, requests: Sequence[str], context: Context, saves: Callable[[], list[str]]
) -> Request | list[str]:
    language = current_language()
    exact = read_request(line, language, requests)
    whole = keyword(line, language, requests)
    # In "map off", what looks like filler is the request's own word.
    if whole and not (exact and exact.argument and exact.name == whole and whole in _TAKE_WORDS):
        return Request(whole)
    if keyword(line, language, ["no"]) and len(line.strip()) > 1:
        return Request("never_mind")
    if exact and (not exact.argument or _takes_the_rest(exact, line, saves)):
        return exact
    try:
        commands = read_line(line, language, context)
    except Unclear as question:
        request = exact or read_request(line, language, requests, typo=question.word)
        if request and (request.name in _TAKE_WORDS or _is_only_filler(request.argument)):
            return request
        if question.key == "labyrinth.ask.unknown" and (other := _other_language(line)):
            raise Foreign(other) from None
        raise
    if Verb.END in [command for command in commands if command in ORDERS][:-1]:
        raise Unclear("labyrinth.ask.end_first")
    if commands == [REFRAIN]:
        return Request(REFRAIN)
    if commands in (["map"], ["where"]) and named_players(line, context.names):
        return Request(commands[0], line)
    return commands


def _takes_the_rest(request: Request, line: str, saves: Callable[[], list[str]]) -> bool:
    """Whether the words after it are text, even if they read like an order.

    They are in "save left" and "help knives", and are not in "load the gun and shoot left".
    """
    if request.name == "load":
        return plain(request.argument) in map(plain, saves())
    if request.name in ("help", "rules", "map", "log"):
        return len(split_line(line, lexicon_of(current_language()))[0]) == 1
    return request.name in ("save", "picture")


def _is_only_politeness(text: str) -> bool:
    language = current_language()
    is_idle = all(map(lexicon_of(language).is_idle, split_words(text)))
    return is_idle and not keyword(text, language, ("all", "on", "off")) and not whole_number(text)


def _is_only_filler(text: str) -> bool:
    return all(map(lexicon_of(current_language()).is_filler, split_words(text)))


def rules_topic(text: str) -> str | None:
    """Which part of the rules the words are about, such as `weapons`."""
    clauses, _ = split_line(text, lexicon_of(current_language()))
    answers = (name for clause in clauses for name in clause.subjects())
    return next((name.split()[1] for name in answers if name.startswith("rules ")), None)


def save_name(argument: str) -> str:
    """Without the first words of "save as monday" and "save the game as monday"."""
    words = argument.split()
    for index, word in enumerate(words[:-1]):
        if keyword(word, current_language(), ["as"]) and _is_only_filler(" ".join(words[:index])):
            return " ".join(words[index + 1 :])
    return argument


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
