"""The puzzles beyond the campaign: endless, by theme, and from the player's own games."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from pygame import Rect

from ....common.language import tr
from ....drawing import theme
from ....game.challenges.challenge import Challenge
from ....game.puzzles.choosing import ENDLESS, OWN_GAMES, Topic
from ....game.puzzles.progress import Mark, read_progress
from ....game.puzzles.session import PuzzleSession
from ....game.starting import puzzle_session
from ....puzzles import kinds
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
        progress, marks = self.progress, list(self.progress.marks.values())
        figures = {
            "rating": progress.rating,
            "best": progress.best_rating,
            "grade": progress.grade,
            "solved": len(marks) - marks.count(Mark.TRIED),
            "perfect": marks.count(Mark.PERFECT),
        }
        canvas.panel(_FIGURES)
        for box, (name, value) in zip(spread(_FIGURES, 5), figures.items(), strict=True):
            colour = theme.AMBER if name == "rating" else theme.TEXT
            canvas.text(str(value), box.move(0, -14), HEADING.coloured(colour).centred)
            canvas.text(tr(f"puzzle.hub.figure.{name}"), box.move(0, 26), SMALL.centred)
        caption = Rect(form.COLUMN.x, _TOPIC_TOP - 40, form.COLUMN.width, 34)
        canvas.text(tr("puzzle.hub.practice"), caption, HEADING._replace(size=24))

    def update(self, now: int) -> None:
        if self._opening and self._opening.done():
            opening, self._opening = self._opening, None
            with self.app.telling_errors():
                show_game(self.app, opening.result())

    def _topic_rows(self) -> list[Widget]:
        kind, theme_name, _ = self._topic
        kind = kind or Kind.DEDUCE
        grades = kinds.grades_for(kind, theme=theme_name)
        choices = {
            "kind": {each: tr(f"puzzle_making.kind.{each}") for each in Kind},
            "theme": {None: tr("puzzle.hub.any"), **{t.name: t.title for t in kinds.THEMES[kind]}},
            "grade": {None: tr("puzzle.hub.by_rating"), **{each: str(each) for each in grades}},
        }
        details = {"kind": tr(f"puzzle.kind.{kind}_detail")}
        return [
            OptionRow(
                name,
                form.row_box(0).move(0, _TOPIC_TOP - form.COLUMN.y + index * _TOPIC_PITCH),
                (tr(f"puzzle.hub.{name}"), details.get(name, "")),
                values,
                read=partial(getattr, self._topic, name),
                write=partial(self._choose, name),
            )
            for index, (name, values) in enumerate(choices.items())
        ]

    def _choose(self, name: str, value: Any) -> None:
        """What depends on the choice is cleared, since not every theme has every grade."""
        later = Topic._fields[Topic._fields.index(name) + 1 :]
        self._topic = self._topic._replace(**{name: value}, **dict.fromkeys(later))
        self.rebuild()

    def _open(self, challenge: Challenge) -> None:
        """Off this thread, as a puzzle may have to be cut from a game or made afresh."""
        self._opening = self.app.worker.start(puzzle_session, self.app.profile, challenge)
