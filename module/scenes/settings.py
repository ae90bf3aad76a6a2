"""The settings that are not about a bomb."""

from functools import partial
from pathlib import Path

from ...common.errors import located, printable
from ...common.language import LANGUAGES, current_language, tr
from ...common.textfile import read_text, write_keeping_copy
from ...game.saves import backup
from ...game.sounds import Sound
from ..art.canvas import Canvas
from ..routes import Route
from ..widgets.buttons import PushButton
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
        return [
            language,
            self._volume(),
            *switches,
            form.back_button(self.back),
            *self._backup_buttons(),
        ]

    def paint_backdrop(self, canvas: Canvas) -> None:
        form.paint_heading(canvas, tr("window.menu.settings"), tr("window.settings.lead"))

    def _backup_buttons(self) -> list[Widget]:
        choose = partial(self.app.go, Route.FILE_CHOOSER, Path.home())
        name = backup.backup_name(self.app.profile)
        export = partial(choose, self._export, self.reopen, saving_as=name)
        import_ = partial(choose, self._import, self.reopen)
        return [
            PushButton("export", form.foot_box(1), tr("backup.export"), export),
            PushButton("import", form.foot_box(2), tr("backup.import"), import_),
        ]

    def _export(self, path: Path) -> None:
        write_keeping_copy(path, backup.export_backup(self.app.profile))
        self.reopen()
        self.app.tell(tr("backup.exported", path=printable(str(path))))

    def _import(self, path: Path) -> None:
        text = read_text(path, megabytes=backup.LIMIT_MEGABYTES, warn=self.app.tell)
        with located(source=str(path)):
            counts = backup.import_backup(self.app.profile, text)
        self.reopen()
        self.app.tell(counts.sentence)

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
