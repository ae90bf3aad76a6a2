"""The small sign that says how a puzzle or a bomb went."""

from typing import NamedTuple

from ....common.language import tr
from ....drawing.shapes import Picture
from ....game.challenges.packs import Standing
from ....game.endings import medal_shapes
from ....game.puzzles.pictures import mark_sign
from ....game.puzzles.progress import Mark


class Award(NamedTuple):
    sign: Picture
    words: str


def mark_award(mark: Mark | None) -> Award | None:
    return Award(Picture(mark_sign(mark)), tr(f"web_puzzle.mark.{mark}")) if mark else None


def standing_award(standing: Standing | None) -> Award | None:
    """A bomb has its medal only once it has been scored, since a list must not fetch the solver."""
    if standing and (medal := standing.known_medal):
        return Award(Picture(medal_shapes(medal)), medal.title)
    return mark_award(standing and standing.mark)
