"""The opponent that each name in a bomb's plan stands for."""

from ..rules.classic import answer_as_classic
from ..rules.matches import Answer
from .mirror import MIRROR_OPPONENT, answer_as_mirror


def opponent_named(name: str) -> Answer:
    """The four levels need numpy and a third of a second to set up, the first time."""
    if name == "classic":
        return answer_as_classic
    if name == MIRROR_OPPONENT:
        return answer_as_mirror
    from .opponents import answer_of

    return answer_of(name)
