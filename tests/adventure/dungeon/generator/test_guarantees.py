"""Generated dungeons keep their promises, and each check notices when one is broken."""

import re
from functools import cache

import pytest

from fossoyeur.adventure.dungeon.generator import dungeon as generating
from fossoyeur.adventure.dungeon.generator.dungeon import draft, generate
from fossoyeur.adventure.dungeon.generator.replay import NoWinError, replay
from fossoyeur.adventure.dungeon.master.commands import Go
from fossoyeur.adventure.dungeon.plan.checking.checker import check_text
from fossoyeur.adventure.dungeon.plan.reading.reader import parse_plan

import dungeon_guarantees as promised

SAMPLES = [("small", 1), ("small", 2), ("small", -3), ("medium", 1), ("medium", 193), ("large", 1)]
dungeon_of = cache(generate)

BARE = """dungeon 1
room hall 6x6
room den 6x6 right of hall
room out 6x6 right of den exit
"""


@pytest.mark.parametrize(("size", "seed"), SAMPLES)
def test_a_dungeon_keeps_every_promise(size, seed):
    dungeon = dungeon_of(seed, size)
    assert dungeon.rejected == 0
    assert check_text(dungeon.text) == []
    assert promised.complaints(dungeon.plan, [move.command for move in dungeon.moves]) == []


def test_the_sizes_differ():
    plans = [dungeon_of(1, size).plan for size in ("small", "medium", "large")]
    assert [len(promised.puzzles_of(plan)) for plan in plans] == [3, 5, 8]
    assert len(plans[0].places) < len(plans[1].places) < len(plans[2].places)


def test_seeds_differ_in_shape_and_in_the_order_of_their_puzzles():
    plans = [parse_plan(draft(seed, "small")[1]) for seed in range(8)]
    assert len(set(map(promised.shape_of, plans))) == len(plans)
    assert len(set(map(promised.puzzles_of, plans))) == len(plans)


def test_names_and_lengths_are_no_part_of_a_shape():
    renamed = BARE.replace("den", "cellar").replace("6x6", "4x8")
    assert promised.shape_of(parse_plan(renamed)) == promised.shape_of(parse_plan(BARE))


def test_the_plan_is_tidy_and_says_how_it_was_made():
    text = dungeon_of(1, "large").text
    assert "# Made by: fossoyeur dungeon generate --seed 1 --size large\n" in text
    assert max(len(line) for line in text.splitlines() if line.startswith((" ", "#"))) <= 100
    assert not re.search(r"[{}|]| $|\n\n\n", text, re.MULTILINE)
    assert len(re.findall(r"answers: ", text.replace("\n# ", " "))) == 8


def test_a_draft_whose_line_fails_is_never_offered(monkeypatch):
    lines = iter([lambda _: ["wait 1"], generating.winning_line])
    monkeypatch.setattr(generating, "winning_line", lambda contents: next(lines)(contents))
    dungeon = generate(1, "small")
    assert (dungeon.rejected, dungeon.text) == (1, draft(1, "small", 1)[1])


def test_the_replay_refuses_a_line_that_trusts_to_luck():
    plan = parse_plan(BARE.replace("of hall", "of hall surgery"))
    with pytest.raises(NoWinError, match="luck"):
        replay(plan, ["go hall-den", "go den-out"])


@pytest.mark.parametrize(
    ("check", "addition", "complaint"),
    [
        (promised.overlaps, "room box 4x4 at=4,1", "hall overlaps box"),
        (promised.lethal_start, "in hall\n  monster ogre", "the start is not safe"),
        (promised.lethal_start, "start den", "the start is not in the top-left corner"),
        (promised.late_spare_life, "in den\n  vial power=5", "no spare life lies near the start"),
        (promised.missing_loops, "", "no loop near den"),
        (promised.missing_clues, "in den\n  mushroom cap poison", "cap has no clue"),
        (promised.missing_clues, "in den\n  pit well depth=40", "well has no clue"),
        (
            promised.revival_loops,
            "in den\n  monster ogre\nroom oven 4x4 below den ablaze",
            "den revives in oven",
        ),
        (promised.impasses, "in den\n  monster ogre", "no way to win from hall without valuables"),
    ],
)
def test_each_check_can_fail(check, addition, complaint):
    assert complaint in list(check(parse_plan(BARE + addition)))


@pytest.mark.parametrize(
    ("key", "can_win"),
    [
        ("in hall\n  bar key", True),
        ("in hall\n  bar key valuable", False),
        ("in out\n  bar key", False),
    ],
)
def test_a_key_must_come_before_its_lock_and_be_impossible_to_lose(key, can_win):
    lock = "door gate den out locked\n  on use key\n    do: unlock gate\n"
    assert promised.BareHandedSolver(parse_plan(BARE + lock + key), "hall").can_win() == can_win


def test_the_worst_rolls_find_out_a_line_that_crosses_the_surgery_unprepared():
    plan = parse_plan(BARE.replace("of hall", "of hall surgery"))
    faults = list(promised.line_faults(plan, [Go("hall-den"), Go("den-out")]))
    assert faults[0].endswith("brings Died")
    assert faults[1:] == ["the line does not win", "no optional danger has a reward"]
