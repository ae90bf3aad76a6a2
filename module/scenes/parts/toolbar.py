"""The strip along the top of a game: its mode, its share code and a few buttons."""

from pygame import Rect

from ....common.language import tr
from ....common.site_address import site_address
from ....designer.files.links import code_link
from ....drawing import icons, theme
from ...art.canvas import CODE, PAGE, SMALL, STRONG, Canvas
from ...widgets.buttons import ChangingButton
from ...window.app import App
from ...window.desktop import copy_text
from ...window.keys import Key

_TOP, _HEIGHT, _MARGIN, _GAP = 10, 42, 16, 8
_TITLE_WIDTH = 210
_MONO_WIDTH = 0.62  # of a character, as a share of its size


class Strip:
    """Hands out places for buttons, from the right to the left."""

    def __init__(self, page: Rect = PAGE) -> None:
        self._right = page.right - _MARGIN

    def take(self, width: int) -> Rect:
        box = Rect(self._right - width, _TOP, width, _HEIGHT)
        self._right = box.left - _GAP
        return box


def paint_title(canvas: Canvas, title: str, detail: str = "", *, width: int = _TITLE_WIDTH) -> None:
    box = Rect(22, 3 if detail else 15, width, 32)
    canvas.text(title, box, STRONG._replace(size=24).coloured(theme.AMBER))
    canvas.text(detail, box.move(0, 24), SMALL)


def paint_code(canvas: Canvas, code: str, *, up_to: int) -> None:
    """A code too long for the strip is left to the pause screen."""
    style = CODE._replace(size=16).coloured(theme.MUTED).centred
    left = 22 + _TITLE_WIDTH
    box = Rect(left, _TOP, min(up_to - _GAP, canvas.page.width - left) - left, _HEIGHT)
    for words in (tr("game.share_code", code=code), code):
        if len(words) * _MONO_WIDTH * style.size <= box.width:
            canvas.text(words, box, style)
            return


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


def copy_result(app: App, text: str) -> None:
    app.tell(tr("score.shared" if copy_text(text) else "score.no_clipboard"))


def copy_code(app: App, code: str) -> None:
    """Where the game is published as a web page, the code is copied as a link to it."""
    site = site_address()
    if not copy_text(code_link(site, code) if site else code):
        app.tell(tr("game.share_code", code=code))
    else:
        app.tell(tr("site.link_copied" if site else "window.code_copied"))
