"""The score of a round or a bomb: accuracy, luck, and the medal that the accuracy earns."""

from enum import Enum
from typing import TYPE_CHECKING

from ...common.language import tr
from ...rules.rounds import Round
from .reviews import judgements_of

if TYPE_CHECKING:
    from ...solver.review import Score


class Medal(Enum):
    GOLD = "gold"
    SILVER = "silver"
    BRONZE = "bronze"

    @property
    def title(self) -> str:
        return tr(f"coach.medal.{self.value}")


# The least accuracy for each. docs/coach.md says what kind of play earns them.
MEDAL_ACCURACY = {Medal.GOLD: 90, Medal.SILVER: 80, Medal.BRONZE: 60}


def score_of(rounds: tuple[Round, ...], opponent: str) -> "Score | None":
    """None if there is no press to judge. Rounds whose hidden maze is not perfect are left out."""
    from ...solver.review import Score

    judgeable = (round_ for round_ in rounds if round_.layout.hidden.is_perfect)
    judged = [each for round_ in judgeable for each in judgements_of(round_, opponent)]
    return Score.of(judged) if judged else None


def medal_for(accuracy: int) -> Medal | None:
    return next((medal for medal, least in MEDAL_ACCURACY.items() if accuracy >= least), None)
