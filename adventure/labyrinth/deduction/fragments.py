"""Joining trails into fragments of map wherever only one overlap is possible."""

from itertools import combinations, product

from .elimination import Elimination, Layout
from .ledger import Ledger
from .trail import Trail

# Every way to lay some trails whose places are fixed with regard to each other.
Fragment = list[Layout]

MOST_TRAILS = 30


def fragments(ledger: Ledger) -> list[Fragment]:
    """The trails, joined and narrowed down until nothing more follows from any two fragments."""
    elimination = Elimination(ledger)
    found = dict(enumerate(elimination.alone(trail) for trail in _worth_joining(ledger)))
    changed = set(found)
    while changed:
        pairs = [pair for pair in combinations(found, 2) if changed.intersection(pair)]
        changed = set()
        for one, other in pairs:
            if one not in found or other not in found:
                continue
            if whole := _only_join(elimination, found[one], found[other]):
                found[one] = whole
                del found[other]
                changed.add(one)
                continue
            for narrowed, by in ((one, other), (other, one)):
                kept = _supported(elimination, found[narrowed], found[by])
                if len(kept) < len(found[narrowed]):
                    found[narrowed] = kept
                    changed.add(narrowed)
    return list(found.values())


def _worth_joining(ledger: Ledger) -> list[Trail]:
    """Each player's latest life and the fallen treasure's, then the longest of the others."""
    needed = set({trail.player: trail for trail in ledger.trails}.values())
    if ledger.dropped_at:
        needed.add(ledger.dropped_at.trail)
    ranked = sorted(ledger.trails, key=lambda t: (t not in needed, -t.visited.bit_count()))
    return sorted(ranked[:MOST_TRAILS], key=lambda trail: trail.number)


def _only_join(elimination: Elimination, one: Fragment, other: Fragment) -> Fragment | None:
    whole: Fragment = []
    gaps: set[int] = set()
    for first, second in product(one, other):
        if layout := elimination.joined(first, second):
            gaps.add(_anchor(second) - _anchor(first))
            if len(gaps) > 1:
                return None
            whole.append(layout)
    return whole


def _supported(elimination: Elimination, fragment: Fragment, other: Fragment) -> Fragment:
    return [
        layout for layout in fragment if any(elimination.joined(layout, each) for each in other)
    ]


def _anchor(layout: Layout) -> int:
    return next(iter(layout.starts.values()))
