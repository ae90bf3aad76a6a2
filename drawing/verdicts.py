"""The coach's verdicts on presses. Each has a sign of its own, as well as a colour."""

from ..rules.colours import Rgb
from . import symbols, theme
from .shapes import Disc, Label, Shapes, placed

VERDICT_COLOURS: dict[str, Rgb] = {
    "best": theme.GOOD,
    "good": (150, 200, 230),
    "inaccuracy": (244, 214, 96),
    "mistake": (255, 158, 72),
    "blunder": theme.BAD,
}
_SIGNS = {"best": "!", "inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def badge(verdict: str) -> Shapes:
    disc = Disc((0, 0), 0.48, VERDICT_COLOURS[verdict])
    if verdict in _SIGNS:
        return disc, Label((0, 0), _SIGNS[verdict], 0.68, theme.DARK_TEXT)
    return disc, *placed(symbols.tick(theme.DARK_TEXT), (0, 0), 0.6)
