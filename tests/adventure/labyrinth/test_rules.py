import json
from dataclasses import replace
from pathlib import Path

import pytest

from fossoyeur.adventure.labyrinth.maps.files import parse_map
from fossoyeur.adventure.labyrinth.master.announcements import ORDERS, Code, Condition
from fossoyeur.adventure.labyrinth.master.rules import Match, Respawning
from fossoyeur.adventure.labyrinth.play.game import Game, Preferences
from fossoyeur.adventure.labyrinth.play.setup import GameOptions, prepare_game
from fossoyeur.rules.chance import Chance

from labyrinths import SMALL_MAP, default_maze, wild_orders

CASES = json.loads((Path(__file__).parent / "cases.json").read_text("utf-8"))


def answers(fossoyeur, path, lines, *flags):
    run = fossoyeur("labyrinth", "--map", path, "--json", *flags, typed="\n".join(lines) + "\n")
    assert (run.status, run.err) == (0, "")
    return [json.loads(line) for line in run.out.splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_worked_case_through_json(case, fossoyeur, tmp_path):
    (tmp_path / "case.json").write_text(json.dumps(case), "utf-8")
    lines = [f"{step['player']}: {step['say']}" for step in case["steps"]]
    assert answers(fossoyeur, tmp_path / "case.json", lines) == [
        {"player": step["player"], "commands": step["say"].split(", "), "events": step["expect"]}
        for step in case["steps"]
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_worked_case_leaves_the_right_state(case):
    game = Game(*prepare_game(GameOptions(map_file=parse_map(json.dumps(case)))), Preferences())
    names = game.match.state.maze.names
    for step in case["steps"]:
        game.play_line(names.index(step["player"]), map(ORDERS.get, step["say"].split(", ")))
    state = game.match.state
    result = "draw" if state.winner is None else f"won:{names[state.winner]}"
    final = {
        "round": state.round,
        "turn": None if state.is_over else names[state.turn],
        "result": result if state.is_over else None,
        "treasure": state.treasure or names[state.carrier],
        "broken": sorted(state.broken),
        "players": {
            name: {"at": at, "state": condition, "ammo": ammo}
            for name, (at, condition, ammo) in zip(names, state.pieces, strict=True)
        },
    }
    expected = case["final"] | {"broken": sorted(case["final"]["broken"])}
    assert json.loads(json.dumps(final)) == expected


def test_json_answers_every_line_alike_in_every_language(fossoyeur, tmp_path, home):
    (tmp_path / "map.txt").write_text(SMALL_MAP, "utf-8")
    lines = ["", "shoot", "status", "bob : end", "x" * 20_000, "go up, quit"]
    found = answers(fossoyeur, tmp_path / "map.txt", lines)
    assert found == answers(fossoyeur, tmp_path / "map.txt", lines, "--lang", "ru")
    assert [each.get("events") for each in found] == [
        [],
        None,
        [],
        ["refused:not-your-turn"],
        None,
        ["wall"],
    ]
    assert not home.exists()


def test_thousands_of_wild_games_hold_the_invariants():
    mazes = [default_maze(1 + seed % 6, seed) for seed in range(60)]
    heard = set()
    for seed in range(2000):
        maze = replace(mazes[seed % len(mazes)], round_limit=2 + seed % 40)
        match = Match(maze, Respawning(seed))
        states = [match.state]
        for exchange in wild_orders(match, Chance(seed), 300 if seed % 20 == 0 else 20):
            state = match.state
            heard.update(each.code for each in exchange.announcements)
            assert (state.treasure is None) != (state.carrier is None)
            assert state.carrier is None or state.pieces[state.carrier].at
            for piece, entrant in zip(state.pieces, maze.entrants, strict=True):
                assert all(0 <= n <= most for n, most in zip(piece.ammo, entrant.kit, strict=True))
                assert (piece.at is None) == (piece.condition in (Condition.DEAD, Condition.OUT))
            if exchange.announcements[0].code is Code.REFUSED:
                assert state == states[-1]
            states.append(state)
        assert match.states() == states
    assert heard >= set(Code) - {Code.WON}
