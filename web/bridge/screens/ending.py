"""The end of a bomb, defused or exploded, with both grids shown at last."""

from collections.abc import Iterator
from typing import NamedTuple

from ....common.errors import one_line
from ....common.language import tr
from ....drawing.bomb_parts import crater, wires
from ....drawing.shapes import Picture, Shapes
from ....game import endings
from ....game.challenges.challenge import Series
from ....game.coach.reviews import WrongTurn, first_wrong_turn, judgements_of
from ....game.descriptions import game_title
from ....game.notes import Grid
from ....game.scorecards import scorecard_of, unscored_card
from ....game.session import Session
from ....game.signals import Lamp, Tally
from ....game.starting import next_session
from ....game.views import DARK
from ....rules.bomb import Outcome
from ..addresses import game_address
from ..parts.exits import WayOut, way_out
from ..parts.grid import GridView, true_grid
from ..parts.module import Cue, Instruments, KeypadView, instruments, keypad_view
from ..parts.solver import fetch_solver, is_solver_here
from ..routes import open_address
from ..screen import Screen, action
from ..tab import Tab
from .bomb_saves import bomb_address


class EarnedMedal(NamedTuple):
    title: str
    shapes: Shapes


class Wreck(NamedTuple):
    """The bomb as the game has left it."""

    keypad: KeypadView
    instruments: Instruments
    wires: Picture
    crater: Picture | None


class EndingView(NamedTuple):
    outcome: Outcome
    turns: int
    is_fresh: bool  # it has only just happened, so it is heard and seen to
    game: str
    title: str
    lead: str
    bomb: Wreck
    figures: list[tuple[str, str]]
    medal: EarnedMedal | None
    debrief: str
    is_clean: bool
    round_scores: list[str]
    grids: tuple[GridView, ...]
    grids_note: str
    reward: str
    code: str
    shareable: str
    review: str | None  # an address
    way_out: WayOut
    onwards: str | None  # the words on the button for `go_on`, if there is a game to go on to
    is_scored: bool
    wants_to_think: bool


class EndingScreen(Screen):
    """The score needs the solver, so it comes unasked only if that has been fetched already."""

    def __init__(self, tab: Tab, session: Session, *, is_fresh: bool) -> None:
        super().__init__(tab)
        self._session, self._is_fresh = session, is_fresh
        self._rounds = session.rounds_to_review()
        self._card = unscored_card(session)
        self._wrong_turn: WrongTurn | None = None
        self._is_scored = False
        self._steps = self._scoring()

    @property
    def address(self) -> str:
        return bomb_address(self._session)

    def view(self) -> EndingView:
        view, card, wrong = self._session.view, self._card, self._wrong_turn
        status, is_scored = view.status, self._is_scored
        is_thinking = is_solver_here() and not is_scored
        round_, grids_note = endings.final_grids(view, self._rounds, wrong)
        has_debrief = is_scored and bool(self._rounds)
        return EndingView(
            status.outcome,
            status.turn_count,
            self._is_fresh,
            game_title(view),
            endings.ending_title(status),
            endings.ending_lead(status, card),
            self._wreck(),
            list(endings.ending_figures(status, card, "…" if is_thinking else "–").items()),
            card.medal and EarnedMedal(card.medal.title, endings.medal_shapes(card.medal)),
            endings.debrief_words(view, self._rounds, wrong) if has_debrief else "",
            wrong is None,
            endings.ending_notes(status, card, view.variant),
            tuple(true_grid(round_, grid) for grid in Grid),
            grids_note,
            one_line(view.reward),
            self._session.share_code(),
            card.shareable,
            self._review_address(),
            way_out(view),
            self._onwards(),
            is_scored,
            is_thinking,
        )

    def _wreck(self) -> Wreck:
        status = self._session.view.status
        is_defused = status.outcome is Outcome.DEFUSED
        keypad = keypad_view(DARK, Cue(), letters=False, legends=False)._replace(
            reading=endings.last_reading(status), lamp=Lamp.GREEN if is_defused else Lamp.RED
        )
        tally = Tally(status.strikes, status.strike_limit)
        stopped = instruments(tally, status.remaining_ms)
        return Wreck(keypad, stopped, wires(), None if is_defused else crater())

    def _review_address(self) -> str | None:
        address, wrong = f"review={self._session.stem}", self._wrong_turn
        if wrong:
            address += f"&round={wrong.round_index + 1}&turn={wrong.turn_index + 1}"
        return address if self._rounds else None

    def _onwards(self) -> str | None:
        view = self._session.view
        if view.following:
            return tr("window.ending.next")
        is_from_list = view.challenge and view.challenge.series is not Series.DAILY
        return None if is_from_list else tr("window.ending.new")

    def _scoring(self) -> Iterator[object]:
        """In steps, so that a button is never kept waiting for all of it."""
        view = self._session.view
        for played in self._rounds:
            yield from judgements_of(played.round_, view.opponent)
        self._card = scorecard_of(self._session)
        self._wrong_turn = first_wrong_turn(self._rounds)
        self._is_scored = True

    @action
    def think(self) -> None:
        fetch_solver()
        next(self._steps, None)

    @action
    def again(self) -> Screen:
        return self._screen_for(self._session.again())

    @action
    def go_on(self) -> Screen:
        view = self._session.view
        if view.following and view.following.series is Series.PACK:
            return open_address(self.tab, game_address(view.following, view.mode))
        session = next_session(self._session)
        assert isinstance(session, Session), "only a pack leads from a bomb to a puzzle"
        return self._screen_for(session)

    def _screen_for(self, session: Session) -> Screen:
        session.save()
        return open_address(self.tab, bomb_address(session))
