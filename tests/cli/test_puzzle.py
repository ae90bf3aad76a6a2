import pytest

from fossoyeur.designer.choices import PUZZLE_KINDS
from fossoyeur.puzzles.codes import decode
from fossoyeur.puzzles.model import GRADES, Kind
from fossoyeur.rules.limits import DIFFICULTIES

from examples import json_lines

CODE = "P15XE-7Y9K4-H8BH7-Q2YEG-18RWQ-ST"
SHARED_FIELDS = {"kind", "grade", "themes", "code", "own", "start", "walls", "passages", "turns"}


def test_the_command_offers_the_kinds_and_grades_that_there_are():
    assert (tuple(Kind), GRADES) == (PUZZLE_KINDS, DIFFICULTIES)


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("deduce", {"ask"}), ("force", {"limit"}), ("plan", {"limit", "graves"})],
)
def test_generate_writes_a_line_a_puzzle_the_same_in_every_language(fossoyeur, kind, fields):
    arguments = ("puzzle", "generate", "--kind", kind, "--grade", 2, "--count", 2, "--seed", 3)
    run = fossoyeur(*arguments, "--json")
    assert run == fossoyeur(*arguments, "--json", "--lang", "ru")
    first, second = json_lines(run.out)
    assert first.keys() == SHARED_FIELDS | fields | {"answer"}
    assert (first["kind"], first["grade"]) == (kind, 2)
    assert decode(first["code"]).own.letters == first["own"] and first != second


def test_the_json_of_a_code(fossoyeur):
    (shown,) = json_lines(fossoyeur("puzzle", "show", CODE, "--json").out)
    assert shown["start"] == {"you": "A4", "pawn": "D1", "you_hidden": "D2", "pawn_hidden": "A2"}
    assert shown["turns"][1:] == [
        {"press": "A2", "flash": "C1"},
        {"press": "D4", "dig": "green", "white": "B2", "flash": "D3"},
    ]
    assert (shown["ask"], shown["answer"], shown["themes"]) == ("C1-D1", "wall", ["no_loops"])


def test_the_answer_is_printed_only_on_request(fossoyeur):
    bare = fossoyeur("puzzle", "show", *CODE.split("-")).out
    assert "1 │           ?   │\n" in bare and "3. You: dig left. Green, into B2.\n" in bare
    answered = fossoyeur("puzzle", "show", CODE, "--answers").out
    assert answered.removeprefix(bare).startswith("Answer: a wall\n  In turn 3")


def test_the_themes_are_listed_with_their_grades(fossoyeur):
    listed = json_lines(fossoyeur("puzzle", "themes", "--json").out)
    assert {"kind": "deduce", "theme": "supposing", "grades": [4, 5]} in listed
    assert "Pas de boucle" in fossoyeur("puzzle", "themes", "--lang", "fr").out


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (("generate", "--grade", 1, "--theme", "Supposing"), "its grades are 4, 5"),
        (("generate", "--kind", "plan", "--theme", "supposing"), "plan puzzles have no theme"),
        (("generate", "--grade", 6), "1 to 5"),
        (("generate", "--kind", "guess"), "deduce, force, plan"),
        (("show", CODE.replace("7Y9", "7Y8")), CODE[:5]),
    ],
)
def test_an_impossible_request_gets_one_message(fossoyeur, arguments, problem):
    run = fossoyeur("puzzle", *arguments)
    assert (run.status, run.out) == (2, "") and problem in run.err
