"""What can be proved about the hidden grid from the turns played, and why."""

from collections.abc import Iterable, Sequence

from ...common.errors import InputError
from ...rules.grid import Cell, Edge
from ...rules.turns import Observation, Positions
from ..model import Piece, Step
from .attempts import attempts_in
from .knowledge import Fact, Knowledge
from .masks import ALL_CELLS, EDGE_BITS, cells_in, edge_mask, edges_in
from .proofs import Rule, Split, trimmed
from .propagation import Consequences, Rulebook
from .sentences import Narrator
from .splits import LONGEST_SPLIT, SplitSearch, doubts_in

Question = Piece | Edge

_RECENT_TURNS = 12  # arguments by cases look no further back, in time and in a reader's patience
_MOST_ROUNDS = 2
_MOST_COMPARED = 6


def reason(
    start: Positions,
    turns: Sequence[Observation],
    walls: Iterable[Edge] = (),
    passages: Iterable[Edge] = (),
) -> "Reasoning":
    """All that the named steps can prove. Raises `InputError` if they meet a contradiction."""
    reasoning = Reasoning(start, turns, walls, passages)
    reasoning.argue_by_cases()
    return reasoning


class Reasoning:
    """It begins with all that follows directly, which is quick. Cases are tried on request."""

    def __init__(
        self,
        start: Positions,
        turns: Sequence[Observation],
        walls: Iterable[Edge] = (),
        passages: Iterable[Edge] = (),
    ) -> None:
        self._attempts = tuple(attempts_in(turns))
        slides = sum(not attempt.button.digs for attempt in self._attempts)
        cells = [1 << start.you_hidden, 1 << start.pawn_hidden, *[ALL_CELLS] * slides]
        self._shown = self._known = Knowledge(edge_mask(walls), edge_mask(passages), cells)
        self._proof: list[Rule] = []
        self._book = Rulebook(self._attempts, len(cells))
        self._recent = [each for each in self._attempts if each.turn > len(turns) - _RECENT_TURNS]
        is_short = len(self._recent) == len(self._attempts)
        self._recent_book = self._book if is_short else Rulebook(self._recent, len(cells))
        self._accept(self._book.exhaust(self._shown))

    @property
    def walls(self) -> tuple[Edge, ...]:
        return edges_in(self._known.walls)

    @property
    def passages(self) -> tuple[Edge, ...]:
        return edges_in(self._known.passages)

    @property
    def doubts(self) -> tuple[Edge, ...]:
        """The edges at which the player was stopped, by a wall or else by the pawn."""
        return edges_in(sum(doubt.edge for doubt in doubts_in(self._attempts, self._known)))

    def cells(self, piece: Piece, turn: int | None = None) -> tuple[Cell, ...]:
        """Where a piece may be now, or after a turn; 0 is the start."""
        return cells_in(self._known.cells[self._spot(piece, turn)])

    def is_settled(self, question: Question) -> bool:
        return self._settles(self._known, question)

    def explain(
        self, question: Question, turn: int | None = None, *, most: int | None = None
    ) -> tuple[Step, ...]:
        """The steps that prove what is known of an edge, or of a piece now or after a turn.

        With `most`, only that many of the last are worded; an argument by cases counts as one.
        """
        return self.worded(self.proof(question, turn), most)

    def proof(self, question: Question, turn: int | None = None) -> tuple[Rule, ...]:
        """The same steps before they are put into words."""
        return trimmed(self._shown, self._proof, self._fact(self._known, question, turn))

    def worded(self, proof: Sequence[Rule], most: int | None = None) -> tuple[Step, ...]:
        return Narrator(self._attempts).steps(self._shown, proof, most or len(proof))

    def argue_by_cases(self, question: Question | None = None) -> None:
        """Add short arguments by cases. With a question, the fewest steps that settle it."""
        for _ in range(_MOST_ROUNDS):
            if question is not None and self.is_settled(question):
                return
            search = SplitSearch(self._recent, self._recent_book, self._known)
            splits = self._shortest([*search.blocked_regions(), *search.suppositions()])
            if not splits or (question is not None and self._settle(question, splits)):
                return
            for split in splits:
                fact = split.apply(self._known)
                if not self._known.holds(fact):
                    self._proof.append(split)
                    self._accept(self._book.exhaust(self._known, fact))

    def _shortest(self, splits: Iterable[Split]) -> list[Split]:
        """For each conclusion the shortest way to it, if that is short. The shortest first."""
        best: dict[Fact, Split] = {}
        shortened = (split.shortened(self._known) for split in splits)
        for split in sorted(shortened, key=lambda split: split.length + len(split.cases) / 2):
            if split.length <= LONGEST_SPLIT:
                best.setdefault(split.conclusion, split)
        return list(best.values())

    def _settle(self, question: Question, splits: Sequence[Split]) -> bool:
        """Take the split that settles the question most simply, if one alone does."""
        rivals = []
        for split in splits:
            follows = self._book.exhaust(self._known, split.conclusion)
            if not follows.is_absurd and self._settles(follows.known, question):
                goal = self._fact(follows.known, question)
                proof = trimmed(self._shown, [*self._proof, split, *follows.rules], goal)
                rivals.append((len(proof) + 2 * split.length, split, follows))
                if len(rivals) == _MOST_COMPARED:
                    break
        if rivals:
            _, split, follows = min(rivals, key=lambda rival: rival[0])
            self._proof.append(split)
            self._accept(follows)
        return bool(rivals)

    def _accept(self, follows: Consequences) -> None:
        if follows.is_absurd:
            raise InputError("deduce.error.no_maze")
        self._known = follows.known
        self._proof += follows.rules

    def _settles(self, known: Knowledge, question: Question) -> bool:
        fact = self._fact(known, question)
        return bool(fact.walls or fact.passages or fact.cells.bit_count() == 1)

    def _fact(self, known: Knowledge, question: Question, turn: int | None = None) -> Fact:
        if isinstance(question, Piece):
            spot = self._spot(question, turn)
            return Fact(spot=spot, cells=known.cells[spot])
        return Fact(known.walls & EDGE_BITS[question], known.passages & EDGE_BITS[question])

    def _spot(self, piece: Piece, turn: int | None) -> int:
        played = (each for each in self._attempts if turn is None or each.turn <= turn)
        return sum(not attempt.button.digs for attempt in played) + (piece is Piece.PAWN)
