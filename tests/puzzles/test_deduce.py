from dataclasses import replace

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.common.language import LANGUAGES, speaking
from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.checking import check_puzzle
from fossoyeur.puzzles.deduce.adapting import puzzle_on
from fossoyeur.puzzles.deduce.clues import without_edge, without_turn
from fossoyeur.puzzles.deduce.examining import refute
from fossoyeur.puzzles.deduce.fairness import first_guesses
from fossoyeur.puzzles.deduce.from_games import puzzles_in
from fossoyeur.puzzles.deduce.proof import possible_answers
from fossoyeur.puzzles.kinds import examine, generate, solve
from fossoyeur.puzzles.maze_sets import MazeTable
from fossoyeur.puzzles.model import GRADES, PASSAGE, WALL, Examination, Kind, Piece
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.maze import Layout
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import Positions

from deductions import answer_in, edges, plain_answers, random_position, replayed, written

LONGEST_SENTENCE = 260  # what the window has room for


def sample(grade, count):
    return Chance("sample", grade).shuffled(entries(Kind.DEDUCE, grade))[:count]


def assert_fits(puzzle, maze):
    assert maze.is_perfect and not replayed(puzzle, maze)[1]
    assert puzzle.passages <= maze.passages and puzzle.walls.isdisjoint(maze.passages)


def assert_no_spare_clue(puzzle, answer):
    lesser = [without_edge(puzzle, edge) for edge in puzzle.walls | puzzle.passages]
    lesser += [without_turn(puzzle, number + 1) for number in range(len(puzzle.turns))]
    assert all(list(possible_answers(each)) != [answer] for each in lesser)


def test_the_table_holds_every_perfect_maze():
    table = MazeTable()
    assert table.count == 100_352
    assert sum(mazes.bit_count() for mazes in table.open.values()) == 15 * table.count
    assert MazeTable(walls=edges("A1-A2 A1-B1")).count == 0


@pytest.mark.parametrize("seed", range(20))
def test_the_exact_search_counts_the_same_mazes_as_the_plain_one(seed):
    puzzle, _ = random_position(seed, turns=2 + seed % 7, shown=9)
    exact = {answer: mazes.bit_count() for answer, mazes in possible_answers(puzzle).items()}
    assert exact == plain_answers(puzzle)


def test_the_plain_search_proves_puzzles_of_the_bank():
    for grade in GRADES[1:]:
        puzzles = (entry.puzzle for entry in sample(grade, 30))
        puzzle = max(puzzles, key=lambda each: 3 * len(each.walls) + 2 * len(each.passages))
        assert list(plain_answers(puzzle)) == [solve(puzzle).answer]


@pytest.mark.parametrize("grade", GRADES)
def test_puzzles_of_the_bank_need_every_clue_and_give_nothing_away(grade):
    for index, entry in enumerate(sample(grade, 9)):
        with speaking(list(LANGUAGES)[index % 3]):
            puzzle, solution = entry.puzzle, solve(entry.puzzle)
        assert_no_spare_clue(puzzle, solution.answer)
        assert 3 <= len(solution.steps) <= 18
        assert max(len(step.sentence) for step in solution.steps) <= LONGEST_SENTENCE
        assert isinstance(puzzle.ask, Piece) or grade <= 2
        if isinstance(puzzle.ask, Piece):
            guesses = first_guesses(puzzle)
            plain = {guesses["start"], guesses["fog is wall"]}
            assert CELL_NAMES.index(solution.answer) not in plain


@pytest.mark.parametrize(
    ("grade", "theme"),
    [(1, None), (2, "no_loops"), (3, "nothing_sealed"), (4, "one_was_the_pawn"), (5, None)],
)
def test_a_new_puzzle_has_the_grade_and_theme_asked_for(grade, theme):
    puzzle = generate(Kind.DEDUCE, grade, 0, theme)
    solution = solve(puzzle)
    assert solution.grade == grade and theme in (None, *solution.themes)
    assert_no_spare_clue(puzzle, solution.answer)


def test_a_puzzle_follows_from_its_seed():
    first, again, other = (generate(Kind.DEDUCE, 2, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("puzzle", "problem"),
    [
        (written("A4", "D1", "A1 A1"), "more than one answer: A3, A4"),
        (written("A4", "D1", "A1 A1", "B2-B3"), "both a wall and a passage"),
        (written("A4", "D1", "D1 A3, D1 red"), "no perfect maze fits"),
        (written("A4", "D1", "D1 A3"), "already shown"),
        (written("A4", "D1", "", "A1-A2", walls="A1-A2"), "already shown"),
    ],
)
def test_a_puzzle_without_one_answer_to_find_is_refused(puzzle, problem):
    with pytest.raises(InputError, match=problem):
        solve(puzzle)
    assert problem in str(examine(puzzle).problem)


@pytest.mark.parametrize("grade", GRADES)
def test_a_wrong_answer_is_shown_a_maze_and_the_clues_that_it_breaks(grade):
    for puzzle in (entry.puzzle for entry in sample(grade, 2)):
        (answer,) = possible_answers(puzzle)
        assert refute(puzzle, answer) is None
        answers = CELL_NAMES if isinstance(puzzle.ask, Piece) else (WALL, PASSAGE)
        refutations = {each: refute(puzzle, each) for each in answers if each != answer}
        drawn = {each: found for each, found in refutations.items() if found.witness}
        assert drawn
        for wrong, (step, (maze, _, end)) in drawn.items():
            positions, wrong_digs = replayed(puzzle, maze)
            wrong_edges = puzzle.walls & maze.passages | puzzle.passages - maze.passages
            assert (answer_in(puzzle, maze), positions[-1]) == (wrong, end)
            assert (list(step.turns), set(step.edges)) == (wrong_digs, wrong_edges)


def test_refutations_in_words():
    puzzle = written("B2", "D4", "A3 A3, D4 red", passages="A2-B2")
    assert refute(puzzle, "D1").step.sentence == (
        "There is no maze in which you end on D1 after these slides."
    )
    assert refute(puzzle, "B2").step.sentence == (
        "Every maze in which you end on B2 breaks a clue. In this one, turn 2 would have dug green."
    )
    assert "in it you end on A3" in refute(written("A4", "D1", "A1 A1"), "A4").step.sentence


@pytest.mark.parametrize("grade", GRADES)
def test_a_draft_that_lacks_a_clue_gets_rivals_and_a_remedy(grade):
    whole = next(entry.puzzle for entry in sample(grade, 99) if entry.puzzle.passages)
    assert examine(whole) == Examination(solve(whole))
    draft = without_edge(whole, min(whole.passages))
    found = examine(draft)
    assert found.solution is None and len({rival.answer for rival in found.rivals}) > 1
    for rival in found.rivals:
        assert_fits(draft, rival.maze)
        assert answer_in(draft, rival.maze) == rival.answer
    walls, passages = {*found.walls_to_add}, {*found.passages_to_add}
    assert solve(replace(draft, walls=draft.walls | walls, passages=draft.passages | passages))


def test_a_draft_is_told_its_spare_and_its_contradictory_clues():
    spare = examine(written("A4", "D1", "C2 A4, D1 C3, D3 red", walls="A1-A2"))
    assert (set(spare.spare_edges), spare.spare_turns) == (edges("A1-A2"), (3,))
    assert examine(written("A4", "D1", "D2 B4, D1 A3", walls="A3-A4")).spare_turns == (2,)


@pytest.mark.parametrize("seed", range(10))
def test_a_puzzle_for_a_layout_is_true_of_it(seed):
    layout, grade = deal_layout(Chance(seed)), 1 + seed % 5
    puzzle, solution = puzzle_on(layout, grade, seed)
    check_puzzle(puzzle)
    assert_fits(puzzle, layout.hidden)
    assert (puzzle.own, solution.answer) == (layout.own, answer_in(puzzle, layout.hidden))
    assert abs(solution.grade - grade) <= 1


def test_puzzles_from_a_game_ask_what_was_true_and_provable_at_that_turn():
    found = 0
    for seed in range(6):
        game, hidden = random_position(seed, turns=40, shown=0, start=Positions())
        round_ = Round(Layout(game.own, hidden))
        for turn in game.turns:
            round_ = round_.play(turn.press, turn.flash)
        for number, puzzle in puzzles_in(round_):
            answer = solve(puzzle).answer
            so_far = replace(game, turns=game.turns[:number], ask=puzzle.ask)
            assert list(possible_answers(so_far)) == [answer]
            assert_no_spare_clue(puzzle, answer)
            found += 1
    assert found >= 4
