"""An unfinished game in a few words, for the lists in the window and the terminal."""

from ..common.language import tr
from ..drawing.words import countdown_text, opponent_name
from .challenges.missions import missions
from .session import Session


def mode_name(session: Session) -> str:
    if session.mission and session.mission in [mission.name for mission in missions()]:
        return tr(f"missions.{session.mission}")
    return tr("game.daily" if session.daily else f"game.mode.{session.mode}")


def game_title(session: Session) -> str:
    return f"{mode_name(session)} · {opponent_name(session.opponent)}"


def game_progress(session: Session) -> str:
    status = session.status
    parts = [session.begun.strftime(tr("game.date_format") + " %H:%M")] if session.begun else []
    parts.append(tr("game.saved.turns", count=status.turn_count))
    if len(status.solved) > 1:
        parts.append(tr("game.saved.modules", solved=sum(status.solved), total=len(status.solved)))
    if status.strikes:
        parts.append(tr("game.saved.strikes", count=status.strikes))
    if status.remaining_ms is not None:
        parts.append(tr("game.saved.time_left", time=countdown_text(status.remaining_ms)))
    return " · ".join(parts)
