"""The settings, which the page changes by itself, and the backup."""

from base64 import b64decode
from typing import NamedTuple

from ....common.errors import located
from ....common.textfile import unicode_text
from ....game.saves import backup
from ....game.saves.settings import SettingsFile
from ..screen import Screen, action
from ..tab import Tab


class ExportedFile(NamedTuple):
    name: str
    text: str


class SettingsView(NamedTuple):
    backup_megabytes: int
    exported: ExportedFile | None


class SettingsScreen(Screen):
    _exported: ExportedFile | None = None

    def view(self) -> SettingsView:
        return SettingsView(backup.LIMIT_MEGABYTES, self._exported)

    @action
    def export_backup(self) -> None:
        profile = self.tab.profile
        self._exported = ExportedFile(backup.backup_name(profile), backup.export_backup(profile))

    @action
    def forget_export(self) -> None:
        self._exported = None

    @action
    def import_backup(self, name: str, base64: str) -> None:
        with located(source=name):
            counts = backup.import_backup(self.tab.profile, unicode_text(b64decode(base64)))
        self.tab.settings = SettingsFile(self.tab.profile.store)
        self.tab.tell(counts.sentence)


def open_settings(tab: Tab, query: dict[str, str]) -> Screen:
    return SettingsScreen(tab)
