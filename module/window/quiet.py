"""Silencing what C libraries print."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

_STANDARD_ERROR = 2


@contextmanager
def without_standard_error() -> Iterator[None]:
    """System libraries complain loudly of a missing sound card or screen; the game copes."""
    try:
        original = os.dup(_STANDARD_ERROR)
    except OSError:
        yield
        return
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), _STANDARD_ERROR)
        yield
    finally:
        os.dup2(original, _STANDARD_ERROR)
        os.close(original)
