"""The desktop's clipboard and document viewer, either of which may be missing."""

import os
import subprocess
import sys
from pathlib import Path

import pygame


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
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, path], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        return False
    return True
