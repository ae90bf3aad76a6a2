"""The strip along the top of a game: its mode, its share code and a few buttons."""

from pygame import Rect

from ...common.language import tr
from ..art import icons, theme
from ..art.canvas import CODE, STRONG, Canvas
from ..widgets.buttons import ChangingButton
from ..window.app import App
from ..window.desktop import copy_text
from ..window.keys import Key

_TOP, _HEIGHT, _RIGHT, _GAP = 10, 42, 1264, 8


def slot(*widths: int) -> Rect:
    """The place of a button, given the widths of the buttons from the right up to it."""
    left = _RIGHT - sum(widths) - _GAP * (len(widths) - 1)
    return Rect(left, _TOP, widths[-1], _HEIGHT)


def paint_title(canvas: Canvas, title: str) -> None:
    canvas.text(title, Rect(22, _TOP, 176, _HEIGHT), STRONG._replace(size=24).coloured(theme.AMBER))


def paint_code(canvas: Canvas, code: str) -> None:
    words = tr("game.share_code", code=code)
    # Centred on the page, unless it is so long that it would reach the buttons.
    box = Rect(430, _TOP, 420, _HEIGHT) if len(words) < 42 else Rect(200, _TOP, 650, _HEIGHT)
    canvas.text(words, box, CODE._replace(size=16).coloured(theme.MUTED).centred)


def sound_button(app: App, box: Rect) -> ChangingButton:
    return ChangingButton(
        "sound",
        box,
        lambda: icons.silence if app.settings.mute else icons.sound,
        lambda: app.toggle("mute"),
    )


def setting_shortcut(app: App, key: Key) -> bool:
    """The keys that change a setting in the middle of a game."""
    setting = {"M": "mute", "L": "letters"}.get(key.plain)
    if setting:
        app.toggle(setting)
    return setting is not None


def copy_code(app: App, code: str) -> None:
    app.tell(tr("window.code_copied" if copy_text(code) else "game.share_code", code=code))
