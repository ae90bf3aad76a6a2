"""The way into a game, and the way back out to wherever it was chosen."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ....common.language import tr
from ....game.challenges.challenge import Series
from ....game.descriptions import list_name
from ....game.session import Session
from ....game.state import Mode
from ....game.views import Phase, View
from ...routes import Route
from ...window.app import App

if TYPE_CHECKING:
    from ....game.puzzles.views import PuzzleView
    from ....game.starting import AnySession

_ROUTES = {
    Phase.READY: Route.READY,
    Phase.RUNNING: Route.PLAY,
    Phase.PAUSED: Route.PAUSE,
    Phase.OVER: Route.ENDING,
}


class Exit(NamedTuple):
    words: str  # on its button
    follow: Callable[[], None]


def show_game(app: App, session: "AnySession", exit_: Exit | None = None) -> None:
    """The screen for the game's phase. `exit_` is for a game that the editor started."""
    if not isinstance(session, Session):
        app.go(Route.PUZZLE, session, exit_)
        return
    view = session.view
    show = partial(app.go, _ROUTES[view.phase], session, exit_)
    if view.is_new and view.phase is not Phase.PAUSED and view.challenge and view.challenge.note:
        app.go(Route.BRIEFING, view, show)
    else:
        show()


def challenge_exit(app: App, view: "View | PuzzleView") -> Exit | None:
    """Back to the list that a game was chosen from, if it has one."""
    challenge = view.challenge
    if challenge is None:
        return None
    if challenge.series is Series.MISSION:
        return Exit(list_name(challenge), partial(app.go, Route.MISSIONS))
    if challenge.series is Series.PACK:
        mode = view.mode if isinstance(view, View) else Mode.SOLO
        return Exit(list_name(challenge), partial(app.go, Route.PACK_OF, challenge, mode))
    if challenge.series is not Series.DAILY:
        return Exit(tr("menu.puzzles"), partial(app.go, Route.PUZZLES, challenge))
    return None if isinstance(view, View) else Exit(tr("window.back"), partial(app.go, Route.DAILY))
