"""The tutorial: the real module, with both grids drawn and a lesson beside them."""

from typing import NamedTuple

from ....drawing.bomb_parts import wires
from ....drawing.rings import proved_rings
from ....drawing.shapes import Picture
from ....game.challenges.tutorial import Tutorial
from ....game.notes import Grid
from ....game.signals import Lamp, Tally
from ....game.views import ModuleView
from ....rules.buttons import Button
from ....rules.grid import Cell
from ....rules.limits import DEFAULT_STRIKES
from ..parts.grid import GridView, true_grid
from ..parts.module import Cue, Entrance, Instruments, KeypadView, instruments, keypad_view
from ..screen import Screen, action
from ..tab import Tab


class TutorialView(NamedTuple):
    turns: int
    progress: str
    title: str
    text: str
    prompt: str
    is_corrected: bool
    wants_press: bool
    explains_colours: bool
    is_finished: bool
    keypad: KeypadView
    instruments: Instruments
    wires: Picture
    grids: tuple[GridView, GridView]


class TutorialScreen(Screen):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._cue = Cue()
        self._begin(tab.settings.current.tutorial_lesson)

    def _begin(self, lesson: int) -> None:
        self._tutorial = Tutorial(lesson)
        self._studied: Cell | None = None  # the square whose colour is being looked at
        has_turns = bool(self._tutorial.round.turns)
        self._cue = self._cue.then(Entrance.AT_ONCE if has_turns else Entrance.OPENING)

    def view(self) -> TutorialView:
        tutorial, studied = self._tutorial, self._studied
        lesson, round_ = tutorial.lesson, tutorial.round
        keypad = keypad_view(
            ModuleView.of(round_.player_view),
            self._cue,
            letters=self.tab.settings.current.letters,
            suggested=[button.square for button in lesson.accepts],
        )
        ring = ()
        if studied is not None:
            keypad = keypad._replace(reading=tutorial.colour_reading(studied))
            ring = proved_rings([studied])
        return TutorialView(
            len(round_.turns),
            tutorial.place,
            lesson.title,
            lesson.text,
            tutorial.prompt,
            tutorial.is_corrected,
            lesson.wants_press,
            tutorial.explains_colours,
            tutorial.is_finished,
            keypad,
            instruments(Tally(int(keypad.lamp is Lamp.RED), DEFAULT_STRIKES)),
            wires(),
            (true_grid(round_, Grid.OWN, ring), true_grid(round_, Grid.HIDDEN)),
        )

    @action
    def study(self, square: int) -> None:
        if self._tutorial.explains_colours:
            self._studied = square

    @action
    def press(self, name: str) -> None:
        button = Button.parse(name)
        self.study(button.square)  # A finger cannot point without pressing.
        if self._tutorial.press(button):
            self._cue = self._cue.then(Entrance.TURN)
            self._keep_place()

    @action
    def advance(self) -> None:
        tutorial = self._tutorial
        if tutorial.lesson.wants_press or tutorial.is_finished:
            return
        tutorial.advance()
        if tutorial.lesson.rewinds:
            self._cue = self._cue.then(Entrance.AT_ONCE)
        self._keep_place()

    @action
    def restart(self) -> None:
        self._begin(0)
        self._keep_place()

    def _keep_place(self) -> None:
        self._studied = None
        self.tab.settings.change(**self._tutorial.progress)


def open_tutorial(tab: Tab, query: dict[str, str]) -> Screen:
    return TutorialScreen(tab)
