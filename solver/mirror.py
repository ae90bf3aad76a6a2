"""The mirror: an opponent that answers with the same column in the opposite direction.

It is not in the original game. It needs no numpy.
"""

from ..rules.buttons import BUTTONS, Button
from ..rules.chance import Chance
from ..rules.rounds import Round

MIRROR_OPPONENT = "mirror"


def mirrored(press: Button) -> Button:
    # Opposite directions are two rows apart.
    return BUTTONS[(press.square + len(BUTTONS) // 2) % len(BUTTONS)]


def answer_as_mirror(round_: Round, press: Button, chance: Chance) -> Button:
    return mirrored(press)
