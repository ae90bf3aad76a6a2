"""The way into a game, and the way back out to wherever it was chosen."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from ....common.language import tr
from ....game.challenges.challenge import Series
from ....game.session import Session
from ....game.views import Phase, View
from ...routes import Route
from ...window.app import App

_ROUTES = {
    Phase.READY: Route.READY,
    Phase.RUNNING: Route.PLAY,
    Phase.PAUSED: Route.PAUSE,
    Phase.OVER: Route.ENDING,
}


class Exit(NamedTuple):
    words: str  # on its button
    follow: Callable[[], None]


def show_game(app: App, session: Session, exit_: Exit | None = None) -> None:
    """The screen for the game's phase. `exit_` is for a game that the editor started."""
    app.go(_ROUTES[session.view.phase], session, exit_)


def challenge_exit(app: App, view: View) -> Exit | None:
    """Back to the list that a game was chosen from, if it has one."""
    challenge = view.challenge
    if challenge is None or challenge.series is Series.DAILY:
        return None
    if challenge.series is Series.MISSION:
        return Exit(tr("window.ending.missions"), partial(app.go, Route.MISSIONS))
    return Exit(tr("workshop.pack.back"), partial(app.go, Route.PACK_OF, challenge, view.mode))
