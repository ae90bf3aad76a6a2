import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fossoyeur.rules.buttons import Button
from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.matches import play_against
from fossoyeur.rules.maze import Maze
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import DigRule, Result
from fossoyeur.solver.advice import advise
from fossoyeur.solver.player import belief_of
from fossoyeur.terminal.assistant.json_lines import answer
from fossoyeur.terminal.assistant.messages import reply_warnings
from fossoyeur.terminal.assistant.tracker import Tracker

from examples import COMB, OPEN, json_lines

OWN = {"own": COMB.letters}
# The piece ends on A2 of the hidden grid, with the way up open.
LOCATED = [
    OWN,
    {"press": "B1", "flash": "A1"},
    {"press": "D1", "dig": "green", "white": "A1", "flash": "D4"},
]
# The pawn comes round to A3 of the own grid, and the piece stays on A4.
BESIDE_A4 = [OWN, {"press": "A3", "flash": "C4"}, {"press": "A3", "flash": "B3"}]
# The piece ends on C1 of the hidden grid, if no wall stops it.
BESIDE_D1 = [OWN, {"press": "C1", "flash": "A3"}, {"press": "B2", "flash": "A3"}]


class Assistant:
    def __init__(self, *lines, rule=DigRule.MANUAL):
        self.tracker = Tracker("classic", rule)
        self.answers = [self.ask(line) for line in lines]
        assert not any("error" in each for each in self.answers)

    def ask(self, line):
        return answer(self.tracker, line if isinstance(line, str) else json.dumps(line))


def reported(turn):
    """What a defuser sees of a turn. A flash on the white square cannot be seen."""
    line = {"press": turn.press.name}
    if turn.press.digs:
        line["dig"] = "red" if turn.dug is None else "green"
    if turn.dug is not None:
        line["white"] = CELL_NAMES[turn.dug]
    if turn.reply is not None and turn.reply.square != turn.dug:
        line["flash"] = turn.reply.name
    return line


def striking_if_it_can(round_, press, chance):
    """An opponent that heads for A4, and never misses a strike."""
    replies = [Button.parse(name) for name in (("D3", "D4") if press.digs else ("C3", "C4"))]
    strikes = [reply for reply in replies if round_.play(press, reply).result is Result.STRIKE]
    return strikes[0] if strikes else answer_as_classic(round_, press, chance)


@pytest.mark.parametrize("rule", DigRule)
def test_following_the_advice_wins_and_never_strikes(rule):
    assistant, threats = Assistant(rule=rule), 0
    for seed in range(10):
        round_, chance = Round(deal_layout(Chance("assist", seed)), (), rule), Chance(seed)
        said = assistant.ask({"own": round_.layout.own.letters})
        assert said["candidates"] == 100352
        while round_.result is Result.OPEN and len(round_.turns) < 200:
            press = Button.parse(said["press"])
            if seed == 0:
                assert press == advise(belief_of(round_.player_view, "classic", rule)).press
            threats += said["threat"]
            round_ = play_against(round_, press, striking_if_it_can, chance)
            said = assistant.ask(reported(round_.turns[-1]))
        assert said["result"] == round_.result == "solved"
    assert threats > 0


@pytest.mark.parametrize(("name", "count"), [("games.jsonl", 8), ("quirk-games.jsonl", 8)])
def test_the_recorded_games_are_followed_to_their_results(recordings, name, count):
    assistant = Assistant(rule=DigRule.ORIGINAL)
    for game in json_lines((recordings / name).read_text("utf-8"))[:count]:
        said = assistant.ask({"own": game["own"]})
        for turn in game["turns"]:
            line = {key: turn[key] for key in ("press", "flash", "dig", "white")}
            if turn["flash"] is None:
                line["white"] = "D1"
            elif turn["flash"] == turn["white"]:
                del line["flash"]
            before, threat = assistant.tracker.belief, said["threat"]
            said = assistant.ask(line)
            assert "error" not in said
            assert not list(reply_warnings(before, assistant.tracker.report.entries[-1]))
        assert said.get("result", "open") == game["result"]
        assert threat or game["result"] != "strike"
        assert assistant.tracker.belief.allows(Maze.parse(game["hidden"]))


def test_standing_on_a4_is_a_defence_only_by_the_manual():
    dig = {"press": "D1", "dig": "red", "flash": "D3"}
    manual, original = (Assistant(*BESIDE_A4, rule=rule) for rule in DigRule)
    assert (manual.answers[-1]["threat"], original.answers[-1]["threat"]) == (False, True)
    assert not Button.parse(original.answers[-1]["press"]).digs
    assert manual.ask({"press": "D1", "result": "strike"})["code"] == "turn.other_rule"
    assert "press" in manual.ask(dig)
    assert original.ask(dig)["result"] == "strike"


def test_a_green_dig_with_no_flash_hid_it_under_the_white_square():
    lines = [OWN, {"press": "C2", "flash": "A1"}, {"press": "D1", "dig": "green", "white": "D3"}]
    assistant = Assistant(*lines)
    assert assistant.answers[-1] == Assistant(*lines[:2], lines[2] | {"flash": "D3"}).answers[-1]
    assert assistant.tracker.report.entries[-1].reply.name == "D3"


def test_undo_steps_back_across_rounds_and_their_ends():
    win = {"press": "D2", "dig": "green", "white": "D1"}
    assistant = Assistant(*BESIDE_D1, win)
    assert assistant.answers[-1]["result"] == "solved"
    assert assistant.ask({"press": "A1", "flash": "A1"})["code"] == "turn.after_end"
    answers = assistant.answers + [assistant.ask(line) for line in LOCATED + LOCATED]
    assert [assistant.ask({"undo": True}) for _ in answers[1:]] == answers[-2::-1]
    assert assistant.ask({"undo": True})["code"] == "nothing_to_undo"
    assert assistant.ask(BESIDE_D1[1]) == answers[1]


REFUSALS = [
    ("", "json.not_object"),
    ("B1 A3", "json.not_object"),
    ('[{"undo": true}]', "json.not_object"),
    ('{"press": "B1"', "json.cut_short"),
    ("{press: B1}", "json.syntax"),
    ('{"undo": true}{"undo": true}', "json.second_object"),
    ({}, "json.one_request"),
    ({"undo": False}, "json.one_request"),
    ({"undo": True, **OWN}, "json.one_request"),
    ({"undo": 1}, "json.not_flag"),
    ({"own": 5}, "json.not_text"),
    ({"own": "RGB"}, "colours.count"),
    ({"own": "R" * 16}, "maze.open_border"),
    ({"own": OPEN.letters}, "maze.imperfect"),
    ({"flash": "A1"}, "json.missing"),
    ({"press": "E5", "flash": "A1"}, "button.unknown"),
    ({"press": "D1", "dig": "blue", "flash": "D1"}, "not_a_choice"),
    ({"press": "D2", "dig": "green", "white": "D2", "flsh": "D4"}, "json.misspelt"),
    ({"press": "A1"}, "turn.no_flash"),
    ({"press": "A1", "flash": "D1"}, "turn.wrong_type"),
    ({"press": "A1", "dig": "red", "flash": "A1"}, "turn.not_a_dig"),
    ({"press": "D1", "flash": "D1"}, "turn.no_colour"),
    ({"press": "D1", "dig": "green", "flash": "D1"}, "turn.no_white"),
    ({"press": "D1", "dig": "green", "white": "A1"}, "turn.no_flash"),
    ({"press": "D1", "dig": "red", "white": "A1", "flash": "D1"}, "turn.red_with_white"),
    ({"press": "D1", "dig": "green", "white": "D4", "flash": "A1"}, "turn.swapped"),
    ({"press": "D1", "dig": "green", "white": "B4", "flash": "D4"}, "turn.white_out_of_reach"),
    ({"press": "D1", "dig": "green", "white": "B1", "flash": "D4"}, "turn.wrong_white"),
    ({"press": "D1", "dig": "red", "flash": "D4"}, "turn.known_open"),
    ({"press": "D4", "dig": "green", "white": "B2", "flash": "D4"}, "turn.known_blocked"),
    ({"press": "D2", "dig": "green", "white": "D1"}, "turn.cannot_win"),
    ({"press": "D2", "result": "strike"}, "turn.no_threat"),
]


@pytest.mark.parametrize(("line", "code"), REFUSALS)
def test_a_refusal_names_its_cause_and_changes_nothing(line, code):
    assistant = Assistant(*LOCATED)
    belief = assistant.tracker.belief
    refusal = assistant.ask(line)
    assert (refusal["code"], "press" in refusal) == (code, False)
    assert assistant.tracker.belief is belief
    assert assistant.ask({"undo": True}) == assistant.answers[-2]


def test_a_contradiction_points_to_the_earlier_entry():
    # Only a slide to the right can have brought the piece under B3.
    assistant = Assistant(
        OWN, {"press": "A3", "flash": "A3"}, {"press": "D3", "dig": "red", "flash": "D4"}
    )
    refusal = assistant.ask({"press": "D1", "dig": "green", "white": "B3", "flash": "D4"})
    assert refusal["suspect_turns"] == (1,)
    assert "was A2 A3, not A3 A3" in refusal["error"]


def test_a_misheard_colour_comes_with_the_mended_maze():
    refusal = Assistant().ask({"own": COMB.letters.replace("Z", "B", 1)})
    assert refusal["suggestions"][0] == COMB.letters
    assert "B1 is azure (Z), not blue (B)" in refusal["error"]


TEXT = st.text('{}[]":, AD14ё\x00\u202e')
VALUES = st.sampled_from(["A1", "D1", "D3", "B2", "red", "green", "strike", "solved", "", True])
ANYTHING = VALUES | st.none() | st.integers() | TEXT | st.lists(VALUES)
FIELDS = st.sampled_from(["own", "undo", "press", "flash", "dig", "white", "result"])


@settings(max_examples=40)
@given(st.lists(TEXT | st.dictionaries(FIELDS, ANYTHING, max_size=4), max_size=5))
def test_any_line_gets_one_kind_of_answer(lines):
    assistant = Assistant(OWN)
    for line in lines:
        assert len(assistant.ask(line).keys() & {"press", "result", "error"}) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_each_line_gets_one_line_and_the_same_in_every_language(fossoyeur, encoding):
    names = "magenta azure лазурный violet " + "vert " * 8 + "красная " * 4
    lines = ['{"press": "A1", "flash": "A1"}', json.dumps({"own": names}), "", "x" * 30_000]
    lines += ['{"a":' * 1900, '{"press": "\\ud800\\u001b"}', json.dumps(LOCATED[1])]
    typed = "\r\n".join(lines).encode(encoding)
    runs = {fossoyeur("assist", "--json", "--lang", lang, typed=typed) for lang in ("en", "ru")}
    [(status, out, err)] = runs
    kinds = ["error" if "error" in each else "advice" for each in json_lines(out)]
    assert (status, err) == (0, "")
    assert kinds == ["error", "advice", "error", "error", "error", "error", "advice"]


def test_an_answer_comes_before_the_next_line_is_sent():
    command = [sys.executable, "-m", "fossoyeur", "assist", "--json"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as process:
        for line in LOCATED:
            print(json.dumps(line), file=process.stdin, flush=True)
            assert "press" in json.loads(process.stdout.readline())
    assert process.returncode == 0
