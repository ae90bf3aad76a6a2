import pytest

from fossoyeur import Button, InputError, Maze
from fossoyeur.rules.buttons import BUTTONS
from fossoyeur.rules.colours import COLOURS
from fossoyeur.rules.turns import DigRule, Result, square_letters

from examples import COMB, cell, names, played

PAWN_TO_B4 = "A4/C3 A4/B4"


def test_rows_are_directions_and_columns_are_counts():
    meanings = {button.name: (button.direction.name, button.steps) for button in BUTTONS}
    assert [meanings[name] for name in ("A1", "B2", "C3", "D4")] == [
        ("UP", 1),
        ("RIGHT", 2),
        ("DOWN", 3),
        ("LEFT", 0),
    ]


def test_the_wall_table_is_the_published_one():
    table = {c.letter: "".join(sorted(way.name[0] for way in c.walls)) for c in COLOURS}
    published = "R:DLR B:DL Y:DLU G:LR M:LU O:L C:DRU P:RU H:DR N:R V:DU Z:U J:D F: A:LRU K:DLRU"
    assert table == dict(entry.split(":") for entry in published.split())


def test_one_press_slides_on_each_grid_as_far_as_its_own_walls_allow():
    assert names(played("C2/B4", hidden=COMB).positions) == "D4 B1 A4 B1"


def test_a_slide_stops_short_of_the_rival():
    assert names(played("C1/A2 C2/C4").positions) == "C1 D1 C1 D1"


def test_the_reply_is_blocked_by_where_the_piece_has_just_arrived():
    assert names(played("C1/C4").positions) == "A1 B1 A1 B1"


def test_a_dig_tries_the_hidden_grid_and_moves_nothing():
    blocked, dug = played("D2/D1 D1/D1", hidden=COMB).turns
    assert (blocked.dug, dug.dug) == (None, cell("A3"))
    assert names(dug.after) == "A4 D1 A4 D1"
    assert square_letters(blocked.observation) == "R" * 16
    assert square_letters(dug.observation) == "GGGGGGGGAGGGGGGG"


def test_the_border_blocks_a_dig():
    assert played("D4/D2").turns[0][-2:] == (None, None)


def test_the_pawn_on_the_goal_blocks_the_winning_dig():
    assert played("C1/A1 C2/A1 D2/D1").result is Result.OPEN


def test_digging_d1_wins_before_any_reply():
    turn = played("C1/A3 B2/A3 D2/D4").turns[-1]
    assert (turn.result, turn.reply) == (Result.SOLVED, None)


def test_walking_onto_a_start_does_nothing():
    round_ = played("C1/C3 C2/C4")
    assert (names(round_.positions), round_.result) == ("D1 A4 D1 A4", Result.OPEN)


def test_the_pawn_digging_a4_is_a_strike_that_shows_neither_dig():
    round_ = played(f"{PAWN_TO_B4} A1/A3 D1/D4")
    assert round_.result is Result.STRIKE
    assert round_.player_view.seen[-1] == (Button.parse("D1"), None, None, Result.STRIKE)


@pytest.mark.parametrize(
    ("turns", "manual", "original"),
    [
        (f"{PAWN_TO_B4} D1/D4", None, cell("A4")),  # the piece stands on the target
        ("A1/C3 B2/B4 A3/A3 D1/D4", cell("A4"), None),  # the piece stands behind the pawn
        ("B1/A1 D1/D4", cell("C1"), None),  # A2 counts as behind D1
    ],
)
def test_where_the_original_dig_rule_differs(turns, manual, original):
    dug = [played(turns, dig_rule=rule).turns[-1].pawn_dug for rule in DigRule]
    assert dug == [manual, original]


@pytest.mark.parametrize(
    ("turns", "complaint"),
    [("A1/D1", "cannot answer"), ("D1", "needs the opponent"), ("C1/A3 B2/A3 D2 A1/A1", "over")],
)
def test_impossible_turns_are_refused(turns, complaint):
    with pytest.raises(InputError, match=complaint):
        played(turns)


def test_the_view_gives_nothing_away_about_the_hidden_maze():
    turns = "C2/B4 A1/A3"
    assert played(turns).positions != played(turns, hidden=COMB).positions
    assert played(turns).player_view == played(turns, hidden=COMB).player_view


@pytest.mark.parametrize(
    ("letters", "complaint"),
    [
        ("MZZP", "not 4"),
        ("MZZPOFXNOFFNBJJH", "square C2"),
        ("MZZPOFKNOFFNBJJH", "C1 and C2 disagree"),
        ("F" * 16, "A1 leaves the border open"),
    ],
)
def test_a_bad_maze_names_its_square(letters, complaint):
    with pytest.raises(InputError, match=complaint):
        Maze.parse(letters)
