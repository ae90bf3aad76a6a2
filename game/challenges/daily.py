"""The daily puzzle: one bomb that follows from the date, the same for everyone."""

from datetime import date

from ...common.errors import InputError
from ...rules.bomb import BombPlan
from ...rules.chance import Chance
from ...rules.generator import deal_layout
from ..profile import save_paths
from ..session import Session
from ..state import Game, Mode


def today() -> date:
    return date.today()


def daily_plan(day: date) -> BombPlan:
    # Spelt out, so that a change of defaults never changes a day's puzzle.
    layout = deal_layout(Chance("daily", day.isoformat()))
    return BombPlan((layout,), seconds=900, strike_limit=3, opponent="classic")


def daily_session(day: date) -> Session:
    """That day's game where it was left, or else from its start."""
    for path in save_paths():
        try:
            session = Session.read(path)
        except InputError:
            continue  # the list of saved games reports it
        if session.daily == day:
            return session
    return Session.begin(Game.new(Mode.SOLO, daily_plan(day), daily=day))
