"""A 4×4 grid: its picture, the tokens that slide on it, and its cells and edges as buttons."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ....common.language import tr
from ....drawing import grids, theme
from ....drawing.digs import SIGN_SIZE, dig_sign, last_dig
from ....drawing.odds import Odds, likely_grid
from ....drawing.shapes import Inks, Picture, Point, Shapes, placed
from ....drawing.words import colour_name, whole_percent
from ....game.notes import Counter, Grid, Mark, Sheet
from ....game.remarks import odds_words
from ....game.sheet_pictures import sheet_picture
from ....rules.colours import Colour
from ....rules.grid import CELL_NAMES, CELLS, EDGES, PAWN_START, PLAYER_START, Cell, Edge, edge_name
from ....rules.rounds import Round
from .remembering import remembered

# The cells and edges in reading order. The page names one by its place in this list.
SPOTS: tuple[Cell | Edge, ...] = tuple(
    sorted((*CELLS, *EDGES), key=lambda place: grids.position_of(place)[::-1])
)


class GridToken(NamedTuple):
    """It slides when its place changes."""

    shapes: Shapes  # round the origin
    place: Point
    is_late: bool = False  # the pawn waits for its reply to show


class GridSpot(NamedTuple):
    words: str
    centre: Point


class GridView(NamedTuple):
    title: str
    picture: Picture  # made by `grids.labelled`
    description: str  # all that it shows, for a screen reader
    tokens: tuple[GridToken, ...] = ()
    overlay: Shapes = ()  # over the tokens: rings, and the sign of a dig
    spots: tuple[GridSpot, ...] = ()  # none, or one for each of `SPOTS`


def cell_at(spot: int) -> Cell:
    place = SPOTS[spot]
    assert not isinstance(place, tuple), "the page tells cells from edges"
    return place


def edge_at(spot: int) -> Edge:
    place = SPOTS[spot]
    assert isinstance(place, tuple), "the page tells edges from cells"
    return place


def grid_spots(describe: Callable[[Cell | Edge], Iterable[str]]) -> tuple[GridSpot, ...]:
    """`describe` says what is on a cell or an edge."""
    return tuple(
        GridSpot(
            ", ".join(filter(None, (_spot_name(place), *describe(place)))), grids.position_of(place)
        )
        for place in SPOTS
    )


def _spot_name(place: Cell | Edge) -> str:
    if isinstance(place, tuple):
        return tr("web_bomb.edge", name=edge_name(place))
    return tr("web_bomb.cell", name=CELL_NAMES[place])


def true_grid(round_: Round, grid: Grid, overlay: Shapes = ()) -> GridView:
    """A maze as it really is, with both tokens and the sign of the last dig."""
    is_hidden, inks = grid is Grid.HIDDEN, theme.SCREEN_INKS
    maze = round_.layout.hidden if is_hidden else round_.layout.own
    you, pawn = round_.positions[2:] if is_hidden else round_.positions[:2]
    goal = PAWN_START if is_hidden else PLAYER_START
    if dig := last_dig(round_, hidden=is_hidden):
        overlay += placed(dig_sign(dig, hidden=is_hidden), dig.place, SIGN_SIZE)
    return GridView(
        tr(f"game.{grid}_grid"),
        grids.labelled([grids.maze_shapes(maze, goal, inks)], inks.label),
        maze_words(maze.inner_walls, [you], [pawn]),
        (
            GridToken(grids.piece_token(inks), grids.centre_of(you)),
            GridToken(grids.pawn_token(inks), grids.centre_of(pawn), is_late=True),
        ),
        overlay,
    )


@remembered(8)
def sheet_grid(sheet: Sheet, grid: Grid, inks: Inks, colours: Sequence[Colour] = ()) -> GridView:
    """Notes, or the coach's facts. `sheet_spots` makes it one to act on."""
    sentences = (
        maze_words(sheet.edges_marked(Mark.WALL), sheet.you, sheet.pawn),
        listed(tr("web_bomb.mark.open"), map(edge_name, sheet.edges_marked(Mark.OPEN))),
        listed(
            tr("web_bomb.mark.wall_or_pawn"), map(edge_name, sheet.edges_marked(Mark.WALL_OR_PAWN))
        ),
    )
    picture = sheet_picture(sheet, grid, inks, colours)
    return GridView(tr(f"game.{grid}_grid"), picture, " ".join(filter(None, sentences)))


@remembered(8)
def sheet_spots(
    sheet: Sheet, colours: Sequence[Colour] = (), wrong: Sequence[Cell | Edge] = ()
) -> tuple[GridSpot, ...]:
    def describe(place: Cell | Edge) -> Iterable[str]:
        if isinstance(place, tuple):
            yield tr(f"web_bomb.mark.{sheet.mark_on(place).name.lower()}")
        else:
            yield colour_name(colours[place]) if colours else ""
            for counter in Counter:
                if place in (cells := sheet.cells_of(counter)):
                    yield counter_name(counter, doubtful=len(cells) > 1)
        if place in wrong:
            yield tr("web_bomb.contradicted")

    return grid_spots(describe)


def odds_grid(odds: Odds) -> GridView:
    def chances(place: Cell | Edge) -> Iterable[str]:
        if isinstance(place, tuple):
            named = {"web_bomb.mark.wall": odds.walls[EDGES.index(place)]}
        else:
            named = {
                "game.your_piece": odds.you_hidden[place],
                "game.pawn": odds.pawn_hidden[place],
            }
        for key, chance in named.items():
            yield f"{tr(key)} {tr('advice.percent', number=whole_percent(chance))}"

    picture = likely_grid(odds, theme.SCREEN_INKS)
    return GridView(tr("game.hidden_grid"), picture, odds_words(odds), spots=grid_spots(chances))


def maze_words(walls: Iterable[Edge], you: Iterable[Cell], pawn: Iterable[Cell]) -> str:
    sentences = []
    for counter, cells in zip(Counter, map(sorted, (you, pawn)), strict=True):
        name = counter_name(counter, doubtful=len(cells) > 1)
        sentences.append(listed(name, (CELL_NAMES[cell] for cell in cells)))
    sentences.append(listed(tr("web_bomb.mark.wall"), map(edge_name, walls)))
    return " ".join(filter(None, sentences))


def counter_name(counter: Counter, *, doubtful: bool) -> str:
    name = tr("game.your_piece" if counter is Counter.YOU else "game.pawn")
    return tr("web_bomb.perhaps", counter=name) if doubtful else name


def listed(what: str, names: Iterable[str]) -> str:
    places = ", ".join(names)
    return places and tr("web_bomb.listed", what=what, places=places)
