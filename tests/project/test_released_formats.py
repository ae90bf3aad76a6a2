"""What users may have stored. These samples and figures must never be changed to pass."""

import shutil
from datetime import date

import pytest

from fossoyeur import design
from fossoyeur.designer.editor.drafts import load_draft
from fossoyeur.game.challenges.challenge import Series
from fossoyeur.game.challenges.daily import daily_plan
from fossoyeur.game.notes import Mark
from fossoyeur.game.puzzles.attempts import load_attempt
from fossoyeur.game.puzzles.progress import load_progress
from fossoyeur.game.saves.games import load_game
from fossoyeur.game.saves.results import load_result
from fossoyeur.game.saves.settings import Settings
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.colours import COLOUR_BY_WALLS
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.rule_seeds import WallTable

from examples import json_lines, plan, press, profile, settings_file

CODE_V1 = "14R8R-D1TZ6-VB5TT-415GH-G5"


def test_a_version_1_save(samples):
    game = load_game((samples / "save-v1.jsonl").read_text("utf-8"))
    bomb = game.bomb
    assert (game.mode, game.module, bomb.strikes, bomb.plan.strike_limit) == ("defuser", 1, 1, 4)
    assert (bomb.remaining_ms, bomb.played_ms) == (1_138_748.75, 61_001)
    own = game.notepads[0, 1].notes.own
    assert (own.edges_marked(Mark.WALL), own.you) == ([(0, 1)], {8})


def test_a_version_1_code_gives_the_same_mazes_replies_and_mazes_after_a_strike(samples):
    saved = load_game((samples / "save-v1.jsonl").read_text("utf-8")).bomb
    game = Session(profile(), GameState.new(Mode.SOLO, share_codes.decode(CODE_V1)))
    for round_ in saved.modules[0]:
        for turn in round_.turns:
            press(game, turn.press)
    assert (game._game.bomb.plan, game._game.bomb.modules) == (saved.plan, saved.modules)


def test_version_1_settings(samples, home):
    home.mkdir()
    shutil.copy(samples / "settings-v1.json", home / "settings.json")
    assert settings_file().current == Settings(
        language="ru",
        mute=True,
        letters=False,
        reduced_flashing=True,
        fullscreen=True,
        window_width=1600,
        window_height=900,
        minutes=10,
        strikes=5,
        modules=2,
        opponent="hunter",
        rule_seed=7,
        ink_saver=True,
        paper="letter",
        tutorial_lesson=4,
        tutorial_done=True,
    )


def test_version_1_records_and_the_seed_that_made_them(fossoyeur, samples):
    path = samples / "records-v1.jsonl"
    replayed = fossoyeur("replay", path, "--json").out
    simulated = fossoyeur("simulate", "--games", 3, "--max-turns", 12, "--seed", 1, "--json").out
    for output in (replayed, simulated):
        for stored, today in zip(
            json_lines(path.read_text("utf-8")), json_lines(output), strict=True
        ):
            assert stored.items() <= today.items()


def test_a_version_1_result(samples):
    result = load_result((samples / "result-v1.json").read_text("utf-8"))
    assert (result.won, result.name_in(Series.DAILY), result.hints) == (True, "2026-12-25", 1)
    (layout,), (solved,) = daily_plan(date(2026, 12, 25)).layouts, result.solved
    assert (solved.own, solved.hidden) == (layout.own.letters, layout.hidden.letters)


def test_a_days_puzzle_never_changes():
    assert share_codes.encode(daily_plan(date(2027, 1, 1))) == "1AKVD-EAC30-W4Q9F"


@pytest.mark.parametrize(
    ("seed", "dealt", "code"),
    [
        (0, "HBFJMGKPYRZONVAC", "W9674"),
        (1, "ABCFGHJKMNOPRVYZ", "FX948"),
        (2, "GFPNMOZJRKHAVCBY", "WR7WX"),
        (7, "ARBYMGVCONJZFHKP", "KHR35"),
        (2147483647, "HRGCNAJOYKMZVPBF", "FF3WK"),
    ],
)
def test_a_rule_seeds_table_and_code_never_change(seed, dealt, code):
    """`dealt` has, for each colour from A to Z, the original letter of its walls."""
    table = WallTable(seed)
    assert "".join(COLOUR_BY_WALLS[colour.walls].letter for colour in table.colours) == dealt
    assert table.verification_code == code


def test_a_version_2_code():
    assert share_codes.decode("217B7-R0KE0-30W4S-GR") == plan(rule_seed=7)


def test_a_version_1_pack(samples):
    mazes = "AYZPOCRGOCAGBVJH", "AYZPBVNGMVNRRYJC"
    layouts = [
        design.Design(*mazes, "Letters and rows"),
        design.Design(*mazes, "Names and a drawing", "Bob", "Mind the pawn."),
    ]
    pack = design.Pack(layouts, "Évening <b>R&D</b>", "Аня", "Two lines,\nkept apart.")
    assert design.load(samples / "pack-v1.txt") == pack


def test_a_version_1_draft(samples):
    bench = load_draft((samples / "draft-v1.json").read_text("utf-8"))
    assert (bench.path.name, len(bench.pack), bench.is_saved) == ("evening.txt", 2, False)
    assert (bench.design.title, bench.locks) == ("Half done", {("hidden", (0, 1))})


def test_a_version_2_save_and_result(samples):
    game = load_game((samples / "save-v2.jsonl").read_text("utf-8"))
    result = load_result((samples / "result-v2.json").read_text("utf-8"))
    assert (game.bomb.plan.turn_limit, game.bomb.turn_count, result.won) == (40, 2, False)
    assert game.challenge == result.challenge
    assert game.challenge[:4] == ("pack", "campaign", 7, 56)
    assert game.challenge.overrides == (("rule_seed", 7),)


def test_version_1_puzzle_progress_and_attempt(samples):
    progress = load_progress((samples / "puzzle-progress-v1.json").read_text("utf-8"))
    attempt = load_attempt((samples / "puzzle-attempt-v1.json").read_text("utf-8"))
    levels = design.load("campaign").entries
    marks = {"2026-12-25/1": "tried", levels[14].code: "solved", levels[0].code: "perfect"}
    assert progress == (marks, 671, 700, 1)
    assert (attempt.key, [each.name for each in attempt.presses]) == (levels[4].code, ["A4"])
    assert attempt.pencil.edges_marked(Mark.WALL) == [(0, 1)]
