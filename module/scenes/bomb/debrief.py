"""Where a finished game first went wrong, worked out on the thinking thread."""

from concurrent.futures import Future

from ....game.coach.reviews import WrongTurn, first_wrong_turn
from ....game.endings import debrief_words
from ....game.session import Session
from ...window.app import App


class Debrief:
    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self.rounds = session.rounds_to_review()
        self._search: Future[WrongTurn | None] | None = None

    def begin(self) -> None:
        if self._search is None:
            self._search = self._app.worker.start(first_wrong_turn, self.rounds)

    @property
    def wrong_turn(self) -> WrongTurn | None:
        return self._search.result() if self._search and self._search.done() else None

    def words(self) -> str:
        if not self.rounds or self._search is None or not self._search.done():
            return ""
        return debrief_words(self.rounds, self.wrong_turn)
