"""Where the parts of a game lie, in a window of any shape."""

from typing import NamedTuple

from pygame import Rect

from ...art.canvas import PAGE, UPRIGHT_PAGE, is_wide
from ...art.casing import COMPACT_SIZE, SIZE

_TOP, _MARGIN, _GAP = 62, 14, 10
_COLUMN = COMPACT_SIZE[0]
_COLUMN_HEIGHT = 640
# Heights of an upright page, from which each of its layouts is used.
_CARD_BELOW_FROM, _TALL_FROM = 990, 1220
_OWN_HEIGHT = 316
_LEAST_OWN_HEIGHT = 270
_LOW_CARD_HEIGHT = 160
# How much higher than wide the hidden grid's panel is, with its title and its tools.
_PAD_EXTRA = 96
_UPRIGHT_VARIANT_PAGE = Rect(0, 0, 906, 846)
_FIRST_PANEL_HEIGHT = 426


class PlayLayout(NamedTuple):
    casing: Rect
    card: Rect  # the coach's words, or the wall table
    hidden: Rect
    own: Rect
    log: Rect


class DefuserLayout(NamedTuple):
    casing: Rect
    # For a variant's clues.
    first: Rect
    second: Rect


def defuser_page(size: tuple[int, int], variant: str) -> Rect:
    if is_wide(size):
        return PAGE
    return _UPRIGHT_VARIANT_PAGE if variant else PAGE.move_to(width=UPRIGHT_PAGE.width)


def defuser_layout(page: Rect, variant: str) -> DefuserLayout:
    room = _room(page)
    casing = Rect((0, 0), SIZE).move_to(center=room.center)
    if variant and page.width < PAGE.width:
        _, side = _beside(room, casing.width)
        return DefuserLayout(casing.move_to(left=room.x), *_above(side, _FIRST_PANEL_HEIGHT))
    first = room.move_to(width=casing.left - _MARGIN - room.x)
    return DefuserLayout(casing, first, first.move_to(right=room.right))


def play_layout(page: Rect) -> PlayLayout:
    """For a game with notes, in which the hidden grid gets most."""
    room = _room(page)
    if page.width >= PAGE.width:
        return _in_three_columns(room)
    if page.height >= _TALL_FROM:
        return _in_two_rows(room)
    is_high = page.height >= _CARD_BELOW_FROM
    return _in_two_columns_over_card(room) if is_high else _in_two_columns(room)


def _in_three_columns(room: Rect) -> PlayLayout:
    room = room.inflate(min(0, room.height + 2 * _COLUMN - room.width), 0)
    left, rest = _beside(room, _COLUMN)
    hidden, right = _beside(rest, rest.width - _GAP - _COLUMN)
    return PlayLayout(*_above(left, COMPACT_SIZE[1]), hidden, *_above(right, _OWN_HEIGHT))


def _in_two_rows(room: Rect) -> PlayLayout:
    hidden, rest = _above(room, min(room.height - _GAP - _COLUMN_HEIGHT, room.width + _PAD_EXTRA))
    left, right = _beside(rest, _COLUMN)
    return PlayLayout(*_above(left, COMPACT_SIZE[1]), hidden, *_above(right, _OWN_HEIGHT))


def _in_two_columns(room: Rect) -> PlayLayout:
    left, right = _beside(room, _COLUMN)
    height = min(right.width + _PAD_EXTRA, right.height - _GAP - _LEAST_OWN_HEIGHT)
    hidden, rest = _above(right, height)
    own, card = _beside(rest, min(rest.height, rest.width // 2 - _GAP))
    casing, log = _above(left, COMPACT_SIZE[1])
    return PlayLayout(casing, card, hidden, own, log)


def _in_two_columns_over_card(room: Rect) -> PlayLayout:
    columns, card = _above(room, room.height - _GAP - _LOW_CARD_HEIGHT)
    left, right = _beside(columns, _COLUMN)
    casing, own = _above(left, COMPACT_SIZE[1])
    hidden, log = _above(right, max(right.width + _PAD_EXTRA, right.height // 2))
    return PlayLayout(casing, card, hidden, own, log)


def _room(page: Rect) -> Rect:
    return Rect(_MARGIN, _TOP, page.width - 2 * _MARGIN, page.height - _TOP - _MARGIN)


def _beside(box: Rect, width: int) -> tuple[Rect, Rect]:
    rest = Rect(box.x + width + _GAP, box.y, box.width - width - _GAP, box.height)
    return box.move_to(width=width), rest


def _above(box: Rect, height: int) -> tuple[Rect, Rect]:
    rest = Rect(box.x, box.y + height + _GAP, box.width, box.height - height - _GAP)
    return box.move_to(height=height), rest
