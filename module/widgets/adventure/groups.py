"""The column of a story's facts and buttons, and the keys that the buttons are bound to."""

from collections.abc import Callable, Hashable, Iterator

import pygame
from pygame import Rect

from ....adventure.panels import Button, Buttons, Fact, Facts, Group
from ....common.errors import printable
from ....drawing import theme
from ....drawing.shapes import Picture, Point, mix
from ...art.canvas import BODY, CAPTION, SMALL, STRONG, Canvas
from ...art.pictures import picture_sprite
from ...window.keys import Key
from ...window.widget import Widget
from ..buttons import spread
from .parts import Projection, clipped

_PADDING, _GAP = 12, 6
_TITLE_HEIGHT, _TITLE_WIDTH = 26, 68
_ROW_HEIGHT, _DETAIL_HEIGHT, _BUTTON_HEIGHT = 28, 16, 40
_LINE_HEIGHT, _LETTERS_A_LINE = 14, 28
_ICON_SIDE, _PICTURE_HEIGHT = 28, 22
_MARKED = mix(theme.PANEL.top, theme.AMBER, 0.2)
_A_NOTCH = 2 * _BUTTON_HEIGHT

# A string is a group's title.
_Item = Fact | Button | str


def key_name(key: Key) -> str:
    """As a `Button` spells it."""
    if key.direction is not None:
        name = key.direction.name
    elif key.code == pygame.K_RETURN:
        name = "enter"
    else:
        name = key.character or pygame.key.name(key.code)
    return "ctrl+" * key.control + "alt+" * key.alt + "shift+" * key.shift + name.lower()


class GroupColumn(Widget):
    interactive = True

    def __init__(self, type_line: Callable[[str], None]) -> None:
        super().__init__(Rect(0, 0, 0, 0), "groups")
        self.groups: tuple[Group, ...] = ()
        self._type_line = type_line
        self._scroll = 0
        self._pressed: _Item | None = None

    @property
    def items(self) -> list[tuple[Rect, _Item]]:
        """Everything in the column, where it is now on the page."""
        items = self._laid_out()
        self._scroll = max(0, min(self._scroll, self._height(items) - self.box.height))
        return [(box.move(0, -self._scroll), item) for box, item in items]

    @property
    def tip(self) -> str:
        match self._item_at(self.pointer):
            case Button() as button:
                return button.description
            case Fact(label=label, value=value, detail=detail):
                return " · ".join(filter(None, (label, value, detail)))
            case _:
                return ""

    def bound_to(self, name: str) -> Button | None:
        buttons = (b for group in self.groups if isinstance(group, Buttons) for b in group.buttons)
        return next((button for button in buttons if name and button.key == name), None)

    def look(self, now: int) -> Hashable:
        return self.groups, self._scroll, self._item_at(self.pointer), self.held

    def paint(self, canvas: Canvas, look: tuple[object, int, _Item | None, bool]) -> None:
        *_, pointed_at, is_held = look
        with clipped(canvas, self.box.inflate(0, -4)):
            for box, item in self.items:
                is_lit = item == pointed_at
                if isinstance(item, Button):
                    _paint_button(canvas, box, item, is_lit=is_lit and not is_held)
                elif isinstance(item, Fact):
                    _paint_fact(canvas, box, item, is_lit=is_lit)
                else:
                    canvas.text(printable(item), box, CAPTION)
        height = self._height(self._laid_out())
        canvas.scroll_bar(self.box.inflate(-6, -16), self._scroll, height - 16)

    def pressed(self, point: Point, *, secondary: bool) -> None:
        self._pressed = self._item_at(point)

    def released(self, point: Point) -> bool:
        item = self._item_at(point)
        if item is None or isinstance(item, str) or item != self._pressed:
            return False
        is_live = bool(item.line) if isinstance(item, Fact) else item.is_enabled
        if is_live:
            self._type_line(item.line)
        return is_live

    def scrolled(self, notches: int) -> None:
        self._scroll = max(0, self._scroll - notches * _A_NOTCH)

    def _item_at(self, point: Point | None) -> _Item | None:
        items = self.items if point else []
        return next((item for box, item in items if point and box.collidepoint(point)), None)

    def _height(self, items: list[tuple[Rect, _Item]]) -> int:
        return max((box.bottom for box, _ in items), default=0) + _PADDING - self.box.y

    def _laid_out(self) -> list[tuple[Rect, _Item]]:
        items: list[tuple[Rect, _Item]] = []
        top = self.box.y + _PADDING - 4
        for group in self.groups:
            row = Rect(self.box.x + _PADDING, top, self.box.width - 2 * _PADDING, _TITLE_HEIGHT)
            placed = list(_facts(group, row) if isinstance(group, Facts) else _buttons(group, row))
            items += placed
            if placed:
                top = placed[-1][0].bottom + (2 * _GAP if isinstance(group, Facts) else _GAP)
        return items


def _facts(group: Facts, row: Rect) -> Iterator[tuple[Rect, _Item]]:
    top = row.bottom if group.title else row.top
    if group.title:
        yield row, group.title
    for fact in group.rows:
        height = _ROW_HEIGHT + _DETAIL_HEIGHT * bool(fact.detail)
        yield Rect(row.x, top, row.width, height), fact
        top += height + 2


def _buttons(group: Buttons, row: Rect) -> Iterator[tuple[Rect, _Item]]:
    """A single row of icons has its title beside it, and any other group has it above."""
    buttons, columns = group.buttons, group.columns
    line = Rect(row.topleft, (row.width, _BUTTON_HEIGHT))
    if group.title and len(buttons) <= columns and all(button.icon for button in buttons):
        yield Rect(line.topleft, (_TITLE_WIDTH - _GAP, line.height)), group.title
        line = Rect(line.x + _TITLE_WIDTH, line.y, line.width - _TITLE_WIDTH, line.height)
    elif group.title:
        yield row, group.title
        line.top = row.bottom
    for first in range(0, len(buttons), columns):
        in_row = buttons[first : first + columns]
        longest = max(len(button.label) * (not button.icon) for button in in_row)
        line.height = _BUTTON_HEIGHT + _LINE_HEIGHT * (longest * columns // _LETTERS_A_LINE)
        yield from zip(spread(line, columns, _GAP), in_row, strict=False)
        line.top = line.bottom + _GAP


def _paint_fact(canvas: Canvas, box: Rect, fact: Fact, *, is_lit: bool) -> None:
    if fact.is_marked or (is_lit and fact.line):
        canvas.fill(box.inflate(10, 0), _MARKED if fact.is_marked else theme.BUTTON.bottom, 8)
    indent = (_ICON_SIDE + _GAP) * bool(fact.icon)
    row = Rect(box.x + indent, box.y, box.width - indent, _ROW_HEIGHT)
    if fact.icon:
        canvas.symbol(fact.icon, (box.x + _ICON_SIDE / 2, box.centery), _ICON_SIDE - 2)
    value, style = printable(fact.value), STRONG._replace(size=18, align="right")
    width = round(canvas.width_of(value, style)) + 2
    if fact.picture:
        width = round(_PICTURE_HEIGHT * fact.picture.width / fact.picture.height)
    width = min(width, row.width // 2)
    right = Rect(row.right - width, row.y, width, row.height)
    if fact.picture:
        Projection.fitting(fact.picture, right).paint(canvas, fact.picture)
    else:
        canvas.text(value, right, style)
    label = Rect(row.topleft, (row.width - width - _GAP, row.height))
    detail = Rect(row.x, row.bottom - 5, row.width, _DETAIL_HEIGHT + 3)
    for text, place, look in ((fact.label, label, BODY), (fact.detail, detail, SMALL)):
        with clipped(canvas, place):
            canvas.text(printable(text), place, look._replace(size=look.size - 1))


def _paint_button(canvas: Canvas, box: Rect, button: Button, *, is_lit: bool) -> None:
    finish = theme.BUTTON_LIT if is_lit else theme.BUTTON
    canvas.plate(box, finish if button.is_enabled else theme.BUTTON_OFF)
    inner = box.inflate(-12, -2)
    if button.badge:
        canvas.outline(box, theme.AMBER, width=1.5)
        badge = Rect(box.x + 2, box.bottom - 17, box.width - 4, 15)
        canvas.text(button.badge, badge, CAPTION._replace(size=13).centred)
        inner.height -= 13
    if button.icon:
        side = round(inner.height * 0.62) if not button.badge else inner.height - 6
        sprite = picture_sprite(Picture(button.icon), (canvas.length(side), canvas.length(side)))
        canvas.sprite(sprite, inner.center, 1 if button.is_enabled else 0.25)
    else:
        style = STRONG._replace(size=17).coloured(theme.TEXT if button.is_enabled else theme.FAINT)
        with clipped(canvas, inner):
            canvas.paragraph(printable(button.label), inner, style.centred, middle=True)
