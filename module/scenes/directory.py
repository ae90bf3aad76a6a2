"""The screen behind each entry of the menu. Each is imported only when chosen, to open quickly."""

from importlib import import_module

from ..window.app import App
from ..window.scene import Scene

# By entry: the file, and the class in it.
_SCREENS = {
    "continue": (".saved_games", "SavedGamesScene"),
    "tutorial": (".tutorial", "TutorialScene"),
    "practice": (".setup", "SetupScene"),
    "solo": (".setup", "SetupScene"),
    "defuser": (".setup", "SetupScene"),
    "daily": (".daily", "DailyScene"),
    "missions": (".missions", "MissionsScene"),
    "starter": (".pack", "PackScene"),
    "workshop": (".workshop.editor", "EditorScene"),
    "labyrinth": (".adventure", "labyrinth_scene"),
    "dungeon": (".adventure", "dungeon_scene"),
    "watch": (".watch", "WatchScene"),
    "statistics": (".statistics", "StatisticsScene"),
    "code": (".code_entry", "CodeScene"),
    "manual": (".manual", "ManualScene"),
    "settings": (".settings", "SettingsScene"),
}


def screen_for(app: App, entry: str) -> Scene:
    file, name = _SCREENS[entry]
    make = getattr(import_module(file, __package__), name)
    if name != "SetupScene":
        return make(app)
    from ...game.state import Mode

    return make(app, Mode(entry))
