import pytest

from fossoyeur import design
from fossoyeur.game.puzzles.session import Offer, PuzzleSession
from fossoyeur.puzzles import bank
from fossoyeur.puzzles.model import Kind

from examples import profile
from solving import right_words, wrong_answer


def first(kind, grade=3):
    entry = bank.entries(kind, grade)[0]
    return entry, " ".join(right_words(PuzzleSession(profile(), Offer(entry.puzzle)).view))


@pytest.mark.parametrize("kind", Kind)
def test_a_code_opens_its_puzzle(fossoyeur, kind):
    entry, answer = first(kind)
    run = fossoyeur("play", "--text", entry.code, typed=f"code\n{answer.lower()}\n")
    assert (run.status, entry.code in run.out, "at the first try" in run.out) == (0, True, True)


def test_a_wrong_answer_is_refuted_and_a_stray_word_costs_nothing(fossoyeur):
    entry, answer = first(Kind.DEDUCE)
    assert "first try" in fossoyeur("play", "--text", entry.code, typed=f"E9\nnext\n{answer}").out
    entry, answer = first(Kind.DEDUCE, 4)
    out = fossoyeur(
        "play", "--text", entry.code, typed=f"{wrong_answer(entry.puzzle)}\n{answer}"
    ).out
    assert out.index("That is not it.") < out.index("Solved.")


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_the_endless_puzzles_take_commands_in_any_language(fossoyeur, language):
    typed = "aide\nподсказка\nsolution\n\nhint\nhint\nA1\nannuler\nрешение\nдальше\ntable\nquit\n"
    run = fossoyeur("puzzle", "play", "--text", "--lang", language, typed=typed)
    assert (run.status, run.err, run.out.count("    A   B   C   D") >= 3) == (0, "", True)
    assert not set(run.out) & set("\x1b{}")


def test_the_campaign_carries_on_from_the_first_level_not_yet_solved(fossoyeur):
    puzzle = design.load("campaign").entries[0].playable
    answer = " ".join(right_words(PuzzleSession(profile(), Offer(puzzle)).view))
    assert fossoyeur("play", "--text", "campaign", typed=answer).out.startswith("1. ")
    assert fossoyeur("play", "--text", "campaign").out.startswith("2. ")


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("puzzle play --daily --grade 2", "choose one of"),
        ("puzzle play --theme fog", "needs --kind"),
        ("puzzle play --kind deduce --theme supposing --grade 1", "supposing"),
        ("puzzle play --from-games", "no new puzzle"),
        ("play campaign --json", "--json plays bombs"),
    ],
)
def test_an_impossible_request_gets_a_message(fossoyeur, flags, complaint):
    run = fossoyeur(*flags.split())
    assert (run.status, complaint in run.err) == (2, True)


def test_a_damaged_code_gets_a_message(fossoyeur):
    code = bank.entries(Kind.PLAN)[0].code
    run = fossoyeur("play", "--text", code[:8] + ("1" if code[8] != "1" else "2") + code[9:])
    assert (run.status, run.out, bool(run.err)) == (2, "", True)


@pytest.mark.parametrize(
    "line",
    [
        "right 1, up 1, dig right",
        "glisser de 1 à droite ; 1 vers le haut ; creuser à droite",
        "вправо на 1, [A1], копать вправо",
    ],
)
def test_presses_may_be_typed_as_what_they_do(fossoyeur, line):
    out = fossoyeur("play", "--text", "campaign", typed=f"right 1, up 4\n{line}\n").out
    assert out.index("“up 4” is not a press") < out.index("at the first try")
