"""The tutorial's progress through its lessons, played by the real rules."""

import tomllib
from typing import Any, NamedTuple

from ...common.assets import asset_text
from ...common.language import tr
from ...drawing import symbols, theme
from ...drawing.words import colour_name, wall_names
from ...rules.buttons import Button
from ...rules.grid import CELL_NAMES, Cell
from ...rules.maze import Layout, Maze
from ...rules.rounds import Round
from ...rules.turns import Result
from ..signals import Reading


class Lesson(NamedTuple):
    name: str
    accepts: tuple[Button, ...]
    reply: Button | None
    rewinds: bool
    until_win: bool

    @property
    def wants_press(self) -> bool:
        return self.until_win or bool(self.accepts)

    @property
    def title(self) -> str:
        return tr(f"tutorial.{self.name}.title")

    @property
    def text(self) -> str:
        return tr(f"tutorial.{self.name}.text")


def _lesson(entry: dict[str, Any]) -> Lesson:
    return Lesson(
        entry["name"],
        tuple(map(Button.parse, entry.get("accepts", ()))),
        Button.parse(entry["reply"]) if "reply" in entry else None,
        entry.get("rewinds", False),
        entry.get("until_win", False),
    )


class Tutorial:
    def __init__(self, left_at: int = 0) -> None:
        """Start at the lesson numbered `left_at`, by playing through those before it."""
        script = tomllib.loads(asset_text("tutorial.toml"))
        self.lessons = [_lesson(entry) for entry in script["lessons"]]
        self.round = Round(Layout(Maze.parse(script["own"]), Maze.parse(script["hidden"])))
        self.index = 0
        self.is_corrected = False  # after a press that the lesson does not take
        self._idle_slide = Button.parse(script["idle_slide"])
        self._idle_dig = Button.parse(script["idle_dig"])
        while self.index < left_at and not self.lesson.until_win:
            if self.lesson.accepts:
                self.press(self.lesson.accepts[0])
            else:
                self.advance()

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.index]

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.lessons) - 1

    @property
    def explains_colours(self) -> bool:
        """Whether a square that is pointed at, or pressed, only has its colour explained."""
        return self.index == 0

    @property
    def place(self) -> str:
        return f"{self.index + 1} / {len(self.lessons)}"

    @property
    def prompt(self) -> str:
        words = tr(f"tutorial.{self.lesson.name}.prompt")
        return tr("tutorial.not_that", prompt=words) if self.is_corrected else words

    @property
    def progress(self) -> dict[str, int]:
        """The settings that keep the player's place."""
        if self.is_finished:
            return {"tutorial_lesson": 0, "tutorial_done": True}
        return {"tutorial_lesson": self.index}

    def colour_reading(self, cell: Cell) -> Reading:
        """What the readout says of a square that is pointed at in the first lesson."""
        colour = self.round.layout.own.colours[cell]
        headline = f"{CELL_NAMES[cell]} · {colour_name(colour)} ({colour.letter})"
        pattern = symbols.wall_pattern(colour, theme.TEXT, theme.SCREEN_INKS.floor)
        return Reading(headline, tr("tutorial.walls", walls=wall_names(colour)), symbol=pattern)

    def press(self, button: Button) -> bool:
        """Play the press if the lesson takes it, and say whether it did."""
        lesson = self.lesson
        if lesson.until_win:
            self.round = self.round.play(
                button, self._idle_dig if button.digs else self._idle_slide
            )
        elif button in lesson.accepts:
            self.round = self.round.play(button, lesson.reply)
        else:
            self.is_corrected = not self.explains_colours
            return False
        if not lesson.until_win or self.round.result is Result.SOLVED:
            self.advance()
        return True

    def advance(self) -> None:
        self.index += 1
        self.is_corrected = False
        if self.lesson.rewinds:
            self.round = self.round.first(len(self.round.turns) - 1)
