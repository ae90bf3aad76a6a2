"""The campaign: a row of levels for each chapter, which ends with a bomb."""

from functools import partial

from pygame import Rect

from ....common.language import tr
from ....designer.layouts import Entry
from ....drawing import icons, theme
from ....game.challenges.overviews import Campaign
from ....game.starting import pack_session, unfinished_or
from ....game.state import Mode
from ...art.canvas import BODY, HEADING, SMALL, STRONG, Canvas
from ...routes import Route
from ...widgets.buttons import PushButton, spread
from ...widgets.puzzle.marks import Award
from ...window.app import App
from ...window.widget import Live, Widget
from ..parts import pages
from ..parts.game_routes import show_game

_TOP, _FOOT_HEIGHT = 96, 110


class CampaignScene(pages.TwoShapeScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._campaign = Campaign.of(app.profile, tutorial_done=app.settings.tutorial_done)
        self._levels = self._campaign.run.pack.entries
        self._chapters = self._campaign.chapters
        self.standing = self._campaign.standing

    @property
    def _area(self) -> Rect:
        margin = 12 if self.is_upright else 140
        return Rect(
            margin, _TOP, self.page.width - 2 * margin, self.page.height - _TOP - _FOOT_HEIGHT
        )

    def build(self) -> list[Widget]:
        tiles: list[Widget] = []
        longest = max(map(len, self._chapters))
        for row, chapter in zip(self._rows(), self._chapters, strict=True):
            width = row.width * 64 // 100
            boxes = spread(
                Rect(row.right - width - 5, row.y + 5, width, row.height - 10), longest, 6
            )
            tiles += map(self._tile, chapter, boxes)
        area = self._area
        caption = Live(Rect(area.x, area.bottom, area.width, 38), self._pointed_name, _paint_name)
        return [
            *tiles,
            *self._awards(tiles),
            caption,
            *self._foot(Rect(area.x, area.bottom + 42, area.width, 54)),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        area, right = self._area, BODY._replace(align="right")
        canvas.text(tr("puzzle.campaign.title"), Rect(area.x, 8, area.width, 54), HEADING)
        canvas.text(self._campaign.tally, Rect(area.x, 22, area.width, 36), right)
        canvas.text(tr("puzzle.campaign.lead"), Rect(area.x, 60, area.width, 28), SMALL)
        for row, chapter in zip(self._rows(), self._chapters, strict=True):
            canvas.plate(row, theme.PANEL)
            title = Rect(row.x + 14, row.y + 2, row.width * 36 // 100 - 26, row.height - 4)
            style = STRONG.coloured(theme.GOOD if self._campaign.is_done(chapter) else theme.TEXT)
            canvas.paragraph(chapter[0].chapter, title, style, middle=True)

    def _rows(self) -> list[Rect]:
        area = self._area
        pitch = area.height // len(self._chapters)
        tops = range(area.y, area.y + pitch * len(self._chapters), pitch)
        return [Rect(area.x, top, area.width, pitch - 5) for top in tops]

    def _tile(self, level: Entry, box: Rect) -> Widget:
        face = str(level.number) if level.kind else icons.bomb
        return PushButton(f"level {level.number}", box, face, partial(self._play, level))

    def _awards(self, tiles: list[Widget]) -> list[Widget]:
        return [
            Award(Rect(tile.box.right - 29, tile.box.y + 3, 26, 26), self.app, won)
            for level, tile in zip(self._levels, tiles, strict=True)
            if (won := self.standing.get(level.number))
        ]

    def _foot(self, row: Rect) -> list[Widget]:
        back, tutorial, onwards = spread(row, 3)
        learn = partial(self.app.go, Route.TUTORIAL)
        is_newcomer = self._campaign.is_newcomer
        if level := self._campaign.next_level:
            words = tr("puzzle.campaign.play", number=level.number)
            action = partial(self._play, level)
        else:
            words, action = tr("menu.puzzles"), partial(self.app.go, Route.PUZZLES)
        return [
            PushButton("back", back, tr("window.back"), self.back),
            PushButton(
                "tutorial", tutorial, tr("window.menu.tutorial"), learn, primary=is_newcomer
            ),
            PushButton("play", onwards, words, action, primary=not is_newcomer),
        ]

    def _pointed_name(self) -> str:
        for level, tile in zip(self._levels, self.widgets, strict=False):
            if tile.pointer or tile.focused:
                return level.name
        return self._campaign.advice

    def _play(self, level: Entry) -> None:
        with self.app.telling_errors():
            session = pack_session(self.app.profile, self._campaign.run, level.number, Mode.SOLO)
            show_game(self.app, unfinished_or(session))


def _paint_name(canvas: Canvas, box: Rect, name: str) -> None:
    canvas.text(name, box, BODY.coloured(theme.AMBER).centred)
