"""The colour or letter that a word names, in any language, inflected or slightly misspelt."""

from difflib import SequenceMatcher, get_close_matches
from functools import cache

from ..common.language import LANGUAGES, speaking, tr
from ..common.spelling import folded
from ..rules.colours import COLOURS, Colour
from .words import colour_name

_SHORTEST_GUESS = 3
# How alike two spellings are, from 0 to 1.
_WORTH_SUGGESTING = 0.6
_WORTH_TAKING = 0.74
_CLEAR_LEAD = 0.1


def colour_named(word: str) -> Colour | None:
    return _names().get(folded(word))


def colour_meant(word: str) -> Colour | None:
    """The colour of which the word is clearly a misspelling, or the beginning."""
    likeness = _likeness(word)
    best, second, *_ = [*likeness.values(), 0, 0]
    is_clear = best >= _WORTH_TAKING and best - second >= _CLEAR_LEAD
    return next(iter(likeness)) if is_clear else None


def colours_like(word: str) -> list[Colour]:
    """The colours that the word may stand for, the likeliest first."""
    likeness = _likeness(word)
    best = max(likeness.values(), default=0)
    return [colour for colour, score in likeness.items() if best - score < _CLEAR_LEAD]


def _likeness(word: str) -> dict[Colour, float]:
    """The colours with a name like the word, the most alike first."""
    word, names = folded(word), _names()
    if len(word) < _SHORTEST_GUESS:
        return {}
    scores = {colour: 1.0 for name, colour in names.items() if name.startswith(word)}
    for name in get_close_matches(word, names, len(names), _WORTH_SUGGESTING):
        scores.setdefault(names[name], SequenceMatcher(None, name, word).ratio())
    return scores


def spelling_alphabet() -> dict[str, str]:
    """The word for each letter that a player may have to say, in the current language."""
    return dict(entry.split("=") for entry in tr("assist.alphabet").split())


@cache
def spelled_letters() -> dict[str, str]:
    """The letter of each word in any language's spelling alphabet, by the folded word."""
    letters = {}
    for language in LANGUAGES:
        with speaking(language):
            letters |= {folded(word): letter for letter, word in spelling_alphabet().items()}
    return letters


@cache
def _names() -> dict[str, Colour]:
    names = {}
    for language in LANGUAGES:
        with speaking(language):
            endings = [folded(ending) for ending in tr("assist.colours.endings").split()]
            for colour in COLOURS:
                names |= dict.fromkeys(_forms(folded(colour_name(colour)), endings), colour)
    return names


def _forms(name: str, endings: list[str]) -> list[str]:
    """Every ending on the name's stem. Some are not real words, which does no harm."""
    stem = min((name.removesuffix(ending) for ending in endings), key=len)
    return [name, *(stem + ending for ending in endings)]
