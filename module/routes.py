"""Every screen, by name. Scenes lead to each other through these, and never import each other."""

from collections.abc import Callable
from enum import Enum
from importlib import import_module
from typing import Any


class Route(Enum):
    """Each is a file under `scenes/`, and what in it makes the scene."""

    MENU = "menu", "MenuScene"
    SETTINGS = "settings", "SettingsScene"
    SAVED_GAMES = "saved_games", "SavedGamesScene"
    STATISTICS = "statistics", "StatisticsScene"
    HISTORY = "history", "HistoryScene"
    CODE = "code_entry", "CodeScene"
    QUESTION = "question", "QuestionScene"
    FILE_CHOOSER = "file_chooser", "FileChooser"

    TUTORIAL = "tutorial", "TutorialScene"
    SETUP = "setup", "SetupScene"
    DAILY = "daily", "DailyScene"
    MISSIONS = "missions", "MissionsScene"
    PACK = "pack", "PackScene"
    PACK_OF = "pack", "pack_scene_of"
    PACK_FILE = "pack", "pack_scene_from"
    MANUAL = "manual", "ManualScene"
    WATCH = "watch", "WatchScene"

    BRIEFING = "bomb/briefing", "BriefingScene"
    READY = "bomb/ready", "ReadyScene"
    PLAY = "bomb/play", "PlayScene"
    PAUSE = "bomb/pause", "PauseScene"
    ENDING = "bomb/ending", "EndingScene"
    REVIEW = "bomb/review", "ReviewScene"

    CAMPAIGN = "puzzles/campaign", "CampaignScene"
    PUZZLES = "puzzles/hub", "PuzzlesScene"
    PUZZLE = "puzzles/puzzle", "PuzzleScene"

    EDITOR = "workshop/editor", "EditorScene"
    BOMB_SETTINGS = "workshop/settings", "BombSettingsScene"
    PUBLISH = "workshop/publish", "PublishScene"

    LABYRINTH = "adventure", "labyrinth_scene"
    DUNGEON = "adventure", "dungeon_scene"

    def load(self) -> Callable[..., Any]:
        """A scene's file is loaded only now, so that the menu opens quickly."""
        file, name = self.value
        return getattr(import_module(f".scenes.{file.replace('/', '.')}", __package__), name)
