"""What keeps a provable puzzle from being offered: it is plain, long-winded, or easy to guess."""

from typing import NamedTuple

from ...rules.grid import CELLS, NEIGHBOURS, Cell, edge_between
from ..model import Piece, Puzzle
from ..reasoning.attempts import attempts_in, routes_from
from ..reasoning.knowledge import Fact, Knowledge, is_pawns
from ..reasoning.masks import ALL_EDGES, EDGE_BITS, cells_in, edge_mask
from ..reasoning.phrases import is_easy_to_name
from ..reasoning.proofs import ASIDES, Rule, Split
from ..reasoning.techniques import Technique, TurnRule, direct_rules
from .grading import every_step, ideas_in, length_of
from .solving import Argument


class Standard(NamedTuple):
    steps: range  # without those that are taken at a glance
    most_steps: int  # with them
    ideas: int  # at least
    plain_cells: int  # at least


_STANDARDS = {
    1: Standard(range(3, 5), 6, 0, 2),
    2: Standard(range(3, 7), 7, 1, 3),
    3: Standard(range(5, 8), 9, 2, 4),
    4: Standard(range(5, 11), 12, 2, 4),
    5: Standard(range(8, 14), 15, 3, 4),
}
_MOST_SLIDES_FOLLOWED_AGAIN = 1
_MOST_SPLITS = 2
# Without one of these, the shown edges would do all the work.
_LEARNT_FROM_A_TURN = (
    Technique.TRACE_BACK,
    Technique.WAY_BACK,
    Technique.WAY_TAKEN,
    Technique.WALL_MET,
    Technique.PIECE_MET,
    Technique.ONE_WAS_THE_PAWN,
)
_PLAIN = (Technique.GREEN_DIG, Technique.EMPTY_GRAVE, Technique.SLIDE)


def plain_cells(puzzle: Puzzle) -> tuple[Cell, ...]:
    """Where the piece may be for someone who reads the green digs and follows the slides."""
    known = Knowledge.at_start(puzzle.start, puzzle.turns, puzzle.walls, puzzle.passages)
    for rule in direct_rules(list(attempts_in(puzzle.turns))):
        if rule.technique in _PLAIN:
            known.learn(rule.apply(known))
    you, pawn = known.cells[-2:]
    return cells_in(pawn if puzzle.ask is Piece.PAWN else you)


def has_many_plain_cells(puzzle: Puzzle, grade: int) -> bool:
    """Whether enough answers look possible at first sight."""
    is_about_piece = isinstance(puzzle.ask, Piece)
    return not is_about_piece or len(plain_cells(puzzle)) >= _STANDARDS[grade].plain_cells


def first_guesses(puzzle: Puzzle) -> dict[str, Cell]:
    """The cells that somebody who does not reason would pick, by how they are picked."""
    is_pawn = puzzle.ask is Piece.PAWN
    open_grid = _guessed_places(puzzle, ALL_EDGES & ~edge_mask(puzzle.walls))
    shown = edge_mask(puzzle.passages)
    guesses = {
        "start": puzzle.start.pawn_hidden if is_pawn else puzzle.start.you_hidden,
        "fog is open": open_grid[is_pawn],
        "fog is wall": _guessed_places(puzzle, shown)[is_pawn],
        "alone in the maze": _guessed_places(puzzle, shown, can_meet=False)[is_pawn],
    }
    last = puzzle.turns[-1]
    ahead = NEIGHBOURS[open_grid[0]][last.press.direction]
    if is_pawn and last.press.digs and last.dug is None and ahead is not None:
        guesses["last red dig"] = ahead
    return guesses


def _guessed_places(puzzle: Puzzle, passages: int, *, can_meet: bool = True) -> tuple[Cell, Cell]:
    """Where the pieces end if just these edges, and those dug through, are open."""
    places = [1 << puzzle.start.you_hidden, 1 << puzzle.start.pawn_hidden]
    for attempt in attempts_in(puzzle.turns):
        button, mover = attempt.button, is_pawns(attempt.before)
        if attempt.dug is not None:
            origin = attempt.dug - button.direction.offset
            places[mover] = 1 << origin
            passages |= EDGE_BITS[edge_between(origin, attempt.dug)]
        elif not button.digs:
            routes = routes_from(button.square, places[mover])
            rival = places[not mover] if can_meet else None
            places[mover] = next(
                route.end for route in routes if route.ahead == rival or not route.stop & passages
            )
    you, pawn = (cells_in(place)[0] for place in places)
    return you, pawn


def is_elegant(puzzle: Puzzle, argument: Argument) -> bool:
    """Whether the proof is short, has the ideas of its grade, and makes use of every turn."""
    reasoning, proof, grade, themes = argument
    standard, steps = _STANDARDS[grade], list(reasoning.history(proof))
    slides = [rule.attempt for rule in proof if isinstance(rule, TurnRule) and _follows_slide(rule)]
    return (
        length_of(proof) in standard.steps
        and len(steps) <= standard.most_steps
        and (len(ideas_in(proof)) >= standard.ideas or "one_was_the_pawn" in themes)
        and len(slides) - len(set(slides)) <= _MOST_SLIDES_FOLLOWED_AGAIN
        and sum(isinstance(rule, Split) for rule in proof) <= _MOST_SPLITS
        and any(rule.technique in _LEARNT_FROM_A_TURN for rule, _ in steps)
        and all(_is_clear(rule, fact) for rule, fact in steps)
        and len(_turns_that_matter(puzzle, argument)) == len(puzzle.turns)
    )


def _follows_slide(rule: Rule) -> bool:
    return rule.technique in (Technique.SLIDE, Technique.REACH)


def _is_clear(rule: Rule, fact: Fact) -> bool:
    if not isinstance(rule, Split):
        return rule.technique in ASIDES or is_easy_to_name(fact.cells)
    if rule.technique is Technique.EITHER_WAY and 1 < fact.cells.bit_count() < len(CELLS):
        return False
    # A person sees at once what slides alone lead to, and would find such cases laboured.
    steps = [step for case in rule.cases for step in case.rules]
    return bool(rule.region) or not all(map(_follows_slide, steps))


def _turns_that_matter(puzzle: Puzzle, argument: Argument) -> set[int]:
    turns = set()
    for rule in every_step(argument.proof):
        if isinstance(rule, Split):
            turns.update(case.turn for case in rule.cases if case.turn)
        elif isinstance(rule, TurnRule):
            is_asked = is_pawns(rule.attempt.before) == (puzzle.ask is Piece.PAWN)
            if rule.technique is not Technique.REACH or is_asked:
                turns.update(filter(None, (rule.attempt.turn, rule.other_turn)))
    return turns


def is_worth_asking(argument: Argument) -> bool:
    """A looser test, for a position from the player's own game: it takes an idea, and not long."""
    length, longest = length_of(argument.proof), _STANDARDS[argument.grade].steps[-1]
    return bool(ideas_in(argument.proof)) and _STANDARDS[1].steps[0] <= length <= longest
