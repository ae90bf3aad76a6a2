"""The entry point: picks the language and the command, and turns errors into messages."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from .. import __version__
from ..common.errors import InputError, complain
from ..common.language import set_language, stated_encoding, system_language, tr
from .arguments import Options, Parser, language_asked_for

# Each is a file of this folder, with `configure` and `run`.
COMMANDS = (
    "play",
    "puzzle",
    "manual",
    "serve",
    "assist",
    "replay",
    "simulate",
    "design",
    "labyrinth",
    "dungeon",
    "backup",
    "site",
)
DEFAULT_COMMAND = "play"

_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    set_language(language_asked_for(arguments) or system_language())
    _set_up_output()
    # The solver's matrices are tiny, so numpy's pool of threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        options = parse(arguments)
        stated_encoding.set(getattr(options, "encoding", None))
        status = _command(options.command).run(options)
        sys.stdout.flush()
    except InputError as error:
        complain(error)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        return _output_failed(error)
    finally:
        stated_encoding.set(None)
    return status


def parse(arguments: list[str]) -> Options:
    """Exits with a message unless they are a command line that the program takes."""
    arguments = _with_command(arguments)
    return _build_parser(arguments).parse_args(arguments)


def _build_parser(arguments: list[str]) -> Parser:
    """A command is loaded only if it may be the one asked for, to start quickly."""
    parser = Parser(prog="fossoyeur", description=tr("cli.about"), epilog=tr("cli.examples"))
    parser.add_argument(
        "--version", action="version", version=f"fossoyeur {__version__}", help=tr("cli.version")
    )
    commands = parser.add_commands("command")
    for name in COMMANDS:
        about = tr(f"cli.{name}.about")
        examples = tr(f"cli.{name}.examples")
        its_parser = commands.add_parser(name, help=about, description=about, epilog=examples)
        if name in arguments:
            _command(name).configure(its_parser)
    return parser


def _command(name: str) -> ModuleType:
    return import_module(f".{name}", __package__)


def _with_command(arguments: list[str]) -> list[str]:
    """The arguments, with `play` put in if they name no command."""
    rest = arguments
    while rest and rest[0].partition("=")[0] == "--lang":
        rest = rest[1 if "=" in rest[0] else 2 :]
    if rest and (rest[0] in ("-h", "--help", "--version") or not rest[0].startswith("-")):
        return arguments
    return [DEFAULT_COMMAND, *arguments]


def _set_up_output() -> None:
    """Pipes and files carry UTF-8. A terminal keeps its own encoding, and never fails on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def _output_failed(error: OSError) -> int:
    # Python flushes once more as it exits, which must not fail again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return 0
    complain(error.strerror or error)
    return _BAD_INPUT
