"""What a defuser's variant adds to the casing: the serial number, the map and the lookout."""

from typing import NamedTuple

from ....common.language import tr
from ....drawing import grids, theme
from ....drawing.shapes import Picture
from ....drawing.words import pawn_sentence, unfolding_sentence
from ....rules.grid import Cell, edge_name
from ....rules.variants import Clues, Lookout, Scrap, quarter_name
from .grid import GridView, maze_words


class MapScrap(NamedTuple):
    quarter: Cell
    name: str
    wall_count: str
    picture: Picture | None  # None while it is folded
    words: str  # for a screen reader


class TornMap(NamedTuple):
    frame: Picture
    scraps: tuple[MapScrap, ...]
    can_unfold: bool
    note: str


class LookoutView(NamedTuple):
    grid: GridView
    note: str


class CluesView(NamedTuple):
    serial: str
    torn_map: TornMap | None
    lookout: LookoutView | None


def clues_view(clues: Clues) -> CluesView:
    torn_map = None
    if clues.scraps:
        scraps = tuple(map(_scrap, clues.scraps, clues.wall_counts))
        frame, left = grids.labelled([], theme.MUTED), clues.unfolds_left
        torn_map = TornMap(frame, scraps, left > 0, unfolding_sentence(left))
    return CluesView(clues.serial, torn_map, clues.lookout and _lookout(clues.lookout))


def _scrap(scrap: Scrap, wall_count: int) -> MapScrap:
    (quarter, walls), name = scrap, quarter_name(scrap.quarter)
    count = tr("variant.wall_count", count=wall_count)
    if walls is None:
        return MapScrap(quarter, name, count, None, tr("web_bomb.unfold", name=name, walls=count))
    listed = ", ".join(map(edge_name, walls)) or tr("game.side.none")
    words = tr("variant.scrap_walls", scrap=name, walls=listed)
    return MapScrap(quarter, name, count, grids.scrap_picture(quarter, walls), words)


def _lookout(lookout: Lookout) -> LookoutView:
    picture = grids.lookout_grid(lookout, theme.SCREEN_INKS)
    words = maze_words(lookout.maze.inner_walls, [lookout.you], [])
    return LookoutView(GridView(tr("variant.lookout"), picture, words), pawn_sentence(lookout))
