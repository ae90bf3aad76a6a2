"""Cells, edges, regions and lists of them, in the current language."""

from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement

from ...common.language import tr
from ...rules.grid import (
    CELL_NAMES,
    CELLS,
    COLUMN_NAMES,
    ROW_NAMES,
    SIDE,
    Direction,
    column_and_row,
    edge_name,
)
from .knowledge import Spot, is_pawns
from .masks import ALL_CELLS, cell_mask, cells_in, edges_in

FEW_CELLS = 4  # more than this are hard to take in as a list

# By their cells, the runs of whole columns or rows: the end of a key, and the lines' names.
_BANDS = {
    cell_mask(cell for cell in CELLS if first <= column_and_row(cell)[axis] <= last): (
        line if first == last else f"{line}s",
        names[first : last + 1],
    )
    for axis, (line, names) in enumerate((("column", COLUMN_NAMES), ("row", ROW_NAMES)))
    for first, last in combinations_with_replacement(range(SIDE), 2)
    if last - first < SIDE - 1
}


def mover(spot: Spot) -> str:
    """The part of a key that says whose spot it is."""
    return "pawn" if is_pawns(spot) else "you"


def direction_name(direction: Direction) -> str:
    return tr(f"game.direction.{direction.name.lower()}")


def all_of(items: Iterable[object]) -> str:
    return _listed([str(item) for item in items], "reasoning.list.and")


def all_clauses(clauses: Sequence[str]) -> str:
    """Russian joins whole clauses otherwise than names."""
    return _listed(clauses, "reasoning.list.clauses")


def one_of(cells: int) -> str:
    return _listed(_cell_names(cells), "reasoning.list.or")


def none_of(cells: int) -> str:
    """For a sentence that says where a piece was not."""
    return _listed(_cell_names(cells), "reasoning.list.nor")


def whereabouts(cells: int) -> str:
    """Such as "on A1 or B1", "somewhere in row 1" or "anywhere but A1"."""
    if cells in _BANDS:
        band, names = _BANDS[cells]
        return tr(f"reasoning.somewhere.{band}", names=all_of(names))
    others = ALL_CELLS & ~cells
    if not others:
        return tr("reasoning.place.anywhere")
    if others.bit_count() <= FEW_CELLS:
        return tr("reasoning.place.anywhere_but", cells=all_of(_cell_names(others)))
    return tr("reasoning.place.on", cells=one_of(cells))


def placed_clause(spot: Spot, cells: int, denied: int) -> str:
    """Where a piece was; or, if that is shorter to say, that it was not on the denied cells."""
    if cells.bit_count() > FEW_CELLS >= denied.bit_count():
        return tr(f"reasoning.was_not_on.{mover(spot)}", cells=none_of(denied))
    return tr(f"reasoning.was.{mover(spot)}", place=whereabouts(cells))


def is_easy_to_name(cells: int) -> bool:
    return cells in _BANDS or not FEW_CELLS < cells.bit_count() < len(CELLS) - FEW_CELLS


def edge_clauses(walls: int, passages: int) -> list[str]:
    """Such as "A1-A2 and A2-A3 are open", and "A3-A4 is a wall"."""
    clauses = []
    for state, edges in (("passage", passages), ("wall", walls)):
        if names := [edge_name(edge) for edge in edges_in(edges)]:
            number = "one" if len(names) == 1 else "many"
            clauses.append(tr(f"reasoning.edge.{state}.{number}", edges=all_of(names)))
    return clauses


def region_name(cells: int) -> str:
    """As it reads after "out of"."""
    if cells in _BANDS:
        band, lines = _BANDS[cells]
        return tr(f"reasoning.region.{band}", names=all_of(lines))
    names = _cell_names(cells)
    return names[0] if len(names) == 1 else tr("reasoning.region.cells", cells=", ".join(names))


def _cell_names(cells: int) -> list[str]:
    return sorted(CELL_NAMES[cell] for cell in cells_in(cells))


def _listed(items: Sequence[str], key: str) -> str:
    if len(items) == 1:
        return items[0]
    return tr(key, first=", ".join(items[:-1]), last=items[-1])
