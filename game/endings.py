"""What the end of a bomb says: its figures, its rounds' scores, and where it first went wrong."""

from ..common.language import tr
from ..drawing import icons, symbols, theme
from ..drawing.shapes import Shapes, placed
from ..drawing.words import button_and_action, duration_text, ending_name
from ..rules.bomb import Outcome
from ..rules.rounds import Round
from .coach.reviews import PlayedRound, WrongTurn
from .coach.scores import Medal
from .history import medal_of
from .saves.results import GameResult
from .scorecards import Scorecard, luck_figure, score_words
from .signals import Reading
from .views import BombStatus, View

_ROUNDS_LISTED = 8
_METALS = {
    Medal.GOLD: ((246, 196, 60), 3),
    Medal.SILVER: ((188, 198, 208), 2),
    Medal.BRONZE: ((196, 124, 70), 1),
}


def medal_shapes(medal: Medal) -> Shapes:
    return icons.medal(*_METALS[medal])


def result_sign(result: GameResult) -> Shapes:
    """A past game's medal, or else whether it was won."""
    if medal := medal_of(result):
        return medal_shapes(medal)
    sign = symbols.tick(theme.GOOD) if result.won else symbols.cross(theme.BAD)
    return placed(sign, (0, 0), 0.56)


def result_score(result: GameResult) -> tuple[str, str] | None:
    """Its accuracy and its luck in words, once it has been scored."""
    if result.accuracy is None:
        return None
    luck = f"{tr('score.luck')} {luck_figure(result.luck)}"
    return tr("advice.percent", number=result.accuracy), luck


def ending_title(status: BombStatus) -> str:
    return ending_name(won=status.outcome is Outcome.DEFUSED)


def last_reading(status: BombStatus) -> Reading:
    """What the readout is left saying."""
    if status.outcome is not Outcome.DEFUSED:
        return Reading("")
    return Reading(tr("window.ending.safe"), colour=theme.GOOD, symbol=symbols.tick(theme.GOOD))


def ending_lead(status: BombStatus, card: Scorecard | None) -> str:
    """An explosion is always given its cause, and its remarks then go among `ending_notes`."""
    if card and card.remarks and status.outcome is Outcome.DEFUSED:
        return " · ".join(card.remarks)
    return tr(f"window.ending.cause.{status.outcome}")


def ending_notes(status: BombStatus, card: Scorecard, variant: str = "") -> list[str]:
    remarks = () if status.outcome is Outcome.DEFUSED else card.remarks
    if variant and card.whole:
        return [*remarks, tr("variant.score_note")]
    return [*remarks, *_round_scores(card)]


def ending_figures(status: BombStatus, card: Scorecard | None, unknown: str) -> dict[str, str]:
    """By their captions. `unknown` stands for those that the card does not have."""
    score = card and card.whole
    figures = {
        "window.ending.time": duration_text(status.played_ms),
        "window.ending.turns": str(status.turn_count),
        "window.ending.par": str(card.par) if card and card.par else unknown,
        "window.ending.strikes": str(status.strikes),
        "score.accuracy": tr("advice.percent", number=score.accuracy) if score else unknown,
        "score.luck": luck_figure(score.luck) if score else unknown,
    }
    if len(status.solved) > 1:
        figures["window.ending.modules"] = f"{sum(status.solved)} / {len(status.solved)}"
    return {tr(key): value for key, value in figures.items()}


def _round_scores(card: Scorecard) -> list[str]:
    if len(card.rounds) == 1:
        return [score_words(score) for _, score in card.rounds]
    return [
        tr("score.round", number=number, accuracy=score.accuracy, luck=luck_figure(score.luck))
        for number, (_, score) in enumerate(card.rounds, start=1)
    ][-_ROUNDS_LISTED:]


def debrief_words(view: View, rounds: list[PlayedRound], wrong: WrongTurn | None) -> str:
    # The coach does not know a variant's clues, so it would blame presses that they proved right.
    if view.variant and view.status.outcome is Outcome.DEFUSED:
        return ""
    if wrong is None:
        return tr("coach.debrief.clean")
    played = rounds[wrong.round_index]
    place = tr("errors.turn.name", number=wrong.turn_index + 1)
    of_module = [each for each in rounds if each.module == played.module]
    if len(of_module) > 1:
        place = tr("coach.debrief.of_round", turn=place, number=of_module.index(played) + 1)
    if played.module is not None:
        place = tr("coach.review.round_of_module", round=place, module=played.module)
    press = button_and_action(played.round_.turns[wrong.turn_index].press)
    verdict = tr(f"coach.verdict.{wrong.verdict}")
    return tr("coach.debrief.wrong", place=place, press=press, verdict=verdict)


def final_grids(
    view: View, rounds: list[PlayedRound], wrong: WrongTurn | None
) -> tuple[Round, str]:
    """The round to draw, and a note. After an explosion it goes back to where it went wrong."""
    if wrong and view.status.outcome is not Outcome.DEFUSED:
        until_then = rounds[wrong.round_index].round_.first(wrong.turn_index + 1)
        return until_then, tr("coach.debrief.grids")
    assert view.truth is not None, "the view of a finished game has the truth"
    several = len(view.status.solved) > 1
    return view.truth, tr("window.ending.module", number=view.selected + 1) if several else ""
