"""Plays any `Story` at a terminal or through pipes."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterable
from typing import Protocol

from ..common.console import Console
from ..common.errors import InputError, printable
from ..common.language import tr
from .story import Passage, Story, Tone

WIDEST_TEXT = 96
_COLOURS = {
    Tone.HEADING: "1",
    Tone.GOOD_NEWS: "32",
    Tone.BAD_NEWS: "31",
    Tone.QUESTION: "36",
    Tone.ASIDE: "2",
}


class LineSource(Protocol):
    def read_line(self) -> str | None: ...


def play_story(story: Story) -> int:
    """Run the story until it closes or the input ends. Ctrl-C is passed on to the caller."""
    try:
        _answer_lines(story, _line_source(story))
    except KeyboardInterrupt:
        show([Passage(tr("adventure.interrupted"), Tone.ASIDE)])
        raise
    return 0


def _answer_lines(story: Story, lines: LineSource) -> None:
    show(story.opening())
    while not story.is_closed:
        try:
            line = lines.read_line()
        except InputError as error:
            show([Passage(str(error), Tone.QUESTION)])
            continue
        if line is None:
            return
        show(story.answer(line))


def is_at_terminal() -> bool:
    """Whether a person is typing, and so can be asked questions."""
    return sys.stdin is not None and sys.stdin.isatty()


def show(passages: Iterable[Passage]) -> None:
    """Print each passage as it comes, with a blank line after all but a heading."""
    on_screen = sys.stdout.isatty()
    width = min(shutil.get_terminal_size().columns - 1, WIDEST_TEXT) if on_screen else None
    coloured = on_screen and uses_colour()
    for passage in passages:
        text = laid_out(passage, width)
        if coloured and passage.tone in _COLOURS:
            text = f"\x1b[{_COLOURS[passage.tone]}m{text}\x1b[0m"
        print(text, end="\n" if passage.tone is Tone.HEADING else "\n\n", flush=True)


def uses_colour() -> bool:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from prompt_toolkit.output.windows10 import is_win_vt100_enabled

        # Running any command leaves a Windows console ready for escape codes.
        return is_win_vt100_enabled() and os.system("") == 0
    return True


def laid_out(passage: Passage, width: int | None) -> str:
    """The passage made harmless to a terminal and, if there is a width, wrapped to it."""
    lines = [printable(line) for line in passage.text.split("\n")]
    if width is None or passage.tone in (Tone.DIAGRAM, Tone.TABLE):
        return "\n".join(lines)
    return "\n".join(_wrapped(line, max(width, 20)) for line in lines)


def _wrapped(line: str, width: int) -> str:
    indent = " " * (len(line) - len(line.lstrip(" -•")))
    return textwrap.fill(line, width, subsequent_indent=indent[:8], break_on_hyphens=False)


def _line_source(story: Story) -> LineSource:
    if not (is_at_terminal() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return Console()
    from .line_editor import LineEditor

    return LineEditor(lambda: printable(story.prompt), story.completions, coloured=uses_colour())
