"""The settings of a bomb or a puzzle in the editor, or of the whole pack."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from pygame import Rect

from ....common.language import tr
from ....designer.files.field_values import setting_text
from ....designer.layouts import Settings
from ....drawing.words import opponent_name
from ....game.options import variant_option
from ....puzzles.model import Kind
from ....rules import limits
from ...art.canvas import Canvas
from ...widgets.buttons import spread
from ...widgets.options import NumberRow, OptionRow
from ...widgets.text_field import TextField
from ...window.app import App
from ...window.widget import Widget
from ..parts import form
from .editor_files import EditorFiles

_FIRST_ROW = Rect(form.COLUMN.x, 108, form.COLUMN.width, 54)
_PITCH = 57
_NUMBERS = {
    "minutes": range(181),
    "strikes": limits.STRIKES,
    "turns": limits.TURN_LIMITS,
    "modules": limits.MODULES,
    "rule_seed": range(1, 1000),
}


class BombSettingsScene(form.FormScene):
    def __init__(self, app: App, files: EditorFiles, back: Callable[[], None]) -> None:
        super().__init__(app, back)
        self._files = files
        self._editor = files.editor
        self._of_pack = False

    @property
    def _settings(self) -> Settings:
        return (self._editor.pack if self._of_pack else self._editor.design).settings

    def build(self) -> list[Widget]:
        boxes = (_FIRST_ROW.move(0, row * _PITCH) for row in range(9))
        scopes = {False: tr("workshop.scope.layout"), True: tr("workshop.scope.pack")}
        words = tr("workshop.scope.title"), ""
        scope = OptionRow("scope", next(boxes), words, scopes, lambda: self._of_pack, self._choose)
        rows = [scope, *self._rows(boxes)]
        return [
            *rows,
            *self._fields(next(boxes).inflate(0, -6).move(0, 4)),
            form.back_button(self.back),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(
            canvas, tr("workshop.button.settings"), tr("workshop.settings_lead"), top=18
        )

    def update(self, now: int) -> None:
        self._files.update()

    def leave(self) -> None:
        self._files.flush()

    def _rows(self, boxes: Iterator[Rect]) -> Iterator[Widget]:
        if (puzzle := self._editor.design.puzzle) and not self._of_pack:
            # A deduction does not show the own grid at all.
            if puzzle.kind is not Kind.DEDUCE:
                yes_or_no = {True: tr("workshop.setting.yes"), False: tr("workshop.setting.no")}
                yield self._row(OptionRow, "colours_only", next(boxes), yes_or_no)
            return
        names = {name: opponent_name(name) for name in limits.OPPONENTS}
        yield self._row(OptionRow, "opponent", next(boxes), names)
        for name, offered in _NUMBERS.items():
            yield self._row(NumberRow, name, next(boxes), self._numbers(name, offered))
        yield self._row(OptionRow, "variant", next(boxes), dict(variant_option().values))

    def _numbers(self, name: str, offered: Iterable[int]) -> dict[Any, str]:
        values = sorted({*offered, self._settings.given.get(name, 1)})
        off = {0: tr("workshop.setting.off")} if name != "rule_seed" and 0 in values else {}
        return {value: setting_text(name, value) for value in values} | off

    def _row(self, kind: type[OptionRow], name: str, box: Rect, values: dict[Any, str]) -> Widget:
        is_handed_down = not self._of_pack and name in self._editor.pack.settings.given
        unset = tr("workshop.setting.as_pack" if is_handed_down else "workshop.setting.usual")
        return kind(
            name,
            box,
            (tr(f"workshop.setting.{name}"), tr(f"workshop.setting_detail.{name}")),
            {None: unset, **values},
            lambda: getattr(self._settings, name),
            partial(self._editor.set, name, of_pack=self._of_pack),
        )

    def _fields(self, row: Rect) -> Iterator[Widget]:
        editor, boxes = self._editor, spread(row, 1 if self._of_pack else 2)
        yield TextField(
            "reward",
            boxes[0],
            lambda: self._settings.reward or "",
            lambda text: editor.set("reward", text or None, of_pack=self._of_pack),
            hint=self._reward_hint(),
            longest=limits.LONGEST_REWARD,
        )
        for box in boxes[1:]:
            read, write = lambda: editor.design.text("chapter"), partial(editor.write, "chapter")
            yield TextField("chapter", box, read, write, hint=tr("workshop.field.chapter"))

    def _reward_hint(self) -> str:
        if self._of_pack:
            return tr("workshop.field.pack_reward")
        is_handed_down = self._editor.pack.settings.reward
        return tr("workshop.field.reward_as_pack" if is_handed_down else "workshop.field.reward")

    def _choose(self, of_pack: bool) -> None:
        self._of_pack = of_pack
        self.rebuild()
