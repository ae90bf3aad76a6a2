"""Weighing the layouts that elimination leaves, and sampling them where they are too many.

Floats are only multiplied and added with `fsum`, which gives the same bits on every platform.
"""

from collections.abc import Sequence
from functools import cache
from math import fsum, perm

from ....rules.chance import Chance
from .elimination import Elimination, Layout
from .trail import Trail

Weighted = list[tuple[Layout, float]]

WALLS_IN_TEN = 3
_MOST_LAYOUTS = 40
_JOINS_A_TRAIL = 120


def likely_layouts(elimination: Elimination, trails: Sequence[Trail], chance: Chance) -> Weighted:
    """Ways to lay all the trails at once. A trail that fits none of the sample is left out."""
    first, *others = trails
    found = [(layout, likelihood(elimination, layout)) for layout in elimination.alone(first)]
    for trail in others:
        options = elimination.alone(trail)
        found = _extended(elimination, _thinned(found, chance), options, chance) or found
    return found


def drawn_evenly(layouts: Weighted, count: int, chance: Chance) -> list[int]:
    """The indexes of `count` layouts, each taken about as often as its weight deserves."""
    stride = fsum(weight for _, weight in layouts) / count
    due = stride * (chance.below(999) + 1) / 1000
    drawn: list[int] = []
    for index, (_, weight) in enumerate(layouts):
        due -= weight
        while due < 0 and len(drawn) < count:
            drawn.append(index)
            due += stride
    return drawn


def likelihood(elimination: Elimination, layout: Layout) -> float:
    """A weight in proportion to the share of maps on which the trails could lie this way."""
    knowledge = elimination.knowledge
    inner, briefing = knowledge.board.inner_edges, knowledge.briefing
    clear = (layout.crossed | layout.shot_through) & inner & ~layout.walls
    share = _edge_share((layout.walls & inner).bit_count(), clear.bit_count())
    share *= _cell_share(
        (briefing.size**2 - briefing.pillars - briefing.arsenals, layout.plain.bit_count()),
        (briefing.pillars, layout.pillars.bit_count()),
        (briefing.arsenals, layout.arsenals.bit_count()),
    )
    for blocker in layout.blockers:
        if not blocker & layout.walls:
            share *= 1 - _edge_share(0, blocker.bit_count())
    if knowledge.is_treasure_untouched:
        share *= (elimination.hiding_places() & ~layout.searched).bit_count()
    return share * _edge_share(layout.unexplained.bit_count(), 0)


@cache
def _edge_share(walls: int, gaps: int) -> float:
    return WALLS_IN_TEN**walls * (10 - WALLS_IN_TEN) ** gaps / 10 ** (walls + gaps)


@cache
def _cell_share(*kinds: tuple[int, int]) -> float:
    """For each kind of cell: how many the map has, and how many of them were entered."""
    ways = 1
    for total, entered in kinds:
        # Elimination does not count plain cells, so too many are unlikely and not impossible.
        ways *= perm(total, entered) or 1
    return ways / perm(sum(total for total, _ in kinds), sum(entered for _, entered in kinds))


def _thinned(layouts: Weighted, chance: Chance) -> Weighted:
    if len(layouts) <= _MOST_LAYOUTS:
        return layouts
    return [(layouts[index][0], 1.0) for index in drawn_evenly(layouts, _MOST_LAYOUTS, chance)]


def _extended(
    elimination: Elimination, layouts: Weighted, options: list[Layout], chance: Chance
) -> Weighted:
    options = chance.shuffled(options)
    allowance = _JOINS_A_TRAIL // len(layouts)
    extended: Weighted = []
    for layout, weight in layouts:
        cut = chance.below(len(options))
        fits: list[Layout] = []
        tried = 0
        for option in options[cut:] + options[:cut]:
            tried += 1
            if joined := elimination.joined(layout, option):
                fits.append(joined)
            if len(fits) >= allowance:
                break
        before = likelihood(elimination, layout)
        extended += [
            (fit, weight * (likelihood(elimination, fit) / before) / tried) for fit in fits
        ]
    return extended
