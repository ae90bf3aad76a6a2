"""The first screen, with its entries grouped by who is playing."""

from functools import partial
from pathlib import Path

from pygame import Rect

from ...common.language import LANGUAGES, current_language, tr
from ...drawing import theme
from ..art.canvas import BODY, CAPTION, HEADING, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton, spread
from ..window.widget import Live, Widget
from .parts import pages

# Each group's rows. The entries of the first row are the large ones.
_GROUPS = {
    "alone": (("puzzles", "daily", "solo"), ("tutorial", "practice", "watch", "statistics")),
    "together": (("missions", "defuser", "manual"),),
    "designers": (("workshop", "starter", "code"),),
    "adventures": (("labyrinth", "dungeon"),),
}
_MODES = ("practice", "solo", "defuser")
# Any other entry has the name of its route.
_ROUTES = {"continue": Route.SAVED_GAMES, "starter": Route.PACK, "workshop": Route.EDITOR}
_WIDE_COLUMN, _UPRIGHT_COLUMN = Rect(40, 130, 566, 574), Rect(30, 140, 700, 772)
_WIDE_TIP, _UPRIGHT_TIP = Rect(620, 682, 650, 36), Rect(30, 856, 700, 40)
# The heights of its parts, as shares of the column's.
_FIRST_ROW, _CAPTION, _LARGE_ROW, _SMALL_ROW = 0.135, 0.057, 0.097, 0.078
_GAP = 7


class MenuScene(pages.TwoShapeScene):
    # The window's very first frame has the controls alone; the picture joins them on the second.
    _lacks_bomb = False

    @property
    def _column(self) -> Rect:
        return _UPRIGHT_COLUMN if self.is_upright else _WIDE_COLUMN

    def build(self) -> list[Widget]:
        self._top, self._captions = self._column.y, {}
        widgets = self._first_row()
        for group, rows in _GROUPS.items():
            self._captions[group] = self._take(_CAPTION).move(2, _GAP - 1)
            for names in rows:
                row = self._take(_LARGE_ROW if names is rows[0] else _SMALL_ROW)
                widgets += map(self._entry, names, spread(row, len(names)))
        self._top += 2 * _GAP
        tip = _UPRIGHT_TIP if self.is_upright else _WIDE_TIP
        return [*widgets, *self._last_row(), Live(tip, self._tip, _paint_tip)]

    def back(self) -> None:
        """Escape is how one gets here, so once more must not close the game."""

    def dropped(self, path: Path) -> None:
        """This is also how macOS hands over a file that was dropped on the program's icon."""
        with self.app.telling_errors():
            self.app.go(Route.PACK_FILE, path)

    def paint_backdrop(self, canvas: Canvas) -> None:
        left, width = self._column.x, self._column.width
        title = HEADING._replace(size=68).coloured(theme.AMBER)
        canvas.text("FOSSOYEUR", Rect(left - 3, 8, width, 80), title)
        canvas.text(tr("game.title"), Rect(left, 80, width, 40), BODY._replace(size=30))
        for group, box in self._captions.items():
            canvas.text(tr(f"menu.group.{group}"), box, CAPTION)
        self._lacks_bomb = not self.app.has_shown_a_frame
        if not self._lacks_bomb and not self.is_upright:
            from .menu_bomb import paint_menu_bomb

            paint_menu_bomb(canvas, self.app.settings)

    def update(self, now: int) -> None:
        if self._lacks_bomb:
            self.app.stage.invalidate()

    def _take(self, share: float) -> Rect:
        """The next row of the column."""
        column = self._column
        height = round(column.height * share)
        self._top += height
        return Rect(column.x, self._top - height, column.width, height - _GAP)

    def _first_row(self) -> list[Widget]:
        row, widgets = self._take(_FIRST_ROW), []
        if self.app.profile.save_names():
            *_, last = spread(row, 3)
            row.width = last.left - row.left - 8
            widgets.append(self._entry("continue", last))
        words, detail = tr("menu.campaign"), tr("menu.campaign_detail")
        action = partial(self._open, "campaign")
        campaign = PushButton("campaign", row, words, action, detail=detail, primary=True)
        campaign.tip = tr("menu.tip.campaign")
        return [campaign, *widgets]

    def _last_row(self) -> list[Widget]:
        *boxes, settings, leave = spread(self._take(_SMALL_ROW), len(LANGUAGES) + 2)
        languages = (
            PushButton(
                language,
                box,
                f"• {name} •" if language == current_language() else name,
                partial(self.app.change_settings, language=language),
            )
            for box, (language, name) in zip(boxes, LANGUAGES.items(), strict=True)
        )
        quit_ = PushButton("quit", leave, tr("window.menu.quit"), self.app.quit)
        return [*languages, self._entry("settings", settings), quit_]

    def _entry(self, name: str, box: Rect) -> Widget:
        words = tr("menu.puzzles") if name == "puzzles" else tr(f"window.menu.{name}")
        button = PushButton(name, box, words, partial(self._open, name))
        button.tip = tr(f"menu.tip.{name}")
        return button

    def _tip(self) -> str:
        pointed = [each for each in self.widgets if each.pointer] or [self.focus]
        return pointed[0].tip if pointed[0] else ""

    def _open(self, entry: str) -> None:
        if entry in _MODES:
            self.app.go(Route.SETUP, entry)
        else:
            self.app.go(_ROUTES.get(entry) or Route[entry.upper()])


def _paint_tip(canvas: Canvas, box: Rect, tip: str) -> None:
    canvas.paragraph(tip, box, BODY._replace(size=18).coloured(theme.MUTED).centred, middle=True)
