"""What is certain about the hidden grid, and the turns that prove it.

The solver's belief says what is certain, since it tries every maze. The puzzles' reasoner says why,
in steps that a person can follow. The solver is imported late, as in `hints`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ...common.language import tr
from ...puzzles.model import Piece, Step
from ...puzzles.reasoning.masks import EDGE_BITS, cell_mask
from ...puzzles.reasoning.phrases import all_of, edge_clauses, one_of
from ...rules.grid import CELLS, EDGES, Cell, Edge
from ...rules.maze import Maze
from ...rules.rounds import PlayerView
from ...rules.turns import DigRule, Observation, Positions, Result

if TYPE_CHECKING:
    from ...puzzles.reasoning.reasoner import Question, Reasoning

_STEPS_SHOWN = 3
_RECENT_TURNS = 2
_MOST_PAWN_CELLS = 2  # a wider range says little, and the facts often narrow it further
_MOST_LISTED = 4  # cells or turns in one sentence


class Facts(NamedTuple):
    """All that holds in every maze that is still possible."""

    own: Maze
    you: Cell  # on the own grid
    pawn: Cell
    threatened: bool
    walls: tuple[Edge, ...]
    passages: tuple[Edge, ...]
    doubts: tuple[Edge, ...]  # where the piece was stopped, by a wall or else by the pawn
    you_hidden: tuple[Cell, ...]  # every cell that it may be on
    pawn_hidden: tuple[Cell, ...]


class Proof(NamedTuple):
    claim: str
    steps: tuple[Step, ...] = ()  # the last few of the argument
    turns: tuple[int, ...] = ()  # that the whole argument uses, numbered from 1
    edges: tuple[Edge, ...] = ()  # that the claim is about, on the hidden grid
    cells: tuple[Cell, ...] = ()


def facts_for(known: PlayerView, opponent: str, dig_rule: DigRule = DigRule.MANUAL) -> Facts:
    from ...solver.player import belief_of

    belief = belief_of(known, opponent, dig_rule)
    chances, you, pawn = belief.wall_odds(), belief.piece_odds(), belief.pawn_odds()
    return Facts(
        known.own,
        belief.you,
        belief.pawn,
        belief.threatened,
        walls=tuple(edge for edge in EDGES if chances[edge] == 1),
        passages=tuple(edge for edge in EDGES if chances[edge] == 0),
        doubts=tuple(edge for edge in _reasoning(known.seen).doubts if 0 < chances[edge] < 1),
        you_hidden=tuple(cell for cell in CELLS if you[cell]),
        pawn_hidden=tuple(cell for cell in CELLS if pawn[cell]),
    )


def proof_for(
    known: PlayerView, opponent: str, question: "Question", dig_rule: DigRule = DigRule.MANUAL
) -> Proof | None:
    """Why `facts_for` shows what it does of a piece or an edge. None if the edge is in doubt."""
    facts, reasoning = facts_for(known, opponent, dig_rule), _reasoning(known.seen)
    if isinstance(question, Piece):
        cells = facts.you_hidden if question is Piece.YOU else facts.pawn_hidden
        fact, is_argued = _where(question, cells), reasoning.cells(question) == cells
    elif question in facts.walls + facts.passages:
        fact, is_argued = _edge(question, question in facts.walls), reasoning.is_settled(question)
    else:
        return None
    if is_argued:
        return _argued(reasoning, question)
    return fact._replace(claim=tr("coach.proof.every_maze", fact=fact.claim))


def proofs_for(known: PlayerView) -> tuple[Proof, ...]:
    """Where the piece can be, and the one other deduction that is most worth pointing out."""
    reasoning = _reasoning(known.seen)
    earlier = _reasoning(known.seen[:-_RECENT_TURNS])
    piece = _argued(reasoning, Piece.YOU)
    settled = reasoning.walls + reasoning.passages
    news = [edge for edge in settled if not earlier.is_settled(edge)]
    near = [edge for edge in settled if any(piece.cells == (cell,) for cell in edge)]
    pawn = [Piece.PAWN] if len(reasoning.cells(Piece.PAWN)) <= _MOST_PAWN_CELLS else []

    def worth(proof: Proof) -> tuple[bool, bool, int]:
        # What one turn shows is plain to see, and a fact that takes many is easy to miss.
        return len(proof.turns) > 1, any(edge in news for edge in proof.edges), len(proof.turns)

    others = [_argued(reasoning, each) for each in dict.fromkeys([*news, *near, *pawn])]
    best = max(others, key=worth, default=None)
    return (piece, best) if best and best.turns else (piece,)


@lru_cache(maxsize=8)
def _reasoning(seen: tuple[Observation, ...]) -> "Reasoning":
    from ...puzzles.reasoning.reasoner import reason  # A game starts sooner without it.

    return reason(Positions(), [each for each in seen if each.result is Result.OPEN])


def _argued(reasoning: "Reasoning", question: "Question") -> Proof:
    if isinstance(question, Piece):
        fact = _where(question, reasoning.cells(question))
    else:
        fact = _edge(question, question in reasoning.walls)
    rules = reasoning.proof(question)
    turns = tuple(sorted({turn for step in reasoning.worded(rules) for turn in step.turns}))
    steps = reasoning.worded(rules, _STEPS_SHOWN)
    return fact._replace(claim=_claim(fact.claim, turns), steps=steps, turns=turns)


def _claim(fact: str, turns: Sequence[int]) -> str:
    if not turns:
        return tr("coach.proof.from_start", fact=fact)
    if len(turns) > _MOST_LISTED:
        return tr("coach.proof.span", fact=fact, first=turns[0], last=turns[-1])
    number = "one" if len(turns) == 1 else "many"
    return tr(f"coach.proof.turns.{number}", fact=fact, turns=all_of([str(each) for each in turns]))


def _where(piece: Piece, cells: tuple[Cell, ...]) -> Proof:
    if len(cells) > _MOST_LISTED:
        return Proof(tr(f"coach.fact.{piece}.among", number=len(cells)), cells=cells)
    return Proof(tr(f"coach.fact.{piece}.on", cells=one_of(cell_mask(cells))), cells=cells)


def _edge(edge: Edge, is_wall: bool) -> Proof:
    bit = EDGE_BITS[edge]
    (clause,) = edge_clauses(bit, 0) if is_wall else edge_clauses(0, bit)
    return Proof(clause, edges=(edge,))
