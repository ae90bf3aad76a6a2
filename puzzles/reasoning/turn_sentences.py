"""The words for a step about one turn: what happened, what else is known, and what follows."""

from ...common.language import tr
from ...rules.grid import CELL_NAMES
from ..model import Step
from .attempts import outcome_of, routes_from
from .knowledge import Fact, Knowledge, Spot
from .masks import ALL_CELLS, bits_of, cells_in, edges_in
from .phrases import all_of, capitalised, edge_clauses, none_of, one_of
from .techniques import Technique, TurnRule

_FEW_CELLS = 3


def mover(spot: Spot) -> str:
    """The part of a key that names whose spot it is."""
    return "pawn" if spot % 2 else "you"


def turn_step(rule: TurnRule, known: Knowledge) -> Step:
    """If the rule contradicts what is known, the sentence says so."""
    fact, attempt = rule.apply(known), rule.attempt
    grounds = _least_grounds(rule, known)
    edges = edges_in(grounds.walls | grounds.passages | fact.walls | fact.passages)
    cells = known.cells[fact.spot] & fact.cells
    if fact.cells == ALL_CELLS or not cells:
        cells = known.cells[attempt.after]
    if attempt.dug is None:
        sentence = _sentence(rule, known, grounds)
    else:
        sentence = _green_sentence(rule, known)
    return Step(
        rule.technique.value,
        sentence,
        turns=(attempt.turn,),
        edges=edges,
        cells=cells_in(cells),
        walls=edges_in(fact.walls & ~known.walls),
        passages=edges_in(fact.passages & ~known.passages),
    )


def _least_grounds(rule: TurnRule, known: Knowledge) -> Knowledge:
    """The knowledge without the edges, or the rival's whereabouts, that make no difference."""

    def conclusion(grounds: Knowledge) -> Fact:
        fact = rule.apply(grounds)
        is_told_whole = rule.technique is not Technique.WAY_CLEAR
        return fact if is_told_whole else fact._replace(cells=fact.cells & known.cells[fact.spot])

    edges, *_ = rule.premises(known) or [Fact()]
    grounds, rival = Knowledge(edges.walls, edges.passages, known.cells.copy()), rule.attempt.rival
    wanted = conclusion(grounds)
    for cells in (ALL_CELLS, *bits_of(ALL_CELLS)):
        trial = grounds.copy()
        trial.cells[rival] |= cells
        if trial != grounds and conclusion(trial) == wanted:
            grounds = trial
    for edge in bits_of(edges.walls | edges.passages):
        trial = Knowledge(grounds.walls & ~edge, grounds.passages & ~edge, grounds.cells)
        if conclusion(trial) == wanted:
            grounds = trial
    return grounds


def _green_sentence(rule: TurnRule, known: Knowledge) -> str:
    fact, (turn, button, *_, dug) = rule.apply(known), rule.attempt
    assert dug is not None
    if rule.technique is Technique.EMPTY_GRAVE:
        told = tr("reasoning.empty_grave", turn=turn, dug=CELL_NAMES[dug])
        return _with_remainder(told, known, fact)
    return tr(
        "reasoning.green_dig",
        turn=turn,
        direction=tr(f"game.direction.{button.direction.name.lower()}"),
        dug=CELL_NAMES[dug],
        cell=one_of(fact.cells),
        passage=all_of(edge_clauses(0, fact.passages)),
    )


def _sentence(rule: TurnRule, known: Knowledge, grounds: Knowledge) -> str:
    fact, attempt = rule.apply(known), rule.attempt
    event, conclusion = _event(rule, known), _conclusion(rule, known)
    reasons = edge_clauses(grounds.walls, grounds.passages)
    reasons += _rival_clauses(attempt.rival, known, grounds)
    if reasons:
        because = all_of(reasons)
        told = tr(
            "reasoning.with_reasons",
            event=event,
            reasons=capitalised(because),
            conclusion=conclusion,
        )
    else:
        told = tr("reasoning.without_reasons", event=event, conclusion=conclusion)
    if rule.technique is Technique.SLIDE and known.denies(fact) and fact.cells:
        cells = one_of(known.cells[fact.spot])
        return tr(f"reasoning.clash.{mover(fact.spot)}", told=told, cells=cells)
    if rule.technique in (Technique.SLIDE, Technique.WAY_CLEAR):
        return _with_remainder(told, known, fact)
    return told


def _with_remainder(told: str, known: Knowledge, fact: Fact) -> str:
    left = known.cells[fact.spot] & fact.cells
    if left == fact.cells or not 0 < left.bit_count() <= _FEW_CELLS:
        return told
    return tr("reasoning.leaves", told=told, cells=one_of(left))


def _rival_clauses(rival: Spot, known: Knowledge, grounds: Knowledge) -> list[str]:
    cells, who = grounds.cells[rival], mover(rival)
    absent = ALL_CELLS & ~cells
    if not absent:
        return []
    if cells.bit_count() <= _FEW_CELLS or absent.bit_count() > _FEW_CELLS:
        return [tr(f"reasoning.was_on.{who}", cells=one_of(known.cells[rival]))]
    return [tr(f"reasoning.was_not_on.{who}", cells=none_of(absent))]


def _event(rule: TurnRule, known: Knowledge) -> str:
    turn, button, before, after, _, _ = rule.attempt
    origins, ends = known.cells[before], known.cells[after]
    values = {
        "turn": turn,
        "direction": tr(f"game.direction.{button.direction.name.lower()}"),
        "steps": button.steps,
        "origins": one_of(origins),
        "ends": one_of(ends),
    }
    if button.digs:
        is_placed = rule.technique is not Technique.TRACE_BACK or origins.bit_count() == 1
        return tr("reasoning.event.red_from" if is_placed else "reasoning.event.red", **values)
    has_stayed = origins == ends and origins.bit_count() == 1
    if rule.technique is Technique.SLIDE:
        is_whole = _cannot_fall_short(rule, known)
        event = "slid" if is_whole else "tried"
    elif rule.technique is Technique.TRACE_BACK or origins.bit_count() > _FEW_CELLS:
        event = "ended"
    elif ends == ALL_CELLS:
        event = "tried"
    elif has_stayed:
        event = "stayed"
    else:
        event = "stopped" if rule.technique in _STOPS else "went"
    return tr(f"reasoning.event.{event}.{mover(before)}", **values)


_STOPS = (Technique.WALL_MET, Technique.PIECE_MET)


def _cannot_fall_short(rule: TurnRule, known: Knowledge) -> bool:
    button, origins = rule.attempt.button, known.cells[rule.attempt.before]
    ends = outcome_of(rule.attempt, known).ends
    routes = [route for route in routes_from(button.square, origins) if route.end & ends]
    return bool(routes) and all(route.crossed.bit_count() == button.steps for route in routes)


def _conclusion(rule: TurnRule, known: Knowledge) -> str:
    fact, attempt = rule.apply(known), rule.attempt
    who, origins = mover(fact.spot), known.cells[attempt.before]
    if fact.walls or fact.passages:
        return all_of(edge_clauses(fact.walls, fact.passages & ~known.passages))
    if not fact.cells:
        return tr("reasoning.so.green" if attempt.button.digs else "reasoning.so.same_cell")
    if rule.technique is Technique.SLIDE:
        has_stayed = fact.cells == origins and origins.bit_count() == 1
        verb = "stayed" if has_stayed else "ended"
        return tr(f"reasoning.so.{verb}.{who}", cells=one_of(fact.cells))
    if rule.technique is Technique.WAY_CLEAR:
        cleared = known.cells[fact.spot] & ~fact.cells
        return tr(f"reasoning.was_not_on.{who}", cells=none_of(cleared))
    if rule.technique is Technique.PIECE_MET:
        return tr(f"reasoning.so.met.{who}", cells=one_of(fact.cells))
    left, gone = one_of(fact.cells), origins & ~fact.cells
    if attempt.button.digs:
        return tr("reasoning.so.green_from", gone=one_of(gone), cells=left)
    if gone.bit_count() > _FEW_CELLS:
        return tr(f"reasoning.so.set_out.{who}", cells=left)
    return tr(f"reasoning.so.set_out_not.{who}", gone=none_of(gone), cells=left)
