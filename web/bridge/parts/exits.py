"""The way back from a bomb to the list that it was chosen from."""

from typing import NamedTuple

from ....common.language import tr
from ....game.challenges.challenge import Series
from ....game.descriptions import list_name
from ....game.views import View
from ..addresses import list_address


class WayOut(NamedTuple):
    words: str
    address: str


def way_out(view: View) -> WayOut:
    challenge = view.challenge
    if challenge is None:
        words = tr("window.ending.menu")
    else:
        words = (
            tr("window.menu.daily") if challenge.series is Series.DAILY else list_name(challenge)
        )
    return WayOut(words, list_address(challenge, view.mode))
