"""The opponent that each name in a bomb's plan stands for."""

from ..rules.classic import answer_as_classic
from ..rules.matches import Answer

_ANSWERS: dict[str, Answer] = {"classic": answer_as_classic}


def opponent_named(name: str) -> Answer:
    return _ANSWERS[name]
