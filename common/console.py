"""Reading typed lines, from a person or from a pipe."""

import codecs
import io
import sys
from contextlib import suppress

from .errors import InputError

LONGEST_LINE = 10_000


class Console:
    def __init__(self, *, prompts: bool = True) -> None:
        self.is_interactive = prompts and sys.stdin is not None and sys.stdin.isatty()
        self._started = False
        if self.is_interactive:
            # Importing it is what gives `input` line editing and history.
            with suppress(ImportError):
                import readline  # noqa: F401

    def say(self, *lines: str) -> None:
        for line in lines:
            print(line, flush=True)

    def read_line(self) -> str | None:
        """The next line, or None when the input ends. Raises `InputError` if it is too long."""
        if sys.stdin is None:
            return None
        if not self._started:
            self._started = True
            self._choose_encoding()
        line = self._ask() if self.is_interactive else self._take_piped()
        if line is not None and len(line) > LONGEST_LINE:
            raise InputError("errors.line_too_long", limit=LONGEST_LINE)
        return line and line.replace("\ufeff", "")

    def _choose_encoding(self) -> None:
        if not isinstance(sys.stdin, io.TextIOWrapper):
            return
        sys.stdin.reconfigure(errors="replace")
        if not sys.stdin.isatty() and isinstance(sys.stdin.buffer, io.BufferedReader):
            # A pipe carries UTF-8, but a script saved by Windows says that it is UTF-16.
            is_marked = sys.stdin.buffer.peek()[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
            encoding = "utf-16" if is_marked else "utf-8"
            sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)

    def _ask(self) -> str | None:
        try:
            return input("> ")
        except EOFError:
            self.say("")
            return None
        except KeyboardInterrupt:
            self.say("")
            raise

    def _take_piped(self) -> str | None:
        line = rest = sys.stdin.readline(LONGEST_LINE + 1)
        while len(rest) > LONGEST_LINE and not rest.endswith("\n"):
            rest = sys.stdin.readline(LONGEST_LINE + 1)
        return line.removesuffix("\n") if line else None
