"""What a game is played for: a day, a mission, a place in a pack, or a run of puzzles."""

from datetime import date
from enum import StrEnum
from typing import Any, NamedTuple

from ...common.jsontext import ANY_COUNT, Fields
from ...rules import limits

CAMPAIGN = "campaign"  # the name of a pack that comes with the game

# The flags that may replace a designer's or a share code's own settings, with their values.
Overrides = tuple[tuple[str, int | str], ...]
OVERRIDE_RANGES = {
    "minutes": limits.MINUTES,
    "strikes": limits.STRIKES,
    "rule_seed": limits.RULE_SEEDS,
}
_PACK_FIELDS = ("name", "number", "total", "title", "note")


class Series(StrEnum):
    DAILY = "daily"
    MISSION = "mission"
    PACK = "pack"
    # These hold puzzles alone, and so are never in a saved game.
    ENDLESS = "endless"
    PRACTICE = "practice"
    OWN_GAMES = "own_games"


class Challenge(NamedTuple):
    series: Series
    name: str  # an ISO date, a mission's name, or the name under which a pack is stored
    # The rest is for a pack, or for a day's puzzles.
    number: int = 0  # from 1
    total: int = 0
    title: str = ""  # of the layout
    note: str = ""
    overrides: Overrides = ()

    @staticmethod
    def daily(day: date) -> "Challenge":
        return Challenge(Series.DAILY, day.isoformat())

    @property
    def following(self) -> "Challenge | None":
        """The next of a numbered series. A run of puzzles has no end."""
        if self.series in (Series.ENDLESS, Series.PRACTICE, Series.OWN_GAMES):
            return self._replace(note="")
        if self.number < self.total:
            return self._replace(number=self.number + 1, title="", note="")
        return None


def dump_challenge(challenge: Challenge | None) -> dict[str, Any]:
    """The fields that a saved game and a result have in common."""
    values: dict[str, Any] = dict.fromkeys(("daily", "mission", "pack"))
    if challenge is not None and challenge.series is Series.PACK:
        fields = {name: getattr(challenge, name) for name in _PACK_FIELDS}
        values["pack"] = fields | dict(challenge.overrides)
    elif challenge is not None:
        values[challenge.series] = challenge.name
    return values


def load_challenge(stored: Fields) -> Challenge | None:
    if stored.has("daily"):
        return Challenge.daily(stored.moment("daily").date())
    if stored.has("mission"):
        return Challenge(Series.MISSION, stored.text("mission"))
    if not stored.has("pack"):
        return None
    pack = Fields(stored.get("pack") if isinstance(stored.get("pack"), dict) else {}, stored.line)
    overrides: dict[str, int | str] = {
        name: pack.number(name, allowed)
        for name, allowed in OVERRIDE_RANGES.items()
        if pack.has(name)
    }
    if pack.has("opponent"):
        overrides["opponent"] = pack.choice("opponent", limits.OPPONENTS)
    total = pack.number("total", ANY_COUNT[1:])
    number = pack.number("number", range(1, total + 1))
    name, title, note = map(pack.text, ("name", "title", "note"))
    return Challenge(Series.PACK, name, number, total, title, note, tuple(overrides.items()))
