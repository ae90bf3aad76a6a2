"""Starting the game that a challenge stands for, and the one that comes after another."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from ..common.errors import InputError
from ..puzzles.kinds import with_limit
from ..puzzles.model import Puzzle
from ..rules.bomb import BombPlan, deal_layouts
from ..rules.chance import fresh_seed
from ..rules.formats import share_codes
from ..rules.limits import ORIGINAL_RULE_SEED
from .challenges.challenge import Challenge, Overrides, Series
from .challenges.daily import daily_plan
from .challenges.missions import mission_named
from .challenges.packs import PackRun
from .plans import overridden
from .profile import Profile
from .puzzles.choosing import ENDLESS, offer_for
from .puzzles.session import Offer, PuzzleSession
from .saves.games import LIMIT_MEGABYTES, Summary, load_game, summaries
from .session import Session
from .state import GameState, Mode
from .views import View

if TYPE_CHECKING:
    from ..designer.layouts import Entry

AnySession = Session | PuzzleSession


def daily_session(profile: Profile, day: date) -> Session:
    """That day's game where it was left, or else from its start."""
    game = GameState.new(Mode.SOLO, daily_plan(day), Challenge.daily(day))
    return _resumed(Session(profile, game))


def mission_session(
    profile: Profile, name: str, seed: int | None = None, rule_seed: int = ORIGINAL_RULE_SEED
) -> Session:
    plan = mission_named(name).plan(fresh_seed() if seed is None else seed, rule_seed)
    return Session(profile, GameState.new(Mode.DEFUSER, plan, Challenge(Series.MISSION, name)))


def puzzle_session(profile: Profile, challenge: Challenge) -> PuzzleSession:
    """A daily puzzle, or the next of a run. Raises `InputError` if there is none."""
    return PuzzleSession(profile, offer_for(profile, challenge))


def pack_session(profile: Profile, run: PackRun, number: int, mode: Mode) -> AnySession:
    """`number` is an entry's, from 1. Raises `InputError` if that entry has a fault."""
    entry = run.entry(number)
    return entry_session(profile, entry, mode, run.overrides, run.challenge(entry))


def entry_session(
    profile: Profile,
    entry: "Entry",
    mode: Mode,
    overrides: Overrides = (),
    challenge: Challenge | None = None,
) -> AnySession:
    played, settings = entry.playable, entry.settings
    if isinstance(played, Puzzle):
        extras = bool(settings.colours_only), settings.reward or ""
        return PuzzleSession(profile, Offer(played, challenge, None, *extras))
    return Session(profile, GameState.new(mode, overridden(played, overrides), challenge))


def code_session(profile: Profile, played: BombPlan | Puzzle, mode: Mode) -> AnySession:
    """What a share code holds. Raises `InputError` for a puzzle with no provable answer."""
    if isinstance(played, Puzzle):
        return PuzzleSession(profile, Offer(with_limit(played)))
    return Session(profile, GameState.new(mode, played))


def unfinished_or(new: AnySession) -> AnySession:
    """The same game where it was left, if there is one. A puzzle finds its attempt by itself."""
    return new if isinstance(new, PuzzleSession) else _resumed(new)


def _resumed(new: Session) -> Session:
    profile, wanted = new.profile, _purpose(new.view)
    for name, summary in summaries(profile, profile.save_names()):
        if isinstance(summary, Summary) and _purpose(summary) == wanted:
            with suppress(InputError):  # the list of saved games reports it
                plan = profile.store.peek(name, load_game, LIMIT_MEGABYTES).bomb.plan
                if share_codes.encode(plan) == new.share_code():
                    return Session.resume(profile, name)
    return new


def _purpose(game: View | Summary) -> tuple[object, ...]:
    """A challenge's title is left out, as it changes with the language."""
    return game.mode, game.challenge and game.challenge[:3]


def next_session(session: AnySession) -> AnySession:
    """What a finished game offers as `following`, or else a new bomb. Raises `InputError`."""
    profile, following = session.profile, session.view.following
    if following and following.series is Series.PACK:
        mode = session.view.mode if isinstance(session, Session) else Mode.SOLO
        return pack_session(profile, PackRun.of(profile, following), following.number, mode)
    if isinstance(session, PuzzleSession):
        return puzzle_session(profile, following or ENDLESS)
    if following:
        return mission_session(profile, following.name, rule_seed=session.view.rule_seed)
    plan = session.revealed_game().bomb.plan
    layouts = deal_layouts(fresh_seed(), len(plan.layouts))
    plan = replace(plan, layouts=layouts, turn_limit=0, reward="")
    return Session(profile, GameState.new(session.view.mode, plan))
