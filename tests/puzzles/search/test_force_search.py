from dataclasses import replace
from itertools import count, islice

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.force import engine
from fossoyeur.puzzles.force.proof import without
from fossoyeur.puzzles.force.search import Search
from fossoyeur.puzzles.force.situation import opening
from fossoyeur.puzzles.maze_sets import MazeTable
from fossoyeur.puzzles.model import Kind
from fossoyeur.puzzles.search.position import Status
from fossoyeur.rules.buttons import BUTTONS, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.grid import CELL_NAMES, EDGES
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.turns import Observation, Positions, Result, play_turn

from drafts import draft
from plain_search import PlainForce, opening_worlds, worlds_after

COMB = Maze.parse("MZZPGGGGGGGGRRRR")  # A4 opens upwards alone


def at(*names):
    return Positions(*map(CELL_NAMES.index, names))


def in_full_fog(*names):
    return replace(draft("force", 0, fog=len(EDGES)), own=COMB, start=at(*names))


def exact(puzzle, most):
    search = Search(puzzle.own)
    state = opening(puzzle, search).state
    limit = search.fewest(state, most)
    return limit, search.best_presses(state, limit) if limit else ()


def winnable_drafts(fog, wanted):
    drafts = (draft("force", seed, fog) for seed in count())
    return list(islice((each for each in drafts if (exact(each, 5)[0] or 0) > 2), wanted))


def test_the_limit_and_the_answer_are_those_of_the_plain_search():
    limits = set()
    for seed in range(40):
        puzzle = draft("force", seed, fog=seed % 9)
        found = exact(puzzle, 3)
        assert found == PlainForce(opening_worlds(puzzle)).solve(3), seed
        limits.add(found[0])
    assert limits == {None, 1, 2, 3}


@pytest.mark.parametrize(
    ("own_cells", "limit", "answer"),
    [
        (("D4", "B4"), 3, "D3 D4"),  # a wall keeps the pawn from A4
        (("A4", "A3"), 3, "D3 D4"),
        (("D4", "A3"), None, ""),
    ],
)
def test_a_probe_must_not_draw_a_strike(own_cells, limit, answer):
    """From D1, the piece must find which way is open, step off, and dig back."""
    fork = (2, 3), (3, 7), (6, 7)  # C1-D1, D1-D2 and C2-D2
    clear = replace(
        in_full_fog(*own_cells, "D1", "A4"),
        walls=frozenset(COMB.inner_walls),
        passages=COMB.passages,
    )
    puzzle = without(clear, *fork)
    expected = limit, tuple(map(Button.parse, answer.split()))
    assert exact(puzzle, 3) == PlainForce(opening_worlds(puzzle)).solve(3) == expected


def test_play_shows_just_what_the_mazes_that_fit_allow():
    chance, reasons = Chance("play"), set()
    for puzzle in winnable_drafts(fog=9, wanted=25):
        position, worlds = engine.start(puzzle), opening_worlds(puzzle)
        while position.status is Status.OPEN:
            hint = position.hint()
            press = hint.press if hint and chance.below(3) else chance.choice(BUTTONS)
            was_winnable, position = position.is_winnable, position.press(press)
            seen, view = position.turns[-1], position.view
            assert position.is_winnable or press != (hint and hint.press)
            assert was_winnable or not position.is_winnable
            if was_winnable and (refutation := position.refutation()):
                reasons.add(refutation.sentence[:30])
                turns = (
                    play_turn(layout, cells, press, refutation.reply)
                    for layout, cells in worlds
                    if layout.hidden == refutation.maze
                )
                assert [(turn.after, turn.observation) for turn in turns] == [(refutation.at, seen)]
            if seen.result is not Result.OPEN:
                break
            worlds = worlds_after(worlds, seen)
            assert {cells[:2] for _, cells in worlds} == {(view.you, view.pawn)}
            assert {cells.you_hidden for _, cells in worlds} == set(view.you_hidden)
            assert {cells.pawn_hidden for _, cells in worlds} == set(view.pawn_hidden)
            for layout, _ in worlds:
                assert view.passages <= layout.hidden.passages
                assert view.walls.isdisjoint(layout.hidden.passages)
    assert len(reasons) >= 3


def test_the_plain_press_meets_a_strike_or_runs_out_of_presses():
    for entry in entries(Kind.FORCE, 3, "guard")[:10]:
        position = engine.start(entry.puzzle)
        refutations = [position.press(press).refutation() for press in BUTTONS]
        assert any(
            each and "A4" in each.sentence and "your grid" in each.sentence for each in refutations
        )


def test_turns_already_played_lead_to_the_same_position():
    for puzzle in winnable_drafts(fog=9, wanted=5):
        first = engine.start(puzzle)
        second = first.press(first.hint().press)
        resumed = engine.start(replace(puzzle, turns=second.turns))
        assert (resumed.view, resumed.presses_left) == (second.view, first.presses_left - 1)


def test_a_turn_that_fits_no_maze_is_named():
    green_on_the_pawn = Observation(Button.parse("D1"), 0, Button.parse("D1"), Result.OPEN)
    puzzle = replace(in_full_fog("A4", "D1", "A2", "A1"), turns=(green_on_the_pawn,))
    with pytest.raises(InputError, match="turn 1 cannot have happened"):
        engine.solve(puzzle)


def test_a_pawn_on_d1_can_never_be_beaten():
    with pytest.raises(InputError, match="no sure win in 8 presses"):
        engine.solve(in_full_fog("A4", "D1", "A4", "D1"))


def test_a_search_stops_at_its_bound():
    with pytest.raises(InputError, match="too much fog"):
        engine.start(in_full_fog("D4", "B4", "D1", "A4"), most_work=100)


def test_the_editor_is_told_which_clues_to_add_or_drop():
    puzzle = entries(Kind.FORCE, 3)[0].puzzle
    foggier = without(puzzle, min(puzzle.walls))
    found = engine.examine(foggier)
    assert found.problem is not None
    mended = replace(
        foggier,
        walls=foggier.walls.union(found.walls_to_add),
        passages=foggier.passages.union(found.passages_to_add),
        limit=None,
    )
    assert engine.examine(mended).limit <= puzzle.limit

    table = MazeTable(puzzle.walls, puzzle.passages)
    extra = min(table.maze(table.all).passages - puzzle.passages)
    clearer = replace(puzzle, passages=puzzle.passages | {extra}, limit=None)
    found = engine.examine(clearer)
    assert found.limit < puzzle.limit or extra in found.spare_edges
