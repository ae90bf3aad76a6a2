"""What a defuser's variant adds beside the casing: the serial number, the map and the lookout."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from ....common.language import tr
from ....drawing import grids, theme
from ....drawing.shapes import Point
from ....drawing.words import pawn_sentence, unfolding_sentence
from ....game.views import View
from ....rules.grid import Cell
from ....rules.variants import QUARTERS, Clues, Lookout, has_lookout, has_scraps, quarter_name
from ...art.canvas import BODY, CAPTION, CODE, STRONG, Canvas
from ...window.keys import Key
from ...window.widget import Live, Widget
from ..grid_view import GridFrame

_SERIAL_HEIGHT, _TITLE_HEIGHT, _NOTE_HEIGHT, _GAP = 84, 40, 92, 12
_ON_PAPER = STRONG.coloured(theme.DARK_TEXT).centred


def variant_panels(
    first: Rect, second: Rect, view: Callable[[], View], unfold: Callable[[Cell], object]
) -> list[Widget]:
    """The serial number and the map go in the first box, and the lookout's grid in the second."""

    def clues() -> Clues | None:
        return view().module.clues

    variant = view().variant
    if not variant:
        return []
    serial = Rect(first.topleft, (first.width, _SERIAL_HEIGHT))
    widgets: list[Widget] = [Live(serial, clues, _paint_serial, "serial")]
    if has_scraps(variant):
        below = Rect(
            first.x, serial.bottom + _GAP, first.width, first.bottom - serial.bottom - _GAP
        )
        box, frame, _ = _parts(below)
        widgets.append(Live(box, clues, _paint_map, "map"))
        widgets += (_Scrap(frame, quarter, clues, partial(unfold, quarter)) for quarter in QUARTERS)
    if has_lookout(variant):
        lookout = Live(_parts(second)[0], clues, _paint_lookout, "lookout")
        widgets.append(lookout)
    return widgets


def _parts(room: Rect) -> tuple[Rect, GridFrame, Rect]:
    """A panel at the top of the room, its grid, and the note under that."""
    side = min(room.width - 2 * _GAP, room.height - _TITLE_HEIGHT - _NOTE_HEIGHT)
    grid = Rect(room.centerx - side // 2 - 6, room.y + _TITLE_HEIGHT, side, side)
    note = Rect(room.x + _GAP, grid.bottom + 4, room.width - 2 * _GAP, _NOTE_HEIGHT - _GAP)
    return (
        Rect(room.topleft, (room.width, _TITLE_HEIGHT + side + _NOTE_HEIGHT)),
        GridFrame(grid),
        note,
    )


def _title_box(panel: Rect) -> Rect:
    return Rect(panel.x + _GAP, panel.y + 8, panel.width - 2 * _GAP, 28)


def _paint_serial(canvas: Canvas, box: Rect, clues: Clues | None) -> None:
    canvas.plate(box, theme.FACEPLATE)
    canvas.text(tr("variant.serial"), _title_box(box), _ON_PAPER._replace(size=17))
    number = CODE._replace(size=42).coloured(theme.ENGRAVING).centred
    canvas.text(clues.serial if clues else "", Rect(box.x, box.y + 32, box.width, 46), number)


def _paint_map(canvas: Canvas, box: Rect, clues: Clues | None) -> None:
    _, frame, note = _parts(box)
    canvas.plate(box, theme.PANEL)
    canvas.text(tr("variant.map"), _title_box(box), CAPTION._replace(size=19).centred)
    canvas.picture(grids.labelled([], theme.MUTED), frame.box)
    words = unfolding_sentence(clues.unfolds_left if clues else 0)
    canvas.paragraph(words, note, BODY._replace(size=18).centred, middle=True)


class _Scrap(Widget):
    interactive = True
    clicks = True

    def __init__(
        self,
        frame: GridFrame,
        quarter: Cell,
        clues: Callable[[], Clues | None],
        unfold: Callable[[], object],
    ) -> None:
        box = Rect(frame.cell_box(quarter).topleft, (round(2 * frame.cell_size),) * 2)
        super().__init__(box.inflate(-6, -6), f"scrap {quarter_name(quarter)}")
        self._quarter, self._clues, self._unfold = quarter, clues, unfold

    @property
    def _walls(self) -> tuple[tuple[Cell, Cell], ...] | None:
        clues = self._clues()
        return clues and dict(clues.scraps)[self._quarter]

    @property
    def enabled(self) -> bool:
        clues = self._clues()
        return clues is not None and clues.unfolds_left > 0 and self._walls is None

    def look(self, now: int) -> tuple[object, ...]:
        return self._clues(), self.enabled, self.pointer is not None, self.focused

    def paint(self, canvas: Canvas, look: tuple[object, ...]) -> None:
        if self._walls is not None:
            canvas.picture(grids.scrap_picture(self._quarter, self._walls), self.box)
        else:
            lit = theme.PRIMARY_LIT if self.pointer is not None else theme.PRIMARY
            canvas.plate(self.box, lit if self.enabled else theme.BUTTON_OFF)
            ink = theme.DARK_TEXT if self.enabled else theme.FAINT
            style = _ON_PAPER.coloured(ink)
            canvas.text(quarter_name(self._quarter), self.box.move(0, -14), style._replace(size=28))
            if clues := self._clues():
                words = tr(
                    "variant.wall_count", count=clues.wall_counts[QUARTERS.index(self._quarter)]
                )
                canvas.text(words, self.box.move(0, 18), style)
        if self.focused:
            canvas.focus_ring(self.box)

    def released(self, point: Point) -> bool:
        self._unfold()
        return True

    def key(self, key: Key) -> bool:
        if key.confirms:
            self._unfold()
        return key.confirms


def _paint_lookout(canvas: Canvas, box: Rect, clues: Clues | None) -> None:
    _, frame, note = _parts(box)
    canvas.plate(box, theme.PANEL)
    canvas.text(tr("variant.lookout"), _title_box(box), CAPTION._replace(size=19).centred)
    lookout: Lookout | None = clues and clues.lookout
    if lookout:
        canvas.picture(grids.lookout_grid(lookout, theme.SCREEN_INKS), frame.box)
        canvas.paragraph(pawn_sentence(lookout), note, BODY._replace(size=18).centred, middle=True)
