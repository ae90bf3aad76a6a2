"""What the commands of the two adventures share."""

import argparse
import sys

from ..common.errors import printable
from ..common.language import tr
from ..common.textfile import STANDARD_STREAM, write_keeping_copy
from .arguments import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def add_task(tasks: "Any", name: str, about: str, examples: str) -> Parser:
    """A sub-command. `about` and `examples` are keys of a catalogue."""
    return tasks.add_parser(
        name,
        help=tr(about),
        description=tr(about),
        epilog=tr(examples),
        # A flag that is not repeated after the task keeps what was given before it.
        argument_default=argparse.SUPPRESS,
    )


def write_output(path: str, text: str) -> None:
    """What a file held before is kept in a copy beside it."""
    from pathlib import Path

    if path == STANDARD_STREAM:
        print(text, end="")
    elif copy := write_keeping_copy(Path(path), text):
        print(tr("design.copy_kept", path=printable(str(copy))), file=sys.stderr)
