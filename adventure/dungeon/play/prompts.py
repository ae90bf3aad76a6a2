"""Questions for the player, asked by a generator that pauses until a line is typed."""

from collections.abc import Generator, Sequence
from typing import TypeVar

from ....common.language import LANGUAGES, current_language, tr
from ...panels import Button, Buttons
from ...story import Passage, Tone, yes_or_no
from ...words import split_words
from ..parser.vocabulary import vocabulary_of

T = TypeVar("T")

# It yields passages to show. To be sent the next line it yields None, or the answers on offer.
Dialogue = Generator[Passage | Buttons | None, str, T]


class QuitError(Exception):
    """The player answered a question with `quit`."""


def confirm(question: str, *, default: bool = False) -> Dialogue[bool]:
    yield Passage(question, Tone.QUESTION)
    words = split_words((yield yes_or_no()))
    if not words:
        return default
    return any("yes" in vocabulary_of(name).roles.get((words[0],), ()) for name in LANGUAGES)


def choose(question: str, options: Sequence[str], default: int = 0) -> Dialogue[int]:
    """The index of an option, chosen by its number, by a word of it, or by Enter."""
    listed = [f"{number}. {option}" for number, option in enumerate(options, 1)]
    yield Passage("\n".join([question, *listed]))
    buttons = tuple(Button(text, str(n), tip=text) for n, text in enumerate(options, 1))
    while True:
        yield Passage(tr("dungeon_play.menu.pick", number=default + 1), Tone.QUESTION)
        words = split_words((yield Buttons("", buttons)))
        if not words:
            return default
        verb = vocabulary_of(current_language()).verb_at(words, exactly=True)
        if verb and verb.verb == "quit":
            raise QuitError
        numbers = [at for at in range(len(options)) if words[-1] == str(at + 1)]
        named = [at for at, text in enumerate(options) if set(words) <= set(split_words(text))]
        if numbers or named:
            return (numbers or named)[0]
