"""`fossoyeur labyrinth`: play, check a map, or generate one."""

from ..common.errors import InputError, complain, located
from ..common.language import current_language, tr
from ..common.textfile import STANDARD_STREAM
from .arguments import Options, Parser
from .output import write_output

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..adventure.labyrinth.play.setup import GameOptions

_SIZES = range(2, 13)
_COUNTS = range(265)
_ROUNDS = range(1_000_001)
_MAP_FLAGS = ("size", "walls", "pillars", "arsenals", "kit")


def configure(parser: Parser) -> None:
    file, name = tr("cli.file"), tr("labyrinth_cli.name")
    _add_map_flags(parser)
    parser.add_argument("--bots", metavar=tr("labyrinth_cli.list"), help=tr("labyrinth_cli.bots"))
    parser.add_argument("--map", metavar=file, help=tr("labyrinth_cli.map"))
    for flag in ("in-order", "no-notebook", "auto-end"):
        about = tr(f"labyrinth_cli.switch.{flag.replace('-', '_')}")
        parser.add_argument(f"--{flag}", action="store_true", help=about)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--new", action="store_true", help=tr("labyrinth_cli.new"))
    start.add_argument(
        "--resume", nargs="?", const="", metavar=name, help=tr("labyrinth_cli.resume")
    )
    parser.add_argument("--picture", metavar=file, help=tr("labyrinth_cli.picture"))
    parser.add_encoding()
    parser.add_json()
    _add_tasks(parser)


def _add_tasks(parser: Parser) -> None:
    add_task = parser.add_commands("task", shares_flags=True)
    check = add_task("check", "labyrinth_cli.check.about", "labyrinth_cli.check.examples")
    check.add_argument("file", metavar=tr("cli.file"))
    check.add_encoding()
    check.add_json()
    generate = add_task(
        "generate", "labyrinth_cli.generate.about", "labyrinth_cli.generate.examples"
    )
    _add_map_flags(generate)
    generate.add_output(tr("labyrinth_cli.output"), STANDARD_STREAM)


def _add_map_flags(parser: Parser) -> None:
    people = tr("labyrinth_cli.list")
    parser.add_argument("--players", metavar=people, help=tr("labyrinth_cli.players"))
    parser.add_seed()
    parser.add_number("--size", _SIZES, help=tr("labyrinth_cli.size"))
    for flag in ("walls", "pillars", "arsenals"):
        parser.add_number(f"--{flag}", _COUNTS, help=tr(f"labyrinth_cli.count.{flag}"))
    parser.add_argument("--kit", metavar="3/2/2", help=tr("labyrinth_cli.kit"))
    parser.add_number("--rounds", _ROUNDS, help=tr("labyrinth_cli.rounds"))


def run(options: Options) -> int:
    from ..adventure.labyrinth.maps.text_map import MapErrors

    try:
        if options.task == "check":
            return _check(options)
        if options.task == "generate":
            return _generate(options)
        return _play_json(options) if options.json else _play(options)
    except MapErrors as faults:
        for error in faults.errors[:-1]:
            complain(error)
        raise faults.errors[-1] from None


def _check(options: Options) -> int:
    from ..adventure.labyrinth.maps.files import check_map

    is_playable, lines = check_map(options.file, as_json=options.json)
    print("\n".join(lines))
    return int(not is_playable)


def _generate(options: Options) -> int:
    from ..adventure.labyrinth.maps.text_map import write_map
    from ..adventure.labyrinth.play.setup import prepare_game, with_letter_names

    maze, _, _ = prepare_game(with_letter_names(_game_options(options)))
    write_output(options.output, write_map(maze))
    return 0


def _play_json(options: Options) -> int:
    from ..adventure.labyrinth.play.json_game import play_json

    for flag in ("bots", "resume", "picture"):
        if getattr(options, flag) is not None:
            raise InputError("labyrinth_cli.clash", one="--json", other=f"--{flag}")
    return play_json(_game_options(options))


def _play(options: Options) -> int:
    from pathlib import Path

    from ..adventure.console import is_at_terminal, play_story
    from ..adventure.labyrinth.play.setup import GameOptions
    from ..adventure.labyrinth.play.story import StartOptions, labyrinth_story
    from .preferences import load_settings

    load_settings(options)
    game_options = _game_options(options)
    # A script that describes a game means that game from its start, however often it is run.
    may_resume = not options.new and (is_at_terminal() or game_options == GameOptions())
    picture = None if options.picture is None else Path(options.picture)
    if picture and picture.suffix.lower() != ".png":
        raise InputError("labyrinth_cli.not_png").at(source=options.picture or "--picture")
    start = StartOptions(is_at_terminal(), may_resume, options.resume, picture)
    return play_story(labyrinth_story(game_options, start))


def _game_options(options: Options) -> "GameOptions":
    from ..adventure.labyrinth.maps.files import open_map
    from ..adventure.labyrinth.maps.text_map import parse_kit
    from ..adventure.labyrinth.play.setup import GameOptions, read_bots, read_people

    for flag in _MAP_FLAGS:
        if options.map is not None and getattr(options, flag) is not None:
            raise InputError("labyrinth_cli.clash", one="--map", other=f"--{flag}")
    language = current_language()
    with located(source="--players"):
        people = None if options.players is None else read_people(options.players, language)
    with located(source="--bots"):
        bots = None if options.bots is None else read_bots(options.bots, language)
    with located(source="--kit"):
        kit = None if options.kit is None else parse_kit(options.kit)
    return GameOptions(
        people=people,
        bots=bots,
        map_file=None if options.map is None else open_map(options.map),
        seed=options.seed,
        size=options.size,
        walls=options.walls,
        pillars=options.pillars,
        arsenals=options.arsenals,
        kit=kit,
        rounds=options.rounds,
        keeps_order=options.in_order,
        has_notebook=not options.no_notebook,
        ends_turns=options.auto_end,
    )
