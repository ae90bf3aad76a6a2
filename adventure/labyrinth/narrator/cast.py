"""The players as the narration knows them, and sentences that agree with them."""

import re
from enum import StrEnum
from typing import NamedTuple

from ....common.language import tr

# `[goes|go]` is the third person and then the second. With four forms, the third person is
# given for a man, for a woman, and for either.
_FORMS = re.compile(r"\[([^\[\]]*)\]")
_NAME = "\0"


class Gender(StrEnum):
    MAN = "m"
    WOMAN = "f"
    EITHER = "n"


class Seat(NamedTuple):
    # Empty for the only person at the table, who is then "you".
    name: str
    gender: Gender = Gender.EITHER
    # A bot's level, or None for a person.
    bot: str | None = None
    # None for the language that the program was started in.
    language: str | None = None

    @property
    def shown(self) -> str:
        return self.name or tr("labyrinth.you")


def about(seat: Seat, key: str, variant: int = 0, /, **values: object) -> str:
    """A sentence about a player. Each line of the text is another way to say it."""
    lines = tr(key, name=_NAME, **values).split("\n")

    def agreeing(found: re.Match[str]) -> str:
        *third, second = found[1].split("|")
        return third[list(Gender).index(seat.gender) % len(third)] if seat.name else second

    return _FORMS.sub(agreeing, lines[variant % len(lines)]).replace(_NAME, seat.shown)
