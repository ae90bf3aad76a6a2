"""How well a round or a bomb was played, in figures and in words. It takes the solver some time."""

from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from ..common.errors import InputError
from ..common.language import tr
from ..drawing.words import date_text, duration_text, ending_name, signed_number
from ..rules.grid import CELL_NAMES
from ..rules.rounds import Round
from ..rules.turns import Result
from .challenges.challenge import Series
from .coach.hints import par_for
from .coach.reviews import PlayedRound, judgements_of
from .coach.scores import Medal, score_of
from .history import medal_of, with_score
from .saves.results import GameResult, read_result, read_results
from .session import Session
from .statistics import daily_streak

if TYPE_CHECKING:
    from ..solver.review import Score

_SQUARES = {"best": "🟩", "good": "🟩", "inaccuracy": "🟨", "mistake": "🟧", "blunder": "🟥"}
_SQUARES_A_LINE = 10
_MOST_SQUARES = 60


class Scorecard(NamedTuple):
    whole: "Score | None"  # None if nothing was pressed
    rounds: "tuple[tuple[PlayedRound, Score], ...]"
    par: int | None
    medal: Medal | None = None
    remarks: tuple[str, ...] = ()  # the daily's date and streak; that it was a replay
    shareable: str = ""  # for a daily bomb, a short result that spoils nothing


def scorecard_of(session: Session) -> Scorecard:
    """For a game that is over. The score is also added to its stored result."""
    view, played = session.view, session.rounds_to_review()
    scores = ((each, score_of((each.round_,), view.opponent)) for each in played)
    rounds = tuple((each, score) for each, score in scores if score)
    whole = score_of(tuple(each.round_ for each in played), view.opponent)
    par = par_for(view.par_layouts, view.opponent) if view.par_layouts else None
    return _with_result(Scorecard(whole, rounds, par), session)


def unscored_card(session: Session) -> Scorecard:
    """As much of it as needs no solver."""
    return _with_result(Scorecard(None, (), None), session)


def _with_result(card: Scorecard, session: Session) -> Scorecard:
    try:
        result = read_result(session.profile, session.result_name)
    except InputError:
        return card  # Practice leaves no result, and nor does a full disk.
    if card.whole:
        result = with_score(session.profile, result)
    card = card._replace(medal=medal_of(result))
    if result.is_replay:
        return card._replace(remarks=(tr("score.replay_detail"),))
    if day := result.name_in(Series.DAILY):
        return _with_daily(card, session, result, date.fromisoformat(day))
    return card._replace(remarks=(tr("score.coached"),)) if result.won and result.hints else card


def _with_daily(card: Scorecard, session: Session, result: GameResult, day: date) -> Scorecard:
    streak = daily_streak(read_results(session.profile), day).current
    title = f"{tr('game.daily')}, {date_text(day)}"
    remarks = (title, tr("coach.daily.streak", count=streak)) if streak else (title,)
    figures = [
        ending_name(won=result.won),
        tr("game.saved.turns", count=result.turn_count),
        duration_text(result.played_ms),
        *([tr("coach.stats.hinted")] if result.hints else []),
    ]
    lines = [" · ".join(["Fossoyeur", *remarks]), " · ".join(figures)]
    lines += [score_words(card.whole), *_squares(card)] if card.whole else []
    return card._replace(remarks=remarks, shareable="\n".join(lines))


def _squares(card: Scorecard) -> list[str]:
    """One for each turn's verdict, which says nothing of the press or of the mazes."""
    squares = "".join(
        _SQUARES[judged.verdict]
        for played, _ in card.rounds
        for judged in judgements_of(played.round_, played.opponent)
    )
    if len(squares) > _MOST_SQUARES:
        squares = squares[: _MOST_SQUARES - 1] + "…"
    return [squares[at : at + _SQUARES_A_LINE] for at in range(0, len(squares), _SQUARES_A_LINE)]


def score_words(score: "Score") -> str:
    turns = round(score.luck)
    luck = tr(f"score.luck_{'gave' if turns > 0 else 'took'}", count=abs(turns))
    return tr("score.words", accuracy=score.accuracy, luck=luck if turns else tr("score.no_luck"))


def round_score_words(round_: Round, opponent: str) -> str:
    score = score_of((round_,), opponent)
    return f"{score_words(score)}." if score else ""


def round_end_words(round_: Round) -> str:
    """What ended a round that is over."""
    if round_.result is Result.SOLVED:
        return tr("window.readout.you_dug")
    return tr("score.struck", cell=CELL_NAMES[round_.positions.pawn])


def luck_figure(luck: float) -> str:
    return signed_number(round(luck)) if round(luck) else "0"
