"""`fossoyeur simulate`: play games in bulk, on dealt mazes or on those of a file."""

from ..common.errors import InputError
from ..common.language import tr
from ..rules.limits import DEFAULT_OPPONENT, OPPONENTS
from .arguments import Options, Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..solver.simulation import Simulation

PLAYERS = ("random", "careful", "solver")

_GAMES, _GAMES_A_BOMB = 100, 20


def configure(parser: Parser) -> None:
    parser.add_argument("file", nargs="?", metavar=tr("cli.file"), help=tr("design_help.simulated"))
    parser.add_number("--games", range(10**7 + 1), help=tr("design_help.games"))
    parser.add_choice("--player", PLAYERS, help=tr("design_help.player"))
    parser.add_choice("--opponent", OPPONENTS, help=tr("cli.opponent"))
    parser.add_number(
        "--max-turns", range(10**5 + 1), default=200, help=tr("cli.simulate.max_turns")
    )
    parser.add_number("--jobs", range(1, 257), help=tr("cli.simulate.jobs"))
    parser.add_layout_number()
    parser.add_encoding()
    parser.add_seed()
    parser.add_json()


def run(options: Options) -> int:
    from ..rules.chance import fresh_seed
    from ..solver.simulation import Simulation

    seed = fresh_seed() if options.seed is None else options.seed
    if options.file is not None:
        _play_file(options, seed)
        return 0
    if options.layout:
        raise InputError("errors.layout_clash")
    player, opponent = options.player or "random", options.opponent or DEFAULT_OPPONENT
    simulation = Simulation(seed, player, opponent, options.max_turns)
    games = _GAMES if options.games is None else options.games
    (_write_records if options.json else _write_summary)(simulation, games, options.jobs)
    return 0


def _write_records(simulation: "Simulation", games: int, jobs: int | None) -> None:
    from ..terminal.progress import with_progress

    lines = simulation.run(simulation.record_line, games, jobs)
    for line in with_progress(lines, games, tr("cli.simulate.progress"), beside_output=True):
        print(line, flush=True)


def _write_summary(simulation: "Simulation", games: int, jobs: int | None) -> None:
    from ..terminal.progress import with_progress
    from ..terminal.summary import summary, until_interrupted

    outcomes = simulation.run(simulation.outcome, games, jobs)
    shown = with_progress(outcomes, games, tr("cli.simulate.progress"))
    finished, interrupted = until_interrupted(shown)
    print("\n".join(summary(simulation, finished)))
    if interrupted:
        raise KeyboardInterrupt


def _play_file(options: Options, seed: int) -> None:
    from ..common.errors import complain
    from ..common.textfile import source_name
    from ..designer.analysis.playtests import playtest, playtest_lines
    from ..designer.descriptions import settings_text
    from ..solver.simulation import Simulation
    from .design_input import chosen

    _, numbers, entries = chosen(options, sound=True)
    bombs, player = [entry for entry in entries if not entry.kind], options.player or "solver"
    games = _GAMES_A_BOMB if options.games is None else options.games
    if len(bombs) < len(entries):
        remark = InputError("design.error.only_bombs").at(source=source_name(options.file))
        if not bombs:
            raise remark
        complain(remark)
    for bomb in bombs:
        plan = bomb.plan
        if options.json:
            for number, layout in zip(bomb.layouts, plan.layouts, strict=True):
                simulation = Simulation(seed, player, plan.opponent, options.max_turns, layout)
                _write_records(simulation, games if number in numbers else 0, options.jobs)
            continue
        print(bomb.name, f"  {settings_text(plan)}", sep="\n", flush=True)
        lines = playtest_lines(playtest(plan, player, games, seed, options.max_turns), player)
        print(*(f"  {each}" for each in (*lines, tr("game.share_code", code=bomb.code))), sep="\n")
        print(flush=True)
    if not options.json:
        print(tr("design.test.footnote"), tr("design.seed", seed=seed))
