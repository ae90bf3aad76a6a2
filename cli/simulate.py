"""`fossoyeur simulate`: play games in bulk."""

from ..common.language import tr
from ..rules.limits import DEFAULT_OPPONENT, OPPONENTS
from .arguments import Options, Parser

PLAYERS = ("random", "solver")


def configure(parser: Parser) -> None:
    parser.add_number("--games", range(10**7 + 1), default=100, help=tr("cli.simulate.games"))
    parser.add_choice("--player", PLAYERS, default="random", help=tr("cli.simulate.player"))
    parser.add_choice("--opponent", OPPONENTS, default=DEFAULT_OPPONENT, help=tr("cli.opponent"))
    parser.add_number(
        "--max-turns", range(10**5 + 1), default=200, help=tr("cli.simulate.max_turns")
    )
    parser.add_number("--jobs", range(1, 257), help=tr("cli.simulate.jobs"))
    parser.add_seed()
    parser.add_json()


def run(options: Options) -> int:
    from ..rules.chance import fresh_seed
    from ..solver.simulation import Simulation
    from ..terminal.progress import with_progress
    from ..terminal.summary import summary, until_interrupted

    seed = fresh_seed() if options.seed is None else options.seed
    simulation = Simulation(seed, options.player, options.opponent, options.max_turns)
    games, description = options.games, tr("cli.simulate.progress")
    if not options.json:
        outcomes = simulation.run(simulation.outcome, games, options.jobs)
        finished, interrupted = until_interrupted(with_progress(outcomes, games, description))
        print("\n".join(summary(simulation, finished)))
        if interrupted:
            raise KeyboardInterrupt
        return 0
    lines = simulation.run(simulation.record_line, games, options.jobs)
    for line in with_progress(lines, games, description, beside_output=True):
        print(line, flush=True)
    return 0
