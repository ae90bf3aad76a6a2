import json
import re

import pytest

from fossoyeur.rules.colours import COLOURS
from fossoyeur.rules.rule_seeds import WallTable

from examples import json_lines, plan, session

MAZE = plan().layouts[0].own


def shown(seed):
    return "".join(colour.letter for colour in WallTable(seed).squares(MAZE))


def letters_in(text):
    return "".join(re.findall(r"\((\w)\)", text))[:16]


def test_seed_1_is_the_original_and_the_others_deal_all_sixteen_patterns_anew():
    assert set(WallTable(1).colours) == set(COLOURS)
    tables = [WallTable(seed) for seed in range(100)]
    assert len({table.verification_code for table in tables}) == 100
    for table in tables:
        assert {colour.walls for colour in table.colours} == {colour.walls for colour in COLOURS}


def test_the_terminal_shows_the_seeds_colours_and_stores_the_original_letters(fossoyeur, home):
    out = fossoyeur("play", "--text", "--seed", 1, "--rule-seed", 7, typed="table\n").out
    assert letters_in(out) == shown(7) != shown(1)
    assert WallTable(7).verification_code in out
    assert MAZE.letters in next((home / "saves").iterdir()).read_text("utf-8")
    assert letters_in(fossoyeur("play", "--text", "--resume").out) == shown(7)


def test_a_share_code_carries_the_rule_seed_unless_it_is_overridden(fossoyeur):
    code = session(rule_seed=7).share_code()
    assert letters_in(fossoyeur("play", "--text", code).out) == shown(7)
    assert letters_in(fossoyeur("play", "--text", code, "--rule-seed", 3).out) == shown(3)


@pytest.mark.parametrize("seed", [2, 7])
def test_the_assistant_reads_the_module_by_the_seeds_table(fossoyeur, seed):
    def answers(rule_seed, own):
        lines = [{"own": own}, {"press": "C1", "flash": "C3"}, {"press": "A2", "flash": "B4"}]
        typed = "\n".join(map(json.dumps, lines))
        return json_lines(fossoyeur("assist", "--json", "--rule-seed", rule_seed, typed=typed).out)

    assert answers(seed, shown(seed)) == answers(1, shown(1))
    assert "error" in answers(1, shown(seed))[0]
    misheard = shown(seed)[:5] + ("K" if shown(seed)[5] != "K" else "R") + shown(seed)[6:]
    assert shown(seed) in answers(seed, misheard)[0]["suggestions"]


def test_the_assistant_suspects_the_rule_seed_when_no_maze_is_near(fossoyeur):
    assert "--rule-seed" in fossoyeur("assist", typed=shown(7)).out
