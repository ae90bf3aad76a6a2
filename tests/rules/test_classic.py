from collections import Counter
from fractions import Fraction

import pytest

from fossoyeur import Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import PeekingView, answer_as_classic, classic_odds, peek

from examples import COMB, cell, played


def shares(pawn, remembered, digging):
    odds = classic_odds(PeekingView(COMB, cell(pawn), cell(remembered)), digging)
    total = sum(weight for _, weight in odds)
    return {button.name: Fraction(weight, total) for button, weight in odds}


def test_a_slide_draws_from_three_sets_of_directions():
    # Open at B1: right, down, left. Open at D3: up, down. Inside from D3: up, down, left.
    by_row = {"1": 5, "2": 2, "3": 7, "4": 4}
    expected = {c + row: Fraction(weight, 54) for row, weight in by_row.items() for c in "ABC"}
    assert shares("B1", "D3", digging=False) == expected


@pytest.mark.parametrize(
    ("remembered", "eighths"),
    [("D1", {"D1": 1, "D2": 1, "D3": 1, "D4": 5}), ("A3", {"D3": 8}), ("B4", {"D4": 8})],
)
def test_a_dig_goes_by_the_remembered_cell_alone(remembered, eighths):
    expected = {name: Fraction(count, 8) for name, count in eighths.items()}
    assert shares("C2", remembered, digging=True) == expected


def test_it_remembers_where_it_stood_at_its_last_successful_dig():
    assert peek(played("A1/B3")).remembered == cell("D1")
    assert peek(played("A1/B3 D1/D4 A1/A3 D1/D2")).remembered == cell("D3")


@pytest.mark.parametrize("press", ["A1", "D1"])
def test_replies_are_drawn_with_those_odds(press):
    round_, chance, count = played("", own=COMB), Chance("replies"), 6000
    press = Button.parse(press)
    found = Counter(answer_as_classic(round_, press, chance).name for _ in range(count))
    expected = shares("D1", "D1", press.digs)
    assert found.keys() == expected.keys()
    assert all(abs(found[name] / count - share) < 0.02 for name, share in expected.items())
