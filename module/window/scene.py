"""A screen of the game: a `BaseScene` that knows the whole app, and where Escape leads."""

from collections.abc import Callable

from .app import App
from .base_scene import BaseScene


class Scene(BaseScene):
    def __init__(self, app: App, back: Callable[[], None] | None = None) -> None:
        super().__init__(app)
        self.app = app
        self._back = back or app.go_home

    def back(self) -> None:
        self._back()

    def reopen(self) -> None:
        """Come back to this scene from another."""
        self.app.show(self)
