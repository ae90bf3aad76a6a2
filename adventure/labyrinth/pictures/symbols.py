"""The inks and symbols that Labyrinth's pictures share. A cell is one unit, centred on its
coordinates, and a symbol fills the unit square around the origin.
"""

from collections.abc import Iterable, Sequence
from math import cos, pi, sin

from ....drawing.shapes import WHITE, Disc, Label, Line, Point, Polygon, Shapes, Tile, lettering_on
from ....rules.colours import Rgb
from ..master.grid import Direction, Edge

# Okabe and Ito's colours, which stay apart for colour-blind eyes.
INKS: Sequence[Rgb] = (
    (0, 114, 178),
    (213, 94, 0),
    (0, 158, 115),
    (204, 121, 167),
    (86, 180, 233),
    (230, 159, 0),
)
STONE: Rgb = (45, 42, 40)
GREY: Rgb = (196, 192, 184)
GOLD: Rgb = (250, 205, 70)
RED: Rgb = (206, 32, 41)
DARK_GOLD: Rgb = (150, 108, 8)
_WOOD: Rgb = (176, 132, 78)

INNER_WALL, OUTER_WALL = 0.08, 0.13


def diamond(radius: float, colour: Rgb) -> Polygon:
    return Polygon(((0, -radius), (radius, 0), (0, radius), (-radius, 0)), colour)


def bullet(colour: Rgb) -> Shapes:
    nose = ((-0.17, -0.12), (-0.12, -0.32), (0, -0.48), (0.12, -0.32), (0.17, -0.12))
    body = Polygon((*nose, (0.17, 0.28), (-0.17, 0.28)), colour)
    return body, Line(((-0.16, 0.41), (0.16, 0.41)), 0.1, colour)


def knife(colour: Rgb) -> Shapes:
    blade = Polygon(((0, -0.5), (0.14, -0.2), (0.11, 0.14), (-0.11, 0.14), (-0.14, -0.2)), colour)
    guard, grip = ((-0.22, 0.16), (0.22, 0.16)), ((0, 0.16), (0, 0.43))
    return blade, Line(guard, 0.09, colour), Line(grip, 0.13, colour)


def bomb(colour: Rgb) -> Shapes:
    fuse = ((0, -0.1), (0.08, -0.32), (0.26, -0.42))
    return Disc((-0.03, 0.14), 0.33, colour), Line(fuse, 0.1, colour)


def burst(colour: Rgb) -> Shapes:
    reaches = [(0.5, 0.24)[n % 2] for n in range(16)]
    points = ((r * cos(n * pi / 8), r * sin(n * pi / 8)) for n, r in enumerate(reaches))
    return (Polygon(tuple(points), colour),)


def counter(player: int) -> Shapes:
    ink = INKS[player]
    number = Label((0, 0), str(player + 1), 0.68, lettering_on(ink))
    return Disc((0, 0), 0.5, WHITE), Disc((0, 0), 0.44, ink), number


def ring(ink: Rgb) -> Shapes:
    return Disc((0, 0), 0.42, ink), Disc((0, 0), 0.25, WHITE)


TREASURE: Shapes = (diamond(0.48, DARK_GOLD), diamond(0.38, GOLD))
PILLAR: Shapes = (Disc((0, 0), 0.33, (128, 124, 118)), Disc((0, 0), 0.26, GREY))
ARSENAL: Shapes = (
    Tile((0, 0), 0.62, _WOOD, 0.06),
    Tile((0, 0), 0.5, (226, 200, 158), 0.02),
    *(Line(((-0.24, -y), (0.24, y)), 0.06, _WOOD) for y in (0.24, -0.24)),
)


def ends_of(edge: Edge) -> tuple[Point, Point]:
    x, y = edge.x + 0.5, edge.y + 0.5
    return (x, y), (x - 1, y) if edge.side is Direction.DOWN else (x, y - 1)


def rubble(edge: Edge, colour: Rgb = STONE) -> Shapes:
    """Where a bomb has gone off."""
    return tuple(Disc(between(*ends_of(edge), n / 6), 0.028, colour) for n in range(1, 6))


def between(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def spread_out(players: Iterable[int], cell: Point) -> list[tuple[int, Point, float]]:
    """For the players who share a cell: where each one's counter goes, and its size."""
    sharing = sorted(players)
    if len(sharing) == 1:
        return [(sharing[0], cell, 0.6)]
    turns = [2 * pi * n / len(sharing) for n in range(len(sharing))]
    return [
        (player, (cell[0] - 0.22 * cos(turn), cell[1] - 0.22 * sin(turn)), 0.44)
        for player, turn in zip(sharing, turns, strict=True)
    ]
