"""Opening the window on the menu, or straight on another screen."""

import os
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from ..game.profile import Profile
from ..game.saves.settings import SettingsFile
from .routes import Route

if TYPE_CHECKING:
    from ..game.coach.reviews import PlayedRound
    from .window.app import App

# Pygame reads this as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_window(settings: SettingsFile) -> "App":
    """On the menu. Raises `InputError` where there is no display."""
    from .window.app import App

    app = App(settings, Profile(settings.store, datetime.now))
    app.go_home()
    return app


def run_window(settings: SettingsFile, begin: Callable[["App"], None] | None = None) -> int:
    """`begin` leads from the menu to the first screen."""
    app = open_window(settings)
    if begin:
        begin(app)
    app.run()
    return 0


def alert(message: str) -> None:
    """Show it in a box, for a player who sees no console, and wait until it is dismissed."""
    from .window.display import show_message_box

    show_message_box(message)


def review_in_window(settings: SettingsFile, rounds: "list[PlayedRound]") -> int:
    return run_window(settings, lambda app: app.go(Route.REVIEW, rounds, app.go_home))


def edit_in_window(settings: SettingsFile, path: Path | None) -> int:
    return run_window(settings, lambda app: app.go(Route.EDITOR, path))
