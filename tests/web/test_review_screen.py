from datetime import datetime

from fossoyeur.common.store import MemoryStore
from fossoyeur.game.coach.reviews import judgements_of
from fossoyeur.game.profile import Profile
from fossoyeur.game.saves.games import load_game
from fossoyeur.game.scorecards import round_score_words
from fossoyeur.game.session import Session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.turns import Result

from examples import plan, press
from lines import line_for
from web_bridge import Bridge


def struck(**terms):
    """A solo game, played on the desktop up to its first strike."""
    game = Session(Profile(MemoryStore(), datetime.now), GameState.new(Mode.SOLO, plan(**terms)))
    press(game, *line_for(game, Result.STRIKE))
    return game


def reviewing(game, place=""):
    return Bridge(f"review={game.stem}{place}", texts=game.profile.store.texts)


def thought(tab):
    while tab.view["is_thinking"]:
        tab.send("think")
    return tab.view


def test_a_past_game_is_judged_a_step_at_a_time_and_its_blunder_retried():
    game = struck(strike_limit=1)
    round_ = game.view.truth
    tab = reviewing(game, "&turn=999")
    assert (tab.view["back"], tab.view["turn"]) == ("history", len(round_.turns))
    assert "The pawn was placed to dig A4" in tab.send("think")["comment"]["words"]
    assert [len(tab.send("think")["verdicts"]) for _ in range(3)] == [0, 1, 2]
    view = thought(tab)
    assert view["verdicts"] == [each.verdict for each in judgements_of(round_, "classic")]
    assert f"{view['score']}." == round_score_words(round_, "classic")
    assert "par" in view["result"]

    tab.send("show_odds", True)
    assert thought(tab)["known"]["picture"] != view["known"]["picture"]
    tab.send("select", view["next_slip"])
    reloaded = Bridge(tab.address, texts=tab.texts)
    assert reloaded.send("think")["comment"]["verdict"] in ("inaccuracy", "mistake", "blunder")

    tab.send("select", len(round_.turns))
    tab.send("retry")
    (retried,) = (load_game(text) for name, text in tab.texts.items() if "saves/" in name)
    assert (tab.kind, retried.mode) == ("bomb", Mode.PRACTICE)
    assert retried.bomb.rounds[0].turns == round_.turns[:-1]


def test_a_live_bomb_shows_only_its_finished_round_and_cannot_be_retried():
    game = struck(strike_limit=3)
    press(game, "A1")
    tab = reviewing(game, "&round=2&turn=x")
    assert (tab.view["round_count"], tab.view["may_retry"]) == (1, False)
    assert tab.view["back"] == f"game={game.stem}"
    tab.send("retry")
    assert (tab.kind, "cannot be retried" in tab.notices[0]) == ("review", True)


def test_a_game_that_is_missing_or_has_nothing_to_review_is_said_to():
    game = Session(Profile(MemoryStore(), datetime.now), GameState.new(Mode.SOLO, plan()))
    press(game, "A1")
    for tab in (Bridge("review=nothing"), reviewing(game)):
        assert (tab.kind, len(tab.notices)) == ("menu", 1)
