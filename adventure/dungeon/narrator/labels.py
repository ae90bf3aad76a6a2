"""What a vial or a prize promises."""

from ....common.language import tr
from ..plan.script import GAINS, Act, Effect
from ..plan.things import Appearance
from . import quantities
from .nouns import Noun
from .prose import own

_FAVOURS = (Act.SELF_REDUCER, Act.HEAL, Act.RESTORE, Act.RESET_GAMES)


def label_of(look: Appearance) -> str:
    return own(look.label) or ", ".join(filter(None, map(gain_words, look.gains)))


def with_label(noun: Noun, look: Appearance) -> Noun:
    label = label_of(look) if look.kind == "vial" else ""
    return noun.tagged(f"({label})") if label else noun


def gain_words(effect: Effect) -> str:
    if effect.act in _FAVOURS:
        return tr(f"dungeon.prize.{effect.act.name.lower()}")
    if effect.act not in GAINS or effect.amount is None:
        return ""
    if effect.act is Act.LIVES:
        return tr("dungeon.prize.lives", count=int(effect.amount))
    if effect.act is Act.POWER:
        return tr("dungeon.prize.power", amount=quantities.power(int(effect.amount)))
    return tr("dungeon.prize.speed", amount=quantities.speed(effect.amount))
