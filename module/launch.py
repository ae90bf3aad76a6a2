"""Opening the window on the menu, or straight on another screen."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from ..game.saves.settings import SettingsFile

if TYPE_CHECKING:
    from ..game.coach.reviews import PlayedRound
    from ..game.plans import Selection
    from ..game.session import Session
    from ..game.state import Mode
    from .window.app import App
    from .window.scene import Scene

# Pygame reads this as it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def play_in_window(settings: SettingsFile, session: "Session | None") -> int:
    open_window(settings, session).run()
    return 0


def review_in_window(settings: SettingsFile, rounds: "list[PlayedRound]") -> int:
    from .scenes.review import ReviewScene

    return _run_from(settings, lambda app: ReviewScene(app, rounds, app.go_home))


def choose_in_window(settings: SettingsFile, selection: "Selection", mode: "Mode") -> int:
    from .scenes.pack import PackScene

    app = open_window(settings)
    app.show(scene := PackScene(app, selection.pack, mode, selection.plan_of))
    if selection.first is not None:
        scene.play(selection.first - 1)
    app.run()
    return 0


def edit_in_window(settings: SettingsFile, path: Path | None) -> int:
    from .scenes.workshop.editor import EditorScene

    return _run_from(settings, lambda app: EditorScene(app, path))


def _run_from(settings: SettingsFile, first_scene: Callable[["App"], "Scene"]) -> int:
    app = open_window(settings)
    app.show(first_scene(app))
    app.run()
    return 0


def open_window(settings: SettingsFile, session: "Session | None" = None) -> "App":
    """Raises `InputError` where there is no display."""
    from .scenes.menu import MenuScene
    from .window.app import App

    app = App(settings, home=MenuScene)
    if session is None:
        app.go_home()
    else:
        from .scenes.play import start_playing

        start_playing(app, session)
    return app
