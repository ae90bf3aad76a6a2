"""The player's stored settings, for the commands that open a game."""

from ..common.errors import complain
from ..common.language import set_language
from .arguments import Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..common.store import Store
    from ..game.saves.settings import SettingsFile


def load_settings(options: Options, store: "Store | None" = None) -> "SettingsFile":
    """Also takes up their language, unless `--lang` is given, and reports any damage."""
    from ..common.disk import FolderStore
    from ..game.saves.settings import SettingsFile

    settings = SettingsFile(store or FolderStore())
    if "lang" in options:
        settings.override(language=options.lang)
    if settings.current.language:
        set_language(settings.current.language)
    if settings.problem:
        complain(settings.problem)
    return settings
