"""The opponent that each name in a bomb's plan stands for."""

from ..rules.classic import answer_as_classic
from ..rules.matches import Answer
from .mirror import MIRROR_OPPONENT, answer_as_mirror

INSTANT_ANSWERS: dict[str, Answer] = {
    "classic": answer_as_classic,
    MIRROR_OPPONENT: answer_as_mirror,
}


def opponent_named(name: str) -> Answer:
    """The four levels need numpy and a third of a second to set up, the first time."""
    if name in INSTANT_ANSWERS:
        return INSTANT_ANSWERS[name]
    from .opponents import answer_of

    return answer_of(name)
