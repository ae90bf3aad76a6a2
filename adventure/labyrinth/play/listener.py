"""Working out what a line typed at the table is: a request, or orders for the master."""

from collections.abc import Sequence

from ....common.errors import InputError
from ....common.language import LANGUAGES, current_language
from ..parser.grammar import read_line
from ..parser.lexicon import Unclear, lexicon_of
from ..parser.requests import Request, read_request, table_word, without_names

ALWAYS = ("help", "rules", "load", "quit")
IN_PLAY = ("map", "log", "save", "new", "language", "replay", "picture", *ALWAYS)
AFTER_PLAY = ("next", "previous", *IN_PLAY)

# Other requests give way to an order: "load the gun and shoot left".
_TAKE_ANY_WORDS = ("save", "picture")


def understand(
    line: str, requests: Sequence[str], names: Sequence[str] = ()
) -> Request | list[str]:
    """A request, or canonical commands. Raises `InputError`, which asks a question."""
    language = current_language()
    if whole := table_word(line, language, requests):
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
    return [lexicon.table[name][0] for name in requests] + lexicon.core_words


def _other_language(line: str) -> str | None:
    for language in LANGUAGES:
        try:
            if len(line.strip()) > 2 and read_line(line, language):
                return language
        except Unclear:
            continue
    return None
