"""Everything that is wrong with a layout, each with its part of the smallest fix."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from ...common.errors import InputError
from ...common.language import DEFAULT_LANGUAGE, speaking, tr
from ...rules.colours import COLOURS
from ...rules.grid import (
    CELL_NAMES,
    CELLS,
    EDGES,
    PAWN_START,
    PLAYER_START,
    Cell,
    Direction,
    Edge,
    edge_between,
    edge_name,
)
from ..layouts import GRIDS, HIDDEN, OWN, Design
from ..squares import (
    Squares,
    has_wall,
    is_corridor_to,
    is_perfect,
    open_borders,
    sides_of,
    spanning,
    squares_of,
    wall_votes,
    ways_from,
)

# Where each grid's digger starts, and the cell that it must dig.
_START_AND_GOAL = {OWN: (PAWN_START, PLAYER_START), HIDDEN: (PLAYER_START, PAWN_START)}
_FORKS = frozenset(colour.letter for colour in COLOURS if len(colour.walls) < 2)


class FaultKind(StrEnum):
    DISAGREEMENT = "disagreement"
    OPEN_BORDER = "open_border"
    LOOP = "loop"
    UNREACHABLE = "unreachable"
    GOAL = "goal"
    PUZZLE = "puzzle"
    NO_THREAT = "no_threat"  # only a warning


class Fault(NamedTuple):
    kind: FaultKind
    grid: str
    cells: tuple[Cell, ...]
    build: tuple[Edge, ...] = ()  # the walls that the fix adds
    remove: tuple[Edge, ...] = ()
    side: Direction | None = None  # of an open border
    cause: InputError | None = None  # of a puzzle that has no one answer


class Findings(NamedTuple):
    problems: tuple[Fault, ...]
    warnings: tuple[Fault, ...]
    fixed: Design  # with every problem mended

    @property
    def ok(self) -> bool:
        return not self.problems


def check(design: Design, *, sparing: Collection[tuple[str, Edge]] = ()) -> Findings:
    """Where several fixes are as small, it picks one that leaves `sparing` alone."""
    if is_sound(design.own) and is_sound(design.hidden):
        return Findings((), (), design)
    faults, mended = [], {}
    for grid in GRIDS:
        spared = [edge for its_grid, edge in sparing if its_grid == grid]
        # A puzzle's pieces start anywhere, so only its proof can tell whether it can be won.
        inspection = _Inspection(grid, design.squares(grid), spared, has_goal=not design.puzzle)
        faults += inspection.faults()
        mended[grid] = squares_of(inspection.mended)
    problems = tuple(fault for fault in faults if fault.kind is not FaultKind.NO_THREAT)
    warnings = tuple(fault for fault in faults if fault.kind is FaultKind.NO_THREAT)
    return Findings(problems, warnings, replace(design, **mended))


def check_and_prove(design: Design) -> Findings:
    """As `check`, and a puzzle must also have one answer. That takes a search."""
    findings = check(design)
    if findings.ok and design.puzzle:
        from ...puzzles import kinds

        try:
            kinds.solve(design.as_puzzle(design.puzzle))
        except InputError as cause:
            return findings._replace(problems=(Fault(FaultKind.PUZZLE, HIDDEN, (), cause=cause),))
    return findings


def is_sound(squares: Squares) -> bool:
    """True of nearly every good grid, and quick. The rest get a closer look."""
    return is_perfect(squares) and not _FORKS.isdisjoint(squares)


class _Inspection:
    """A disputed edge counts as neither wall nor passage, so one typo is reported only once."""

    def __init__(
        self, grid: str, squares: Squares, sparing: Collection[Edge], *, has_goal: bool
    ) -> None:
        self._has_goal = has_goal
        self._grid = grid
        self._squares = squares
        self._votes = wall_votes(squares)
        self._open = self._edges_with_votes(0)
        self._maybe_open = {*self._open, *self._edges_with_votes(1)}
        self.mended = nearest_maze(squares, winnable=has_goal and grid == HIDDEN, sparing=sparing)

    def faults(self) -> list[Fault]:
        faults = [*self._borders(), *self._disagreements(), *self._loops(), *self._unreachable()]
        return faults + list(self._blocked_goal(faults)) if self._has_goal else faults

    def _edges_with_votes(self, count: int) -> list[Edge]:
        return [edge for edge in EDGES if self._votes[edge] == count]

    def _borders(self) -> Iterator[Fault]:
        for cell, side in open_borders(self._squares):
            yield Fault(FaultKind.OPEN_BORDER, self._grid, (cell,), side=side)

    def _disagreements(self) -> Iterator[Fault]:
        for edge in self._edges_with_votes(1):
            if edge in self.mended:
                yield Fault(FaultKind.DISAGREEMENT, self._grid, edge, remove=(edge,))
            else:
                yield Fault(FaultKind.DISAGREEMENT, self._grid, edge, build=(edge,))

    def _loops(self) -> Iterator[Fault]:
        passages = set(spanning(sorted(self._open, key=lambda edge: edge not in self.mended)))
        for edge in (edge for edge in self._open if edge not in passages):
            round_trip = ways_from(edge[0], passages)[edge[1]]
            yield Fault(FaultKind.LOOP, self._grid, round_trip, build=(edge,))
            passages.add(edge)

    def _unreachable(self) -> Iterator[Fault]:
        """Each region that is walled off from A4, with the wall by which the fix enters it."""
        reached = set(ways_from(PLAYER_START, self._maybe_open))
        for cell, way in ways_from(PLAYER_START, self.mended).items():
            if cell not in reached:
                region = sorted(ways_from(cell, self._maybe_open))
                reached.update(region)
                door = edge_between(*way[-2:])
                yield Fault(FaultKind.UNREACHABLE, self._grid, tuple(region), remove=(door,))

    def _blocked_goal(self, others: Iterable[Fault]) -> Iterator[Fault]:
        """A goal that cannot be dug. It takes what the other faults leave of the fix."""
        start, goal = _START_AND_GOAL[self._grid]
        is_hopeless = goal not in ways_from(start, self._maybe_open)
        is_hopeless |= is_corridor_to(goal, self._maybe_open)
        if self._grid == OWN:
            if is_hopeless:
                yield Fault(FaultKind.NO_THREAT, OWN, (goal,))
            return
        claimed = {edge for fault in others for edge in (*fault.build, *fault.remove)}
        build = (edge for edge in self._open if edge not in self.mended)
        remove = (edge for edge in self._edges_with_votes(2) if edge in self.mended)
        rest = [tuple(edge for edge in edges if edge not in claimed) for edges in (build, remove)]
        if is_hopeless or any(rest):
            yield Fault(FaultKind.GOAL, self._grid, (goal,), build=rest[0], remove=rest[1])


def nearest_maze(
    squares: Squares, *, winnable: bool, sparing: Collection[Edge] = ()
) -> frozenset[Edge]:
    """Its passages. Among equally near mazes, it leaves the edges in `sparing` as they are."""
    votes = wall_votes(squares)
    disagreements = Counter(cell for edge in EDGES if votes[edge] == 1 for cell in edge)
    disagreements.update(cell for cell, _ in open_borders(squares))

    def reluctance_to_open(edge: Edge) -> tuple[int, int]:
        if votes[edge] != 1:
            return votes[edge], (votes[edge] - 1) * (edge in sparing)
        # A square that disagrees with several others is the likelier typo, so the other is right.
        walled, unwalled = sorted(sides_of(edge), key=lambda side: not has_wall(squares, *side))
        return 1, disagreements[unwalled[0]] - disagreements[walled[0]]

    order = sorted(EDGES, key=reluctance_to_open)
    passages = spanning(order)
    if winnable and is_corridor_to(PAWN_START, passages):
        return _with_fork(passages, votes, sparing)
    return passages


def _with_fork(
    corridor: frozenset[Edge], votes: dict[Edge, int], sparing: Collection[Edge]
) -> frozenset[Edge]:
    """The corridor with one wall moved, as cheaply as makes it winnable."""
    choices = []
    for opened in (edge for edge in EDGES if edge not in corridor):
        way = ways_from(opened[0], corridor)[opened[1]]
        for closed in map(edge_between, way, way[1:]):
            passages = corridor - {closed} | {opened}
            if not is_corridor_to(PAWN_START, passages):
                cost = votes[opened] - votes[closed], (opened in sparing) + (closed in sparing)
                choices.append((cost, passages))
    return min(choices, key=lambda choice: choice[0])[1]


def cell_list(cells: Iterable[Cell]) -> str:
    return ", ".join(CELL_NAMES[cell] for cell in cells)


def cause_text(fault: Fault) -> str:
    cells = fault.cells
    match fault.kind:
        case FaultKind.DISAGREEMENT:
            return tr("design.fault.disagreement", **_ends((cells[0], cells[1])))
        case FaultKind.OPEN_BORDER:
            return tr(f"design.fault.open_border.{_side(fault)}", square=cell_list(cells))
        case FaultKind.LOOP:
            return tr("design.fault.loop", squares=cell_list(cells))
        case FaultKind.UNREACHABLE:
            key = "design.fault.unreachable_one" if len(cells) == 1 else "design.fault.unreachable"
            return tr(key, squares=cell_list(cells))
        case FaultKind.GOAL:
            return tr("design.fault.corridor" if fault.build else "design.fault.goal")
        case FaultKind.NO_THREAT:
            return tr("design.fault.no_threat")
        case FaultKind.PUZZLE:
            return fault.cause.sentence if fault.cause else ""


def fix_text(fault: Fault) -> str:
    """Empty where the fixes for the other problems mend this one too."""
    if fault.kind is FaultKind.OPEN_BORDER:
        return tr("design.fix.border")
    steps = [tr("design.fix.remove", **_ends(edge)) for edge in fault.remove]
    return " ".join(steps + [tr("design.fix.build", **_ends(edge)) for edge in fault.build])


def fault_text(fault: Fault) -> str:
    words = f"{cause_text(fault)} {fix_text(fault)}".rstrip()
    return words if fault.kind is FaultKind.PUZZLE else f"{tr(f'game.{fault.grid}_grid')}. {words}"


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
        "fixed": None if fixed == design else {"own": fixed.own, "hidden": fixed.hidden},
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
