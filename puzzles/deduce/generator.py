"""Making a puzzle: try scenarios until the fewest clues of one give the grade and theme wanted."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...rules.chance import Chance
from ...rules.generator import grow_maze
from ...rules.grid import CELL_NAMES
from ...rules.maze import Layout
from ..model import PASSAGE, WALL, Piece, Puzzle
from ..reasoning.reasoner import Reasoning
from .clues import spare_turns
from .fairness import first_guesses, has_many_plain_cells, is_elegant
from .scenarios import ClueType, Scenario
from .solving import argue


class Recipe(NamedTuple):
    """What a puzzle of some grade may hold."""

    slides: tuple[int, ...]  # one is drawn
    most_turns: int
    most_edges: int
    edge_questions: int  # in ten
    guessable: int  # in ten: those that may be solved by taking the fog for open ground
    hides_edges_met: int = 70  # as a reluctance


_RECIPES = {
    1: Recipe((1, 2, 2, 3), 5, 4, 3, 10, 20),
    2: Recipe((1, 2, 2), 5, 5, 3, 3),
    3: Recipe((2, 2, 3), 6, 6, 0, 1),
    4: Recipe((2, 2, 3), 6, 6, 0, 1),
    5: Recipe((2, 3, 3), 7, 7, 0, 1),
}
# This theme is rare, so it has a search of its own. Its answer is often the last red dig.
_BLOCKED_REGION = "one_was_the_pawn"
_RELUCTANCE = {
    ClueType.GREEN_DIG: 0,
    ClueType.RED_DIG: 0,
    ClueType.OPENING_DIG: 200,
    ClueType.WALL: 20,
    ClueType.PASSAGE: 20,
}
_RELUCTANCE_BY_THEME = {
    "wall_or_pawn": {ClueType.RED_DIG: -40},
    "no_loops": {ClueType.PASSAGE: -40, ClueType.WALL: 80, ClueType.RED_DIG: 60},
    "nothing_sealed": {ClueType.WALL: -10, ClueType.PASSAGE: 60},
    _BLOCKED_REGION: {ClueType.RED_DIG: -100, ClueType.WALL: 0, ClueType.PASSAGE: 60},
}
_FORGIVEN_GUESSES = {"fog is open", "last red dig"}  # the others make an answer plain to see
_SCENARIOS_IN_A_MAZE = 12
_SCENARIOS_FOR_A_TOPIC = 150
_TRIES_FOR_A_SCENARIO = 6


class Request(NamedTuple):
    recipe: Recipe
    theme: str | None
    topic: Piece | str  # the piece to ask about, or the answer that an edge is to have
    may_be_guessed: bool


def generate(grade: int, seed: int | str, theme: str | None = None) -> Puzzle:
    chance, recipe = Chance("deduce", grade, seed, theme or ""), _RECIPES[grade]
    # This and the topic hold for many scenarios, or whatever is easiest would crowd out the rest.
    may_be_guessed = chance.below(10) < recipe.guessable or theme == _BLOCKED_REGION
    while True:
        request = Request(recipe, theme, _topic(chance, recipe, theme), may_be_guessed)
        for puzzle, answer in _candidates(chance, request):
            if (
                has_many_plain_cells(puzzle, grade)
                and not _is_guessed(puzzle, answer, may_be_guessed)
                and _suits(puzzle, grade, theme)
                and not spare_turns(puzzle, answer)
            ):
                return puzzle


def _topic(chance: Chance, recipe: Recipe, theme: str | None) -> Piece | str:
    if theme == "finding_yourself":
        return Piece.YOU
    if theme == _BLOCKED_REGION:
        return Piece.PAWN
    if chance.below(10) < recipe.edge_questions:
        return chance.choice((WALL, PASSAGE))
    return Piece.PAWN if theme == "following_the_pawn" else chance.choice(list(Piece))


def _candidates(chance: Chance, request: Request) -> Iterator[tuple[Puzzle, str]]:
    """Short puzzles that have one answer, each with that answer."""
    recipe, theme, topic, _ = request
    reluctance = _RELUCTANCE | _RELUCTANCE_BY_THEME.get(theme or "", {})
    reluctance[ClueType.EDGE_MET] = recipe.hides_edges_met
    for scenario in islice(_scenarios(chance, request), _SCENARIOS_FOR_A_TOPIC):
        ask = topic if isinstance(topic, Piece) else scenario.edge_that_is(topic)
        for puzzle in scenario.puzzles(ask, reluctance, _TRIES_FOR_A_SCENARIO):
            is_sparse = len(puzzle.walls | puzzle.passages) <= recipe.most_edges
            has_dig = any(turn.press.digs for turn in puzzle.turns)
            if is_sparse and has_dig and len(puzzle.turns) <= recipe.most_turns:
                yield puzzle, scenario.answer(ask)


def _scenarios(chance: Chance, request: Request) -> Iterator[Scenario]:
    """Without end. Those that promise little are left out before the costly search for clues."""
    recipe, theme, topic, may_be_guessed = request
    own = grow_maze(chance)
    while True:
        layout = Layout(own, grow_maze(chance))
        for _ in range(_SCENARIOS_IN_A_MAZE):
            scenario = Scenario(chance, layout, chance.choice(recipe.slides))
            if theme == _BLOCKED_REGION and not scenario.has_blocked_region:
                continue
            if not isinstance(topic, Piece) or (
                scenario.moves(topic) and (may_be_guessed or scenario.ends_short(topic))
            ):
                yield scenario


def _is_guessed(puzzle: Puzzle, answer: str, may_be_guessed: bool) -> bool:
    """Some puzzles may be, since a first guess that was never right would itself be a clue."""
    if not isinstance(puzzle.ask, Piece):
        return False
    guesses = first_guesses(puzzle)
    right = {way for way, cell in guesses.items() if CELL_NAMES[cell] == answer}
    return bool(right - _FORGIVEN_GUESSES if may_be_guessed else right)


def _suits(puzzle: Puzzle, grade: int, theme: str | None) -> bool:
    if theme == _BLOCKED_REGION:
        clues = puzzle.start, puzzle.turns, puzzle.walls, puzzle.passages
        if len(Reasoning(*clues).doubts) < 2:
            return False
    argument = argue(puzzle, by_cases=grade >= 4)
    return (
        argument is not None
        and argument.grade == grade
        and theme in (None, *argument.themes)
        and is_elegant(puzzle, argument)
    )
