import pytest

from fossoyeur.game.challenges.missions import missions
from fossoyeur.game.coach.hints import par_for
from fossoyeur.game.state import Mode
from fossoyeur.module.scenes import missions as missions_scene
from fossoyeur.rules.turns import Result

from examples import session
from lines import line_for


def test_the_ladder_runs_from_one_gentle_module_to_several_against_the_warden():
    first, *_, last = missions()
    assert (first.modules, last.opponent, last.modules > 1) == (1, "warden", True)
    assert last.seconds / last.modules < first.seconds / 2


@pytest.mark.parametrize("mission", missions(), ids=lambda mission: mission.name)
def test_each_attempt_has_new_mazes_of_the_missions_difficulty(mission):
    plan = mission.plan(1)
    assert plan.layouts != mission.plan(2).layouts
    assert len(set(plan.layouts)) == mission.modules
    for layout in plan.layouts:
        assert mission.par[0] <= par_for((layout,), plan.opponent) <= mission.par[1]


def test_a_won_mission_keeps_its_best_time_and_points_to_the_next(window, monkeypatch):
    monkeypatch.setattr(missions_scene, "fresh_seed", lambda: 1)
    game = window()
    game.click("missions")
    times = []
    for dawdling in (30_000, 0, 60_000):
        game.click("fresh_earth")
        game.think()
        game.wait(10**7)
        game.click("start")
        game.wait(1)
        game.wait(dawdling)
        game.press(*line_for(game.session, Result.SOLVED))
        times.append(game.view.status.played_ms)
        game.wait(2000)
        game.wait(1000)
        game.click("exit")
    assert game.scene.best_times == {"fresh_earth": times[1]}
    assert game.scene.focus.name == missions()[1].name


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
    wrong = game.scene.debrief.wrong_turn
    assert (
        f"turn {wrong.turn_index + 1}: [{losing[wrong.turn_index]}]" in game.scene.debrief.words()
    )
    assert {"own grid", "hidden grid"} <= {widget.name for widget in game.scene.widgets}
    game.click("review")
    game.think(rounds=len(losing))
    verdicts = [judged.verdict for judged in game.scene.judgements]
    assert game.scene.selected == wrong.turn_index
    assert verdicts[wrong.turn_index] in ("mistake", "blunder")
    assert not {"mistake", "blunder"} & set(verdicts[: wrong.turn_index])
