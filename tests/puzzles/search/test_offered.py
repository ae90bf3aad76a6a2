"""What holds for every `force` and `plan` puzzle that is made, or taken from the bank."""

import pytest

from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.force.generator import shows_the_way
from fossoyeur.puzzles.kinds import examine, generate, start, themes_of
from fossoyeur.puzzles.model import GRADES, Kind
from fossoyeur.puzzles.search.grading import is_finished
from fossoyeur.puzzles.search.position import Status
from fossoyeur.rules.grid import EDGES

KINDS = (Kind.FORCE, Kind.PLAN)


def check_offered(puzzle, grade):
    found = examine(puzzle)
    assert (found.solution.grade, found.limit) == (grade, puzzle.limit)
    assert is_finished(found.solution.steps)
    assert not (found.spare_edges or found.spare_graves or found.rival_presses)
    assert grade < 3 or len(found.first_presses) <= 2
    assert set(found.solution.themes) <= {theme.name for theme in themes_of(puzzle.kind)}
    if puzzle.kind is Kind.FORCE:
        assert (len(puzzle.walls | puzzle.passages) == len(EDGES)) == (grade == 1)
        assert grade == 1 or not shows_the_way(puzzle)
    position = start(puzzle)
    while hint := position.hint():
        position = position.press(hint.press)
    assert (position.status, position.presses_left) == (Status.WON, 0)
    return found


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_of_the_bank_is_sound(kind, grade):
    for entry in entries(kind, grade)[::70]:
        assert check_offered(entry.puzzle, grade).solution.themes == entry.themes


@pytest.mark.parametrize("kind", KINDS)
def test_most_hard_puzzles_of_the_bank_need_the_own_grid(kind):
    for grade in GRADES[2:]:
        marked = entries(kind, grade, "two_grids")
        assert len(marked) > len(entries(kind, grade)) / 2
        assert all(examine(entry.puzzle).needs_own_grid for entry in marked[:3])


@pytest.mark.parametrize(
    ("kind", "grade", "theme"),
    [
        (Kind.FORCE, 1, "race"),
        (Kind.FORCE, 2, None),
        (Kind.FORCE, 3, "guard"),
        (Kind.PLAN, 1, "let_out"),
        (Kind.PLAN, 2, "colours"),
        (Kind.PLAN, 3, "two_grids"),
    ],
)
def test_a_new_puzzle_is_sound_and_has_its_theme(kind, grade, theme):
    found = check_offered(generate(kind, grade, 1, theme), grade)
    assert theme in (None, *found.solution.themes)
    assert found.needs_own_grid == (theme in ("guard", "colours", "two_grids"))


@pytest.mark.parametrize("kind", KINDS)
def test_a_seed_gives_one_puzzle(kind):
    assert generate(kind, 2, 7) == generate(kind, 2, 7) != generate(kind, 2, 8)
