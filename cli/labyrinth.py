"""`fossoyeur labyrinth`."""

from .arguments import Options, Parser


def configure(parser: Parser) -> None:
    parser.add_seed()


def run(options: Options) -> int:
    raise NotImplementedError
