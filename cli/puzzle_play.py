"""`fossoyeur puzzle play`: endless, daily and practice puzzles, in a window or as text."""

from datetime import datetime

from ..common.errors import InputError, complain
from ..game.challenges.challenge import Challenge
from ..game.challenges.overviews import Today
from ..game.profile import Profile
from ..game.puzzles import choosing
from ..game.starting import puzzle_session
from ..puzzles import kinds
from ..puzzles.model import Kind
from .arguments import Options
from .preferences import load_settings


def run(options: Options) -> int:
    settings = load_settings(options)
    profile = Profile(settings.store, datetime.now)
    session = puzzle_session(profile, _challenge(options, profile))
    while profile.problems:
        complain(profile.problems.pop())
    if options.text:
        from ..terminal.playing import play_in_terminal

        return play_in_terminal(session)
    from ..module.launch import run_window
    from ..module.routes import Route

    return run_window(settings, lambda app: app.go(Route.PUZZLE, session))


def _challenge(options: Options, profile: Profile) -> Challenge:
    has_topic = any((options.kind, options.theme, options.grade))
    if options.daily + options.from_games + has_topic > 1:
        raise InputError("puzzle.cli.clash")
    if options.daily:
        place = Today.of(profile).now.first_untried or 0
        return choosing.daily_challenge(profile.today, place + 1)
    if not has_topic:
        return choosing.OWN_GAMES if options.from_games else choosing.ENDLESS
    kind = Kind(options.kind) if options.kind else None
    theme = None
    if options.theme is not None:
        if kind is None:
            raise InputError("puzzle.cli.theme_needs_kind")
        theme = kinds.theme_named(kind, options.theme).name
    return choosing.Topic(kind, theme, options.grade).challenge
