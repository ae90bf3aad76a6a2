"""The desktop's clipboard, document viewer and folders, any of which may be missing."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import pygame

from ...common.disk import home_folder

_STANDARD_ERROR = 2


def copy_text(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        return False
    return True


def pasted_text() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def open_document(path: Path) -> bool:
    import subprocess  # slow to load, and the first frame waits for this module

    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen(
                [opener, path], stdin=quiet, stdout=quiet, stderr=quiet, env=_viewers_environment()
            )
    except OSError:
        return False
    return True


def _viewers_environment() -> dict[str, str]:
    """The downloaded program puts its own libraries first, and they would break a viewer."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    return environment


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


def layouts_folder() -> Path:
    """Where layouts go unless the designer chooses another place."""
    folder = home_folder().absolute() / "layouts"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder
