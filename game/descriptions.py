"""A game in a few words, for titles, lists, briefings and the pause."""

from ..common.errors import shortened
from ..common.language import tr
from ..drawing.words import (
    countdown_text,
    date_and_time_text,
    duration_text,
    ending_name,
    opponent_name,
)
from ..rules.bomb import Outcome
from ..rules.variants import has_lookout
from .challenges.challenge import CAMPAIGN, Challenge, Series
from .challenges.missions import missions, retired_missions
from .saves.games import Summary
from .saves.results import GameResult
from .saves.slot import when_begun
from .state import Aid, Mode
from .views import BombStatus, View

_LONGEST_TITLE = 30
_LONGEST_NOTE = 500
_KEYS = ("press", "repeat", "cursor", "tab", "module", "review", "pause", "settings", "fullscreen")
_KEYS_WITH_AIDS = ("wall", "notes", "coach")
_KEYS_IN_PRACTICE = ("practice",)


def game_name(game: View | Summary | GameResult) -> str:
    """Its challenge, or else its mode."""
    match game.challenge:
        case Challenge(Series.DAILY):
            return tr("game.daily")
        case Challenge(Series.MISSION, name) if _is_known_mission(name):
            return tr(f"missions.{name}")
        case Challenge(title=title) if title:
            return shortened(title, _LONGEST_TITLE)
    return tr(f"game.mode.{game.mode}")


def _is_known_mission(name: str) -> bool:
    return name in retired_missions() or any(each.name == name for each in missions())


def game_title(game: View | Summary | GameResult) -> str:
    return f"{game_name(game)} · {opponent_name(game.opponent)}"


def list_name(challenge: Challenge) -> str:
    """The words on the way back from a mission, or from a game of a pack."""
    if challenge.series is Series.MISSION:
        return tr("window.ending.missions")
    return tr("menu.campaign" if challenge.name == CAMPAIGN else "workshop.pack.back")


def briefing(view: View) -> list[str]:
    """What the defuser reads out before the clock starts: a mission's idea, and the variant."""
    lines = [
        tr(f"missions.briefing.{mission.name}")
        for mission in missions()
        if view.challenge == Challenge(Series.MISSION, mission.name)
    ]
    return lines + ([tr(f"variant.announcement.{view.variant}")] if view.variant else [])


def defuser_briefing(view: View) -> str:
    return "\n".join(briefing(view)) or tr(f"game.opponent.{view.opponent}.character")


def defuser_terms(view: View) -> str:
    status = view.status
    parts = (
        game_title(view),
        tr("missions.modules", count=len(status.solved)),
        status.remaining_ms and duration_text(status.remaining_ms),
        status.turn_limit and tr("game.saved.turns", count=status.turn_limit),
        status.strike_limit and tr("missions.last_strike", number=status.strike_limit),
    )
    return " · ".join(part for part in parts if isinstance(part, str))


def defuser_warning(view: View) -> str:
    return tr("variant.lookout_warning" if has_lookout(view.variant) else "window.setup.warning")


def designers_note(view: View) -> str:
    return shortened(view.challenge.note if view.challenge else "", _LONGEST_NOTE)


def limits_sentence(status: BombStatus) -> str:
    """Empty for a single module with no limits."""
    limits = (
        status.turn_limit and tr("game.saved.turns", count=status.turn_limit),
        status.strike_limit and tr("game.saved.strikes", count=status.strike_limit),
        status.remaining_ms and countdown_text(status.remaining_ms),
    )
    terms = " · ".join(str(limit) for limit in limits if limit)
    modules = tr("missions.modules", count=len(status.solved)) if status.solved[1:] else ""
    return ". ".join(filter(None, (modules, terms and tr("puzzle.campaign.limits", limits=terms))))


def pause_summary(view: View) -> str:
    parts = [game_title(view)]
    if (remaining := view.status.remaining_ms) is not None:
        parts.append(tr("game.saved.time_left", time=countdown_text(remaining)))
    return " · ".join(parts)


def rules_in_brief(view: View) -> tuple[str, str]:
    """A title and a text. A defuser is told only what to say to the expert."""
    if view.mode.allows(Aid.REFERENCE):
        return tr("window.pause.rules_title"), tr("window.pause.rules")
    lines = (
        view.variant and tr(f"variant.announcement.{view.variant}"),
        tr("variant.reading_replies" if has_lookout(view.variant) else "window.pause.colours"),
        tr("window.pause.defusing"),
    )
    return tr("window.pause.defusing_title"), "\n".join(filter(None, lines))


def key_list(mode: Mode) -> dict[str, list[str]]:
    """By topic, the keys and their effect."""
    names = _KEYS + _KEYS_WITH_AIDS * mode.allows(Aid.REFERENCE)
    names += _KEYS_IN_PRACTICE * mode.allows(Aid.UNDO)
    return {name: tr(f"window.keys.{name}").split("|") for name in names}


def game_progress(name: str, game: Summary) -> str:
    begun = when_begun(name)
    parts = [date_and_time_text(begun)] if begun else []
    parts.append(tr("game.saved.turns", count=game.turn_count))
    if game.modules > 1:
        parts.append(tr("game.saved.modules", solved=game.solved, total=game.modules))
    if game.strikes:
        parts.append(tr("game.saved.strikes", count=game.strikes))
    if game.remaining_ms is not None:
        parts.append(tr("game.saved.time_left", time=countdown_text(game.remaining_ms)))
    return " · ".join(parts)


def result_summary(result: GameResult) -> str:
    parts = [
        date_and_time_text(result.finished),
        tr("score.given_up") if result.outcome is Outcome.LIVE else ending_name(won=result.won),
        tr("game.saved.turns", count=result.turn_count),
    ]
    if result.is_replay:
        parts.append(tr("score.replay"))
    if result.hints:
        parts.append(tr("coach.stats.hinted"))
    return " · ".join(parts)
