"""`fossoyeur simulate`: play games in bulk."""

from ..common.language import tr
from ..rules.limits import DEFAULT_OPPONENT, OPPONENTS
from .arguments import Options, Parser

PLAYERS = ("random",)


def configure(parser: Parser) -> None:
    parser.add_number("--games", range(10**7 + 1), default=100, help=tr("cli.simulate.games"))
    parser.add_choice("--player", PLAYERS, default="random", help=tr("cli.simulate.player"))
    parser.add_choice("--opponent", OPPONENTS, default=DEFAULT_OPPONENT, help=tr("cli.opponent"))
    parser.add_number(
        "--max-turns", range(10**5 + 1), default=200, help=tr("cli.simulate.max_turns")
    )
    parser.add_seed()
    parser.add_json()


def run(options: Options) -> int:
    from ..common.jsontext import json_line
    from ..module.simulation import Simulation
    from ..module.terminal.summary import summary
    from ..rules.chance import fresh_seed
    from ..rules.records import to_record

    seed = fresh_seed() if options.seed is None else options.seed
    simulation = Simulation(seed, options.player, options.opponent, options.max_turns)
    rounds = map(simulation.play, range(options.games))
    if options.json:
        for round_ in rounds:
            print(json_line(to_record(round_)), flush=True)
    else:
        print("\n".join(summary(simulation, rounds)))
    return 0
