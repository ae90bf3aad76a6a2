"""What a typed line asks for: presses, or one command in any of the three languages."""

import re
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from ..common.errors import InputError, quoted
from ..common.spelling import folded, spellings
from ..rules.buttons import Button

_SEPARATORS = re.compile(r"[\s,;]+")


class Verb(StrEnum):
    HELP = auto()
    RULES = auto()
    STATUS = auto()
    COLOURS = auto()
    TABLE = auto()
    LOG = auto()
    HINT = auto()
    FACTS = auto()
    REVIEW = auto()
    AGAIN = auto()
    MODULE = auto()
    UNFOLD = auto()
    REVEAL = auto()
    UNDO = auto()
    CODE = auto()
    PAUSE = auto()
    QUIT = auto()


class Command(NamedTuple):
    verb: Verb
    argument: str = ""


def parse_line(line: str) -> Command | list[Button]:
    """Raises `InputError`, quoting the first word that cannot be read."""
    words = words_in(line)
    verb = _verbs().get(folded(words[0])) if words else None
    if verb is None:
        return [Button.parse(word) for word in words]
    refuse_extra_words(words, 2 if verb in (Verb.MODULE, Verb.UNFOLD) else 1)
    return Command(verb, "".join(words[1:]))


def words_in(line: str) -> list[str]:
    return [word for word in _SEPARATORS.split(line) if word]


def refuse_extra_words(words: list[str], allowed: int) -> None:
    """The first of the words is a command."""
    if extra := words[allowed:]:
        raise InputError("errors.after_command", word=quoted(extra[0]), command=quoted(words[0]))


@cache
def _verbs() -> dict[str, Verb]:
    return {word: verb for verb in Verb for word in spellings(f"terminal.words.{verb}")}
