"""The daily bomb: it follows from the date, and is the same for everyone."""

from datetime import date

from ...rules.bomb import BombPlan
from ...rules.chance import Chance
from ...rules.generator import deal_layout


def daily_plan(day: date) -> BombPlan:
    # Spelt out, so that a change of defaults never changes a day's bomb.
    layout = deal_layout(Chance("daily", day.isoformat()))
    return BombPlan((layout,), seconds=900, strike_limit=3, opponent="classic")
