"""Making the standard streams behave alike in a terminal, a pipe, and with no console at all."""

import io
import os
import sys


class _Nowhere(io.TextIOWrapper):
    def isatty(self) -> bool:
        return False


class UnseenErrors(io.StringIO):
    """Stands for standard error where there is none, so that a box can show what was said."""


def stand_in_for_missing_streams() -> UnseenErrors | None:
    """A program started by a double click on Windows has None for each."""
    unseen = None
    if sys.stderr is None:
        sys.stderr = unseen = UnseenErrors()
    for name, mode in (("stdin", "rb"), ("stdout", "wb"), ("stderr", "wb")):
        stream = getattr(sys, name)
        if stream is None or _is_windows_null_device(stream):
            setattr(sys, name, _Nowhere(open(os.devnull, mode), "utf-8"))  # noqa: SIM115
    return unseen


def _is_windows_null_device(stream: io.TextIOWrapper) -> bool:
    """It claims to be a terminal, and the game would ask it questions."""
    if sys.platform != "win32" or not stream.isatty():
        return False
    raw = getattr(stream.buffer, "raw", stream.buffer)
    return isinstance(raw, io.FileIO)  # A real console has a class of its own.


def carry_utf8() -> None:
    """Pipes and files carry UTF-8. A terminal keeps its own encoding, and never fails on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
