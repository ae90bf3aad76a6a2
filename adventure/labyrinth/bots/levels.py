"""The bots by name."""

from collections.abc import Callable
from functools import partial

from ..master.announcements import Briefing
from .bot import Bot, Explorer, RandomBot
from .deducing import DeducingBot, Skill

_MEDIUM = Skill(worlds=6, old_trails=0, follows_everyone=False, bombs_shortcuts=False)
_HARD = Skill(worlds=40, old_trails=3, follows_everyone=True, bombs_shortcuts=True)

BOTS: dict[str, Callable[[Briefing, int], Bot]] = {
    "random": RandomBot,
    "easy": Explorer,
    "medium": partial(DeducingBot, skill=_MEDIUM),
    "hard": partial(DeducingBot, skill=_HARD),
}
