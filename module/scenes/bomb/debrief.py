"""Where a finished game first went wrong, worked out on the thinking thread."""

from concurrent.futures import Future

from ....common.language import tr
from ....drawing.words import button_and_action
from ....game.coach.reviews import WrongTurn, first_wrong_turn
from ....game.session import Session
from ....rules.rounds import Round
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

    def round_until_then(self) -> Round | None:
        wrong = self.wrong_turn
        return wrong and self.rounds[wrong.round_index].round_.first(wrong.turn_index + 1)

    def words(self) -> str:
        if not self.rounds or self._search is None or not self._search.done():
            return ""
        wrong = self.wrong_turn
        if wrong is None:
            return tr("coach.debrief.clean")
        played = self.rounds[wrong.round_index]
        place = tr("errors.turn.name", number=wrong.turn_index + 1)
        of_module = [each for each in self.rounds if each.module == played.module]
        if len(of_module) > 1:
            place = tr("coach.debrief.of_round", turn=place, number=of_module.index(played) + 1)
        if played.module is not None:
            place = tr("coach.review.round_of_module", round=place, module=played.module)
        press = button_and_action(played.round_.turns[wrong.turn_index].press)
        verdict = tr(f"coach.verdict.{wrong.verdict}")
        return tr("coach.debrief.wrong", place=place, press=press, verdict=verdict)
