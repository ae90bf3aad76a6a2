"""Ruling out places for trails, and joining the trails that fit together in only one way.

Nothing here is a guess: a layout is refused only if no map at all could have given it.
"""

from itertools import combinations, product
from typing import NamedTuple

from .board import spots
from .knowledge import Knowledge
from .trail import Sightline, Trail

_NEVER = 1 << 62


class Layout(NamedTuple):
    """Some trails, each with the spot where it began, and what they then show of the map."""

    starts: dict[Trail, int]
    plain: int
    pillars: int
    arsenals: int
    searched: int
    treasure_start: int
    walls: int
    crossed: int
    bombed: int
    # Walls that were walked through, and that only a trail outside this layout can have bombed.
    unexplained: int = 0
    # Edges that a hit shows to have been open.
    shot_through: int = 0
    # For each miss that needs a wall where none is known, the edges where it could stand.
    blockers: tuple[int, ...] = ()


class Elimination:
    """It caches what is known now, so a new one is needed after each announcement."""

    def __init__(self, knowledge: Knowledge) -> None:
        self.knowledge = knowledge
        self._board = knowledge.board
        self._bombers = [trail for trail in knowledge.trails if trail.bombed]
        self._bombable = 0
        self._bombs: dict[int, list[tuple[int, Trail]]] = {}
        for trail in self._bombers:
            for start in spots(trail.starts):
                self._bombable |= trail.laid(trail.bombed, start)

    def alone(self, trail: Trail) -> list[Layout]:
        """Every way to lay one trail."""
        laid = (self._lay(trail, start) for start in spots(trail.starts))
        return [layout for layout in laid if layout is not None]

    def joined(self, one: Layout, other: Layout) -> Layout | None:
        """Both layouts at once, or None if they contradict each other."""
        plain = one.plain | other.plain
        pillars = one.pillars | other.pillars
        arsenals = one.arsenals | other.arsenals
        searched = one.searched | other.searched
        treasure_start = one.treasure_start | other.treasure_start
        walls = one.walls | other.walls
        crossed = one.crossed | other.crossed
        if walls & crossed & ~self._bombable or searched & treasure_start:
            return None
        if (pillars | arsenals) & plain or pillars & arsenals:
            return None
        briefing = self.knowledge.briefing
        if pillars.bit_count() > briefing.pillars or arsenals.bit_count() > briefing.arsenals:
            return None
        sightlines = self._sightlines(one, other)
        if sightlines is None:
            return None
        layout = Layout(
            one.starts | other.starts,
            plain,
            pillars,
            arsenals,
            searched,
            treasure_start,
            walls,
            crossed,
            one.bombed | other.bombed,
            0,
            one.shot_through | other.shot_through,
            one.blockers + other.blockers,
        )
        return self._checked(layout, sightlines)

    def _lay(self, trail: Trail, start: int) -> Layout | None:
        layout = Layout(
            starts={trail: start},
            plain=trail.laid(trail.plain, start),
            pillars=trail.laid(trail.pillars, start),
            arsenals=trail.laid(trail.arsenals, start),
            searched=trail.laid(trail.searched, start),
            treasure_start=trail.laid(trail.treasure_start, start),
            walls=trail.laid(trail.walls, start),
            crossed=trail.laid(trail.crossed, start),
            bombed=trail.laid(trail.bombed, start),
        )
        return self._checked(layout, [])

    def _sightlines(self, one: Layout, other: Layout) -> list[tuple[int, Sightline]] | None:
        """The sightlines between two layouts, or None if they break a constraint."""
        found: list[tuple[int, Sightline]] = []
        for trail, start in other.starts.items():
            constraints = self.knowledge.constraints.of(trail)
            for partner, partner_start in one.starts.items():
                if constraint := constraints.get(partner):
                    gap = partner_start - start
                    if not constraint.admits(gap):
                        return None
                    if gap in constraint.sightlines:
                        found += [(start, line) for line in constraint.sightlines[gap]]
        return found

    def _checked(self, layout: Layout, sightlines: list[tuple[int, Sightline]]) -> Layout | None:
        if not self._has_room_for_treasure(layout):
            return None
        once_walls = layout.walls | self._board.outer_wall
        unexplained = 0
        for edge in spots(once_walls & layout.crossed | layout.walls & layout.bombed):
            is_explained = self._is_breach_explained(layout, edge, _NEVER)
            if is_explained is None:
                return None
            unexplained |= (not is_explained) << edge
        checked: Layout | None = layout._replace(unexplained=unexplained) if unexplained else layout
        for start, line in sightlines:
            edges = [start + edge for edge in line.edges]
            judge = self._after_hit if line.is_hit else self._after_miss
            checked = checked and judge(checked, edges, line.time)
        return checked

    def _has_room_for_treasure(self, layout: Layout) -> bool:
        """Whether the treasure, if nobody has found it, has a cell left to lie on."""
        if not self.knowledge.is_treasure_untouched:
            return True
        return bool(self.hiding_places() & ~layout.searched)

    def hiding_places(self) -> int:
        return self._board.interior if self.knowledge.briefing.is_generated else self._board.inside

    def _after_hit(self, layout: Layout, edges: list[int], time: int) -> Layout | None:
        once_walls = layout.walls | self._board.outer_wall
        for edge in edges:
            if once_walls >> edge & 1 and self._is_breach_explained(layout, edge, time) is None:
                return None
        line = sum(1 << edge for edge in edges)
        return layout._replace(shot_through=layout.shot_through | line)

    def _after_miss(self, layout: Layout, edges: list[int], time: int) -> Layout | None:
        line = sum(1 << edge for edge in edges)
        if line & ~self._board.edges:
            return layout  # the two are in line only by wrapping round the board's side
        blockers = sum(1 << edge for edge in edges if self._may_have_stood(layout, edge, time))
        if not blockers:
            return None
        if blockers & self._board.outer_wall:
            return layout
        return layout._replace(blockers=(*layout.blockers, blockers))

    def _may_have_stood(self, layout: Layout, edge: int, time: int) -> bool:
        if self._board.ring_edges >> edge & 1:
            return False
        if not (layout.crossed | layout.bombed) >> edge & 1:
            return True
        _, crossed, bombed = _history(layout, edge)
        if min(crossed, bombed) < time:
            return False
        return bombed < crossed or self._may_others_have_bombed(layout, edge, time, crossed)

    def _is_breach_explained(self, layout: Layout, edge: int, open_by: int) -> bool | None:
        """For a wall that was also found open or bombed: whether a bomb in the layout accounts
        for that. False if only another trail's bomb could, and None if nothing could.
        """
        bumped, crossed, bombed = _history(layout, edge)
        open_by = min(open_by, crossed)
        if bumped > min(open_by, bombed):
            return None
        if bombed < open_by:
            return True
        return False if self._may_others_have_bombed(layout, edge, bumped, open_by) else None

    def _may_others_have_bombed(self, layout: Layout, edge: int, after: int, before: int) -> bool:
        """Whether a trail outside the layout may have bombed the edge between those times."""
        if edge not in self._bombs:
            self._bombs[edge] = [
                (time, trail)
                for trail in self._bombers
                for offset, time in trail.first_bombed.items()
                if edge >= offset and trail.starts >> edge - offset & 1
            ]
        bombs = self._bombs[edge]
        return any(after < time < before and trail not in layout.starts for time, trail in bombs)


def _history(layout: Layout, edge: int) -> tuple[int, int, int]:
    """When the edge was last a wall, first crossed and first bombed."""
    bumped, crossed, bombed = 0, _NEVER, _NEVER
    for trail, start in layout.starts.items():
        offset = edge - start
        bumped = max(bumped, trail.last_bumped.get(offset, 0))
        crossed = min(crossed, trail.first_crossed.get(offset, _NEVER))
        bombed = min(bombed, trail.first_bombed.get(offset, _NEVER))
    return bumped, crossed, bombed


# Every way to lay some trails whose places are fixed with regard to each other.
Fragment = list[Layout]

MOST_TRAILS = 30


def fragments(knowledge: Knowledge) -> list[Fragment]:
    """The trails, joined and narrowed down until nothing more follows from any two fragments."""
    elimination = Elimination(knowledge)
    found = dict(enumerate(elimination.alone(trail) for trail in _worth_joining(knowledge)))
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


def _worth_joining(knowledge: Knowledge) -> list[Trail]:
    """Each player's latest life and the fallen treasure's, then the longest of the others."""
    needed = set({trail.player: trail for trail in knowledge.trails}.values())
    if knowledge.dropped_at:
        needed.add(knowledge.dropped_at.trail)
    ranked = sorted(knowledge.trails, key=lambda t: (t not in needed, -t.visited.bit_count()))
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
