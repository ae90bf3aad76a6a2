import io
import json
import sys

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from fossoyeur.adventure.console import laid_out, play_story, show
from fossoyeur.adventure.line_editor import LineEditor
from fossoyeur.adventure.story import Passage, Tone
from fossoyeur.common.json_loop import answer_lines


class Echo:
    prompt = "> "
    is_closed = False

    def opening(self):
        yield Passage("Title", Tone.HEADING)

    def answer(self, line):
        if line == "break":
            raise KeyboardInterrupt
        self.is_closed = line == "quit"
        yield Passage(line, Tone.GOOD_NEWS)

    def completions(self):
        return []


def test_a_pipe_gets_plain_harmless_text_until_the_story_closes(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"\x1b[2J\xa0!\n{'x' * 20_000}\nquit\nmore\n"))
    assert play_story(Echo()) == 0
    title, echo, too_long, last = filter(None, capsys.readouterr().out.split("\n"))
    assert (title, echo, last) == ("Title", "\\x1b[2J\xa0!", "quit")
    assert "10" in too_long


def test_ctrl_c_says_how_to_resume(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO("break\n"))
    with pytest.raises(KeyboardInterrupt):
        play_story(Echo())
    assert "same command" in capsys.readouterr().out


@pytest.mark.parametrize(("no_color", "expected"), [("", "\x1b[31mOuch\x1b[0m"), ("1", "Ouch")])
def test_colour_at_a_terminal(monkeypatch, capsys, no_color, expected):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    if sys.platform == "win32":
        # The pretended terminal has no console for Windows to ask.
        monkeypatch.setattr("prompt_toolkit.output.windows10.is_win_vt100_enabled", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    show([Passage("Ouch", Tone.BAD_NEWS)])
    assert capsys.readouterr().out.strip() == expected


def test_text_is_wrapped_and_a_diagram_is_not():
    text = "- " + "word " * 5 + "end"
    assert laid_out(Passage(text), 20) == "- word word word\n  word word end"
    assert laid_out(Passage(text, Tone.DIAGRAM), 20) == text


def test_the_editor_keeps_a_history_and_splits_a_paste():
    with create_pipe_input() as keys, create_app_session(keys, DummyOutput()):
        editor = LineEditor(lambda: "> ", lambda: [], coloured=False)
        lines = []
        for typed in ("go up\r", "\x1b[200~a\nb\x1b[201~\r", "", "\x04"):
            keys.send_text(typed)
            lines.append(editor.read_line())
    assert lines == ["go up", "a", "b", None]
    assert editor._session.history.get_strings()[0] == "go up"


def test_every_input_line_gets_one_json_line(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"a\n\n{'x' * 20_000}\nb"))
    assert answer_lines(lambda line: {"text": line}) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer.get("text") for answer in answers] == ["a", "", None, "b"]
    assert "error" in answers[2]
