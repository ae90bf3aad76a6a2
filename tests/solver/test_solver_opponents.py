import hashlib

import pytest

from fossoyeur.rules.buttons import BUTTONS, SLIDES, Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.formats.maze_numbers import numbered_maze
from fossoyeur.rules.honest import opponent_view
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import DigRule, Result
from fossoyeur.solver import tables
from fossoyeur.solver.opponents import LEVELS, answer_of
from fossoyeur.solver.player import solver_player

# Share codes depend on these. If one changes, restore the behaviour; do not update the test.
PINNED = {
    "wanderer": ("B2 D1 D2 B4 A2 D2 C3 B1 A1 C3 C3 B2", "aa7b5fc98eeb1644"),
    "stalker": ("A4 D1 D2 B4 A3 D2 A3 A4 A1 C3 A1 A4", "dbd97440b743fef1"),
    "hunter": ("B4 D3 D2 B3 B4 D2 A3 A2 A1 C3 A1 B3", "5645471f97619e9a"),
    "warden": ("B4 D3 D2 B3 B4 D2 A3 A4 A1 C3 A2 A3", "954884172b81c296"),
}


def replies(round_):
    return " ".join(turn.reply.name for turn in round_.turns if turn.reply)


@pytest.mark.parametrize("level", LEVELS)
def test_its_games_never_change(play, level):
    games = [replies(play(seed, answer=answer_of(level), turns=40)) for seed in range(12)]
    digest = hashlib.sha256("/".join(games).encode()).hexdigest()[:16]
    assert (games[0][:35], digest) == PINNED[level]


@pytest.mark.parametrize("level", LEVELS)
def test_it_is_blind_to_the_players_maze(play, level):
    answer, compared = answer_of(level), 0
    round_ = play(1, answer=answer, turns=8)
    for number in range(0, 100_352, 3001):
        other = Round(Layout(numbered_maze(number), round_.layout.hidden))
        for turn in round_.turns:
            other = other.play(turn.press, turn.reply) if other.result is Result.OPEN else other
        if opponent_view(other, BUTTONS[0]) == opponent_view(round_, BUTTONS[0]):
            compared += 1
            for press in BUTTONS[:4]:
                assert answer(other, press, Chance(number)) == answer(round_, press, Chance(number))
    assert compared >= 2


@pytest.mark.parametrize("level", LEVELS)
def test_undoing_and_changing_modules_do_not_change_a_reply(play, level):
    answer = answer_of(level)
    rounds = [play(seed, answer=answer, turns=30) for seed in range(3)]
    moments = [(round_, count) for round_ in rounds for count in range(len(round_.turns))]

    def reply(round_, count):
        return answer(round_.first(count), round_.turns[count].press, Chance(count))

    in_order = [reply(*moment) for moment in moments]
    for place in Chance("order").shuffled(range(len(moments)))[:30]:
        assert reply(*moments[place]) == in_order[place]


@pytest.mark.parametrize("level", LEVELS)
def test_it_may_always_make_any_slide(play, level):
    round_ = play(2, turns=10)
    made = {answer_of(level)(round_, Button.parse("A1"), Chance(seed)) for seed in range(300)}
    assert made == set(SLIDES)


@pytest.mark.parametrize("level", LEVELS)
def test_the_solver_beats_it(warm, play, level):
    rounds = [play(seed, solver_player(level), answer_of(level)) for seed in range(12)]
    assert sum(round_.result is Result.SOLVED for round_ in rounds) >= 11


def test_the_hunter_strikes_far_more_than_the_wanderer(play):
    def strikes(level):
        rounds = (play(seed, answer=answer_of(level), turns=30) for seed in range(40))
        return sum(round_.result is Result.STRIKE for round_ in rounds)

    assert strikes("hunter") > 4 * strikes("wanderer")


def test_it_needs_no_value_table(play, monkeypatch):
    monkeypatch.setattr(tables.ValueTable, "rows", None)
    assert play(0, answer=answer_of("warden"), turns=20).turns


def test_it_plays_on_when_the_rules_are_not_those_that_it_knows(play):
    answer = answer_of("warden")
    for seed in range(10):
        play(seed, answer=answer, turns=60, rule=DigRule.ORIGINAL)
    round_, chance = Round(Layout(Maze(frozenset()), Maze(frozenset()))), Chance(0)
    for press in BUTTONS * 4:
        round_ = round_.play(press, answer(round_, press, chance))
