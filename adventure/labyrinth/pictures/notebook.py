"""The drawn notebook: the player's own map, the loose pieces, and where rivals can be."""

from collections.abc import Iterable, Iterator

from ....drawing.shapes import WHITE, Disc, Line, Picture, Shape, Tile, mix, placed
from ....drawing.symbols import cross
from ....rules.colours import Rgb
from ...panels import SHEET_COLOUR
from ..deduction.chart import Chart
from ..deduction.whereabouts import LoosePiece, Verdict, Whereabouts
from ..master.grid import DIRECTIONS, Cell, Edge, edge_of, plus
from . import symbols
from .symbols import GOLD, INKS, RED, STONE, between, ends_of

_MAYBE_INSIDE: Rgb = (235, 230, 217)
_INSIDE: Rgb = (255, 253, 248)
_GRID: Rgb = (214, 208, 194)
_MARGIN = 0.62
_SMALLEST_DIAMOND = 0.4
# Where in a cell each player's dot goes, so that no dot hides another.
_DOT_PLACES = ((-0.26, -0.26), (0.26, -0.26), (0.26, 0.26), (-0.26, 0.26), (0, -0.26), (0, 0.26))


def own_picture(view: Whereabouts) -> Picture:
    """It covers every cell that may be inside the maze, and so shrinks as the player learns."""
    chart, ink = view.own, INKS[view.viewer]
    shapes = [
        *_ground(chart),
        *_passages(chart, mix(ink, WHITE, 0.72), 0.74),
        *_landmarks(chart, 1),
        *_outer_wall(view),
        *_walls(chart, STONE, symbols.INNER_WALL),
        *_possible_places(view),
    ]
    # A guess must not change the frame, or the map would jump while a piece slides over it.
    # The first piece's places depend on no guess.
    places = view.pieces[0].fits if view.pieces else ()
    cells = [*view.certain.possible_cells(), *chart.visited, *places]
    public = view.knowledge.public
    is_rival_outside = bool(public.outside - {view.viewer, public.carrier})
    return _framed(shapes, cells, _MARGIN + is_rival_outside)


def piece_picture(piece: LoosePiece) -> Picture:
    """Narrower than the player's own map, which shows from under it."""
    chart, trial, ink = piece.chart, piece.trial, INKS[piece.origin.trail.player]
    is_refused = trial is not None and trial.verdict is not Verdict.FITS
    floor = symbols.GREY if is_refused else mix(ink, WHITE, 0.45)
    shapes = [
        *_passages(chart, floor, 0.42),
        *_landmarks(chart, 0.75),
        *_walls(chart, ink, 0.06),
        *occupants(chart),
    ]
    if trial:
        clashes = [between(*ends_of(edge), 0.5) for edge in trial.clashing_edges]
        for point in [*clashes, *trial.clashing_cells]:
            shapes += placed((Disc((0, 0), 0.55, WHITE), *cross(RED)), point, 0.38)
    return _framed(shapes, chart.visited, _MARGIN)


def _framed(shapes: list[Shape], cells: Iterable[Cell], margin: float) -> Picture:
    across, down = zip(*cells, strict=True)
    left, top = min(across) - margin, min(down) - margin
    return Picture(tuple(shapes), left, top, max(across) + margin - left, max(down) + margin - top)


def _ground(chart: Chart) -> Iterator[Shape]:
    possible = chart.possible_cells()
    inside = set(filter(chart.is_surely_inside, possible))
    for cell in sorted(possible):
        yield Tile(cell, 1.02, _GRID if cell in inside else SHEET_COLOUR)
    for cell in sorted(possible):
        yield Tile(cell, 0.96, _INSIDE if cell in inside else _MAYBE_INSIDE)


def _passages(chart: Chart, colour: Rgb, width: float) -> Iterator[Shape]:
    """The cells visited, joined wherever the way between them is known to be open."""
    for edge in sorted(chart.gaps | chart.bombed):
        if chart.visited.issuperset(edge.cells):
            yield Line(edge.cells, width * 0.6, colour)
    for cell in sorted(chart.visited):
        yield Tile(cell, width, colour, width / 5)


def _landmarks(chart: Chart, scale: float) -> Iterator[Shape]:
    for cells, symbol in ((chart.pillars, symbols.PILLAR), (chart.arsenals, symbols.ARSENAL)):
        for cell in sorted(cells):
            yield from placed(symbol, cell, scale)
    for cell in chart.treasure_start - {chart.treasure}:
        yield from placed(cross(symbols.DARK_GOLD), cell, 0.3 * scale)


def _outer_wall(view: Whereabouts) -> Iterator[Shape]:
    """With the gaps that the player knows of, and those of the pieces that fit."""
    chart = view.own
    gaps = {
        Edge(*plus((x, y), piece.trial.at), side)
        for piece in view.pieces
        if piece.trial and piece.trial.verdict is Verdict.FITS
        for x, y, side in piece.chart.gaps | piece.chart.bombed
    }
    sides = {edge_of(cell, way) for cell in chart.known_cells() for way in DIRECTIONS}
    for edge in sorted(filter(chart.is_outer_wall, sides - gaps)):
        if not chart.is_blown(edge):
            yield Line(ends_of(edge), symbols.OUTER_WALL, STONE)


def _walls(chart: Chart, colour: Rgb, width: float) -> Iterator[Shape]:
    for edge in sorted(chart.walls | chart.bombed | chart.gaps):
        if chart.is_blown(edge):
            yield from symbols.rubble(edge, colour)
        elif edge in chart.walls:
            yield Line(ends_of(edge), width, colour)


def occupants(chart: Chart) -> Iterator[Shape]:
    if chart.treasure is not None:
        yield from placed(symbols.TREASURE, chart.treasure, 0.92)
    for cell in sorted(set(chart.players.values())):
        sharing = (player for player, at in chart.players.items() if at == cell)
        for player, point, size in symbols.spread_out(sharing, cell):
            yield from placed(symbols.counter(player), point, size * 0.85)


def _possible_places(view: Whereabouts) -> Iterator[Shape]:
    """A diamond wherever the treasure can be, larger where likelier, and dots for other rivals."""
    carrier = view.knowledge.public.carrier
    if view.own.treasure is None and not view.knowledge.is_treasure_untouched:
        outline = symbols.DARK_GOLD if carrier is None else INKS[carrier]
        places = view.treasure_places()
        likeliest = max((fit.weight for fit in places.values()), default=1)
        # While one place is being tried, the others stay faintly in view.
        for cell in view.pieces[0].fits if view.pieces else ():
            yield from placed((symbols.diamond(0.14, mix(outline, WHITE, 0.5)),), cell)
        for cell, fit in places.items():
            size = _SMALLEST_DIAMOND + (1 - _SMALLEST_DIAMOND) * fit.weight / likeliest
            diamond = (symbols.diamond(0.36, outline), symbols.diamond(0.24, GOLD))
            yield from placed(diamond, cell, round(size, 2))
    for player in sorted(view.knowledge.current.keys() - view.own.players.keys() - {carrier}):
        places, (across, down) = view.places_of(player), _DOT_PLACES[player]
        if view.is_tracked(player):
            yield from (Disc((x + across, y + down), 0.1, INKS[player]) for x, y in places)
