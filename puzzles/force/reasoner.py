"""Explains each press of a `force` puzzle by named steps, as a person would come to it."""

from collections.abc import Collection, Iterable, Iterator

from ...rules.buttons import SLIDES, Button
from ...rules.grid import EDGES, NEIGHBOURS, PAWN_START, PLAYER_START, Cell, Edge
from ..model import Step
from ..reasoning.masks import ALL_EDGES, EDGE_BITS, cells_in, edge_mask, reach
from ..search.grading import CALCULATE, Scale, Technique
from ..search.paths import way_between
from ..search.steps import step
from .belief import Belief
from .defence import defend, dig_outcomes
from .search import IGNORED, Search, State
from .situation import Situation, tried_edges

SCALE = Scale(
    {
        "approach": Technique(1, 0),
        "colour": Technique(1, 0),
        "finish": Technique(1, 0),
        "advance": Technique(1, 0),
        "count": Technique(1, 0, ("counting",)),
        "race": Technique(1, 0, ("race",)),
        "nothing_sealed": Technique(2, 1, ("nothing_sealed",)),
        "no_loop": Technique(2, 1),
        "venture": Technique(2, 1),
        "gather": Technique(3, 3, ("either_way",)),
        "try": Technique(2, 1),
        "both": Technique(3, 3, ("either_way",)),
        "brake": Technique(3, 3, ("brake",)),
        "probe": Technique(3, 2, ("probe",)),
        "locate": Technique(3, 2, ("probe",)),
        "suppose": Technique(3, 1),
        "detour": Technique(3, 3),
        "overshoot": Technique(3, 0, ("brake",)),
        "walled_off": Technique(3, 1),
        "dig_first": Technique(3, 2, ("guard",)),
        "guard": Technique(3, 2, ("guard", "two_grids")),
        "head_home": Technique(3, 3, ("guard", "two_grids")),
        "shut_out": Technique(3, 3, ("guard", "two_grids")),
        "wait": Technique(3, 2, ("waiting",)),
        CALCULATE: Technique(5, 9),
    },
    efforts=(1, 5, 11, 14),
)
_MOST_CASES = 3  # of the cells that a person can suppose the piece on, all at once


def reason(search: Search, situation: Situation, left: int) -> list[Step]:
    """The easiest steps that lead to a best press. The last of them holds that press."""
    best = search.best_presses(situation.state, left)
    choices = [_steps_to(search, situation, press, best, left) for press in best]
    return min(choices, key=SCALE.effort)


def variations(search: Search, situation: Situation, left: int) -> Iterator[Step]:
    """The steps against the best defence, then those for each other colour of each dig."""
    steps = reason(search, situation, left)
    yield from steps
    press, state = steps[-1].press, situation.state
    assert press is not None
    worst = defend(search, state, press, left - 1)
    others = dig_outcomes(search, state, press) if press.digs else [worst]
    for after, seen in sorted(others, key=lambda outcome: outcome != worst):
        fewest = search.fewest(after, left - 1)
        assert fewest is not None
        if press.digs and len(others) > 1:
            yield _colour(press, seen.dug, after.belief)
        yield from variations(search, situation.after(after, seen), fewest)


def approach(belief: Belief) -> Step:
    """The cells from which D1 may be dug."""
    mazes, opened = belief.mazes, belief.maker.fog.open
    edges = [edge for edge in opened if PAWN_START in edge and opened[edge] & mazes]
    cells = [cell for edge in edges for cell in edge if cell != PAWN_START]
    key = "search.force.approach.one" if len(cells) == 1 else "search.force.approach.two"
    return step(key, cells=cells)


def _colour(press: Button, dug: Cell | None, belief: Belief) -> Step:
    if dug is None:
        cell, *others = belief.yours
        walls, _ = belief.settled(tried_edges(belief, cell, press))
        if walls and not others:
            return step("search.force.colour.wall", cell=cell, edges=walls)
        return step("search.force.colour.red", cells=belief.yours)
    return step("search.force.colour.green", dug=dug, cell=belief.yours)


def _steps_to(
    search: Search, situation: Situation, press: Button, best: tuple[Button, ...], left: int
) -> list[Step]:
    state = situation.state
    own = _own_reason(search, state, press, best, left)
    if len(state.belief.yours) > _MOST_CASES:
        move = step("search.force.calculate")
    elif press.digs:
        move = _dig(state.belief, press)
    else:
        move = _slide(state.belief, press, has_own_reason=bool(own))
    return [*own, *_edges_relied_on(situation, press), move._replace(press=press)]


def _edges_relied_on(situation: Situation, press: Button) -> Iterator[Step]:
    """What the press takes for granted about edges that the player has not seen."""
    belief = situation.state.belief
    seen = situation.walls | situation.passages
    unwalled = ALL_EDGES & ~edge_mask(situation.walls)
    bridges: list[Edge] = []
    loops: list[Edge] = []
    supposed = []
    for cell in belief.yours:
        unseen = [edge for edge in tried_edges(belief, cell, press) if edge not in seen]
        walls, passages = belief.settled(unseen, cell)
        bridges += [edge for edge in passages if is_last_way(situation.walls, edge)]
        loops += [edge for edge in walls if closes_loop(situation.passages, edge)]
        if others := [edge for edge in passages if edge not in bridges]:
            fact = step("search.force.suppose", cell=cell, edges=others, count=len(others))
            supposed.append(fact)
    if bridges := list(dict.fromkeys(bridges)):
        sides = (reach(1 << end, unwalled & ~EDGE_BITS[bridges[0]]) for end in bridges[0])
        fact = step("search.force.nothing_sealed", edges=bridges, count=len(bridges))
        yield fact._replace(cells=cells_in(min(sides, key=int.bit_count)), passages=fact.edges)
    for edge in dict.fromkeys(loops):
        yield step("search.force.no_loop", edges=[edge])._replace(walls=(edge,))
    yield from supposed


def closes_loop(passages: Iterable[Edge], edge: Edge) -> bool:
    others = edge_mask(passages) & ~EDGE_BITS[edge]
    return bool(reach(1 << edge[0], others) >> edge[1] & 1)


def is_last_way(walls: Collection[Edge], edge: Edge) -> bool:
    return not closes_loop((other for other in EDGES if other not in walls), edge)


def _dig(belief: Belief, press: Button) -> Step:
    outcomes = belief.after_dig(press)
    if not outcomes:
        return step("search.force.finish", cell=belief.yours)
    fog = belief.maker.fog
    for (you, pawn), mazes in belief.cases:
        target, green = fog.dug(you, pawn, press)
        if target == PAWN_START and green & mazes:
            key = "search.force.try.edge" if len(belief.yours) == 1 else "search.force.try.cell"
            return step(key, cell=you)
    if len(belief.yours) != 1:
        return step("search.force.locate", cells=belief.yours)
    edges = tried_edges(belief, belief.yours[0], press)
    is_foggy = belief.settled(edges) == ([], [])
    return step("search.force.probe", edges=edges) if is_foggy else step("search.force.calculate")


def _slide(belief: Belief, press: Button, has_own_reason: bool) -> Step:
    moved = belief.after_slide(press)
    before, after = belief.yours, moved.yours
    if moved is belief:
        return step("search.force.wait" if has_own_reason else "search.force.calculate")
    if len(before) == 1 and len(after) == 1:
        return _known_slide(belief, press, has_own_reason)
    if len(before) == 1:
        return step("search.force.venture", cells=after)
    if len(after) == 1:
        return step("search.force.gather", cells=before, cell=after)
    if held := [cell for cell in before if _is_held(belief, cell, press)]:
        others = [cell for cell in before if cell not in held]
        return step("search.force.brake", cells=before, held=held, others=others)
    return step("search.force.both", cells=before, ends=after)


def _is_held(belief: Belief, cell: Cell, press: Button) -> bool:
    stops = belief.maker.fog.stops
    return not any(
        stop != cell and where & mazes
        for (you, pawn), mazes in belief.cases
        if you == cell
        for stop, where in stops(you, pawn, press)
    )


def _known_slide(belief: Belief, press: Button, has_own_reason: bool) -> Step:
    """A slide from one known cell to another."""
    moved = belief.after_slide(press)
    (start,), (end,) = belief.yours, moved.yours
    if start == PAWN_START:
        return step("search.force.advance.off", cell=end)
    on_the_way = belief.maker.fog.cut_off(end)[start]
    if belief.mazes & ~on_the_way:
        return step("search.force.detour", cell=end)
    if has_own_reason and end != start + press.steps * press.direction.offset:
        return step("search.force.overshoot", cell=end)
    if blocks := _blocking_cells(belief):
        return step("search.force.race", block=blocks, cell=end)
    longer = (other for other in SLIDES if other.direction == press.direction)
    if any(belief.after_slide(other) is not moved for other in longer if other.steps > press.steps):
        return step("search.force.count", cell=end)
    return step("search.force.advance", cell=end)


def _blocking_cells(belief: Belief) -> list[Cell]:
    """Where one reply could put the pawn in the player's way, if the player stood still."""
    cut_off = belief.maker.fog.cut_off
    cases = belief.after_any_reply().cases
    return sorted({pawn for (you, pawn), mazes in cases if mazes & cut_off(pawn)[you]})


def _own_reason(
    search: Search, state: State, press: Button, best: tuple[Button, ...], left: int
) -> list[Step]:
    """What the own grid has to do with choosing this press."""
    you, pawn = state.own
    posts = [cell for cell in search.own.exits[PLAYER_START] if cell is not None]
    is_beside_a4 = pawn in NEIGHBOURS[PLAYER_START] and you != PLAYER_START
    if press.digs and is_beside_a4 and state.belief.after_dig(press):
        return [step("search.force.walled_off", own_cell=pawn)]
    if not own_grid_decides(search, state, best, left):
        return []
    if press.digs:
        return [step("search.force.dig_first", own_posts=posts)]
    end, _ = search.own_after_slide(state.own, press)
    if end == PLAYER_START:
        key = "search.force.guard.stay" if you == end else "search.force.guard.go"
        return [step(key, own_posts=posts)]
    if posts == [end]:
        return [step("search.force.shut_out.post", own_cell=end)]
    if all(end in way_between(search.own, pawn, post) for post in posts):
        return [step("search.force.shut_out", own_posts=posts, own_cell=end)]
    if end in way_between(search.own, you, PLAYER_START):
        return [step("search.force.head_home", own_posts=posts, own_cell=end)]
    if end == you:
        return [step("search.force.head_home.stay", own_posts=posts, own_cell=end)]
    return [step("search.force.calculate")]


def own_grid_decides(search: Search, state: State, best: tuple[Button, ...], left: int) -> bool:
    """Whether a player who thought strikes impossible would find another limit or answer."""
    blind = State(state.belief, IGNORED)
    return search.wins(blind, left - 1) or search.best_presses(blind, left) != best
