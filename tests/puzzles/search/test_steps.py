from collections import Counter

import pytest

from fossoyeur.common.language import speaking
from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.kinds import solve, start
from fossoyeur.puzzles.maze_sets import MazeTable
from fossoyeur.puzzles.model import Kind

from step_truths import checked_steps

MOST_MAZES = 100


def is_quick_to_check(puzzle):
    return MazeTable(puzzle.walls, puzzle.passages).count <= MOST_MAZES


@pytest.mark.parametrize(("kind", "techniques"), [(Kind.FORCE, 14), (Kind.PLAN, 12)])
def test_each_sentence_is_true_of_its_position(kind, techniques):
    used, positions = Counter(), 0
    stride = 3 if kind is Kind.FORCE else 6
    for entry in entries(kind)[::stride]:
        if is_quick_to_check(entry.puzzle):
            for step, is_true in checked_steps(entry.puzzle):
                assert is_true, (entry.code, step.sentence)
                used[step.technique] += 1
                positions += step.press is not None
    assert positions >= 1000
    assert len(used) >= techniques


@pytest.mark.parametrize("kind", [Kind.FORCE, Kind.PLAN])
def test_the_steps_are_the_same_in_every_language(kind):
    puzzle = entries(kind, 4)[0].puzzle
    english = solve(puzzle).steps
    for language in ("fr", "ru"):
        with speaking(language):
            steps = solve(puzzle).steps
        for step, original in zip(steps, english, strict=True):
            assert step.sentence != original.sentence
            assert step._replace(sentence=original.sentence) == original


def test_a_hint_gives_the_idea_before_the_move_and_keeps_the_press_apart():
    puzzle = entries(Kind.FORCE, 3, "two_grids")[0].puzzle
    hint = start(puzzle).hint()
    assert hint.sentence.startswith("You will need a dig that may not win")
    assert hint.own_cells
    assert hint.press in solve(puzzle).answer
