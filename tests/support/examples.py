"""Small mazes and games that many tests share."""

import json

from fossoyeur.game.session import Session
from fossoyeur.game.state import Game, Mode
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
    return Session.begin(Game.new(mode, plan(**settings)))


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
