"""The first screen. It imports each of the others only when chosen, to open quickly."""

from functools import partial

from pygame import Rect

from ...common.language import LANGUAGES, current_language, tr
from ..art import theme
from ..art.canvas import BODY, HEADING, Canvas
from ..save_files import save_paths
from ..widgets.buttons import PushButton
from ..widgets.widget import Widget
from ..window.scene import Scene

_COLUMN = Rect(64, 140, 520, 408)
_CONTINUE_PITCH = 78


class MenuScene(Scene):
    # The window's very first frame has the controls alone; the picture joins them on the second.
    _lacks_showpiece = False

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
        self._lacks_showpiece = not self.app.has_shown_a_frame
        if not self._lacks_showpiece:
            from .showpiece import paint_showpiece

            paint_showpiece(canvas, self.app.settings)

    def update(self, now: int) -> None:
        if self._lacks_showpiece:
            self.app.stage.invalidate()

    def _ways_to_play(self) -> list[Widget]:
        actions = {
            "tutorial": self._tutorial,
            "practice": partial(self._play, "practice"),
            "solo": partial(self._play, "solo"),
            "daily": self._daily,
            "defuser": partial(self._play, "defuser"),
            "missions": self._missions,
        }
        has_saves = bool(save_paths())
        top = _COLUMN.y + _CONTINUE_PITCH * has_saves
        pitch = (_COLUMN.bottom - top) // 3
        boxes = [
            box for row in range(3) for box in _spread(2, top=top + row * pitch, height=pitch - 8)
        ]
        primary = "solo" if self.app.settings.tutorial_done else "tutorial"
        if has_saves:
            actions, primary = {"continue": self._continue, **actions}, "continue"
            boxes[:0] = _spread(1, top=_COLUMN.y, height=_CONTINUE_PITCH - 8)
        return [
            PushButton(
                name,
                box,
                tr(f"window.menu.{name}"),
                action,
                detail=tr(f"window.menu.{name}_detail"),
                primary=name == primary,
            )
            for box, (name, action) in zip(boxes, actions.items(), strict=True)
        ]

    def _other_entries(self) -> list[Widget]:
        actions = {
            "watch": self._watch,
            "statistics": self._statistics,
            "code": self._code,
            "manual": self._manual,
            "settings": self._settings,
            "quit": self.app.quit,
        }
        boxes = [box for top in (0, 50) for box in _spread(3, top=_COLUMN.bottom + top, height=42)]
        return [
            PushButton(name, box, tr(f"window.menu.{name}"), action)
            for box, (name, action) in zip(boxes, actions.items(), strict=True)
        ]

    def _languages(self) -> list[Widget]:
        boxes = _spread(len(LANGUAGES), top=_COLUMN.bottom + 108, height=36)
        return [
            PushButton(
                language,
                box,
                f"• {name} •" if language == current_language() else name,
                partial(self.app.change_settings, language=language),
            )
            for box, (language, name) in zip(boxes, LANGUAGES.items(), strict=True)
        ]

    def _continue(self) -> None:
        from .saved_games import SavedGamesScene

        self.app.show(SavedGamesScene(self.app))

    def _tutorial(self) -> None:
        from .tutorial import TutorialScene

        self.app.show(TutorialScene(self.app))

    def _play(self, mode: str) -> None:
        from ..game import Mode
        from .setup import SetupScene

        self.app.show(SetupScene(self.app, Mode(mode)))

    def _daily(self) -> None:
        from .daily import DailyScene

        self.app.show(DailyScene(self.app))

    def _missions(self) -> None:
        from .missions import MissionsScene

        self.app.show(MissionsScene(self.app))

    def _watch(self) -> None:
        from .watch import WatchScene

        self.app.show(WatchScene(self.app))

    def _statistics(self) -> None:
        from .statistics import StatisticsScene

        self.app.show(StatisticsScene(self.app))

    def _code(self) -> None:
        from .code_entry import CodeScene

        self.app.show(CodeScene(self.app))

    def _manual(self) -> None:
        from .manual import ManualScene

        self.app.show(ManualScene(self.app))

    def _settings(self) -> None:
        from .settings import SettingsScene

        self.app.show(SettingsScene(self.app))


def _spread(count: int, *, top: int, height: int) -> list[Rect]:
    gap = 8
    pitch = (_COLUMN.width + gap) // count
    return [Rect(_COLUMN.x + index * pitch, top, pitch - gap, height) for index in range(count)]
