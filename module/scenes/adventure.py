"""A text adventure in the window. The story thinks on the solver's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from itertools import takewhile
from typing import NamedTuple

import pygame
from pygame import Rect

from ...adventure.story import Passage, Story, Tone
from ...common.errors import InputError
from ...common.language import tr
from ...common.spelling import folded
from ..art import theme
from ..art.canvas import SMALL, STRONG, Canvas
from ..widgets.adventure.transcript import Transcript
from ..widgets.buttons import PushButton
from ..widgets.text_field import TextField
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import toolbar

_PANEL = Rect(60, 62, 1160, 566)
_PROMPT = Rect(_PANEL.x, 636, 150, 48)
_LINE = Rect(_PROMPT.right + 8, 636, _PANEL.width - _PROMPT.width - 8, 48)
_HELP = Rect(_LINE.x + 12, 686, _LINE.width - 12, 28)
_LONGEST_LINE = 400
_MOST_OFFERED = 12


class _Reply(NamedTuple):
    passages: list[Passage]
    story: Story | None = None  # None once it has closed, or if it could not start
    prompt: str = ""
    completions: tuple[str, ...] = ()


class AdventureScene(Scene):
    def __init__(self, app: App, title: str, begin: Callable[[], Story]) -> None:
        super().__init__(app)
        self._title = title
        self.transcript = Transcript(_PANEL.inflate(-48, -28))
        self._last = _Reply([])
        self._awaited: Future[_Reply] | None = app.worker.start(_opening, begin)
        self._waiting_lines: list[str] = []
        self._history: list[str] = []
        self._recalled = 0  # how far back in the history the line came from
        self._offered = ""
        self.line = ""

    def build(self) -> list[Widget]:
        field = TextField("line", _LINE, lambda: self.line, self._edit, longest=_LONGEST_LINE)
        field.primary = True
        return [
            self.transcript,
            Live(_PROMPT, lambda: "…" if self._awaited else self._last.prompt, _paint_prompt),
            field,
            Live(_HELP, self._help, lambda canvas, box, words: canvas.text(words, box, SMALL)),
            PushButton("menu", toolbar.Strip().take(130), tr("window.ending.menu"), self.back),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        toolbar.paint_title(canvas, self._title)
        canvas.panel(_PANEL)

    def update(self, now: int) -> None:
        if self._awaited is not None and self._awaited.done():
            self._last, self._awaited = self._awaited.result(), None
            self.transcript.add(self._last.passages)
        if self._awaited is not None:
            self.app.stay_busy()
        elif self._waiting_lines and self._last.story is None:
            self.back()
        elif self._waiting_lines and self._last.story is not None:
            line = self._waiting_lines.pop(0)
            self._awaited = self.app.worker.start(_answer, self._last.story, line)

    def wheel(self, notches: int) -> None:
        self.transcript.scrolled(notches)

    def shortcut(self, key: Key) -> bool:
        page = self.transcript.box.height - 52
        actions: dict[int, Callable[[], None]] = {
            pygame.K_RETURN: self._enter,
            pygame.K_KP_ENTER: self._enter,
            pygame.K_TAB: self._complete,
            pygame.K_UP: lambda: self._recall(1),
            pygame.K_DOWN: lambda: self._recall(-1),
            pygame.K_PAGEUP: lambda: self.transcript.scroll(-page),
            pygame.K_PAGEDOWN: lambda: self.transcript.scroll(page),
        }
        if action := actions.get(key.code):
            action()
        return action is not None

    def _help(self) -> str:
        if self.transcript.has_more:
            return tr("window.adventure.more")
        if self._awaited is None and self._last.story is None:
            return tr("window.adventure.closed")
        return self._offered or tr("window.adventure.keys")

    def _edit(self, line: str) -> None:
        self.line, self._offered = line, ""

    def _enter(self) -> None:
        if self.transcript.has_more and not self.line:
            self.transcript.scroll(self.transcript.box.height - 52)
            return
        self._waiting_lines.append(self.line)
        if self.line.strip():
            self._history.append(self.line)
        self._recalled = 0
        self._edit("")

    def _recall(self, step: int) -> None:
        self._recalled = min(max(0, self._recalled + step), len(self._history))
        self._edit(self._history[-self._recalled] if self._recalled else "")

    def _complete(self) -> None:
        before, space, start = self.line.rpartition(" ")
        words = [word for word in self._last.completions if folded(word).startswith(folded(start))]
        shared = _shared_start(words) + " " * (len(words) == 1)
        if len(shared) >= len(start):
            self._edit(before + space + shared)
        self._offered = " · ".join(words[:_MOST_OFFERED]) if len(words) > 1 else ""


def labyrinth_scene(app: App) -> AdventureScene:
    def begin() -> Story:
        from ...adventure.labyrinth.play.story import labyrinth_story

        return labyrinth_story()

    return AdventureScene(app, tr("window.menu.labyrinth"), begin)


def dungeon_scene(app: App) -> AdventureScene:
    def begin() -> Story:
        from ...adventure.dungeon.play.story import dungeon_story

        return dungeon_story()

    return AdventureScene(app, tr("window.menu.dungeon"), begin)


def _shared_start(words: list[str]) -> str:
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in columns)


def _opening(begin: Callable[[], Story]) -> _Reply:
    try:
        story = begin()
    except InputError as error:
        return _Reply([Passage(str(error), Tone.BAD_NEWS)])
    return _reply(story, list(story.opening()))


def _answer(story: Story, line: str) -> _Reply:
    echo = Passage(f"{story.prompt.rstrip()} {line}", Tone.ASIDE)
    return _reply(story, [echo, *story.answer(line)])


def _reply(story: Story, passages: list[Passage]) -> _Reply:
    if story.is_closed:
        return _Reply(passages)
    return _Reply(passages, story, story.prompt.strip(), tuple(dict.fromkeys(story.completions())))


def _paint_prompt(canvas: Canvas, box: Rect, prompt: str) -> None:
    style = STRONG.coloured(theme.AMBER)._replace(align="right")
    canvas.text(prompt if len(prompt) < 18 else f"…{prompt[-16:]}", box, style)
