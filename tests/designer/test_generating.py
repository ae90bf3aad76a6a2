import numpy as np
import pytest

from fossoyeur import InputError, design
from fossoyeur.designer.analysis.maze_measures import maze_measures
from fossoyeur.designer.analysis.rating import ratings
from fossoyeur.designer.files.pack_files import bundled_pack
from fossoyeur.designer.squares import ways_from
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.generator import is_winnable
from fossoyeur.rules.grid import CELLS, PAWN_START, PLAYER_START
from fossoyeur.rules.maze import Maze
from fossoyeur.solver.par import par, sighted_turns, terms_of
from fossoyeur.solver.values import TURN

OWN, HIDDEN = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"


def exits(maze):
    return [len(maze.openings(cell)) for cell in CELLS]


def mirrored(maze):
    return {tuple(sorted(cell ^ 3 for cell in edge)) for edge in maze.passages}


def test_a_seed_always_gives_the_same_layouts_and_a_longer_run_extends_it():
    short, long = design.generate(3, seed=1, difficulty=3), design.generate(9, seed=1, difficulty=3)
    assert short.layouts == long.layouts[:3] != design.generate(3, seed=2, difficulty=3).layouts
    assert (short[0].own, short[0].hidden) == ("AMVPOFCGGRMNBCRR", "YZVCYFVCAGMCBJJC")


@pytest.mark.parametrize(
    ("constraints", "holds"),
    [
        ({"length": "10+"}, lambda o, h: len(ways_from(PLAYER_START, h.passages)[PAWN_START]) > 10),
        ({"dead_ends": "both:3-4"}, lambda o, h: {exits(o).count(1), exits(h).count(1)} <= {3, 4}),
        ({"junctions": 2}, lambda o, h: sum(count > 2 for count in exits(h)) == 2),
        ({"symmetry": "left-right"}, lambda o, h: mirrored(h) == h.passages),
        ({"twins": "left-right"}, lambda o, h: mirrored(h) == o.passages),
        ({"require": "forêt, жёлтый"}, lambda o, h: {"F", "Y"} <= set(o.letters)),
        (
            {"forbid": ["red", "hidden:G"]},
            lambda o, h: "R" not in o.letters and "G" not in h.letters,
        ),
        ({"square": "b2=green"}, lambda o, h: o.letters[5] == "G"),
        ({"wall": "A1-B1", "passage": "own:B1-A1"}, lambda o, h: (0, 1) in o.passages - h.passages),
        ({"own": OWN.lower()}, lambda o, h: o.letters == OWN),
        ({"hidden": HIDDEN}, lambda o, h: h.letters == HIDDEN),
    ],
)
def test_what_is_generated_fits_by_the_plain_rules(constraints, holds):
    layouts = [each.playable() for each in design.generate(40, seed=5, **constraints)]
    assert len(set(layouts)) == 40
    assert all(holds(layout.own, layout.hidden) for layout in layouts)


@pytest.mark.parametrize("difficulty", range(1, 6))
def test_each_difficulty_rates_as_asked(difficulty):
    pack = design.generate(20, seed=1, difficulty=difficulty)
    assert {design.rate(each).difficulty for each in pack} == {difficulty}


def test_counts_are_exact_and_a_small_space_is_exhausted_without_repeats():
    corridors = map(
        Maze.parse, maze_measures().squares(np.flatnonzero(maze_measures().junctions == 0))
    )
    winnable = 100_352 - sum(not is_winnable(maze) for maze in corridors)
    assert design.count() == 100_352 * winnable
    assert design.count(own=OWN) == winnable
    narrow = {"symmetry": "both:left-right", "dead_ends": "both:2"}
    everything = design.generate(10_000, seed=1, **narrow)
    assert 1 < len(set(everything)) == len(everything) == design.count(**narrow) < 10_000


def test_a_clash_names_only_the_constraints_that_make_it():
    with pytest.raises(InputError, match=r"clash: --wall A1-B1, --wall A1-A2\.$"):
        design.generate(seed=1, wall="A1-B1 C3-C4 A1-A2", difficulty=2, require="R")
    with pytest.raises(InputError, match=r"no layout fits --length 7\. .* could be 6, 8, 10"):
        design.generate(seed=1, length=7, forbid="R")


@pytest.mark.parametrize(
    "constraints",
    [{"length": "long"}, {"wall": "A1-C3"}, {"square": "B2"}, {"require": "beige"}, {"colour": 1}],
)
def test_a_malformed_constraint_is_refused(constraints):
    with pytest.raises(InputError):
        design.count(**constraints)


def test_a_rating_has_the_games_own_par_and_a_code_that_carries_the_layout():
    pack = design.generate(50, seed=2)
    for each, rating in zip(
        pack, ratings(pack.with_settings(design.Settings(rule_seed=7)).entries), strict=True
    ):
        plan = share_codes.decode(rating.code)
        assert (plan.layouts, plan.rule_seed) == ((each.playable(),), 7)
        assert rating.par == round(par(each.playable()))
        assert len(design.rate(each).reasons) >= 2


def test_the_stored_table_behind_par_is_what_the_solver_works_out():
    trees = np.flatnonzero(maze_measures().winnable)[::2003]
    assert np.array_equal(np.stack(terms_of(trees)[:2]), sighted_turns(trees) / TURN)


def test_the_starter_pack_has_thirty_sound_layouts_in_rising_difficulty():
    pack = bundled_pack("starter")
    rated = list(ratings(pack.entries))
    assert len({each.hidden for each in pack}) == len({each.title for each in pack}) == 30
    assert all(design.check(each)[:3] == (True, (), ()) for each in pack)
    assert [each.par for each in rated] == sorted(each.par for each in rated)
    assert [each.difficulty for each in rated] == sorted([1, 2, 3, 4, 5] * 6)


@pytest.mark.parametrize(("count", "levels"), [(2, [1, 5]), (10, [1, 1, 2, 2, 3, 3, 4, 4, 5, 5])])
def test_a_rising_pack_goes_through_the_difficulties(count, levels):
    rated = [design.rate(each) for each in design.generate(count, seed=1, rising=True)]
    assert [each.difficulty for each in rated] == levels
    assert [each.par for each in rated] == sorted(each.par for each in rated)
    narrow = design.generate(4, seed=1, rising=True, difficulty="4+")
    assert [design.rate(each).difficulty for each in narrow] == [4, 4, 5, 5]


def test_puzzles_are_made_to_a_kind_a_grade_and_a_theme():
    pack = design.generate(2, seed=1, kind="deduce", grade=2, theme="no_loops")
    solutions = [design.solve(each) for each in pack]
    assert [(each.grade, "no_loops" in each.themes) for each in solutions] == [(2, True)] * 2
    assert solutions[0].code != solutions[1].code
    for wrong in ({"grade": 2}, {"kind": "plan", "theme": "fog"}, {"kind": "plan", "length": 8}):
        with pytest.raises(InputError):
            design.generate(seed=1, **wrong)
