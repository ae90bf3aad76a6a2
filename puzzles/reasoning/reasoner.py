"""What can be proved about the hidden grid from the turns played, and why."""

from collections.abc import Iterable, Iterator, Sequence

from ...common.errors import InputError
from ...rules.grid import Cell, Edge
from ...rules.turns import Observation, Positions
from ..model import Piece, Step
from .attempts import attempts_in
from .knowledge import Fact, Knowledge
from .masks import ALL_CELLS, EDGE_BITS, cells_in, edges_in
from .proofs import Rule, Split, eased, history, trimmed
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
        self._shown = self._known = Knowledge.at_start(start, turns, walls, passages)
        spots = len(self._shown.cells)
        self._proof: list[Rule] = []
        self._book = Rulebook(self._attempts, spots)
        self._recent = [each for each in self._attempts if each.turn > len(turns) - _RECENT_TURNS]
        is_short = len(self._recent) == len(self._attempts)
        self._recent_book = self._book if is_short else Rulebook(self._recent, spots)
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

    def news(self, since: "Reasoning | None" = None) -> list[Question]:
        """What is settled, and was not in an earlier reasoning; the last to be proved first.

        A piece is news too if it has moved since.
        """
        before = self._shown if since is None else since._known
        spots = {
            self._spot(piece): piece
            for piece in Piece
            if self.is_settled(piece) and (since is None or since.cells(piece) != self.cells(piece))
        }
        known, found = self._shown.copy(), list[Question]()
        for rule in self._proof:
            fact = rule.apply(known)
            known.learn(fact)
            found += edges_in(fact.walls & ~before.walls | fact.passages & ~before.passages)
            if fact.cells != ALL_CELLS and fact.spot in spots:
                found.append(spots[fact.spot])
        return list(dict.fromkeys(reversed(found)))

    def explain(
        self, question: Question, turn: int | None = None, *, most: int | None = None
    ) -> tuple[Step, ...]:
        """The steps that prove what is known of an edge, or of a piece now or after a turn.

        With `most`, only that many of the last are worded; an argument by cases counts as one.
        """
        return self.worded(self.proof(question, turn), most)

    def conclusion(self, question: Question, turn: int | None = None) -> Fact:
        return self._fact(self._known, question, turn)

    def proof(self, question: Question, turn: int | None = None) -> tuple[Rule, ...]:
        """The steps of `explain`, before they are put into words."""
        goal = self.conclusion(question, turn)
        return eased(self._shown, trimmed(self._shown, self._proof, goal), goal)

    def worded(self, proof: Sequence[Rule], most: int | None = None) -> tuple[Step, ...]:
        known, skipped = self._shown.copy(), 0 if most is None else max(0, len(proof) - most)
        for rule in proof[:skipped]:
            known.learn(rule.apply(known))
        return tuple(Narrator(self._attempts).steps(known, proof[skipped:]))

    def history(self, proof: Sequence[Rule]) -> Iterator[tuple[Rule, Fact]]:
        return history(self._shown, proof)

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
        for split in sorted(shortened, key=lambda split: split.effort):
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
                rivals.append((len(proof) + split.effort, split, follows))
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

    def _spot(self, piece: Piece, turn: int | None = None) -> int:
        played = (each for each in self._attempts if turn is None or each.turn <= turn)
        return sum(not attempt.button.digs for attempt in played) + (piece is Piece.PAWN)
