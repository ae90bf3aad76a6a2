"""Words that pick among several of a kind: `2`, `second`, `on the left`, `nearest`."""

from collections.abc import Sequence
from typing import NamedTuple

from ...words import stem
from ..master.commands import Side
from ..master.events import Seen
from ..master.observation import Bend, ThingView, WayView
from .naming import BY_HEAD, Naming, stems_in
from .phrases import Word, Words, has
from .preferences import is_onward, is_portable

SIDES = {"left": Side.LEFT, "right": Side.RIGHT, "ahead": Side.AHEAD, "back": Side.BEHIND}
DIRECTIONS = tuple(SIDES)

_ROLES = (*DIRECTIONS, "number", "ordinal", "near", "far", "middle", "last", "other", "locked")
_BY_WALL = {side: role for role, side in SIDES.items()}


def is_selector(word: Word) -> bool:
    return word.is_a(*_ROLES, "wall", "corner")


def number_in(words: Sequence[Word]) -> int | None:
    """The last whole number. French `une` and English `one` count only if there is no other."""
    numbers = [word for word in words if word.value is not None and word.value % 1 == 0]
    numbers = [word for word in numbers if not word.is_small] or numbers
    digits = [word for word in numbers if word.is_a("ordinal") or not word.text.isalpha()]
    return int((digits or numbers)[-1].value or 0) if numbers else None


def directions_in(words: Sequence[Word]) -> frozenset[str]:
    return frozenset(role for role in DIRECTIONS if has(words, role))


def select(options: Sequence[Seen], words: Sequence[Word]) -> list[Seen]:
    chosen = list(options)
    if sum(word.value is not None and not word.is_a("one") for word in words) > 1:
        return []  # "doors 1 and 2" is a list
    if directions := directions_in(words):
        chosen = lying(chosen, directions)
    if has(words, "middle"):
        chosen = [seen for seen in chosen if _is_central(seen, chosen)]
    if has(words, "locked"):
        chosen = [seen for seen in chosen if seen.known_locked]
    if has(words, "other"):
        chosen = list(filter(is_onward, chosen))
    if has(words, "near", "far") and chosen:
        onward = list(filter(is_onward, chosen))
        if has(words, "near"):
            chosen = [min(onward or chosen, key=_remoteness)]
        else:
            chosen = sorted(onward, key=_remoteness)[-1:]
    if has(words, "last") and chosen:
        chosen = [max(chosen, key=lambda seen: seen.number)]
    number = number_in(words)
    is_no_number = len(chosen) == 1 and (has(words, "one") or _is_the_last_one(chosen[0], words))
    if number is None or is_no_number:
        return chosen
    return _numbered(chosen, number)


def _is_the_last_one(seen: Seen, words: Sequence[Word]) -> bool:
    """Once the first vial is drunk, the other is still "the second"."""
    return has(words, "ordinal") and is_portable(seen) and not seen.number


def lying(options: Sequence[Seen], directions: frozenset[str]) -> list[Seen]:
    """Those that lie just so; failing that, those that lie at least partly that way."""
    if directions == {"back"} and (entry := [o for o in options if not is_onward(o)]):
        return entry
    exact = [seen for seen in options if directions in _directions_of(seen)[:1]]
    return exact or [
        seen for seen in options if any(directions <= each for each in _directions_of(seen))
    ]


def _directions_of(seen: Seen) -> list[frozenset[str]]:
    """The ways of saying where it is, the plainest first."""
    if isinstance(seen, WayView) and seen.wall:
        wall = frozenset({_BY_WALL[seen.wall]})
        return [wall, wall | {_BY_WALL[seen.hand]}] if seen.hand else [wall]
    if seen.position:
        row = {"near": {"back"}, "middle": set(), "far": {"ahead"}}[seen.position.row]
        return [frozenset(row | {seen.position.column}) - {"centre"}]
    if isinstance(seen, WayView):
        bend = "ahead" if seen.bend is Bend.STRAIGHT else seen.bend.value
        return [frozenset(bend.split("_"))]
    side = "right" if seen.bearing > 10 else "left" if seen.bearing < -10 else "ahead"
    return [frozenset({side})]


def _remoteness(seen: Seen) -> tuple[int, int]:
    return getattr(seen, "rank", 0), seen.distance


def _is_central(seen: Seen, options: Sequence[Seen]) -> bool:
    if seen.position:
        return seen.position.column == "centre"
    numbers = sorted(other.number for other in options if other.number)
    return len(numbers) % 2 == 1 and seen.number == numbers[len(numbers) // 2]


def _numbered(options: Sequence[Seen], number: int) -> list[Seen]:
    if found := [seen for seen in options if seen.number == number and number]:
        return found
    onward = list(filter(is_onward, options))
    if any(seen.number for seen in onward) or number < 1:
        return []
    return onward[number - 1 : number]


class Fit(NamedTuple):
    """How well some words name something."""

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
