import os

import pytest

from fossoyeur.game.coach.hints import hint_for
from fossoyeur.game.state import Mode
from fossoyeur.rules.formats import share_codes
from fossoyeur.rules.formats.maze_text import draw_maze
from fossoyeur.rules.turns import Result
from fossoyeur.terminal.game import TerminalGame

from examples import COMB, OPEN, latest, plan, save_paths, session
from lines import line_for


@pytest.fixture
def play(fossoyeur):
    return lambda typed, *flags: fossoyeur("play", "--text", "--seed", 1, *flags, typed=typed)


def line(result):
    return " ".join(map(str, line_for(session(), result)))


def presses():
    return [seen.press.name for seen in latest().view.known.seen]


def test_a_line_takes_presses_in_any_case_and_with_any_separator(play):
    assert play("a1 B2,c3; d4\n\n").status == 0
    assert presses() == ["A1", "B2", "C3", "D4"]


@pytest.mark.parametrize("word", ["E5", "A1B2", "press", "в4"])
def test_one_bad_word_refuses_the_whole_line_and_is_quoted(play, word):
    assert f"Nothing was played: “{word}”" in play(f"A1 {word} B2\nC3\n").out
    assert presses() == ["C3"]


def test_a_line_stops_at_a_strike_and_names_the_press(play):
    losing = line(Result.STRIKE)
    out = play(f"{losing} A1 B1\n").out
    assert f"Strike! The pawn answered your [{losing[-2:]}]" in out
    assert "Not played: A1 B1." in out
    assert out.count("Row 1:") == 2
    assert (presses(), latest().view.status.strikes) == ([], 1)


def test_a_win_ends_the_game_and_leaves_a_record(play, fossoyeur, home):
    assert "Bomb defused!" in play(line(Result.SOLVED)).out
    assert not list((home / "saves").iterdir())
    (record,) = (home / "records").iterdir()
    assert "Solved in" in fossoyeur("replay", record).out


def test_the_last_strike_explodes_the_bomb(play):
    assert "that was the last strike" in play(line(Result.STRIKE), "--strikes", 1).out


def test_a_solved_module_gives_way_to_the_next(play):
    out = play(line(Result.SOLVED) + "\nmodule 1\nA1\nmodule 9\n", "--modules", 2).out
    assert "Module 2 of 2; solved: 1." in out
    assert "This module is solved" in out
    assert "a number from 1 to 2" in out


def test_resume_carries_on_where_the_input_ended(play, fossoyeur):
    play("A1\n")
    assert "Last turn: [A1]" in fossoyeur("play", "--text", "--resume", typed="B2\n").out
    assert presses() == ["A1", "B2"]


def test_the_defuser_gets_no_aids_and_loses_the_colours(play):
    out = play("A1\ncolours\ntable\nreveal\nundo\n", "--mode", "defuser").out
    assert out.count("Row 1:") == 1
    assert out.count("does not allow that") == 3
    assert "slide" not in out


def test_only_practice_reveals_and_undoes(play):
    hidden = draw_maze(plan().layouts[0].hidden)[2]
    assert hidden not in play("reveal\n").out
    assert hidden in play("A1 B1\nundo\nreveal\n", "--mode", "practice").out
    assert presses() == ["A1"]


@pytest.mark.parametrize("language", ["en", "fr", "ru"])
def test_commands_of_any_language_answer_in_plain_sentences(play, language):
    out = play(
        "AIDE\nправила\nregles\ntable\nD1\nlog\nétat\ncode\nвыход\nA1\n", "--lang", language
    ).out
    assert presses() == ["D1"]
    assert len(out.splitlines()) > 50
    assert not set(out) & set("\x1b│─{}")


def test_a_script_saved_by_windows_plays(play):
    play("A1\r\nB2\r\n".encode("utf-16"))
    assert presses() == ["A1", "B2"]


def test_an_endless_line_is_refused_once(play):
    assert play("A1 " * 20_000 + "\nB2\n").out.count("longer than") == 1
    assert presses() == ["B2"]


def test_a_share_code_reproduces_the_game(play, fossoyeur, monkeypatch):
    # On a slow machine, the two games would show different times.
    monkeypatch.setattr("time.monotonic_ns", lambda: 0)
    typed = line(Result.STRIKE) + "\nA1 D2\n"
    assert fossoyeur("play", "--text", share_codes.encode(plan()), typed=typed) == play(typed)


def test_a_file_gives_the_mazes_or_a_code(fossoyeur, tmp_path):
    path, code = tmp_path / "bomb.txt", share_codes.encode(plan(modules=2))
    path.write_text(f"For Sunday\nShare code: {code}\n", "utf-8")
    assert code in fossoyeur("play", "--text", path).out
    path.write_text(
        f"Combs\r\n\r\nOWN = {COMB.letters.lower()}\r\nhidden: {COMB.letters}", "utf-16"
    )
    assert "Row 4: red (R), red (R), red (R), red (R)." in fossoyeur("play", "--text", path).out
    path.write_text(f"own: {COMB.letters}\nhidden: {OPEN.letters}", "utf-8")
    assert "line 2, hidden: the maze has a loop" in fossoyeur("play", "--text", path).err


class SlowTypist:
    """A console at which each line takes the given number of seconds."""

    is_interactive = True

    def __init__(self, *lines):
        self.lines, self.now, self.heard = list(lines), 0, []

    def say(self, *lines):
        self.heard += lines

    def read_line(self):
        seconds, text = self.lines.pop(0)
        self.now += seconds * 1000
        return text


def test_the_clock_runs_between_lines_but_not_in_a_pause():
    console = SlowTypist((20, "pause"), (500, ""), (10, "A1"), (31, "B1"), (5, "review"))
    game = session(seconds=60)
    TerminalGame(game, console, lambda: console.now).play()
    assert "Time left: 00:30. Strikes: 0 of 3." in console.heard
    assert "The bomb exploded: the time ran out." in console.heard
    assert game.view.status.turn_count == 1
    assert console.heard[-1].startswith("Accuracy"), "the review is offered at the end"


def test_a_hint_comes_in_two_steps(play):
    press = hint_for(session().view.known, "classic").press
    assert f"Press [{press}]" not in play("hint\n").out
    assert f"Press [{press}]" in play("hint\nhint\n").out


def test_the_opponent_is_chosen_by_flag_and_stays_with_the_game(play):
    assert "Opponent: Warden." in play("A1 D2\n", "--opponent", "warden").out
    assert share_codes.decode(latest().share_code()).opponent == "warden"


def test_a_line_typed_in_a_pause_is_obeyed(play):
    play("pause\nA1\npause\nquit\nB2\n")
    assert presses() == ["A1"]


def test_an_older_save_can_be_found_and_resumed(play, fossoyeur):
    play("A1 B2\n")
    (path,) = save_paths()
    os.utime(path, (0, 0))
    play("")
    assert "2 turns" in fossoyeur("play", "--saves").out.splitlines()[1]
    assert "Last turn: [B2]" in fossoyeur("play", "--text", "--resume", 2).out
    assert "[B2] (slide right 2)" in fossoyeur("replay", path).out


def test_a_code_may_have_spaces_and_a_maze_may_be_rows(fossoyeur, tmp_path):
    path, code = tmp_path / "bomb.txt", share_codes.encode(plan())
    assert code in fossoyeur("play", "--text", *code.split("-")).out
    path.write_text(f"Code de partage : {code.replace('-', ' ')}", "utf-8")
    assert code in fossoyeur("play", "--text", path).out
    path.write_text("own: MZZP\nGGGG\nGGGG\nRRRR\nhidden:\nM Z Z P\n\nGGGG\nGGGG\nRRRR\nThe end")
    assert "Row 4: red (R)" in fossoyeur("play", "--text", path).out


def test_a_defuser_checks_the_code_before_the_clock_starts_or_any_press_counts():
    console = SlowTypist((600, "A1"), (0, "quit"))
    game = session(Mode.DEFUSER, seconds=60)
    TerminalGame(game, console, lambda: console.now).play()
    said = "\n".join(console.heard)
    assert said.index(game.view.table.verification_code) < said.index("Row 1")
    assert (game.view.status.remaining_ms, game.view.status.turn_count) == (60_000, 0)


def test_facts_again_and_the_review_of_a_strike(play):
    losing = line(Result.STRIKE)
    out = play(f"again\nreview\nfacts\n{losing}\nreview\nA3\nw\nlog\n").out
    assert "You have not slid yet" in out
    assert "No round is over yet" in out
    assert "Where your piece can be on the hidden grid: A4." in out
    assert out.count("Accuracy ") == 2
    assert f"\n{len(losing.split())}. [{losing[-2:]}]" in out
    assert "\n2. " in out.rpartition("Accuracy")[2]


@pytest.mark.parametrize(("answer", "goes_on"), [("", True), ("quit", False)])
def test_quit_is_obeyed_at_the_offer_of_a_review(answer, goes_on):
    console = SlowTypist((0, line(Result.SOLVED)), (0, answer))
    assert TerminalGame(session(), console, lambda: console.now).play() is goes_on
