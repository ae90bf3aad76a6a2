"""Starting the game that a challenge stands for, and the one that comes after another."""

from dataclasses import replace
from datetime import date

from ..rules.bomb import deal_layouts
from ..rules.chance import fresh_seed
from ..rules.limits import ORIGINAL_RULE_SEED
from .challenges.challenge import Challenge, Series
from .challenges.daily import daily_plan
from .challenges.missions import mission_named
from .profile import Profile
from .saves.games import summaries
from .session import Session
from .state import GameState, Mode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .challenges.packs import PackRun


def daily_session(profile: Profile, day: date) -> Session:
    """That day's game where it was left, or else from its start."""
    challenge = Challenge.daily(day)
    for name, summary in summaries(profile, profile.save_names()):
        if getattr(summary, "challenge", None) == challenge:
            return Session.resume(profile, name)
    return Session(profile, GameState.new(Mode.SOLO, daily_plan(day), challenge))


def mission_session(
    profile: Profile, name: str, seed: int | None = None, rule_seed: int = ORIGINAL_RULE_SEED
) -> Session:
    plan = mission_named(name).plan(fresh_seed() if seed is None else seed, rule_seed)
    return Session(profile, GameState.new(Mode.DEFUSER, plan, Challenge(Series.MISSION, name)))


def pack_session(profile: Profile, run: "PackRun", number: int, mode: Mode) -> Session:
    return Session(profile, GameState.new(mode, run.plan(number), run.challenge(number)))


def next_session(session: Session) -> Session:
    """What a finished game's view offers as `following`. Raises `InputError`."""
    profile, view = session.profile, session.view
    if view.following is None:
        plan = session.revealed_game().bomb.plan
        layouts = deal_layouts(fresh_seed(), len(plan.layouts))
        plan = replace(plan, layouts=layouts, turn_limit=0, reward="")
        return Session(profile, GameState.new(view.mode, plan))
    if view.following.series is Series.MISSION:
        return mission_session(profile, view.following.name, rule_seed=view.rule_seed)
    # Reading packs takes much of the workshop, which a plain game should not wait for.
    from .challenges.packs import PackRun

    run = PackRun.of(profile, view.following)
    return pack_session(profile, run, view.following.number, view.mode)
