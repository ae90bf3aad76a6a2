"""Where rivals and the treasure can be as seen from one player, and trying pieces for a fit.

Every cell here is counted from the cell on which that player stands.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from itertools import product
from typing import NamedTuple

from ..master.announcements import Order
from ..master.grid import DIRECTIONS, Cell, Edge, minus, plus
from .chart import Chart, chart_of
from .elimination import Elimination, Fragment, Layout
from .knowledge import Knowledge
from .odds import likelihood
from .trail import Place

MOST_PIECES = 7
_FEWEST_CELLS = 3
_FEW_PLACES_A_ROW = 4
# What a loose piece holds, the most urgent first.
_TREASURE, _RIVAL, _PAST_LIFE = range(3)

# By the numbers of the viewer's trail and another trail: how far the player supposes the second's
# start to be from the first's. Unlike the cells where people stand, that holds from turn to turn.
Guesses = Mapping[tuple[int, int], Cell]


class Verdict(StrEnum):
    FITS = "fits"
    WALL_CLASH = "wall"
    CELL_CLASH = "cell"
    NO_ROOM = "room"
    TOO_MANY = "count"
    # By a hit, a miss, the treasure, or the distance between the starts.
    RULED_OUT = "heard"


class Trial(NamedTuple):
    """What comes of laying a piece on a cell. Clashes are in the piece's own cells and edges."""

    at: Cell
    verdict: Verdict
    # How many walls, openings, pillars and arsenals both maps show alike.
    matches: int
    clashing_edges: list[Edge]
    clashing_cells: list[Cell]


class Fit(NamedTuple):
    """One of the layouts that put a piece on some cell, and how likely they are together."""

    layout: Layout
    weight: float


class LoosePiece(NamedTuple):
    """A fragment that is not joined to the viewer's own."""

    # The treasure if the piece holds it, or else a player, or else the end of a past life.
    origin: Place
    chart: Chart
    # By the cell on which the origin can lie.
    fits: dict[Cell, Fit]
    trial: Trial | None


class Whereabouts:
    """A guess that fits is taken to be true, and narrows down all that follows."""

    def __init__(
        self, knowledge: Knowledge, found: list[Fragment], viewer: int, guesses: Guesses
    ) -> None:
        self.knowledge = knowledge
        self.viewer = viewer
        self._elimination = Elimination(knowledge)
        trail = knowledge.current[viewer]
        self._here = Place(trail, trail.here)
        own = next(fragment for fragment in found if trail in fragment[0].starts)
        self.certain = self._chart(own, self._here)
        loose = [(each, self._origin(each)) for each in found if each is not own]
        loose = sorted(filter(self._is_worth_trying, loose), key=self._rank)[:MOST_PIECES]
        self._supposed = own
        tried = [self._tried(fragment, origin, guesses) for fragment, origin in loose]
        self.pieces = [
            piece if piece.trial else piece._replace(fits=self._fits(fragment, piece.origin))
            for piece, (fragment, _) in zip(tried, loose, strict=True)
        ]
        origins = self._chart(self._supposed, self._here).origins
        self.own = self.certain._replace(origins=origins)

    def places_of(self, player: int) -> dict[Cell, Fit]:
        """Where a player can be. There is nowhere for one who is off the board."""
        if player in self.own.players:
            return {self.own.players[player]: Fit(self._supposed[0], 1)}
        for piece in self.pieces:
            if player in piece.chart.players:
                return _places(piece, piece.chart.players[player])
        return {}

    def is_tracked(self, player: int) -> bool:
        """Whether a player's places are worth showing: the carrier's always, and others if few."""
        is_few = len(self.places_of(player)) <= _FEW_PLACES_A_ROW * self.own.size
        return is_few or player == self.knowledge.public.carrier

    def treasure_places(self) -> dict[Cell, Fit]:
        """Where it can be, carried or lying. None are given until somebody has found it."""
        if self.own.treasure is not None:
            return {self.own.treasure: Fit(self._supposed[0], 1)}
        for piece in self.pieces:
            if piece.chart.treasure is not None:
                return _places(piece, piece.chart.treasure)
        return {}

    def places_hit(self, player: int, attack: Order) -> int:
        """How many of a player's places the attack reaches, unless an unknown wall stops it."""
        board, hits = self.knowledge.board, 0
        trail = self.knowledge.current[player]
        for layout, _ in self.places_of(player).values():
            opened = layout.crossed | layout.bombed | layout.shot_through
            through = board.edges & (opened | ~(layout.walls | board.outer_wall))
            here = _spot(layout, self._here)
            reached = {here}
            for way in [attack.direction] if attack.direction else DIRECTIONS:
                spot, step = here, board.steps[way]
                while through >> spot + step & 1 and (attack.direction or spot == here):
                    spot += 2 * step
                    reached.add(spot)
            hits += layout.starts[trail] + trail.here in reached
        return hits

    def with_guess(self, guesses: Guesses, piece: LoosePiece, at: Cell | None) -> Guesses:
        """The guesses once a piece's origin is laid on a cell or, for None, the piece is lifted."""
        own = self._here.trail.number
        outdated = {(own, trail.number) for trail in piece.chart.trails}
        kept = {pair: gap for pair, gap in guesses.items() if pair not in outdated}
        if at is not None:
            gap = plus(at, minus(self._walked(self._here), self._walked(piece.origin)))
            kept[own, piece.origin.trail.number] = gap
        return kept

    def _tried(self, fragment: Fragment, origin: Place, guesses: Guesses) -> LoosePiece:
        chart, at = self._chart(fragment, origin), self._guessed_cell(fragment, origin, guesses)
        if at is None:
            return LoosePiece(origin, chart, {}, None)
        fits = self._fits(fragment, origin)
        pairs = [pair for cell, *pair in self._pairs(fragment, origin) if cell == at]
        trial = _trial(self._chart(self._supposed, self._here), chart, at, self.knowledge)
        if at in fits:
            joins = (self._elimination.joined(*pair) for pair in pairs)
            self._supposed = [layout for layout in joins if layout]
            trial = Trial(at, Verdict.FITS, trial.matches, [], [])
        elif trial.verdict is Verdict.RULED_OUT and not pairs:
            trial = trial._replace(verdict=Verdict.NO_ROOM)
        return LoosePiece(origin, chart, fits, trial)

    def _guessed_cell(self, fragment: Fragment, origin: Place, guesses: Guesses) -> Cell | None:
        layout, cell = fragment[0], self.knowledge.board.cell
        for trail, start in layout.starts.items():
            if (gap := guesses.get((self._here.trail.number, trail.number))) is not None:
                beyond_start = minus(cell(_spot(layout, origin)), cell(start))
                return minus(plus(gap, beyond_start), self._walked(self._here))
        return None

    def _fits(self, fragment: Fragment, origin: Place) -> dict[Cell, Fit]:
        """Likeliest first. Only the treasure's piece is weighed, since that takes every pair."""
        is_weighed = self._urgency(origin) == _TREASURE
        fits: dict[Cell, Fit] = {}
        for cell, own, other in self._pairs(fragment, origin):
            is_needed = is_weighed or cell not in fits
            if is_needed and (layout := self._elimination.joined(own, other)):
                weight = likelihood(self._elimination, layout) if is_weighed else 1.0
                fits[cell] = Fit(layout, weight + (fits[cell].weight if cell in fits else 0))
        return dict(sorted(fits.items(), key=lambda fit: (-fit[1].weight, fit[0][::-1])))

    def _pairs(self, fragment: Fragment, origin: Place) -> Iterator[tuple[Cell, Layout, Layout]]:
        """Each way to lay the viewer's map and the fragment, with where that puts the origin."""
        cell = self.knowledge.board.cell
        owns = [(cell(_spot(layout, self._here)), layout) for layout in self._supposed]
        others = [(cell(_spot(layout, origin)), layout) for layout in fragment]
        for (here, own), (there, other) in product(owns, others):
            yield minus(there, here), own, other

    def _walked(self, place: Place) -> Cell:
        """From the start of a trail to a place on it."""
        board, start = self.knowledge.board, place.trail.starts.bit_length() - 1
        return minus(board.cell(start + place.offset), board.cell(start))

    def _chart(self, fragment: Fragment, origin: Place) -> Chart:
        return chart_of(fragment, self.knowledge, *origin)

    def _origin(self, fragment: Fragment) -> Place:
        places = [Place(trail, trail.here) for trail in fragment[0].starts]
        dropped_at = self.knowledge.dropped_at
        if dropped_at and dropped_at.trail in fragment[0].starts:
            return dropped_at
        return min(places, key=lambda place: (self._urgency(place), place.trail.number))

    def _urgency(self, place: Place) -> int:
        knowledge, player = self.knowledge, place.trail.player
        if knowledge.current.get(player) is place.trail:
            return _TREASURE if player == knowledge.public.carrier else _RIVAL
        return _TREASURE if place == knowledge.dropped_at else _PAST_LIFE

    def _is_worth_trying(self, loose: tuple[Fragment, Place]) -> bool:
        fragment, origin = loose
        return self._urgency(origin) != _PAST_LIFE or fragment[0].plain.bit_count() >= _FEWEST_CELLS

    def _rank(self, loose: tuple[Fragment, Place]) -> tuple[int, int]:
        fragment, origin = loose
        urgency = self._urgency(origin)
        length = fragment[0].plain.bit_count()
        return urgency, -length if urgency == _PAST_LIFE else origin.trail.player


def _spot(layout: Layout, place: Place) -> int:
    return layout.starts[place.trail] + place.offset


def _places(piece: LoosePiece, cell: Cell) -> dict[Cell, Fit]:
    """Where one of the piece's cells can lie: only where the player has put it, if it fits."""
    fits = piece.fits
    if piece.trial and piece.trial.verdict is Verdict.FITS:
        fits = {piece.trial.at: fits[piece.trial.at]}
    return {plus(at, cell): fit for at, fit in fits.items()}


def _trial(own: Chart, piece: Chart, at: Cell, knowledge: Knowledge) -> Trial:
    """Why the piece would not fit there, judging by what the two charts show."""

    def cells(found: set[Cell]) -> set[Cell]:
        return {minus(cell, at) for cell in found}

    def edges(found: set[Edge]) -> set[Edge]:
        return {Edge(*minus((x, y), at), side) for x, y, side in found}

    walls, gaps = edges(own.walls), edges(own.gaps)
    pillars, arsenals = cells(own.pillars), cells(own.arsenals)
    alike = (walls & piece.walls, gaps & piece.gaps, pillars & piece.pillars)
    matches = sum(map(len, alike)) + len(arsenals & piece.arsenals)
    bad_edges = (walls & piece.gaps | gaps & piece.walls) - edges(own.bombed) - piece.bombed
    bad_cells = (pillars ^ piece.pillars | arsenals ^ piece.arsenals) & cells(own.visited)
    bad_cells &= piece.visited
    briefing = knowledge.briefing
    is_crowded = (
        len(pillars | piece.pillars) > briefing.pillars
        or len(arsenals | piece.arsenals) > briefing.arsenals
    )
    if bad_edges or bad_cells:
        verdict = Verdict.WALL_CLASH if bad_edges else Verdict.CELL_CLASH
    else:
        verdict = Verdict.TOO_MANY if is_crowded else Verdict.RULED_OUT
    return Trial(at, verdict, matches, sorted(bad_edges), sorted(bad_cells))
