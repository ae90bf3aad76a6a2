"""The puzzles beyond the campaign: endless, by theme, and from the player's own games."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....game.challenges.challenge import Challenge
from ....game.puzzles.choosing import ENDLESS, OWN_GAMES, Topic
from ....game.puzzles.progress import read_progress
from ....game.puzzles.session import PuzzleSession
from ....game.starting import puzzle_session
from ....puzzles.model import Kind
from ...art.canvas import HEADING, SMALL, Canvas
from ...widgets.buttons import PushButton, spread
from ...widgets.options import OptionRow
from ...window.app import App
from ...window.widget import Widget
from ..parts import form
from ..parts.game_routes import show_game

_FIGURES = Rect(form.COLUMN.x, 124, form.COLUMN.width, 92)
_WAYS = Rect(form.COLUMN.x, 226, form.COLUMN.width, 104)
_TOPIC_TOP, _TOPIC_PITCH = 394, 76


class PuzzlesScene(form.FormScene):
    def __init__(self, app: App, challenge: Challenge | None = None) -> None:
        """`challenge` is the practice that the player comes back from."""
        super().__init__(app)
        self.progress = read_progress(app.profile)
        self._topic = Topic.of(challenge) if challenge and challenge.name else Topic(Kind.DEDUCE)
        self._opening: Future[PuzzleSession] | None = None

    def build(self) -> list[Widget]:
        ways = {"endless": ENDLESS, "own_games": OWN_GAMES}
        buttons = (
            PushButton(
                name,
                box,
                tr(f"puzzle.hub.{name}"),
                partial(self._open, challenge),
                detail=tr(f"puzzle.hub.{name}_detail"),
                primary=challenge is ENDLESS,
            )
            for box, (name, challenge) in zip(spread(_WAYS, 2), ways.items(), strict=True)
        )
        practise = PushButton(
            "practise",
            form.foot_box(2),
            tr("puzzle.hub.practise"),
            lambda: self._open(self._topic.challenge),
        )
        return [*buttons, *self._topic_rows(), form.back_button(self.back), practise]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("menu.puzzles"), tr("puzzle.hub.lead"))
        canvas.panel(_FIGURES)
        figures = self.progress.figures.items()
        for box, (words, value) in zip(spread(_FIGURES, len(figures)), figures, strict=True):
            colour = theme.AMBER if box.x == _FIGURES.x else theme.TEXT
            canvas.text(str(value), box.move(0, -14), HEADING.coloured(colour).centred)
            canvas.text(words, box.move(0, 26), SMALL.centred)
        caption = Rect(form.COLUMN.x, _TOPIC_TOP - 40, form.COLUMN.width, 34)
        canvas.text(tr("puzzle.hub.practice"), caption, HEADING._replace(size=24))

    def update(self, now: int) -> None:
        if self._opening and self._opening.done():
            opening, self._opening = self._opening, None
            with self.app.telling_errors():
                show_game(self.app, opening.result())

    def _topic_rows(self) -> list[Widget]:
        details = {"kind": tr(f"puzzle.kind.{self._topic.kind or Kind.DEDUCE}_detail")}
        return [
            OptionRow(
                name,
                form.row_box(0).move(0, _TOPIC_TOP - form.COLUMN.y + index * _TOPIC_PITCH),
                (tr(f"puzzle.hub.{name}"), details.get(name, "")),
                values,
                read=partial(getattr, self._topic, name),
                write=partial(self._choose, name),
            )
            for index, (name, values) in enumerate(self._topic.choices().items())
        ]

    def _choose(self, name: str, value: Any) -> None:
        self._topic = self._topic.choosing(name, value)
        self.rebuild()

    def _open(self, challenge: Challenge) -> None:
        """Off this thread, as a puzzle may have to be cut from a game or made afresh."""
        self._opening = self.app.worker.start(puzzle_session, self.app.profile, challenge)
