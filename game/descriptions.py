"""A game in a few words, for titles and lists."""

from ..common.errors import shortened
from ..common.language import tr
from ..drawing.words import countdown_text, opponent_name
from ..rules.bomb import Outcome
from .challenges.challenge import Challenge, Series
from .challenges.missions import missions, retired_missions
from .saves.games import Summary
from .saves.results import GameResult
from .saves.slot import when_begun
from .views import View

_LONGEST_TITLE = 30


def game_name(game: View | Summary | GameResult) -> str:
    """Its challenge, or else its mode."""
    match game.challenge:
        case (Series.DAILY, *_):
            return tr("game.daily")
        case (Series.MISSION, name, *_) if name in (
            *(each.name for each in missions()),
            *retired_missions(),
        ):
            return tr(f"missions.{name}")
        case challenge if challenge and challenge.title:
            return shortened(challenge.title, _LONGEST_TITLE)
    return tr(f"game.mode.{game.mode}")


def game_title(game: View | Summary | GameResult) -> str:
    return f"{game_name(game)} · {opponent_name(game.opponent)}"


def briefing(view: View) -> list[str]:
    """What the defuser reads out before the clock starts: a mission's idea, and the variant."""
    lines = [
        tr(f"missions.briefing.{mission.name}")
        for mission in missions()
        if view.challenge == Challenge(Series.MISSION, mission.name)
    ]
    return lines + ([tr(f"variant.announcement.{view.variant}")] if view.variant else [])


def game_progress(name: str, game: Summary) -> str:
    begun = when_begun(name)
    parts = [begun.strftime(tr("game.date_format") + " %H:%M")] if begun else []
    parts.append(tr("game.saved.turns", count=game.turn_count))
    if game.modules > 1:
        parts.append(tr("game.saved.modules", solved=game.solved, total=game.modules))
    if game.strikes:
        parts.append(tr("game.saved.strikes", count=game.strikes))
    if game.remaining_ms is not None:
        parts.append(tr("game.saved.time_left", time=countdown_text(game.remaining_ms)))
    return " · ".join(parts)


def result_summary(result: GameResult) -> str:
    ending = "window.ending.defused" if result.won else "window.ending.exploded"
    parts = [
        result.finished.strftime(tr("game.date_format") + " %H:%M"),
        tr("score.given_up" if result.outcome is Outcome.LIVE else ending),
        tr("game.saved.turns", count=result.turn_count),
    ]
    if result.is_replay:
        parts.append(tr("score.replay"))
    if result.hints:
        parts.append(tr("coach.stats.hinted"))
    return " · ".join(parts)
