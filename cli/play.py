"""`fossoyeur play`: the game, in a window or as text."""

import os

from ..common.errors import InputError, complain, located, quoted
from ..common.language import DEFAULT_LANGUAGE, speaking, tr
from ..rules import limits
from .arguments import Options, Parser
from .preferences import load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..common.store import Store
    from ..game.challenges.packs import PackRun
    from ..game.profile import Profile
    from ..game.saves.settings import Settings, SettingsFile
    from ..game.starting import AnySession
    from ..module.window.app import App

_OVERRIDES = ("minutes", "strikes", "opponent", "rule_seed")
_NEW_GAME_OPTIONS = ("bomb", "mode", "seed", "minutes", "strikes", "modules", "opponent", "variant")
_SHORTEST_TRY_AT_A_CODE = 10


def configure(parser: Parser) -> None:
    bomb = tr("cli.play.bomb", megabytes=limits.LAYOUT_FILE_MEGABYTES)
    parser.add_argument("bomb", nargs="*", metavar=tr("cli.play.source"), help=bomb)
    parser.add_layout_number()
    parser.add_argument("--text", action="store_true", help=tr("cli.play.text"))
    parser.add_argument("--json", action="store_true", help=tr("cli.play.json"))
    parser.add_number("--resume", range(1, 10**6), nargs="?", const=1, help=tr("cli.play.resume"))
    parser.add_argument("--saves", action="store_true", help=tr("cli.play.saves"))
    parser.add_argument("--daily", action="store_true", help=tr("cli.play.daily"))
    parser.add_number("--mission", range(1, 1000), help=tr("cli.play.mission"))
    parser.add_choice("--mode", ("practice", "solo", "defuser"), help=tr("cli.play.mode"))
    parser.add_number("--minutes", limits.MINUTES, help=tr("cli.play.minutes"))
    parser.add_number("--strikes", limits.STRIKES, help=tr("cli.play.strikes"))
    parser.add_number("--modules", limits.MODULES, help=tr("cli.play.modules"))
    parser.add_choice("--opponent", limits.OPPONENTS, help=tr("cli.play.opponent"))
    parser.add_choice("--variant", limits.VARIANTS[1:], help=tr("variant.help"))
    parser.add_rule_seed(help=tr("cli.play.rule_seed"))
    parser.add_seed()
    parser.add_encoding()
    parser.add_argument("--fullscreen", action="store_true", help=tr("cli.play.fullscreen"))
    parser.add_argument("--mute", action="store_true", help=tr("cli.play.mute"))


def run(options: Options) -> int:
    from datetime import datetime

    from ..game.profile import Profile

    # Several files may be dropped on the program, and a code may be typed with spaces.
    words = options.bomb
    has_many_files = len(words) > 1 and all(map(os.path.isfile, words))
    options.bomb = words[0] if has_many_files else " ".join(words) or None
    _refuse_clashes(options)
    settings = load_settings(options, _scratch_store(options) if options.json else None)
    profile = Profile(settings.store, datetime.now)
    if has_many_files:
        name = quoted(os.path.basename(words[0]))
        profile.problems.append(InputError("errors.one_file", name=name))
    if options.saves:
        return _list_saves(profile)
    if options.rule_seed is not None:
        settings.override(rule_seed=options.rule_seed)
    if not options.text and not options.json:
        return _play_in_window(options, profile, settings)
    session = _first_session(options, profile, _asked_for(options, profile, settings.current))
    for problem in profile.problems:
        complain(problem)
    if options.json:
        return _play_as_json(session)
    from ..terminal.playing import play_in_terminal

    return play_in_terminal(session)


def _scratch_store(options: Options) -> "Store":
    """A program plays on copies, so that it changes nothing of the player's."""
    from contextlib import suppress

    from ..common.disk import FolderStore
    from ..common.store import MemoryStore
    from ..game.profile import SAVES
    from ..game.saves.games import LIMIT_MEGABYTES
    from ..game.saves.settings import FILE_NAME

    stored, scratch = FolderStore(), MemoryStore()
    with suppress(InputError):
        scratch.write(FILE_NAME, stored.peek(FILE_NAME, str, LIMIT_MEGABYTES))
    for name in reversed(stored.names(SAVES, ".jsonl")[: options.resume or 0]):
        scratch.write(name, stored.peek(name, str, LIMIT_MEGABYTES))
    return scratch


def _play_as_json(session: "AnySession") -> int:
    from ..common.json_loop import answer_lines
    from ..common.jsontext import json_line
    from ..game.intents import Resume
    from ..game.programs import answer_line, json_view
    from ..game.session import Session

    if not isinstance(session, Session):
        raise InputError("puzzle.refused.json")
    session.send(Resume())
    with speaking(DEFAULT_LANGUAGE):
        print(json_line(json_view(session)), flush=True)
        return answer_lines(lambda line: answer_line(session, line))


def _play_in_window(options: Options, profile: "Profile", settings: "SettingsFile") -> int:
    from ..module.launch import run_window

    settings.override(**{name: True for name in ("fullscreen", "mute") if getattr(options, name)})
    if not (_given(options, "resume", "mission", *_NEW_GAME_OPTIONS) or options.daily):
        return run_window(settings)
    from ..game.challenges.packs import PackRun
    from ..game.state import Mode
    from ..module.routes import Route

    asked = _asked_for(options, profile, settings.current)
    starts_a_game = not isinstance(asked, PackRun) or options.layout is not None
    session = _first_session(options, profile, asked) if starts_a_game else None

    def begin(app: "App") -> None:
        from ..module.scenes.parts.game_routes import show_game

        app.profile.problems += profile.problems
        if isinstance(asked, PackRun) and asked.is_campaign and session is None:
            app.go(Route.CAMPAIGN)
        elif session is None:
            app.go(Route.PACK, asked, Mode(options.mode or Mode.SOLO))
        else:
            show_game(app, session)

    return run_window(settings, begin)


def _list_saves(profile: "Profile") -> int:
    from ..game.descriptions import game_progress, game_title
    from ..game.saves.games import summaries

    names = profile.save_names()
    for place, (name, game) in enumerate(summaries(profile, names), start=1):
        if isinstance(game, InputError):
            print(f"{place}. {game}")
        else:
            print(f"{place}. {game_title(game)} · {game_progress(name, game)}")
    if not names:
        print(tr("game.saved.none"))
    return 0


def _given(options: Options, *names: str) -> list[str]:
    return [name for name in names if getattr(options, name) is not None]


def _refuse_clashes(options: Options) -> None:
    whole_games = [flag for flag in ("resume", "daily", "mission") if getattr(options, flag)]
    for flag in whole_games:
        spared = {"seed", "rule_seed"} if flag == "mission" else set()
        if whole_games[1:] or set(_given(options, "rule_seed", *_NEW_GAME_OPTIONS)) - spared:
            raise InputError("errors.flag_clash", flag=f"--{flag}")
    if options.variant and (options.bomb or options.mode not in (None, "defuser")):
        raise InputError("variant.refused.flag")
    if options.json and (options.text or options.saves):
        raise InputError("errors.json_clash")
    if options.bomb is not None and options.modules is not None:
        raise InputError("errors.modules_clash")
    if options.bomb is None and options.layout is not None:
        raise InputError("errors.layout_clash")


def _first_session(
    options: Options, profile: "Profile", asked: "AnySession | PackRun"
) -> "AnySession":
    """A pack starts at the layout asked for, and the campaign where the player has got to."""
    from ..game.challenges.packs import PackRun
    from ..game.starting import pack_session
    from ..game.state import Mode

    if not isinstance(asked, PackRun):
        return asked
    with located(source=options.bomb):
        number = asked.pack.entry_with(options.layout or 1).number
        if options.layout is None and asked.is_campaign:
            won = asked.standing(profile, asked.pack.entries)
            number = next((each.number for each in asked.pack.entries if each.number not in won), 1)
        return pack_session(profile, asked, number, Mode(options.mode or Mode.SOLO))


def _asked_for(
    options: Options, profile: "Profile", settings: "Settings"
) -> "AnySession | PackRun":
    from dataclasses import replace

    from ..game import starting
    from ..game.challenges.missions import numbered_mission
    from ..game.plans import new_plan
    from ..game.session import Session, resume_latest
    from ..game.state import GameState, Mode

    if options.resume:
        return resume_latest(profile, options.resume)
    if options.daily:
        return starting.daily_session(profile, profile.today)
    if options.mission:
        name = numbered_mission(options.mission).name
        return starting.mission_session(profile, name, options.seed, settings.rule_seed)
    if options.bomb is not None:
        return _named_game(options, profile)
    chosen = {name: getattr(options, name) for name in _given(options, "modules", *_OVERRIDES)}
    plan = new_plan(replace(settings, **chosen), options.seed, options.variant or "")
    return Session(profile, GameState.new(Mode(options.mode or Mode.SOLO), plan))


def _named_game(options: Options, profile: "Profile") -> "AnySession | PackRun":
    """What a share code or a file holds. It brings its own settings, unless flags replace them."""
    from ..designer.files.pack_files import is_bundled, names_a_file, read_source
    from ..game.challenges.packs import PackRun
    from ..game.starting import entry_session
    from ..game.state import Mode

    name = options.bomb
    overrides = tuple((flag, getattr(options, flag)) for flag in _given(options, *_OVERRIDES))
    if is_bundled(name):
        return PackRun.bundled(name, overrides)
    if not names_a_file(name) and len(name) < _SHORTEST_TRY_AT_A_CODE:
        raise InputError("errors.code.neither", name=quoted(name))
    reading = read_source(name)
    profile.problems += reading.remarks
    if len(reading.pack.entries) > 1:
        return PackRun.open(profile, reading.pack, overrides)
    with located(source=name if names_a_file(name) else None):
        entry = reading.pack.entry_with(options.layout or 1)
        return entry_session(profile, entry, Mode(options.mode or Mode.SOLO), overrides)
