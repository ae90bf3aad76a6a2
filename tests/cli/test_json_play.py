import json

import pytest

from fossoyeur import Game, InputError
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.turns import Result

from examples import json_lines, plan, press, session
from lines import line_for


@pytest.fixture
def play(fossoyeur):
    def run(intents, *flags):
        typed = "".join(
            f"{each if isinstance(each, str) else json.dumps(each)}\n" for each in intents
        )
        done = fossoyeur("play", "--json", *(flags or ("--seed", 1)), typed=typed)
        assert (done.status, done.err) == (0, "")
        return json_lines(done.out)

    return run


def presses(result):
    return [{"press": button.name} for button in line_for(session(), result)]


def test_a_whole_game_keeps_its_secrets_until_it_is_won_and_stores_nothing(play, fossoyeur, home):
    code = share_codes.encode(plan(reward="4711"))
    first, *_, before, last = views = play(presses(Result.SOLVED), code)
    assert (first["squares"], first["last"]) == (plan().layouts[0].own.letters, None)
    assert not {"code", "rounds", "reward"} & before.keys()
    assert (last["outcome"], last["turns"]) == ("defused", len(views) - 1)
    assert (last["code"], last["reward"], last["last"]["white"]) == (code, "4711", "D1")
    replayed = fossoyeur("replay", "-", "--json", typed=json.dumps(last["rounds"][0])).out
    assert json_lines(replayed) == last["rounds"]
    assert not list(home.rglob("*.json*"))


def test_the_assistant_takes_each_last_turn_as_it_is(play, fossoyeur):
    first, *views = play([{"press": "D4"}, {"press": "A1"}, {"press": "D1"}, {"press": "D3"}])
    lines = [{"own": first["squares"]}, *(view["last"] for view in views)]
    answers = fossoyeur("assist", "--json", typed="\n".join(map(json.dumps, lines))).out
    assert ["candidates" in answer for answer in json_lines(answers)] == [True] * 5
    assert views[0]["last"].keys() == {"press", "flash", "dig"}


def test_time_passes_only_by_waiting_and_faster_after_a_strike(play):
    *_, struck, waited, over = play([*presses(Result.STRIKE), {"wait": 1000}, {"wait": 10**9}])
    assert (struck["strikes"], struck["remaining_ms"], waited["remaining_ms"]) == (
        1,
        900_000,
        898_750,
    )
    assert (over["outcome"], len(over["rounds"])) == ("out_of_time", 2)


@pytest.mark.parametrize(
    "line",
    [
        *(
            "",
            "A1",
            "[]",
            "{}",
            '{"press": "E5"}',
            '{"press": 1}',
            '{"wait": -1}',
            '{"wait": true}',
        ),
        *('{"undo": true}', '{"module": 2}', '{"press": "A1", "wait": 1}', '{"pause": false}'),
        '{"press": "A1"} {"press": "A1"}',
    ],
)
def test_a_bad_line_gets_an_error_in_english_and_changes_nothing(play, line):
    first, error, after = play([line, {"wait": 0}], "--seed", 1, "--lang", "ru")
    assert (list(error), after) == (["error"], first)
    assert error == play([line], "--seed", 1)[1]


def test_a_resumed_game_is_played_on_a_copy(play, home):
    press(session(), "A1")
    before = {path: path.read_bytes() for path in home.rglob("*.json*")}
    assert play([{"press": "B1"}], "--resume")[-1]["turns"] == 2
    assert {path: path.read_bytes() for path in home.rglob("*.json*")} == before


def test_a_mission_is_named_by_its_number(play, fossoyeur):
    assert "error" in play([{"hint": True}], "--mission", 1, "--seed", 1)[1]
    assert fossoyeur("play", "--json", "--mission", 999).status == 2


def test_the_python_api_plays_the_same_game(play):
    game = Game(seed=1, opponent="hunter", minutes=5)
    views = [game.view, game.press("a1"), game.wait(500)]
    flags = "--seed", 1, "--opponent", "hunter", "--minutes", 5
    assert views == play([{"press": "A1"}, {"wait": 500}], *flags)
    for bad in ({"minutes": 99}, {"mode": "easy"}, {"colour": 1}, {"code": "nonsense"}):
        with pytest.raises(InputError):
            Game(**bad)
