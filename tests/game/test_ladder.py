"""The ladder of missions. How often each is won is measured in benchmarks/missions.py."""

from itertools import product

import pytest

from fossoyeur.game.challenges.challenge import Challenge, Series
from fossoyeur.game.challenges.missions import missions, retired_missions
from fossoyeur.game.descriptions import briefing, game_name
from fossoyeur.game.intents import Press, Resume
from fossoyeur.game.session import Session, resume_latest
from fossoyeur.game.starting import mission_session
from fossoyeur.game.state import GameState, Mode
from fossoyeur.rules.classic import answer_as_classic
from fossoyeur.rules.generator import check_playable
from fossoyeur.rules.matches import play_match
from fossoyeur.rules.turns import Result
from fossoyeur.solver.baselines import BLIND_CYCLES

from examples import profile
from lines import line_for


@pytest.mark.parametrize("mission", missions(), ids=lambda mission: mission.name)
def test_each_mission_is_briefed_timed_and_dealt_afresh(mission):
    plans = [mission.plan(seed) for seed in range(20)]
    assert len({plan.layouts for plan in plans}) > 15
    for plan in plans:
        assert len({layout.hidden for layout in plan.layouts}) == mission.modules
        for layout in plan.layouts:
            check_playable(layout)
    assert plan.seconds == 15 * mission.turns + 180 * mission.modules
    assert plan.turn_limit == (0 if mission == missions()[0] else mission.turns)
    view = mission_session(profile(), mission.name, seed=1).view
    assert len(briefing(view)) == (2 if mission.variant else 1)


def test_a_cycle_that_only_goes_up_and_right_never_wins_the_second_mission():
    for seed, cycle in product(range(10), ("short", "long", "any_length")):
        plan = missions()[1].plan(seed)
        round_ = play_match(plan.layouts[0], BLIND_CYCLES[cycle], answer_as_classic, "", 60)
        assert round_.result is not Result.SOLVED


def test_a_retired_missions_save_opens_under_its_title_and_leads_nowhere():
    assert len({*retired_missions(), *(each.name for each in missions())}) == 8 + len(missions())
    player, challenge = profile(), Challenge(Series.MISSION, "footsteps")
    Session(player, GameState.new(Mode.DEFUSER, missions()[0].plan(1), challenge)).save()
    session = resume_latest(player)
    assert (game_name(session.send(Resume())), briefing(session.view)) == ("Footsteps", [])
    for press in line_for(session, Result.SOLVED):
        session.send(Press(press))
    assert (session.view.status.outcome, session.view.following) == ("defused", None)
