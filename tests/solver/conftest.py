import pytest

from fossoyeur.rules.chance import Chance
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.generator import deal_layout
from fossoyeur.rules.matches import play_against, press_at_random
from fossoyeur.rules.rounds import Round
from fossoyeur.rules.turns import DigRule, Result
from fossoyeur.solver.tables import warm_up


@pytest.fixture(autouse=True)
def temporary_home(tmp_path, monkeypatch):
    monkeypatch.setenv("FOSSOYEUR_HOME", str(tmp_path))


@pytest.fixture(scope="session")
def warm(tmp_path_factory):
    """The whole value table, built once. It is quicker than solving for game after game."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FOSSOYEUR_HOME", str(tmp_path_factory.mktemp("solver_home")))
        warm_up()


@pytest.fixture(scope="session")
def play():
    """Plays a seeded round, under either dig rule."""

    def played(
        seed, player=press_at_random, answer=answer_as_classic, turns=200, rule=DigRule.MANUAL
    ):
        round_, chance = Round(deal_layout(Chance("test", seed)), (), rule), Chance(seed)
        while round_.result is Result.OPEN and len(round_.turns) < turns:
            round_ = play_against(round_, player(round_.player_view, chance), answer, chance)
        return round_

    return played
