"""Entering a share code: typed, pasted, or clicked out on the screen."""

from functools import partial

import pygame
from pygame import Rect

from ...common.errors import InputError
from ...common.language import tr
from ...designer.files.links import has_pack_link
from ...designer.files.pack_reading import read_pack
from ...drawing import icons, theme
from ...game.challenges.packs import PackRun
from ...game.starting import code_session, unfinished_or
from ...game.state import Mode
from ...puzzles.codes import CODE_FORMATS
from ...rules.formats import code_digits
from ..art.canvas import BODY, CODE, Canvas
from ..routes import Route
from ..widgets.buttons import PushButton
from ..widgets.options import OptionRow
from ..window.app import App
from ..window.desktop import pasted_text
from ..window.keys import Key
from ..window.widget import Live, Widget
from .parts import form
from .parts.game_routes import show_game

_LONGEST_PASTE = 10_000
_LONGEST_SHOWN = 56
_FIELD = form.row_box(0)
_COMPLAINT = Rect(_FIELD.x, _FIELD.bottom + 4, _FIELD.width, 54)
_KEYS_TOP, _KEYS_A_ROW, _KEY_PITCH = 284, 11, (69, 58)


class CodeScene(form.FormScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._typed = ""
        self._complaint = ""
        self._mode = Mode.SOLO

    def build(self) -> list[Widget]:
        mode = OptionRow(
            "mode",
            form.row_box(4).move(0, 22),
            (tr("window.code.mode"), tr("window.code.mode_detail")),
            {mode: tr(f"game.mode.{mode}") for mode in Mode},
            read=lambda: self._mode,
            write=self._choose_mode,
        )
        return [
            Live(_FIELD, lambda: code_digits.grouped(self._typed) + "_", _paint_field),
            Live(_COMPLAINT, lambda: self._complaint, _paint_complaint),
            *self._keys(),
            mode,
            form.back_button(self.back),
            PushButton("paste", form.foot_box(1), tr("window.code.paste"), self._paste),
            PushButton("start", form.foot_box(2), tr("window.start"), self._start, primary=True),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.code.title"), tr("window.code.lead"))
        canvas.plate(_FIELD, theme.READOUT)
        warning = Rect(form.COLUMN.x, 554, form.COLUMN.width, 64)
        form.paint_warning(canvas, warning, tr("window.code.warning"))

    def shortcut(self, key: Key) -> bool:
        if key.code == pygame.K_BACKSPACE:
            self._erase()
        elif key.pastes:
            self._paste()
        elif key.plain:
            self._type(key.plain)
        # A space between groups must not press the button that has the focus.
        elif key.code != pygame.K_SPACE:
            return False
        return True

    def _keys(self) -> list[Widget]:
        def box(index: int) -> Rect:
            row, column = divmod(index, _KEYS_A_ROW)
            across, down = _KEY_PITCH
            return Rect(
                _FIELD.x + 4 + column * across, _KEYS_TOP + row * down, across - 7, down - 7
            )

        digits = code_digits.ALPHABET
        keys = (
            PushButton(f"key {digit}", box(index), digit, partial(self._type, digit))
            for index, digit in enumerate(digits)
        )
        return [*keys, PushButton("erase", box(len(digits)), icons.backspace, self._erase)]

    def _choose_mode(self, mode: Mode) -> None:
        self._mode = mode

    def _edit(self, typed: str) -> None:
        self._typed, self._complaint = typed[: code_digits.LONGEST], ""

    def _type(self, character: str) -> None:
        self._edit(self._typed + character)

    def _erase(self) -> None:
        self._edit(self._typed[:-1])

    def _paste(self) -> None:
        text = pasted_text()
        if has_pack_link(text):
            self._open_pack(text)
            return
        code = code_digits.best_code(text[:_LONGEST_PASTE], *CODE_FORMATS)
        self._edit("".join(filter(str.isalnum, code)).upper())
        if not self._typed:
            self._complaint = tr("window.code.nothing_to_paste")

    def _open_pack(self, link: str) -> None:
        with self.app.telling_errors():
            run = PackRun.open(self.app.profile, read_pack(link).pack)
            self.app.go(Route.PACK, run, self._mode)

    def _start(self) -> None:
        try:
            played = code_digits.read_code(code_digits.grouped(self._typed), *CODE_FORMATS)
            session = code_session(self.app.profile, played, self._mode)
        except InputError as error:
            self._complaint = tr("window.code.refused", cause=error.cause)
            return
        show_game(self.app, unfinished_or(session))


def _paint_field(canvas: Canvas, box: Rect, text: str) -> None:
    text = text if len(text) <= _LONGEST_SHOWN else f"…{text[-_LONGEST_SHOWN:]}"
    size = 34 if len(text) < 35 else 22
    canvas.text(text, box.inflate(-28, 0), CODE._replace(size=size).coloured(theme.AMBER).centred)


def _paint_complaint(canvas: Canvas, box: Rect, complaint: str) -> None:
    canvas.paragraph(complaint, box, BODY.coloured(theme.BAD).centred, middle=True)
