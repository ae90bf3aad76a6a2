"""Small mazes and games that many tests share."""

import json
from datetime import datetime

from fossoyeur.common.disk import FolderStore
from fossoyeur.game.intents import Press, Resume
from fossoyeur.game.profile import Profile
from fossoyeur.game.saves.settings import SettingsFile
from fossoyeur.game.session import Session, resume_latest
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.bomb import BombPlan, deal_layouts
from fossoyeur.rules.buttons import Button
from fossoyeur.rules.grid import CELL_NAMES
from fossoyeur.rules.maze import Layout, Maze
from fossoyeur.rules.rounds import Round

# No inner walls at all.
OPEN = Maze.parse("MZZP OFFN OFFN BJJH")
# A corridor along the top, and one down each column.
COMB = Maze.parse("MZZP GGGG GGGG RRRR")


def cell(name):
    return CELL_NAMES.index(name)


def names(cells):
    return " ".join(CELL_NAMES[each] for each in cells)


def played(turns, own=OPEN, hidden=OPEN, **options):
    """A round from turns written as "press/reply press/reply press"."""
    round_ = Round(Layout(own, hidden), **options)
    for turn in turns.split():
        round_ = round_.play(*map(Button.parse, turn.split("/")))
    return round_


def plan(seed=1, modules=1, **settings):
    return BombPlan(deal_layouts(seed, modules), **settings)


def session(mode=Mode.SOLO, **settings):
    return Session(profile(), GameState.new(mode, plan(**settings)))


def profile(now=datetime.now):
    """On the test's own folder."""
    return Profile(FolderStore(), now)


def settings_file():
    return SettingsFile(FolderStore())


def save_paths():
    store = FolderStore()
    return [store.root / name for name in profile().save_names()]


def latest():
    """The last game played, running again."""
    game = resume_latest(profile())
    game.send(Resume())
    return game


def press(game, *buttons):
    for button in buttons:
        game.send(Press(Button.parse(str(button))))
    return game.view


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
