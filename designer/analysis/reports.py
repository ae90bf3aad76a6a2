"""What a check found, in words and as JSON."""

from collections.abc import Iterable, Iterator
from typing import Any

from ...common.errors import InputError
from ...common.language import DEFAULT_LANGUAGE, speaking, tr
from ...rules.grid import CELL_NAMES, CELLS, Cell, Edge, edge_name
from ..layouts import GRIDS, Design
from .checking import Fault, Findings, Kind, check


def cell_list(cells: Iterable[Cell]) -> str:
    return ", ".join(CELL_NAMES[cell] for cell in cells)


def cause_text(fault: Fault) -> str:
    cells = fault.cells
    match fault.kind:
        case Kind.DISAGREEMENT:
            return tr("design.fault.disagreement", **_ends((cells[0], cells[1])))
        case Kind.OPEN_BORDER:
            return tr(f"design.fault.open_border.{_side(fault)}", square=cell_list(cells))
        case Kind.LOOP:
            return tr("design.fault.loop", squares=cell_list(cells))
        case Kind.UNREACHABLE:
            key = "design.fault.unreachable_one" if len(cells) == 1 else "design.fault.unreachable"
            return tr(key, squares=cell_list(cells))
        case Kind.GOAL:
            return tr("design.fault.corridor" if fault.build else "design.fault.goal")
        case Kind.NO_THREAT:
            return tr("design.fault.no_threat")


def fix_text(fault: Fault) -> str:
    """Empty where the fixes for the other problems mend this one too."""
    if fault.kind is Kind.OPEN_BORDER:
        return tr("design.fix.border")
    steps = [tr("design.fix.remove", **_ends(edge)) for edge in fault.remove]
    return " ".join(steps + [tr("design.fix.build", **_ends(edge)) for edge in fault.build])


def fault_text(fault: Fault) -> str:
    words = f"{cause_text(fault)} {fix_text(fault)}".rstrip()
    return f"{tr(f'game.{fault.grid}_grid')}. {words}"


def changed_letters(design: Design, fixed: Design) -> Iterator[str]:
    """A line for each grid that the fix changes."""
    for grid in GRIDS:
        before, after = design.squares(grid), fixed.squares(grid)
        changes = [
            tr("design.fix.letter", square=CELL_NAMES[cell], old=before[cell], new=after[cell])
            for cell in CELLS
            if before[cell] != after[cell]
        ]
        if changes:
            yield tr(f"design.fix.letters.{grid}", changes=", ".join(changes), letters=after)


def fault_record(fault: Fault) -> dict[str, Any]:
    return {
        "kind": fault.kind.value,
        "grid": fault.grid,
        "squares": [CELL_NAMES[cell] for cell in fault.cells],
        "side": _side(fault) or None,
        "build": [edge_name(edge) for edge in fault.build],
        "remove": [edge_name(edge) for edge in fault.remove],
        "message": _in_english(fault),
    }


def findings_record(design: Design, findings: Findings) -> dict[str, Any]:
    fixed = findings.fixed
    return {
        "own": design.own,
        "hidden": design.hidden,
        "title": design.title,
        "ok": findings.ok,
        "problems": [fault_record(fault) for fault in findings.problems],
        "warnings": [fault_record(fault) for fault in findings.warnings],
        "fixed": None if findings.ok else {"own": fixed.own, "hidden": fixed.hidden},
    }


def _in_english(fault: Fault) -> str:
    with speaking(DEFAULT_LANGUAGE):
        return fault_text(fault)


def _ends(edge: Edge) -> dict[str, str]:
    return {"first": CELL_NAMES[edge[0]], "second": CELL_NAMES[edge[1]]}


def _side(fault: Fault) -> str:
    return "" if fault.side is None else fault.side.name.lower()


def require_sound(designs: Iterable[Design]) -> None:
    """Raises `InputError` at the first problem."""
    for design in designs:
        for fault in check(design).problems:
            error = InputError("design.error.faulty", fault=fault_text(fault))
            raise error.at(line=getattr(design.lines, fault.grid))
