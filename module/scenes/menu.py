"""The first screen."""

from functools import partial

from pygame import Rect

from ...common.language import LANGUAGES, current_language, tr
from ..art import theme
from ..art.canvas import BODY, HEADING, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton, spread
from ..window.scene import Scene
from ..window.widget import Widget

_WAYS_TO_PLAY = (
    ("tutorial", "practice"),
    ("solo", "daily"),
    ("defuser", "missions"),
    ("starter", "workshop"),
    ("labyrinth", "dungeon"),
)
_OTHER_ENTRIES = ("watch", "statistics", "code", "manual", "settings", "quit")
_MODES = ("practice", "solo", "defuser")
# Any other entry has the name of its route.
_ROUTES = {"continue": Route.SAVED_GAMES, "starter": Route.PACK, "workshop": Route.EDITOR}
_COLUMN = Rect(40, 140, 562, 420)
_CONTINUE_PITCH = 55


class MenuScene(Scene):
    # The window's very first frame has the controls alone; the picture joins them on the second.
    _lacks_bomb = False

    def build(self) -> list[Widget]:
        return [*self._ways_to_play(), *self._other_entries(), *self._languages()]

    def back(self) -> None:
        """Escape is how one gets here, so once more must not close the game."""

    def paint_backdrop(self, canvas: Canvas) -> None:
        title = HEADING._replace(size=68).coloured(theme.AMBER)
        canvas.text("FOSSOYEUR", Rect(_COLUMN.x - 3, 14, _COLUMN.width, 80), title)
        canvas.text(
            tr("game.title"), Rect(_COLUMN.x, 88, _COLUMN.width, 40), BODY._replace(size=30)
        )
        self._lacks_bomb = not self.app.has_shown_a_frame
        if not self._lacks_bomb:
            from .menu_bomb import paint_menu_bomb

            paint_menu_bomb(canvas, self.app.settings)

    def update(self, now: int) -> None:
        if self._lacks_bomb:
            self.app.stage.invalidate()

    def _ways_to_play(self) -> list[Widget]:
        has_saves = bool(self.app.profile.save_names())
        top = _COLUMN.y + _CONTINUE_PITCH * has_saves
        pitch = (_COLUMN.bottom - top) // len(_WAYS_TO_PLAY)
        first = "solo" if self.app.settings.tutorial_done else "tutorial"
        buttons: list[Widget] = [
            self._entry(name, box, detail=True, primary=name == first and not has_saves)
            for row, names in enumerate(_WAYS_TO_PLAY)
            for name, box in zip(names, _row(2, top + row * pitch, pitch - 8), strict=True)
        ]
        if has_saves:
            (box,) = _row(1, _COLUMN.y, _CONTINUE_PITCH - 8)
            buttons.insert(0, self._entry("continue", box, primary=True))
        return buttons

    def _other_entries(self) -> list[Widget]:
        boxes = [box for top in (0, 48) for box in _row(3, _COLUMN.bottom + top, 40)]
        return [self._entry(name, box) for name, box in zip(_OTHER_ENTRIES, boxes, strict=True)]

    def _entry(
        self, name: str, box: Rect, *, detail: bool = False, primary: bool = False
    ) -> Widget:
        action = self.app.quit if name == "quit" else partial(self._open, name)
        words = tr(f"window.menu.{name}_detail") if detail else ""
        return PushButton(
            name, box, tr(f"window.menu.{name}"), action, detail=words, primary=primary
        )

    def _open(self, entry: str) -> None:
        if entry in _MODES:
            self.app.go(Route.SETUP, entry)
        else:
            self.app.go(_ROUTES.get(entry) or Route[entry.upper()])

    def _languages(self) -> list[Widget]:
        boxes = _row(len(LANGUAGES), _COLUMN.bottom + 104, 36)
        return [
            PushButton(
                language,
                box,
                f"• {name} •" if language == current_language() else name,
                partial(self.app.change_settings, language=language),
            )
            for box, (language, name) in zip(boxes, LANGUAGES.items(), strict=True)
        ]


def _row(count: int, top: int, height: int) -> list[Rect]:
    return spread(Rect(_COLUMN.x, top, _COLUMN.width, height), count)
