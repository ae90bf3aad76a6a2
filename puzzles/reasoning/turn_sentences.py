"""The words for a step about one turn: what happened, what else is known, and what follows."""

from ...common.language import tr
from ...rules.grid import CELL_NAMES
from ..model import Step
from .attempts import Route, ends_in_reach, routes_from
from .knowledge import NOTHING, Knowledge
from .masks import ALL_CELLS, bits_of, cells_in, edges_in
from .phrases import (
    FEW_CELLS,
    all_clauses,
    all_of,
    direction_name,
    edge_clauses,
    mover,
    none_of,
    one_of,
    placed_clause,
    whereabouts,
)
from .techniques import Technique, TurnRule

_FORWARD = (Technique.SLIDE, Technique.REACH)
_STOPS = (Technique.WALL_MET, Technique.PIECE_MET)


def turn_step(rule: TurnRule, known: Knowledge) -> Step:
    """If the rule contradicts what is known, the sentence says so."""
    wording = _Wording(rule, known)
    fact, grounds = wording.fact, wording.grounds
    cells = known.cells[fact.spot] & fact.cells
    if fact.cells == ALL_CELLS or not cells:
        cells = known.cells[rule.attempt.after]
    return Step(
        rule.technique.value,
        wording.sentence(),
        turns=tuple(filter(None, (rule.attempt.turn, rule.other_turn))),
        edges=edges_in(grounds.walls | grounds.passages | fact.walls | fact.passages),
        cells=cells_in(cells),
        walls=edges_in(fact.walls & ~known.walls),
        passages=edges_in(fact.passages & ~known.passages),
    )


class _Wording:
    def __init__(self, rule: TurnRule, known: Knowledge) -> None:
        self._rule, self._attempt, self._known = rule, rule.attempt, known
        self._origins = known.cells[rule.attempt.before]
        self._ends = known.cells[rule.attempt.after]
        if self._ends.bit_count() > 1 and not rule.attempt.button.digs:
            self._ends &= ends_in_reach(rule.attempt, known)
        self.fact = rule.apply(known)
        self.grounds = self._least_grounds()

    def sentence(self) -> str:
        technique, fact = self._rule.technique, self.fact
        if technique is Technique.WAY_BACK:
            turns = {"turn": self._attempt.turn, "dig": self._rule.other_turn}
            told = tr("reasoning.way_back", place=whereabouts(fact.cells), **turns)
        else:
            told = self._about_attempt() if self._attempt.dug is None else self._about_green_dig()
        was = self._known.cells[fact.spot]
        left = fact.cells & was
        if fact.cells and not left:
            return tr(
                "reasoning.clash", told=told, clause=placed_clause(fact.spot, was, fact.cells)
            )
        is_narrowed = technique is not Technique.GREEN_DIG and fact.cells not in (left, ALL_CELLS)
        if is_narrowed and 0 < left.bit_count() <= FEW_CELLS:
            return tr("reasoning.leaves", told=told, cells=one_of(left))
        return told

    def _least_grounds(self) -> Knowledge:
        """The knowledge without the edges, or the rival's whereabouts, that make no difference."""
        edges = (self._rule.premises(self._known) or [NOTHING])[0]
        grounds = Knowledge(edges.walls, edges.passages, self._known.cells.copy())
        for cells in (ALL_CELLS, *bits_of(ALL_CELLS)):
            trial = grounds.copy()
            trial.cells[self._attempt.rival] |= cells
            if trial != grounds and self._follows_from(trial):
                grounds = trial
        for edge in bits_of(edges.walls | edges.passages):
            trial = Knowledge(grounds.walls & ~edge, grounds.passages & ~edge, grounds.cells)
            if self._follows_from(trial):
                grounds = trial
        return grounds

    def _follows_from(self, grounds: Knowledge) -> bool:
        fact = self._rule.apply(grounds)
        if self._rule.technique in (Technique.WAY_CLEAR, Technique.WAY_TAKEN):
            # Their sentences tell only what is new.
            return self._known.given(fact) == self._known.given(self.fact)
        return fact == self.fact

    def _about_green_dig(self) -> str:
        turn, button, *_, dug = self._attempt
        assert dug is not None
        if self._rule.technique is Technique.EMPTY_GRAVE:
            return tr("reasoning.empty_grave", turn=turn, dug=CELL_NAMES[dug])
        return tr(
            "reasoning.green_dig",
            turn=turn,
            direction=direction_name(button.direction),
            dug=CELL_NAMES[dug],
            cell=one_of(self.fact.cells),
            passage=all_of(edge_clauses(0, self.fact.passages)),
        )

    def _about_attempt(self) -> str:
        parts = {"event": self._event(), "conclusion": self._conclusion()}
        clauses = edge_clauses(self.grounds.walls, self.grounds.passages) + self._rival_clauses()
        if not clauses:
            return tr("reasoning.without_reasons", **parts)
        reasons = all_clauses(clauses)
        return tr("reasoning.with_reasons", reasons=reasons[0].upper() + reasons[1:], **parts)

    def _rival_clauses(self) -> list[str]:
        rival = self._attempt.rival
        cells, absent = self._known.cells[rival], ALL_CELLS & ~self.grounds.cells[rival]
        if not absent:
            return []
        is_in_the_way = any(cells & route.ahead for route in self._open_routes())
        if not is_in_the_way and self._rule.technique not in _STOPS and not absent & self._origins:
            return [tr(f"reasoning.not_in_the_way.{mover(rival)}")]
        if absent.bit_count() > FEW_CELLS:
            return [tr(f"reasoning.was.{mover(rival)}", place=whereabouts(cells))]
        return [tr(f"reasoning.was_not_on.{mover(rival)}", cells=none_of(absent))]

    def _open_routes(self) -> list[Route]:
        """Those that the known walls allow, leaving out a stop at one of them."""
        routes = routes_from(self._attempt.button.square, self._origins)
        return [route for route in routes if not (route.crossed | route.stop) & self._known.walls]

    def _event(self) -> str:
        turn, button, before, *_ = self._attempt
        return tr(
            f"reasoning.event.{self._event_kind()}.{mover(before)}",
            turn=turn,
            direction=direction_name(button.direction),
            steps=button.steps,
            origins=one_of(self._origins),
            place=whereabouts(self._ends or ALL_CELLS),
        )

    def _event_kind(self) -> str:
        technique, origins, ends = self._rule.technique, self._origins, self._ends
        if self._attempt.button.digs:
            is_placed = technique is not Technique.TRACE_BACK or origins.bit_count() == 1
            return "red_from" if is_placed else "red"
        if technique in _FORWARD and origins.bit_count() >= FEW_CELLS:
            return "tried"
        if technique in _FORWARD:
            return "slid" if self._is_whole() else "tried_from"
        if technique is Technique.TRACE_BACK or origins.bit_count() > FEW_CELLS:
            return "ended"
        if origins == ends and origins.bit_count() == 1:
            return "stayed"
        return "stopped" if technique in _STOPS and ends.bit_count() == 1 else "ended_from"

    def _is_whole(self) -> bool:
        """Whether the slide is now known to have gone its full count."""
        button = self._attempt.button
        routes = routes_from(button.square, self._origins)
        lengths = {route.crossed.bit_count() for route in routes if route.end & self.fact.cells}
        return lengths == {button.steps}

    def _conclusion(self) -> str:
        technique, fact, known = self._rule.technique, self.fact, self._known
        who = mover(fact.spot)
        if fact.walls or fact.passages:
            return all_of(edge_clauses(fact.walls, fact.passages & ~known.passages))
        if not fact.cells:
            return tr("reasoning.so.green" if self._attempt.button.digs else "reasoning.so.overlap")
        if technique in _FORWARD:
            has_stayed = fact.cells == self._origins and fact.cells.bit_count() == 1
            verb = "stayed" if has_stayed else "ended"
            if has_stayed and ends_in_reach(self._attempt, known) == self._origins:
                verb = "border"
            return tr(f"reasoning.so.{verb}.{who}", place=whereabouts(fact.cells))
        if technique is Technique.WAY_CLEAR:
            cleared = known.cells[fact.spot] & ~fact.cells
            return tr(f"reasoning.was_not_on.{who}", cells=none_of(cleared))
        if technique is Technique.PIECE_MET:
            return tr(f"reasoning.so.met.{who}", place=whereabouts(fact.cells))
        return self._origins_left()

    def _origins_left(self) -> str:
        left, gone = self.fact.cells, self._origins & ~self.fact.cells
        if not self._attempt.button.digs:
            verb = "was_there" if left == self._ends and left.bit_count() == 1 else "set_out"
            return tr(f"reasoning.so.{verb}.{mover(self.fact.spot)}", place=whereabouts(left))
        told = tr("reasoning.so.green_from", cells=one_of(gone))
        if left.bit_count() > FEW_CELLS:
            return tr("reasoning.so.elsewhere", told=told)
        return tr("reasoning.so.instead", told=told, place=whereabouts(left))
