from collections import Counter
from dataclasses import replace

import pytest

from fossoyeur.common.errors import InputError
from fossoyeur.puzzles.bank import entries
from fossoyeur.puzzles.codes import decode, encode
from fossoyeur.puzzles.kinds import solve, themes_of, with_limit
from fossoyeur.puzzles.model import GRADES, MOST_TURNS, Kind
from fossoyeur.rules.buttons import Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.formats.code_digits import ALPHABET, as_digits, sealed
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.turns import Positions

from deductions import edges, random_position, written

CODE = "P15XE-7Y9K4-H8BH7-Q2YEG-18RWQ-ST"


def test_a_released_code_keeps_its_meaning():
    puzzle = decode(CODE)
    assert puzzle.own.letters == "MZZCGRGAOCRGBVVH"
    assert [CELL_NAMES[cell] for cell in puzzle.start] == ["A4", "D1", "D2", "A2"]
    assert (puzzle.walls, puzzle.passages) == (set(), edges("A1-B1 A1-A2 B1-C1 D1-D2 A2-B2"))
    assert [f"{turn.press} {turn.flash}" for turn in puzzle.turns] == ["C4 A2", "A2 C1", "D4 D3"]
    assert ({puzzle.ask}, CELL_NAMES[puzzle.turns[2].dug]) == (edges("C1-D1"), "B2")
    assert encode(puzzle) == CODE


@pytest.mark.parametrize("turns", [0, 1, 7, MOST_TURNS])
def test_a_code_holds_a_puzzle_whole(turns):
    puzzle, _ = random_position(turns, turns, shown=turns % 20)
    assert decode(f"Try this: {encode(puzzle).lower()}!") == puzzle


def test_any_one_wrong_or_missing_digit_is_noticed():
    digits = as_digits(CODE)
    for index, digit in enumerate(digits):
        for other in ("", ALPHABET[ALPHABET.index(digit) - 1]):
            with pytest.raises(InputError):
                decode(digits[:index] + other + digits[index + 1 :])


def test_a_forged_code_is_solved_or_refused_with_a_message():
    chance, body, outcomes = Chance("forged"), as_digits(CODE)[:-3], Counter()
    for _ in range(150):
        index = 1 + chance.below(len(body) - 1)
        try:
            solve(decode(sealed(body[:index] + chance.choice(ALPHABET) + body[index + 1 :])))
            outcomes["solved"] += 1
        except InputError as error:
            outcomes[error.cause] += 1
    assert len(outcomes) > 5


def test_a_code_of_a_later_version_says_so():
    body = as_digits(CODE)[:-3]
    with pytest.raises(InputError, match="newer"):
        decode(sealed(body[:-1] + ALPHABET[ALPHABET.index(body[-1]) + 1]))


SOUND = written("A4", "D1", "C2 A4, D1 C3")
STRIKE = Positions(you=0, pawn=CELL_NAMES.index("A3"), you_hidden=5)


@pytest.mark.parametrize(
    ("puzzle", "problem"),
    [
        (replace(SOUND, own=Maze(frozenset())), "own"),
        (written("A4", "A4", ""), "same cell"),
        (written("A4", "D1", "", walls="A1-A2 A1-B1"), "seal off"),
        (written("A4", "D1", "", passages="A1-A2 A1-B1 B1-B2 A2-B2"), "loop"),
        (written("A4", "D1", "A1 A1," * (MOST_TURNS + 1)), "at most 40 turns"),
        (written("A4", "D1", "A1 D1"), "turn 1"),
        (written("C1", "A1", "D2 D1"), "would have ended the round"),
        (written("A4", "D1", "A1 A1, D1 B4"), "turn 2: this press cannot dig"),
        (replace(SOUND, ask=None), "asks about no piece"),
        (replace(SOUND, kind=Kind.FORCE, limit=99), "from 1 to 31"),
        (replace(SOUND, kind=Kind.PLAN), "whole of the hidden grid"),
    ],
)
def test_a_malformed_puzzle_gets_no_code(puzzle, problem):
    with pytest.raises(InputError, match=problem):
        encode(puzzle)


def test_a_puzzle_may_not_open_with_a_strike():
    turn = written("B2", "D1", "D1 red").turns[0]._replace(flash=Button.parse("D3"))
    puzzle = replace(SOUND, own=Maze.parse("MZZCGRGAOCRGBVVH"), start=STRIKE, turns=(turn,))
    with pytest.raises(InputError, match="would have ended the round"):
        encode(puzzle)


def test_the_bank_holds_three_thousand_distinct_puzzles():
    assert len({entry.code for kind in Kind for entry in entries(kind)}) >= 3000


@pytest.mark.parametrize("kind", Kind)
def test_the_bank_has_every_theme_in_each_of_its_grades(kind):
    assert min(len(entries(kind, grade)) for grade in GRADES) >= 200
    for theme in themes_of(kind):
        assert min(len(entries(kind, grade, theme.name)) for grade in theme.grades) >= 15, theme


@pytest.mark.parametrize("kind", Kind)
@pytest.mark.parametrize("grade", GRADES)
def test_a_sample_of_the_bank_is_proved_again(kind, grade):
    for entry in Chance("bank", kind, grade).shuffled(entries(kind, grade))[:2]:
        solution = solve(entry.puzzle)
        assert (encode(entry.puzzle), solution.grade, solution.themes) == entry


def test_a_missing_limit_is_filled_in():
    puzzle = entries(Kind.PLAN, 1)[0].puzzle
    assert with_limit(replace(puzzle, limit=None)) == puzzle
    assert with_limit(SOUND) == SOUND
