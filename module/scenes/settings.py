"""The settings that are not about a bomb."""

from ...common.language import LANGUAGES, current_language, tr
from ...game.sounds import Sound
from ..art.canvas import Canvas
from ..widgets.options import OptionRow
from ..window.widget import Widget
from .parts import form

_SWITCHES = ("mute", "letters", "reduced_flashing", "fullscreen")
_OFFERED_VOLUMES = range(10, 101, 10)


class SettingsScene(form.FormScene):
    def build(self) -> list[Widget]:
        language = OptionRow(
            "language",
            form.row_box(0),
            (tr("window.settings.language"), ""),
            LANGUAGES,
            read=current_language,
            write=lambda language: self.app.change_settings(language=language),
        )
        switches = (self._switch(index, name) for index, name in enumerate(_SWITCHES, start=2))
        return [language, self._volume(), *switches, form.back_button(self.back)]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.menu.settings"), tr("window.settings.lead"))

    def _volume(self) -> OptionRow:
        def write(volume: int) -> None:
            self.app.change_settings(volume=volume, mute=False)
            self.app.play(Sound.DUG)

        volumes = sorted({*_OFFERED_VOLUMES, self.app.settings.volume})
        row = OptionRow(
            "volume",
            form.row_box(1),
            (tr("window.settings.volume"), ""),
            {volume: tr("window.settings.volume_value", number=volume) for volume in volumes},
            read=lambda: self.app.settings.volume,
            write=write,
        )
        row.wraps = False
        return row

    def _switch(self, index: int, name: str) -> OptionRow:
        words = tr(f"window.settings.{name}"), tr(f"window.settings.{name}_detail")
        values = {False: tr("window.settings.off"), True: tr("window.settings.on")}
        return OptionRow.for_setting(self.app, name, form.row_box(index), words, values)
