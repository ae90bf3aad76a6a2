"""Lines for a person: wrapped and picked out at a terminal, and left plain in a pipe."""

import os
import shutil
import sys
import textwrap

from ...common.console import Console

_BOLD, _PLAIN = "\x1b[1m", "\x1b[0m"


class Strong(str):
    """A line that must catch the eye of someone in a hurry."""


class Drawn(str):
    """A line of a drawing, which wrapping would spoil."""


class Screen(Console):
    def say(self, *lines: str) -> None:
        super().say(*(map(_dressed, lines) if sys.stdout.isatty() else lines))


def _dressed(line: str) -> str:
    if isinstance(line, Drawn):
        return line
    width = max(shutil.get_terminal_size().columns - 1, 1)
    text = "\n".join(
        textwrap.fill(paragraph, width, break_on_hyphens=False) for paragraph in line.split("\n")
    )
    return f"{_BOLD}{text}{_PLAIN}" if isinstance(line, Strong) and _has_bold() else text


def _has_bold() -> bool:
    # Old Windows consoles set no TERM, and would print the codes.
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM", "dumb") != "dumb"
