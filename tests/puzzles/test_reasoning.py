import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.puzzles.deduce.proof import Places, common, mazes_with, shown_edges
from fossoyeur.puzzles.model import Piece
from fossoyeur.puzzles.reasoning.knowledge import Knowledge
from fossoyeur.puzzles.reasoning.proofs import leads_to
from fossoyeur.puzzles.reasoning.reasoner import Reasoning, reason
from fossoyeur.puzzles.reasoning.techniques import Technique
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.turns import Observation, Positions, Result
from fossoyeur.solver.belief import Belief

from deductions import edges, random_position, replayed, written

# For each technique, a position whose proof needs it, with the answer and that step's sentence.
EXAMPLES = {
    "green_dig": (
        written("A4", "D1", "C2 A4, D1 C3"),
        "C4",
        "In turn 2 your dig up was green and marked C3, so you stood on C4, and C3-C4 is open.",
    ),
    "empty_grave": (
        written("B1", "C1", "C2 B2, D2 C1", Piece.PAWN),
        "D1",
        "In turn 2 you dug C1, so the pawn was not there.",
    ),
    "reach": (
        written("A4", "D1", "A4 A4, A4 A4, D1 red", "A3-A4"),
        "wall",
        "Whatever the walls, the pawn’s slides in turns 1 and 2 left it on B1, C1 or D1.",
    ),
    "slide": (
        written("A4", "D1", "C1 A1", walls="A2-A3", passages="A3-A4"),
        "A3",
        "In turn 1 you tried to slide up 3 from A4. A3-A4 is open, A2-A3 is a wall and the pawn "
        "was not in the way, so you ended on A3.",
    ),
    "trace_back": (
        written("B2", "D4", "A3 A3, D4 red", passages="A2-B2"),
        "B3",
        "In turn 2 your dig left was red. A2-B2 is open and the pawn was not in the way, so a dig "
        "from B2 would have been green: you were on B3.",
    ),
    "way_back": (
        written("A4", "D1", "C2 A1, D4 red"),
        "A4",
        "Had you moved in turn 1, the way back would have been open, and clear of the pawn. But "
        "turn 2 dug red that way, so you had stayed on A4.",
    ),
    "way_taken": (
        written("A4", "D1", "B2 A1, D1 C3", "A4-B4"),
        "passage",
        "In turn 1 your slide right 2 from A4 ended on C4, so A4-B4 and B4-C4 are open.",
    ),
    "wall_met": (
        written("A4", "D1", "C2 A1, D1 C3", "C4-D4"),
        "wall",
        "In turn 1 your slide right 3 from A4 stopped short, on C4. The pawn was not on D4, so "
        "C4-D4 is a wall.",
    ),
    "piece_met": (
        written("D2", "D1", "B4 C3, D2 red, D1 C1", Piece.PAWN),
        "D2",
        "In turn 2 your dig right from C2 was red. C2-D2 is open, so it was the pawn that "
        "blocked you, on D2.",
    ),
    "no_loop": (
        written("A2", "D4", "B2 A1, D3 C3", "A2-A3", passages="A3-B3 B3-C3"),
        "wall",
        "The maze has no loop, and a passage on A2-A3 would close one (A2, B2, C2, C3, B3, A3), "
        "so it is a wall.",
    ),
    "nothing_sealed": (
        written("A4", "D1", "D1 red", "A4-B4"),
        "passage",
        "No part of the maze is sealed, and A4-B4 is the last way out of A4, so it is open.",
    ),
    "one_was_the_pawn": (
        written("B1", "A2", "B4 B2, D3 red, A2 B1, D4 A1, D2 red", Piece.PAWN, walls="B1-B2"),
        "C1",
        "Turns 2 and 5 dug red on every remaining way out of the area A1, B1, and no part is "
        "sealed, so one of them was the pawn.",
    ),
    "suppose": (
        written("A4", "D1", "A1 A1, D2 red"),
        "A3",
        "Suppose that after turn 1 you were on A4.",
    ),
    "either_way": (
        written("D4", "A3", "B1 B4, B3 A1"),
        "D4",
        "In every case, after turn 2 you were on D4.",
    ),
    "way_clear": (
        written("A4", "B3", "A4 A3, C2 A1, D1 D3", "B3-B4"),
        "wall",
        "In turn 2 your slide right 3 from A4 ended on D4, so the pawn was not on A4, B4, C4 "
        "or D4.",
    ),
}


def clues(puzzle):
    return puzzle.start, puzzle.turns, puzzle.walls, puzzle.passages


def test_every_technique_has_an_example():
    assert set(EXAMPLES) == set(Technique)


@pytest.mark.parametrize("technique", EXAMPLES)
def test_a_technique_settles_its_example_and_says_how(technique):
    puzzle, answer, sentence = EXAMPLES[technique]
    reasoning = Reasoning(*clues(puzzle))
    reasoning.argue_by_cases(puzzle.ask)
    if isinstance(puzzle.ask, Piece):
        assert [CELL_NAMES[cell] for cell in reasoning.cells(puzzle.ask)] == [answer]
    else:
        assert puzzle.ask in {"wall": reasoning.walls, "passage": reasoning.passages}[answer]
    steps = reasoning.explain(puzzle.ask)
    assert (technique, sentence) in [(step.technique, step.sentence) for step in steps]


def assert_sound(reasoning, places_by_turn, fitting):
    assert not any(fitting & mazes_with(edge, is_wall=False) for edge in reasoning.walls)
    assert not any(fitting & mazes_with(edge, is_wall=True) for edge in reasoning.passages)
    for turn, places in enumerate(places_by_turn):
        for piece, by_cell in zip(Piece, places, strict=True):
            ruled_out = set(by_cell).difference(reasoning.cells(piece, turn))
            assert not any(by_cell[cell] & fitting for cell in ruled_out)


def test_it_never_concludes_what_some_fitting_maze_denies():
    """In 2,400 positions. Cases are tried in one of twenty-four, as they take most of the time."""
    positions = 0
    for seed in range(200):
        puzzle, _ = random_position(seed, turns=12, shown=seed % 8)
        fitting = common(shown_edges(puzzle).values())
        places = [Places.at(puzzle.start, fitting)]
        for count, turn in enumerate(puzzle.turns, 1):
            if turn.press.digs:
                fitting &= places[-1].digging(turn.press, turn.dug)
            places.append(places[-1].after(turn))
            think = reason if count == 2 + seed // 2 % 6 and seed % 2 else Reasoning
            so_far = puzzle.start, puzzle.turns[:count], puzzle.walls, puzzle.passages
            assert_sound(think(*so_far), places, fitting)
            positions += 1
    assert positions == 2400


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_the_solvers_belief_in_a_long_game(seed):
    puzzle, _ = random_position(seed, turns=60, shown=0, start=Positions())
    belief = Belief.start(puzzle.own)
    for turn in puzzle.turns:
        belief = belief.after(turn)
    reasoning, odds = reason(*clues(puzzle)), belief.wall_odds()
    assert all(odds[edge] == 1 for edge in reasoning.walls)
    assert {odds[edge] for edge in reasoning.passages} == {0}
    for piece, by_cell in zip(Piece, (belief.piece_odds(), belief.pawn_odds()), strict=True):
        assert {cell for cell, chance in enumerate(by_cell) if chance} <= {*reasoning.cells(piece)}


@pytest.mark.parametrize("seed", range(30))
def test_an_explanation_is_true_pruned_and_ends_in_its_conclusion(seed):
    puzzle, maze = random_position(seed, turns=8, shown=seed % 7)
    reasoning, (positions, _) = reason(*clues(puzzle)), replayed(puzzle, maze)
    stood_on = {cell for at in positions for cell in at[2:]}
    for question in reasoning.news():
        with speaking(list(LANGUAGES)[seed % 3]):
            steps = reasoning.explain(question)
        for step in steps:
            assert maze.passages.issuperset(step.passages)
            assert maze.passages.isdisjoint(step.walls)
            assert set(step.turns) <= set(range(1, 9))
            assert step.sentence[0].isupper() and step.sentence.endswith(".")
        if isinstance(question, Piece):
            assert steps[-1].cells == reasoning.cells(question) and {*steps[-1].cells} <= stood_on
        else:
            assert question in steps[-1].walls + steps[-1].passages
        proof = reasoning.proof(question)
        goal = reasoning.conclusion(question)
        for index in range(len(proof)):
            shorter = proof[:index] + proof[index + 1 :]
            assert not leads_to(Knowledge.at_start(*clues(puzzle)), shorter, goal)


def test_a_red_dig_beside_the_pawn_stays_in_doubt():
    reasoning = reason(*clues(written("B2", "C3", "A1 A1, D4 A2, D2 red")))
    assert set(reasoning.doubts) == edges("B2-C2")
    assert not reasoning.is_settled(reasoning.doubts[0])


def test_news_is_what_an_earlier_reasoning_had_not_settled():
    puzzle = written("A4", "D1", "D1 A3, A1 A4, D2 red")
    earlier = reason(puzzle.start, puzzle.turns[:1])
    assert reason(*clues(puzzle)).news(earlier) == [*edges("A3-B3"), Piece.YOU]


def test_only_the_last_steps_are_worded_on_request():
    puzzle, _, _ = EXAMPLES["no_loop"]
    reasoning = reason(*clues(puzzle))
    assert reasoning.explain(puzzle.ask, most=2) == reasoning.explain(puzzle.ask)[1:]


def test_the_turn_that_ends_a_round_is_left_out():
    puzzle = written("A4", "D1", "D1 A3")
    ended = (*puzzle.turns, Observation(puzzle.turns[0].press, None, None, Result.STRIKE))
    assert set(reason(puzzle.start, ended).passages) == edges("A3-A4")


def test_turns_that_contradict_each_other_are_refused():
    with pytest.raises(InputError, match="no perfect maze fits"):
        reason(*clues(written("A4", "D1", "D1 A3, D1 red")))
