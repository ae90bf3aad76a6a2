"""`fossoyeur play`: the game, in a window or as text."""

from ..common.errors import InputError
from ..common.language import tr
from ..rules import limits
from .arguments import Options, Parser
from .preferences import load_settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..module.session import Session
    from ..module.settings import Settings

_BOMB_SETTINGS = ("minutes", "strikes", "modules", "opponent")
_NEW_GAME_OPTIONS = ("bomb", "mode", "seed", *_BOMB_SETTINGS)


def configure(parser: Parser) -> None:
    parser.add_argument("bomb", nargs="*", metavar=tr("cli.play.source"), help=tr("cli.play.bomb"))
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
    session = _session_asked_for(options, settings.current)
    if options.text:
        from ..module.terminal.game import play_in_terminal

        return play_in_terminal(session or _new_session(options, settings.current))

    from ..module.launch import play_in_window

    settings.override(**{name: True for name in ("fullscreen", "mute") if getattr(options, name)})
    return play_in_window(settings, session)


def _list_saves() -> int:
    from ..module.descriptions import game_progress, game_title
    from ..module.save_files import save_paths
    from ..module.session import Session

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


def _session_asked_for(options: Options, settings: "Settings") -> "Session | None":
    """The game that the options name; None leaves the choice to the menu."""
    if options.resume:
        from ..module.session import resume_latest

        return resume_latest(options.resume)
    if options.daily:
        from ..module.daily import daily_session, today

        return daily_session(today())
    if _given(options, *_NEW_GAME_OPTIONS):
        return _new_session(options, settings)
    return None


def _new_session(options: Options, settings: "Settings") -> "Session":
    from dataclasses import replace

    from ..module.game import Game, Mode
    from ..module.plans import named_plan, new_plan
    from ..module.session import Session

    chosen = {
        name: getattr(options, name) for name in _given(options, "rule_seed", *_BOMB_SETTINGS)
    }
    settings = replace(settings, **chosen)
    if options.bomb is None:
        plan = new_plan(settings, options.seed)
    else:
        plan = named_plan(options.bomb, settings, overriding=chosen)
    return Session.begin(Game.new(Mode(options.mode or Mode.SOLO), plan))
