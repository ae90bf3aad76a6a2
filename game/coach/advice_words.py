"""The solver's advice in words, the same for the assistant and for hints in the window."""

from ...common.language import tr
from ...drawing.words import whole_percent
from ...solver.advice import Advice
from ...solver.belief import Belief


def reason_text(advice: Advice, belief: Belief) -> str:
    """One sentence on why the press is advised. It does not name the press."""
    win = percent_text(belief.win_odds(advice.press))
    green = percent_text(belief.dig_odds(advice.press))
    return tr(f"advice.reason.{advice.reason}", win=win, green=green)


def percent_text(chance: float) -> str:
    return tr("advice.percent", number=whole_percent(chance))
