"""The defuser's variants, from the rules to the two text faces."""

import json

import pytest

from fossoyeur import Game
from fossoyeur.common.errors import InputError
from fossoyeur.game.intents import Press, Resume, Unfold
from fossoyeur.game.plans import new_plan
from fossoyeur.game.saves.settings import Settings
from fossoyeur.game.session import Session, resume_latest
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.generator import grow_maze
from fossoyeur.rules.grid import CELL_NAMES, EDGES, edge_name
from fossoyeur.rules.limits import VARIANTS
from fossoyeur.rules.turns import Result
from fossoyeur.rules.variants import (
    MIDDLE_LINES,
    QUARTERS,
    quarter_edges,
    serial_number,
    serial_tables,
)

from examples import cell, profile
from lines import line_for

PLAN = new_plan(Settings(), seed=3, variant="both")


def started(plan=PLAN, mode=Mode.DEFUSER):
    session = Session(profile(), GameState.new(mode, plan))
    session.send(Resume())
    return session


def test_the_serial_number_and_the_scraps_cover_every_edge_once():
    parts = (*MIDDLE_LINES, *map(quarter_edges, QUARTERS))
    assert sorted(edge for part in parts for edge in part) == sorted(EDGES)


def test_the_tables_turn_a_serial_number_into_the_walls_of_the_middle_lines():
    chance = Chance("serials")
    for maze in (grow_maze(chance) for _ in range(200)):
        numbers = serial_number(maze).split("-")
        for line, table, number in zip(MIDDLE_LINES, serial_tables(), numbers, strict=True):
            assert set(table[number]) == set(line) - maze.passages


def test_no_misheard_digit_gives_another_number_in_the_tables():
    numbers = [number for table in serial_tables() for number in table]
    for place in range(3):
        assert len({number[:place] + number[place + 1 :] for number in numbers}) == 30


def test_the_printed_serial_tables_never_change(samples):
    tables = [
        {number: list(map(edge_name, walls)) for number, walls in table.items()}
        for table in serial_tables()
    ]
    assert tables == json.loads((samples / "serial-tables.json").read_text("utf-8"))


def test_two_scraps_unfold_and_are_saved_and_a_strike_folds_the_new_map():
    session = started()
    assert [scrap.walls for scrap in session.view.module.clues.scraps] == [None] * 4
    for name in ("D2", "C1", "B4"):
        clues = session.send(Unfold(cell(name))).module.clues
    hidden = PLAN.layouts[0].hidden
    assert {quarter: set(walls) for quarter, walls in clues.scraps if walls} == {
        quarter: set(quarter_edges(quarter)) - hidden.passages
        for quarter in map(cell, ("C1", "A3"))
    }
    with pytest.raises(InputError, match="only 2 scraps"):
        session.send(Unfold(cell("A1")))
    resumed = resume_latest(session.profile)
    assert resumed.view.module.clues is None, "a paused game shows nothing"
    assert resumed.send(Resume()).module.clues == clues
    for press in line_for(resumed, Result.STRIKE):
        resumed.send(Press(press))
    assert resumed.view.module.clues.unfolds_left == 2


def test_the_lookout_sees_no_colours_and_the_pawn_only_after_a_dig():
    game, chance = Game(seed=3, variant="lookout", strikes=1), Chance("lookout")
    assert game.view["squares"] == "K" * 16
    seen = []
    while game.view["outcome"] == "live":
        seen.append(game.view["casing"]["lookout"])
        game.press(chance.choice(BUTTONS))
        game.wait(30_000)
    truth = game._session.revealed_game().bomb.rounds[0]
    pawn, replies = "D1", []
    for lookout, turn in zip(seen[1:], truth.turns, strict=False):
        replies = [] if turn.press.digs else [*replies, turn.reply.name]
        pawn = CELL_NAMES[turn.after.pawn] if turn.press.digs else pawn
        you, own = CELL_NAMES[turn.after.you], truth.layout.own.letters
        assert lookout == {"own": own, "you": you, "pawn_last_seen": pawn, "replies_since": replies}
    assert len({lookout["pawn_last_seen"] for lookout in seen}) > 1


def test_a_variant_is_for_a_defuser_and_practice_drops_it():
    assert started(mode=Mode.SOLO).view.mode is Mode.DEFUSER
    assert started(mode=Mode.PRACTICE).view.module.clues is None
    assert "casing" not in Game(seed=3).view
    with pytest.raises(InputError, match="no torn map"):
        Game(seed=3).send({"unfold": "A1"})


@pytest.mark.parametrize("variant", VARIANTS[1:])
def test_a_share_code_carries_the_variant(variant):
    code = started(new_plan(Settings(), 3, variant)).share_code()
    assert Game(code).view == Game(seed=3, variant=variant).view


def test_the_terminal_and_a_program_see_the_same_scrap(fossoyeur):
    flags = ("play", "--variant", "both", "--seed", 3)
    line = fossoyeur(*flags, "--json", typed='{"unfold": "d1"}').out.splitlines()[-1]
    casing = json.loads(line)["casing"]
    text = fossoyeur(*flags, "--text", typed="unfold\nunfold c2\n[A1]\n").out
    assert f"Serial number: {casing['serial']}." in text
    assert f"Corner D1 of the hidden grid. Walls: {', '.join(casing['scraps']['C1'])};" in text
    assert "The pawn was on D1, and has since replied [" in text
    assert "Row 1" not in text
    assert casing["wall_counts"][1] == len(casing["scraps"]["C1"]) == 1
    assert "D1 (1 wall)" in text
