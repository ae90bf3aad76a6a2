"""The entry point: picks the language and the command, and turns errors into messages."""

import errno
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from .. import __version__
from ..common.errors import InputError, complain
from ..common.language import set_language, stated_encoding, system_language, tr
from .arguments import Options, Parser, language_asked_for
from .streams import carry_utf8, stand_in_for_missing_streams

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
_CRASHED = 70
_INTERRUPTED = 130


def start() -> int:
    """`main` as a whole process, which may have no console and must report its own crash."""
    unseen = stand_in_for_missing_streams()
    try:
        status = main()
    except SystemExit as leaving:
        status = int(leaving.code or 0)
    except Exception as error:
        from .crashes import report_crash

        report_crash(error)
        return _CRASHED
    if unseen and status == _BAD_INPUT:
        from ..module.launch import alert

        alert(unseen.getvalue().replace("fossoyeur: ", "").strip())
    return status


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    set_language(language_asked_for(arguments) or system_language())
    carry_utf8()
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
        # A user's files raise `InputError`, so this is a standard stream or a fault of ours.
        if error.filename is not None or error.errno is None:
            raise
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
    add_command = parser.add_commands("command")
    for name in COMMANDS:
        its_parser = add_command(name, f"cli.{name}.about", f"cli.{name}.examples")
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
    if rest and (rest[0] in (*COMMANDS, "-h", "--help", "--version") or _is_misspelt(rest[0])):
        return arguments
    return [DEFAULT_COMMAND, *arguments]


def _is_misspelt(word: str) -> bool:
    """Anything else is a flag, a code, or a file such as one dropped on the program."""
    return word.isalpha() and not os.path.isfile(word)


def _output_failed(error: OSError) -> int:
    # Python flushes once more as it exits, which must not fail again.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # Windows calls a write to a closed pipe an invalid argument.
    is_closed_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    if isinstance(error, BrokenPipeError) or is_closed_on_windows:
        return 0
    complain(error.strerror or error)
    return _BAD_INPUT
