"""A puzzle being played, of any of the three kinds."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from ....common.errors import one_line, shortened
from ....common.language import tr
from ....drawing.shapes import Picture, Shapes
from ....drawing.words import action_name, colour_name, wall_names
from ....game.challenges.challenge import CAMPAIGN, Series
from ....game.intents import Press, Undo
from ....game.notes import Counter, Grid
from ....game.puzzles import descriptions, pictures
from ....game.puzzles.cues import SoundCue, cues_between
from ....game.puzzles.display import Command, Display, Message
from ....game.puzzles.intents import Answer, PuzzleIntent, WritePencil
from ....game.puzzles.pictures import Moment, TurnSigns
from ....game.puzzles.progress import read_progress
from ....game.puzzles.session import PuzzleSession
from ....game.puzzles.views import Stage
from ....puzzles.model import Kind, Piece
from ....puzzles.text_form import task_sentence, turn_sentence
from ....rules.bomb import Outcome
from ....rules.buttons import BUTTONS, Button
from ....rules.grid import CELL_NAMES, Cell
from ..addresses import game_address, list_address
from ..parts.awards import Award, mark_award
from ..parts.grid import SPOTS, GridView, cell_at
from ..parts.puzzle_grids import puzzle_grid
from ..screen import Screen, action
from ..tab import Tab

# As `.token` in src/parts/grid.css slides.
_REPLY_MS, _TURN_MS = 460, 840
_LONGEST_TITLE, _LONGEST_NOTE = 80, 1000
_PUZZLES_AS_NEWCOMER = 3


class WordedSign(NamedTuple):
    sign: Picture
    words: str


class PuzzleKey(NamedTuple):
    name: str
    action: WordedSign
    is_advised: bool


class PuzzleTurn(NamedTuple):
    press: Picture
    outcome: Picture
    is_reply: bool
    words: str
    is_lit: bool


class PuzzleTurns(NamedTuple):
    caption: str
    played: list[PuzzleTurn]
    room_for: int
    selected: int  # from 1
    has_history: bool  # whether selecting one shows where the pieces can be after it


class PuzzleButton(NamedTuple):
    command: Command
    label: str
    is_allowed: bool
    leads_on: bool
    address: str | None  # for one that is a link


class PuzzleHeading(NamedTuple):
    title: str
    subtitle: str
    task: str
    note: str
    how_to: str
    # Addresses
    back: str
    share: str


class PuzzleChange(NamedTuple):
    """What the last action did. The page acts on it once for each number."""

    number: int = 0
    cues: tuple[SoundCue, ...] = ()
    slides: bool = False
    news: str = ""  # for a screen reader


class PuzzleScreenView(NamedTuple):
    heading: PuzzleHeading
    kind: Kind
    stage: Stage
    outcome: Outcome
    turn_count: int
    own: GridView | None
    hidden: GridView
    keys: list[PuzzleKey]
    asks: Literal["cell", "edge"] | None
    chosen: str | None
    turns: PuzzleTurns
    wall_table: list[WordedSign]
    message: Message  # with no headline, the page adds the note and the advice to it
    page: int
    pages: int
    buttons: list[PuzzleButton]
    award: Award | None
    reward: str
    is_newcomer: bool
    change: PuzzleChange


class PuzzleScreen(Screen):
    def __init__(self, tab: Tab, session: PuzzleSession) -> None:
        super().__init__(tab)
        self._session = session
        self._code = session.share_code()
        self._display = Display.of(session.view)
        self._chosen: Cell | None = None
        self._change = PuzzleChange()
        has_practice = len(read_progress(tab.profile).marks) >= _PUZZLES_AS_NEWCOMER
        self._is_newcomer = not (has_practice or tab.settings.current.tutorial_done)

    @property
    def address(self) -> str:
        """It begins with the code, so that it opens this puzzle for anyone."""
        challenge = self._session.view.challenge
        return f"code={self._code}" + (f"&{game_address(challenge)}" if challenge else "")

    @property
    def watched(self) -> Collection[str]:
        return () if self._session.view.is_finished else (self._session.attempt_name,)

    def view(self) -> PuzzleScreenView:
        display, view = self._display, self._session.view
        moment, ask = Moment.of(display, self._chosen), view.puzzle.ask
        # The reward has a card of its own.
        message = display._replace(view=view._replace(reward="")).message

        def grid(grid: Grid) -> GridView:
            return puzzle_grid(moment, grid, has_spots=grid is display.pencil_grid)

        return PuzzleScreenView(
            heading=self._heading(),
            kind=view.puzzle.kind,
            stage=view.stage,
            outcome=Outcome.DEFUSED if view.stage is Stage.SOLVED else Outcome.LIVE,
            turn_count=len(view.turns),
            own=grid(Grid.OWN) if display.is_pressed else None,
            hidden=grid(Grid.HIDDEN),
            keys=[_key(button, display) for button in BUTTONS if display.is_pressed],
            asks=None if ask is None else "cell" if isinstance(ask, Piece) else "edge",
            chosen=None if self._chosen is None else CELL_NAMES[self._chosen],
            turns=_turns(display),
            wall_table=_wall_table(display),
            message=message if message.headline else message._replace(words=display.news),
            page=display.page,
            pages=len(view.pages),
            buttons=[_button(command, display) for command in display.commands],
            award=mark_award(view.mark) if view.stage is Stage.SOLVED else None,
            reward=one_line(view.reward),
            is_newcomer=self._is_newcomer,
            change=self._change,
        )

    @action
    def press(self, name: str) -> None:
        """A finger may outrun the verdict on the press before, so a late one is dropped."""
        if self._session.view.stage is Stage.OPEN:
            self._send(Press(Button.parse(name)))

    @action
    def answer(self, text: str) -> None:
        self._chosen = None
        self._send(Answer(text))

    @action
    def choose(self, name: str) -> None:
        """The cell that the player is about to answer with."""
        self._try_again()
        self._chosen = CELL_NAMES.index(name)
        self._show(self._display, news=tr("puzzle.answer_cell", cell=name))

    @action
    def choose_spot(self, spot: int) -> None:
        self.choose(CELL_NAMES[cell_at(spot)])

    @action
    def pencil(self, spot: int, counter: str, secondary: bool) -> None:
        """On a cell, `counter` is whose place to mark, or empty to go through the marks in turn."""
        self._try_again()
        display, place = self._display, SPOTS[spot]
        if (grid := display.pencil_grid) is None:
            return
        if isinstance(place, tuple):
            pencil = display.pencil_after_edge(place, secondary=secondary)
        else:
            pencil = display.pencil_after_cell(place, Counter(counter) if counter else None)
        before, after = self._session.view, self._session.send(WritePencil(pencil))
        display = display._replace(view=after)
        marked = puzzle_grid(Moment.of(display), grid, has_spots=True).spots[spot]
        self._show(display, tuple(cues_between(before, after, 0, 0)), news=marked.words)

    @action
    def carry_out(self, name: str) -> None:
        command = Command(name)
        if command not in self._display.commands or not self._display.allows(command):
            return
        if command.intent:
            self._send(command.intent)
        else:
            self._session = self._session.again()
            self._show(Display.of(self._session.view))

    @action
    def turn_page(self, pages: int) -> None:
        turned = self._display.turned(pages)
        has_moved = len(turned.board.turns) > len(self._display.board.turns)
        self._show(turned, slides=has_moved and turned.is_pressed, news=_spoken(turned.message))

    @action
    def select_turn(self, number: int) -> None:
        display = self._display._replace(turn=number)
        self._show(display, slides=number == self._display.turn + 1)

    def _try_again(self) -> None:
        if self._session.view.stage is Stage.WRONG:
            self._send(Undo())

    def _send(self, intent: PuzzleIntent) -> None:
        before, after = self._session.view, self._session.send(intent)
        display = Display.of(after, intent)
        is_press = isinstance(intent, Press)
        news = [turn_sentence(len(after.turns), after.turns[-1])] if is_press else []
        if display.message.headline:
            news.append(_spoken(display.message))
        elif display.is_pressed:
            news += display.news, display.turns_caption
        cues = tuple(cues_between(before, after, _REPLY_MS, _TURN_MS))
        self._show(display, cues, slides=is_press, news=" ".join(news))

    def _show(
        self,
        display: Display,
        cues: tuple[SoundCue, ...] = (),
        *,
        slides: bool = False,
        news: str = "",
    ) -> None:
        self._display = display
        self._change = PuzzleChange(self._change.number + 1, cues, slides, news)

    def _heading(self) -> PuzzleHeading:
        view = self._session.view
        challenge = view.challenge
        # A friend has the campaign and the day too, but not the player's own runs and packs.
        is_common = challenge and (challenge.series is Series.DAILY or challenge.name == CAMPAIGN)
        return PuzzleHeading(
            shortened(descriptions.puzzle_title(view), _LONGEST_TITLE),
            descriptions.subtitle(view),
            task_sentence(view.puzzle),
            shortened(one_line(challenge.note), _LONGEST_NOTE) if challenge else "",
            self._display.how_to,
            back=list_address(challenge),
            share=self.address if is_common else f"code={self._code}",
        )


def _strip(sign: Shapes) -> Picture:
    return Picture(sign, top=-0.26, height=0.52)


def _key(button: Button, display: Display) -> PuzzleKey:
    sign = WordedSign(_strip(pictures.button_sign(button)), action_name(button))
    return PuzzleKey(button.name, sign, display.step is not None and display.step.press == button)


def _turns(display: Display) -> PuzzleTurns:
    turns, room_for, lit, selected = display.listing
    played = [
        PuzzleTurn(
            _strip(signs.press),
            _strip(signs.outcome),
            signs.is_reply,
            turn_sentence(number, turn),
            number in lit,
        )
        for number, turn in enumerate(turns, start=1)
        for signs in [TurnSigns.of(turn)]
    ]
    return PuzzleTurns(
        display.turns_caption, played, room_for, selected, bool(display.view.history)
    )


def _wall_table(display: Display) -> list[WordedSign]:
    """The part of it that this maze needs."""
    colours = sorted(set(display.view.puzzle.own.colours)) if display.shows_table else []
    return [
        WordedSign(
            _strip(pictures.colour_entry(colour)),
            f"{colour_name(colour)}. {tr('tutorial.walls', walls=wall_names(colour))}",
        )
        for colour in colours
    ]


def _button(command: Command, display: Display) -> PuzzleButton:
    view, label, address = display.view, command.label, None
    if command is Command.NEXT and view.following:
        # A bare "Next" would seem to turn the pages of the reasoning.
        is_level = view.following.series is Series.PACK
        label = tr("web_puzzle.next_level" if is_level else "web_puzzle.next_puzzle")
        address = game_address(view.following)
    elif command is Command.DONE and view.challenge:
        address = list_address(view.challenge)
    elif command is Command.DONE:
        # Whoever came by a link has no list to go back to, and may want more.
        label, address = tr("web_puzzle.more"), "campaign"
    # While the solution has steps to come, it is they that lead on.
    leads_on = command.leads_on and not (view.is_finished and display.can_turn(1))
    return PuzzleButton(command, label, display.allows(command), leads_on, address)


def _spoken(message: Message) -> str:
    return f"{message.headline} {message.words}".strip()
