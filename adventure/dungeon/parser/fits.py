"""How well some words fit one thing."""

from typing import NamedTuple

from ...words import stem
from ..master.events import Seen
from ..master.observation import ThingView, WayView
from .naming import BY_HEAD, Naming, stems_in
from .phrases import Words
from .selectors import is_selector


class Fit(NamedTuple):
    seen: Seen
    # How many of the words are part of its name.
    named: int
    quality: int
    selectors: Words

    @property
    def rank(self) -> int:
        """A bare "door" must ask which, even where only some doors have names of their own."""
        return min(self.quality, BY_HEAD) if isinstance(self.seen, WayView) else self.quality


def fit_of(seen: Seen, naming: Naming, words: Words) -> Fit | None:
    named = [word for word in words if naming.has(word)]
    others = tuple(word for word in words if word not in named)
    if named and isinstance(seen, WayView):
        # A door is also known by what was said of it: "the door with the scratches".
        told = frozenset().union(*(stems_in(clue, naming.language) for clue in seen.clues))
        others = tuple(w for w in others if w.roles or stem(w.text, naming.language) not in told)
    if not all(map(is_selector, others)):
        return None
    if not named and all(word.is_a("wall", "corner") for word in others):
        return None
    quality = naming.fit(named)
    if isinstance(seen, ThingView) and quality == BY_HEAD and seen.valuable:
        quality -= 1  # "door" is in the name of the door tracker
    return Fit(seen, len(named), quality, others)
