import os
import subprocess
import sys
from collections import Counter

import pytest

from fossoyeur.cli.main import COMMANDS

from examples import json_lines


def run_process(*arguments, **environment):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "SDL_VIDEODRIVER"}
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, capture_output=True, encoding="utf-8", env=kept | environment, timeout=60
    )


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_every_help_has_an_example(fossoyeur, command, language):
    run = fossoyeur(*command, "--help", "--lang", language)
    assert run.status == 0
    program = "./run" if command == ["site"] else "fossoyeur"  # It needs a copy of the source.
    assert f"\n  {program} {''.join(command)}".rstrip() in run.out


def test_help_loads_no_heavy_library():
    imported = run_process("-X", "importtime", "-m", "fossoyeur", "--help").stderr
    assert "fossoyeur.cli.main" in imported
    assert not [
        name
        for name in ("pygame", "reportlab", "numpy", "fossoyeur.rules.maze")
        if name in imported
    ]


@pytest.mark.parametrize(
    ("locale", "word"), [("fr_CA.UTF-8", "Exemples"), ("de:ru", "Примеры"), ("C", "Examples")]
)
def test_the_language_follows_the_locale(fossoyeur, monkeypatch, locale, word):
    monkeypatch.setenv("LANGUAGE", locale)
    assert word in fossoyeur("--help").out


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["dance"], "dance"),
        (["replay"], "missing: FILE"),
        (["simulate", "--games", "-1"], "“-1” is not a whole number from 0"),
        (["--lang", "fr", "play", "--modules", "7"], "n’est pas un entier de 1 à 6"),
        (["play", "--lang", "de"], "en, fr, ru"),
        (["play", "--resume", "--seed", "1"], "--resume"),
        (["play", "--text", "--resume"], "no unfinished game"),
        (["play", "--text", "1GCP0-PG030-W4TW1"], "typo"),
        (["play", "--text", "lost.txt"], "no such file"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(fossoyeur, arguments, complaint):
    run = fossoyeur(*arguments)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert complaint in run.err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_points_to_text(home):
    run = run_process("-m", "fossoyeur", "play", "--seed", "1")
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert "--text" in run.stderr
    assert not home.exists()


def test_simulated_games_replay_to_themselves_and_follow_the_seed(fossoyeur):
    games = fossoyeur("simulate", "--games", 20, "--max-turns", 50, "--seed", 4, "--json").out
    assert fossoyeur("replay", "-", "--json", typed=games).out == games
    assert games.startswith(
        fossoyeur("simulate", "--games", 5, "--max-turns", 50, "--seed", 4, "--json").out
    )
    assert fossoyeur("simulate", "--games", 1, "--seed", 5, "--json").out[:50] != games[:50]
    for record in json_lines(games):
        assert len(record["turns"]) == 50 or record["result"] != "open"


def test_random_play_fares_as_it_does_against_the_original(fossoyeur):
    records = json_lines(fossoyeur("simulate", "--games", 500, "--seed", 1, "--json").out)
    results = Counter(record["result"] for record in records)
    for result, share in {"solved": 0.225, "strike": 0.4, "open": 0.375}.items():
        assert results[result] / 500 == pytest.approx(share, abs=0.06)
    presses = Counter(turn["press"] for record in records for turn in record["turns"])
    assert len(presses) == 16
    assert max(presses.values()) < 1.12 * min(presses.values())


def test_the_summary_counts_the_same_games(fossoyeur):
    records = json_lines(fossoyeur("simulate", "--games", 40, "--seed", 2, "--json").out)
    solved = sum(record["result"] == "solved" for record in records)
    assert f"Solved: {solved} (" in fossoyeur("simulate", "--games", 40, "--seed", 2).out


def test_the_solver_plays_the_same_games_on_any_number_of_cores(fossoyeur):
    command = "simulate --games 4 --player solver --opponent hunter --seed 3 --json --jobs"
    alone, shared = (fossoyeur(*command.split(), jobs).out for jobs in (1, 2))
    assert alone == shared
    assert {record["opponent"] for record in json_lines(alone)} == {"hunter"}
    assert [record["result"] for record in json_lines(alone)] == ["solved"] * 4


def test_progress_shows_on_a_terminal_and_stays_out_of_the_records(fossoyeur, monkeypatch):
    command = ("simulate", "--games", 7, "--seed", 1, "--json")
    quiet = fossoyeur(*command)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    watched = fossoyeur(*command)
    assert (quiet.err, watched.out) == ("", quiet.out)
    assert "7/7" in watched.err
