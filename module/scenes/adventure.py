"""A text adventure in the window, with its panels. The story runs on the worker's thread."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from functools import partial
from itertools import takewhile
from typing import Any, NamedTuple

from pygame import Rect

from ...adventure.panels import Animation, Drawing, Edit, Panels, Sheet, Slide, SquaredPaper
from ...adventure.story import Passage, StoryWithPanels, Tone, exchange
from ...adventure.words import completed
from ...common.console import LONGEST_LINE
from ...common.errors import InputError, printable
from ...common.language import tr
from ...drawing.shapes import Point
from ..art.canvas import SMALL, Canvas
from ..widgets.adventure.animation_view import AnimationView
from ..widgets.adventure.drawing_view import DrawingView
from ..widgets.adventure.groups import GroupColumn, key_name
from ..widgets.adventure.paper_view import PaperView
from ..widgets.adventure.parts import SheetView
from ..widgets.adventure.transcript import Transcript
from ..widgets.buttons import PushButton, spread
from ..widgets.text_field import TextField
from ..window.app import App
from ..window.keys import Key
from ..window.scene import Scene
from ..window.widget import Live, Widget
from .parts import toolbar

_VIEWS: dict[type, Callable[..., SheetView[Any]]] = {
    Drawing: DrawingView,
    SquaredPaper: PaperView,
    Animation: AnimationView,
}
_MARGIN, _GAP, _TOP = 16, 10, 60
_LINE_HEIGHT, _HELP_HEIGHT, _TAB_HEIGHT = 46, 32, 36
_GROUPS_WIDTH, _WIDEST_TEXT = 264, 980
# Of the width or, on an upright page, of the height that the text and the sheet share.
_SHEET_SHARE, _UPRIGHT_SHEET_SHARE = 0.54, 0.63
_MOST_OFFERED = 12
# A held key repeats faster than bots play, and must not leave a long queue behind it.
_MOST_KEYS_AHEAD = 3


class _Reply(NamedTuple):
    passages: list[Passage]
    story: StoryWithPanels | None = None  # None once it has closed, or if it could not start
    prompt: str = ""
    completions: tuple[str, ...] = ()
    panels: Panels = Panels()


class _Layout(NamedTuple):
    """A panel that is not shown has no area."""

    text: Rect
    sheet: Rect
    groups: Rect
    line: Rect


class AdventureScene(Scene):
    fills_window = True

    def __init__(self, app: App, title: str, begin: Callable[[], StoryWithPanels]) -> None:
        super().__init__(app)
        self._title = title
        self.transcript = Transcript()
        self.groups = GroupColumn(self._send)
        self.line = ""
        self._last = _Reply([])
        self._awaited: Future[_Reply] | None = app.worker.start(_opening, begin)
        self._waiting: list[str | Edit] = []
        self._history: list[str] = []
        self._recalled = 0  # how far back in the history the line came from
        self._offered = ""
        self._views: dict[Hashable, SheetView[Any]] = {}
        self._tab_number = 0
        self._shows_panels = True
        self._updated_at = app.now

    @property
    def view(self) -> SheetView[Any] | None:
        """The sheet that is showing."""
        views = list(self._views.values()) if self._shows_panels else []
        return views[self._tab_number] if views else None

    def build(self) -> list[Widget]:
        layout = self._layout()
        self.transcript.place(layout.text.inflate(-30, -24).move(5, 0))
        field = TextField(
            "line",
            layout.line,
            lambda: self.line,
            self._set_line,
            longest=LONGEST_LINE,
            prompt=lambda: self._last.prompt,
            keeps_lines=True,
        )
        field.primary = True
        help_box = Rect(
            layout.line.x + 12, layout.line.bottom, layout.line.width - 12, _HELP_HEIGHT
        )
        help_line = Live(
            help_box, self._help, lambda canvas, box, text: canvas.text(text, box, SMALL)
        )
        self.groups.box = layout.groups
        groups = [self.groups] if layout.groups else []
        sheet = self._sheet_widgets(layout.sheet)
        return [self.transcript, field, help_line, *sheet, *groups, *self._toolbar()]

    def _sheet_widgets(self, box: Rect) -> list[Widget]:
        """The sheet that is showing, under a row of tabs if there are others."""
        view, views = self.view, self._views.values()
        if view is None:
            return []
        view.box, view.held = box, False
        if len(views) == 1:
            return [view]
        tabs = spread(Rect(box.topleft, (box.width, _TAB_HEIGHT)), len(views), 6)
        view.box = Rect(box.x, tabs[0].bottom + 6, box.width, box.height - _TAB_HEIGHT - 6)
        buttons = [
            PushButton(
                f"tab {n}", tab, each.sheet.title, partial(self._show_tab, n), primary=each is view
            )
            for n, (tab, each) in enumerate(zip(tabs, views, strict=True))
        ]
        return [view, *buttons]

    def _toolbar(self) -> list[Widget]:
        menu = Rect(self.page.right - _MARGIN - 120, 10, 120, 42)
        buttons: list[Widget] = [PushButton("menu", menu, tr("window.ending.menu"), self.back)]
        if any(self._last.panels):
            words = tr("panels.hide" if self._shows_panels else "panels.show")
            box = Rect(menu.x - 198, menu.y, 190, menu.height)
            buttons.append(PushButton("panels", box, words, self._toggle_panels))
        return buttons

    def _layout(self) -> _Layout:
        has_sheet = self.view is not None
        side = (_GROUPS_WIDTH + _GAP) * (self._shows_panels and bool(self.groups.groups))
        bottom = self.page.height - _HELP_HEIGHT - _LINE_HEIGHT - _GAP
        body = Rect(_MARGIN, _TOP, self.page.width - 2 * _MARGIN, bottom - _TOP)
        if self.is_upright and has_sheet:
            height = min(round(body.height * _UPRIGHT_SHEET_SHARE), body.width)
            sheet = Rect(body.topleft, (body.width - side, height))
            text = Rect(body.x, sheet.bottom + _GAP, body.width, body.height - height - _GAP)
        else:
            width = min(round((body.width - side) * _SHEET_SHARE), body.height + 60) * has_sheet
            body.inflate_ip(min(0, _WIDEST_TEXT + width + side - body.width), 0)
            sheet = Rect(body.right - side - width, body.y, width, body.height)
            text = Rect(body.topleft, (sheet.x - body.x - _GAP * has_sheet, body.height))
        groups = Rect(sheet.right + _GAP, body.y, _GROUPS_WIDTH * bool(side), sheet.height)
        return _Layout(text, sheet, groups, Rect(body.x, bottom + _GAP, body.width, _LINE_HEIGHT))

    def paint_backdrop(self, canvas: Canvas) -> None:
        toolbar.paint_title(canvas, self._title)
        layout = self._layout()
        for box in filter(None, (layout.text, layout.groups)):
            canvas.panel(box)

    def update(self, now: int) -> None:
        if self._awaited is not None and self._awaited.done():
            reply, self._awaited = self._awaited.result(), None
            self._take(reply)
        story = self._last.story
        if self._awaited is None and self._waiting:
            if story is None:
                self.back()
            else:
                self._awaited = self.app.worker.start(_answer, story, self._waiting.pop(0))
        is_moving = self.view is not None and self.view.advance(now - self._updated_at)
        self._updated_at = now
        if is_moving or self._awaited is not None:
            self.app.stay_busy()

    def leave(self) -> None:
        """What was drawn a moment ago is still saved."""
        if self.view:
            self.view.finish_typing()
        edits, self._waiting = [each for each in self._waiting if not isinstance(each, str)], []
        if self._last.story is not None and edits:
            self.app.worker.start(_answer, self._last.story, edits[-1]).result()

    def _take(self, reply: _Reply) -> None:
        before = (list(self._views), bool(self.groups.groups))
        self._last, self.groups.groups = reply, reply.panels.groups
        # While an edit waits, the view is ahead of the story, and must not be set back.
        if all(isinstance(each, str) for each in self._waiting):
            self._views = dict(map(self._view_of, reply.panels.sheets))
        if list(self._views) != before[0]:
            self._tab_number = 0
        if (list(self._views), bool(self.groups.groups)) != before:
            self.rebuild()
        if reply.passages:
            self.transcript.add(reply.passages)

    def _view_of(self, sheet: Sheet) -> tuple[Hashable, SheetView[Any]]:
        key = type(sheet), sheet.title
        view = self._views.get(key) or _VIEWS[type(sheet)](sheet, self._send, self._send_edit)
        view.show(sheet)
        return key, view

    def pointer_down(self, point: Point, *, secondary: bool) -> None:
        if self.view:
            self.view.finish_typing()
        super().pointer_down(point, secondary=secondary)

    def pointer_up(self, point: Point) -> None:
        if self.view and self.view.held:
            self.view.let_go(point)
        super().pointer_up(point)

    def wheel(self, notches: int) -> None:
        panels = (each for each in (self.view, self.groups) if each and each.pointer)
        next(panels, self.transcript).scrolled(notches)

    def enter_text(self, text: str) -> None:
        if self.view and self.view.is_typing:
            self.view.enter_text(text)
        else:
            super().enter_text(text)

    def shortcut(self, key: Key) -> bool:
        if self.view and self.view.key(key):
            return True
        name = key_name(key)
        is_idle = not (self.line or self._waiting or self._awaited)
        if name == "enter" and is_idle and self.transcript.has_more:
            self.transcript.turn_page(1)
        elif not self.line and (button := self.groups.bound_to(name)):
            if len(self._waiting) < _MOST_KEYS_AHEAD:
                self._send(button.line)
        elif action := self._actions().get(name.rpartition("+")[2]):
            action()
        else:
            return False
        return True

    def _actions(self) -> dict[str, Callable[[], None]]:
        return {
            "enter": self._enter,
            "tab": self._complete,
            "up": lambda: self._recall(1),
            "down": lambda: self._recall(-1),
            "page up": lambda: self.transcript.turn_page(-1),
            "page down": lambda: self.transcript.turn_page(1),
            "f3": lambda: self._show_tab((self._tab_number + 1) % max(1, len(self._views))),
            "f4": self._toggle_panels,
        }

    def _help(self) -> str:
        view = self.view
        if view and (view.pointer or view.is_typing) and view.tip:
            return printable(view.tip)
        if self.groups.tip:
            return printable(self.groups.tip)
        if self.transcript.has_more:
            return tr("window.adventure.more")
        if self._last.story is None:
            return tr("window.adventure.loading" if self._awaited else "window.adventure.closed")
        return self._offered or tr(
            "panels.bound" if self.groups.bound_to("up") else "window.adventure.keys"
        )

    def _show_tab(self, number: int) -> None:
        self._tab_number = number
        self.rebuild()

    def _toggle_panels(self) -> None:
        self._shows_panels, self.groups.pointer = not self._shows_panels, None
        self.rebuild()

    def _send(self, line: str) -> None:
        self._waiting.append(line)

    def _send_edit(self, edit: Edit) -> None:
        """Only the latest of a run of edits to one thing is worth the story's time."""
        if self._waiting and _subject(self._waiting[-1]) == _subject(edit):
            self._waiting.pop()
        self._waiting.append(edit)

    def _set_line(self, line: str) -> None:
        self.line, self._offered = line, ""

    def _enter(self) -> None:
        """A pasted block is a command for each of its lines."""
        lines = [line for line in self.line.splitlines() if line.strip()]
        self._history += lines
        self._waiting += lines or [""]
        self._recalled = 0
        self._set_line("")

    def _recall(self, step: int) -> None:
        self._recalled = min(max(0, self._recalled + step), len(self._history))
        self._set_line(self._history[-self._recalled] if self._recalled else "")

    def _complete(self) -> None:
        begun, words = completed(self.line, self._last.completions)
        shared = _shared_start(words) + " " * (len(words) == 1)
        if len(shared) >= len(begun):
            self._set_line(self.line.removesuffix(begun) + shared)
        self._offered = printable(" · ".join(words[:_MOST_OFFERED])) if len(words) > 1 else ""


def labyrinth_scene(app: App) -> AdventureScene:
    def begin() -> StoryWithPanels:
        from ...adventure.labyrinth.play.story import labyrinth_story

        return labyrinth_story(store=app.profile.store)

    return AdventureScene(app, tr("window.menu.labyrinth"), begin)


def dungeon_scene(app: App) -> AdventureScene:
    def begin() -> StoryWithPanels:
        from ...adventure.dungeon.play.story import dungeon_story

        return dungeon_story(store=app.profile.store)

    return AdventureScene(app, tr("window.menu.dungeon"), begin)


def _shared_start(words: list[str]) -> str:
    columns = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in columns)


def _subject(sent: str | Edit) -> Hashable:
    return sent.piece if isinstance(sent, Slide) else type(sent)


def _opening(begin: Callable[[], StoryWithPanels]) -> _Reply:
    try:
        story = begin()
    except InputError as error:
        return _Reply([Passage(str(error), Tone.BAD_NEWS)])
    return _reply(story, list(story.opening()))


def _answer(story: StoryWithPanels, sent: str | Edit) -> _Reply:
    if isinstance(sent, str):
        return _reply(story, list(exchange(story, sent)))
    return _reply(story, list(story.edit(sent)))


def _reply(story: StoryWithPanels, passages: list[Passage]) -> _Reply:
    if story.is_closed:
        return _Reply(passages)
    completions = tuple(story.completions())
    return _Reply(passages, story, story.prompt.strip(), completions, story.panels())
