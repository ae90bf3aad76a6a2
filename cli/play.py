"""`fossoyeur play`: the game, in a window or as text."""

from ..common.errors import InputError
from ..common.language import tr
from ..rules import limits
from .arguments import Options, Parser
from .preferences import load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..game.plans import Selection
    from ..game.saves.settings import Settings, SettingsFile
    from ..game.session import Session

_BOMB_SETTINGS = ("minutes", "strikes", "modules", "opponent")
_NEW_GAME_OPTIONS = ("bomb", "mode", "seed", *_BOMB_SETTINGS)


def configure(parser: Parser) -> None:
    bomb = tr("cli.play.bomb", megabytes=limits.LAYOUT_FILE_MEGABYTES)
    parser.add_argument("bomb", nargs="*", metavar=tr("cli.play.source"), help=bomb)
    parser.add_layout_number()
    parser.add_argument("--text", action="store_true", help=tr("cli.play.text"))
    parser.add_number("--resume", range(1, 10**6), nargs="?", const=1, help=tr("cli.play.resume"))
    parser.add_argument("--saves", action="store_true", help=tr("cli.play.saves"))
    parser.add_argument("--daily", action="store_true", help=tr("cli.play.daily"))
    parser.add_choice("--mode", ("practice", "solo", "defuser"), help=tr("cli.play.mode"))
    parser.add_number("--minutes", limits.MINUTES, help=tr("cli.play.minutes"))
    parser.add_number("--strikes", limits.STRIKES, help=tr("cli.play.strikes"))
    parser.add_number("--modules", limits.MODULES, help=tr("cli.play.modules"))
    parser.add_choice("--opponent", limits.OPPONENTS, help=tr("cli.play.opponent"))
    parser.add_rule_seed(help=tr("cli.play.rule_seed"))
    parser.add_seed()
    parser.add_argument("--fullscreen", action="store_true", help=tr("cli.play.fullscreen"))
    parser.add_argument("--mute", action="store_true", help=tr("cli.play.mute"))


def run(options: Options) -> int:
    # A code may be typed with spaces between its groups.
    options.bomb = " ".join(options.bomb) or None
    _refuse_clashes(options)
    settings = load_settings(options)
    if options.saves:
        return _list_saves()
    if options.rule_seed is not None:
        settings.override(rule_seed=options.rule_seed)
    asked = _asked_for(options, settings.current)
    if options.text:
        return _play_as_text(options, asked or _new_game(options, settings.current))
    settings.override(**{name: True for name in ("fullscreen", "mute") if getattr(options, name)})
    return _play_in_window(options, asked, settings)


def _play_as_text(options: Options, asked: "Session | Selection") -> int:
    from ..game.plans import Selection
    from ..game.state import Mode
    from ..terminal.game import play_in_terminal
    from ..terminal.pack import play_pack_in_terminal

    if isinstance(asked, Selection):
        return play_pack_in_terminal(asked, Mode(options.mode or Mode.SOLO))
    return play_in_terminal(asked)


def _play_in_window(
    options: Options, asked: "Session | Selection | None", settings: "SettingsFile"
) -> int:
    from ..module import launch

    if asked is None:
        return launch.play_in_window(settings, None)
    from ..game.plans import Selection
    from ..game.state import Mode

    if isinstance(asked, Selection):
        return launch.choose_in_window(settings, asked, Mode(options.mode or Mode.SOLO))
    return launch.play_in_window(settings, asked)


def _list_saves() -> int:
    from ..game.descriptions import game_progress, game_title
    from ..game.profile import save_paths
    from ..game.session import Session

    paths = save_paths()
    for place, path in enumerate(paths, start=1):
        try:
            session = Session.read(path)
            print(f"{place}. {game_title(session)} · {game_progress(session)}")
        except InputError as error:
            print(f"{place}. {error}")
    if not paths:
        print(tr("game.saved.none"))
    return 0


def _given(options: Options, *names: str) -> list[str]:
    return [name for name in names if getattr(options, name) is not None]


def _refuse_clashes(options: Options) -> None:
    for flag in ("resume", "daily"):
        others = (options.resume and options.daily) or _given(
            options, "rule_seed", *_NEW_GAME_OPTIONS
        )
        if getattr(options, flag) and others:
            raise InputError("errors.flag_clash", flag=f"--{flag}")
    if options.bomb is not None and options.modules is not None:
        raise InputError("errors.modules_clash")
    if options.bomb is None and options.layout is not None:
        raise InputError("errors.layout_clash")


def _asked_for(options: Options, settings: "Settings") -> "Session | Selection | None":
    """The game that the options name; None leaves the choice to the menu."""
    if options.resume:
        from ..game.session import resume_latest

        return resume_latest(options.resume)
    if options.daily:
        from ..game.challenges.daily import daily_session, today

        return daily_session(today())
    if _given(options, *_NEW_GAME_OPTIONS):
        return _new_game(options, settings)
    return None


def _new_game(options: Options, settings: "Settings") -> "Session | Selection":
    from dataclasses import replace

    from ..game.plans import Selection, named_plan, new_plan
    from ..game.session import Session
    from ..game.state import Game, Mode

    chosen = {
        name: getattr(options, name) for name in _given(options, "rule_seed", *_BOMB_SETTINGS)
    }
    settings = replace(settings, **chosen)
    if options.bomb is None:
        plan = new_plan(settings, options.seed)
    else:
        plan = named_plan(options.bomb, settings, chosen, options.layout)
    if isinstance(plan, Selection):
        return plan
    return Session.begin(Game.new(Mode(options.mode or Mode.SOLO), plan))
