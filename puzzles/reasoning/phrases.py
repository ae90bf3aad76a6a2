"""Cells, edges, regions and lists of them, in the current language."""

from collections.abc import Sequence

from ...common.language import tr
from ...rules.grid import CELL_NAMES, CELLS, COLUMN_NAMES, ROW_NAMES, SIDE, edge_name
from .masks import cell_mask, cells_in, edges_in

_LINES = {
    **{cell_mask(CELLS[index::SIDE]): ("column", name) for index, name in enumerate(COLUMN_NAMES)},
    **{
        cell_mask(CELLS[SIDE * index :][:SIDE]): ("row", name)
        for index, name in enumerate(ROW_NAMES)
    },
}


def all_of(items: Sequence[str]) -> str:
    return _listed(items, "reasoning.list.and")


def one_of(cells: int) -> str:
    return _listed(cell_names(cells), "reasoning.list.or")


def none_of(cells: int) -> str:
    """For a sentence that says where a piece was not."""
    return _listed(cell_names(cells), "reasoning.list.nor")


def cell_names(cells: int) -> list[str]:
    return sorted(CELL_NAMES[cell] for cell in cells_in(cells))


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
    if cells in _LINES:
        line, name = _LINES[cells]
        return tr(f"reasoning.region.{line}", name=name)
    names = cell_names(cells)
    return names[0] if len(names) == 1 else tr("reasoning.region.cells", cells=", ".join(names))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _listed(items: Sequence[str], key: str) -> str:
    if len(items) == 1:
        return items[0]
    return tr(key, first=", ".join(items[:-1]), last=items[-1])
