"""Opening the window on the menu, or straight on a game or a review."""

import os
from typing import TYPE_CHECKING

from .settings import SettingsFile

if TYPE_CHECKING:
    from .reviews import PlayedRound
    from .session import Session
    from .window.app import App


def play_in_window(settings: SettingsFile, session: "Session | None") -> int:
    open_window(settings, session).run()
    return 0


def review_in_window(settings: SettingsFile, rounds: "list[PlayedRound]") -> int:
    app = open_window(settings)
    from .scenes.review import ReviewScene

    app.show(ReviewScene(app, rounds, app.go_home))
    app.run()
    return 0


def open_window(settings: SettingsFile, session: "Session | None" = None) -> "App":
    """Raises `InputError` where there is no display."""
    # Pygame reads this as it is imported.
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from .scenes.menu import MenuScene
    from .window.app import App

    app = App(settings, home=MenuScene)
    if session is None:
        app.go_home()
    else:
        from .scenes.play import start_playing

        start_playing(app, session)
    return app
