import json
from http.client import HTTPConnection

import pytest

from fossoyeur.common.language import tr
from fossoyeur.drawing.words import duration_text
from fossoyeur.game import endings, starting
from fossoyeur.game.challenges.missions import missions
from fossoyeur.game.coach.reviews import WrongTurn
from fossoyeur.game.descriptions import rules_in_brief
from fossoyeur.game.state import Mode
from fossoyeur.manual import serving
from fossoyeur.module.scenes.bomb.ready import ReadyScene
from fossoyeur.module.scenes.parts.game_routes import show_game
from fossoyeur.rules.rule_seeds import WallTable
from fossoyeur.rules.turns import Result

from examples import session
from lines import line_for


def test_a_won_mission_keeps_its_best_time_and_points_to_the_next(window, monkeypatch):
    monkeypatch.setattr(starting, "fresh_seed", lambda: 1)
    game = window()
    game.click("missions")
    times = []
    for dawdling in (30_000, 0, 60_000):
        game.click("first_spade")
        game.wait(10**7)
        game.click("start")
        game.wait(1)
        game.wait(dawdling)
        game.press(*line_for(game.session, Result.SOLVED))
        times.append(game.view.status.played_ms)
        game.wait(2000)
        game.wait(1000)
        game.click("exit")
    best = [mission.best_time for mission in game.scene.ladder.missions]
    assert best == [duration_text(times[1])] + [""] * 11
    assert game.scene.focus.name == missions()[1].name


def test_the_phone_gets_the_page_of_each_games_rule_seed_until_it_is_stopped(window, monkeypatch):
    monkeypatch.setattr(serving.PageServer.__init__, "__defaults__", ("127.0.0.1", 0))
    game = window(session(Mode.DEFUSER), briefed=False)
    assert ReadyScene.server is None
    game.click("phone")
    port = ReadyScene.server.server_address[1]
    show_game(game.app, session(Mode.DEFUSER, rule_seed=7))
    connection = HTTPConnection("127.0.0.1", port, timeout=20)
    connection.request("GET", "/")
    assert WallTable(7).verification_code.encode() in connection.getresponse().read()
    game.click("phone")
    with pytest.raises(ConnectionError):
        HTTPConnection("127.0.0.1", port, timeout=20).request("GET", "/")


def test_a_retired_missions_best_time_still_shows(window, home, samples):
    result = json.loads((samples / "result-v1.json").read_text("utf-8"))
    won = {"daily": None, "mission": "last_rites", "outcome": "defused", "played_ms": 754_000}
    (home / "results").mkdir(parents=True)
    (home / "results" / "old.json").write_text(json.dumps(result | won), "utf-8")
    game = window()
    game.click("missions")
    assert game.scene.ladder.retired_times == "Earlier missions: Last rites\xa012:34"


def test_the_defuser_unfolds_two_scraps_by_clicking(window):
    game = window(session(Mode.DEFUSER, variant="both"))
    game.click("scrap D1", "scrap A4", "scrap A1")
    unfolded = [scrap.walls is not None for scrap in game.view.module.clues.scraps]
    assert unfolded == [False, True, True, False]
    assert game.scene.face.reading().headline == tr("variant.no_colours")


@pytest.mark.parametrize(("variant", "has_letters"), [("scrap", True), ("lookout", False)])
def test_the_pause_recalls_the_variant_and_asks_no_lookout_for_letters(variant, has_letters):
    _, text = rules_in_brief(session(Mode.DEFUSER, variant=variant).view)
    assert tr(f"variant.announcement.{variant}") in text
    assert ("letters" in text) == has_letters


def test_a_win_with_a_variant_is_not_blamed_by_a_coach_who_lacks_its_clues(window):
    game = window(session(Mode.DEFUSER, variant="scrap"))
    game.press(*line_for(game.session, Result.SOLVED))
    for _ in range(2):
        game.wait(2000)
    game.think()
    view, card = game.scene._view, game.scene.scorecard
    assert endings.debrief_words(view, [], WrongTurn(0, 0, "mistake")) == ""
    assert endings.ending_notes(view.status, card, view.variant) == [tr("variant.score_note")]


def test_a_defusers_clock_waits_for_the_verification_code_to_be_checked(window):
    bomb = session(Mode.DEFUSER)
    game = window(bomb, briefed=False)
    game.wait(60_000)
    assert (game.screen, bomb.view.status.played_ms) == ("Ready", 0)


def test_the_debrief_shows_both_grids_at_the_first_wrong_turn(window):
    game = window(session(Mode.DEFUSER, strike_limit=1))
    losing = line_for(game.session, Result.STRIKE)
    game.press(*losing)
    for _ in range(2):
        game.wait(2000)
    game.think()
    wrong, (words, _) = game.scene._wrong_turn, game.scene._debrief()
    assert f"turn {wrong.turn_index + 1}: [{losing[wrong.turn_index]}]" in words
    assert {"own grid", "hidden grid"} <= {widget.name for widget in game.scene.widgets}
    game.click("review")
    game.think(rounds=len(losing))
    verdicts = [judged.verdict for judged in game.scene.judgements]
    assert game.scene.selected == wrong.turn_index
    assert verdicts[wrong.turn_index] in ("mistake", "blunder")
    assert not {"mistake", "blunder"} & set(verdicts[: wrong.turn_index])
