"""The addresses of challenges, and of the lists that they are chosen from."""

from datetime import date

from ...common.errors import InputError, quoted
from ...game.challenges.challenge import CAMPAIGN, Challenge, Series
from ...game.puzzles.choosing import DAILY_GRADES, Topic, daily_challenge
from ...game.state import Mode

_RUNS = (Series.ENDLESS, Series.PRACTICE, Series.OWN_GAMES)


def list_address(challenge: Challenge | None, mode: Mode = Mode.SOLO) -> str:
    """Where a game's way out leads."""
    if challenge is None:
        return "menu"
    if challenge.series is Series.PACK:
        return "campaign" if challenge.name == CAMPAIGN else _in_pack(challenge, "near", mode)
    if challenge.series in _RUNS:
        return f"puzzles{_topic_field(challenge)}"
    return "missions" if challenge.series is Series.MISSION else "daily"


def game_address(challenge: Challenge, mode: Mode = Mode.SOLO) -> str:
    """It opens a level of a pack, a daily puzzle, or the next puzzle of a run."""
    if challenge.series is Series.DAILY:
        return f"daily={challenge.name}&level={challenge.number}"
    if challenge.series in _RUNS:
        return f"puzzles={challenge.series}{_topic_field(challenge)}"
    if challenge.name == CAMPAIGN:
        return f"campaign={challenge.number}"
    return _in_pack(challenge, "level", mode)


def challenge_in(query: dict[str, str], today: date) -> Challenge | None:
    """What `game_address` wrote, or None if the address is a list's. Raises `InputError`."""
    if query.get("campaign"):
        return Challenge(Series.PACK, CAMPAIGN, number_in(query, "campaign"))
    if query.get("packs") and "level" in query:
        return Challenge(Series.PACK, query["packs"], number_in(query, "level"))
    if query.get("daily"):
        return _daily_in(query, today)
    if not (run := query.get("puzzles")):
        return None
    if run not in _RUNS:
        raise _leads_nowhere(query, "puzzles")
    return topic_in(query).challenge if run == Series.PRACTICE else Challenge(Series(run), "")


def topic_in(query: dict[str, str]) -> Topic:
    try:
        topic = Topic.of(Challenge(Series.PRACTICE, query.get("topic", "deduce//")))
        choices = topic.choices()
    except ValueError:
        raise _leads_nowhere(query, "topic") from None
    if any(value not in choices[field] for field, value in topic._asdict().items()):
        raise _leads_nowhere(query, "topic")
    return topic


def mode_in(query: dict[str, str]) -> Mode:
    try:
        return Mode(query.get("mode", Mode.SOLO))
    except ValueError:
        raise _leads_nowhere(query, "mode") from None


def number_in(query: dict[str, str], key: str) -> int:
    """From 1, which is also what a missing one counts as."""
    text = query.get(key, "1")
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise _leads_nowhere(query, key)
    return int(text)


def mode_field(mode: Mode) -> str:
    return "" if mode is Mode.SOLO else f"&mode={mode}"


def _daily_in(query: dict[str, str], today: date) -> Challenge:
    """A friend's day may differ from the player's by a time zone, but by no more."""
    try:
        day = date.fromisoformat(query["daily"])
    except ValueError:
        raise _leads_nowhere(query, "daily") from None
    if abs((day - today).days) > 1:
        raise InputError("puzzle.daily.other_day")
    if (number := number_in(query, "level")) > len(DAILY_GRADES):
        raise _leads_nowhere(query, "level")
    return daily_challenge(day, number)


def _in_pack(challenge: Challenge, key: str, mode: Mode) -> str:
    return f"packs={challenge.name}&{key}={challenge.number}{mode_field(mode)}"


def _topic_field(challenge: Challenge) -> str:
    return f"&topic={challenge.name}" if challenge.series is Series.PRACTICE else ""


def _leads_nowhere(query: dict[str, str], key: str) -> InputError:
    return InputError("web.link.unknown", address=quoted(f"{key}={query[key]}"))
