"""What the commands of the two adventures share."""

import argparse

from ..common.language import tr
from .arguments import Parser

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STANDARD_OUTPUT = "-"


def add_task(tasks: "Any", name: str, texts: str) -> Parser:
    """A sub-command, whose `about` and `examples` are in the catalogue under `texts`."""
    about = tr(f"{texts}.about")
    return tasks.add_parser(
        name,
        help=about,
        description=about,
        epilog=tr(f"{texts}.examples"),
        # A flag that is not repeated after the task keeps what was given before it.
        argument_default=argparse.SUPPRESS,
    )


def write_output(path: str, text: str) -> None:
    from pathlib import Path

    from ..common.storage import write_atomically

    if path == STANDARD_OUTPUT:
        print(text, end="")
    else:
        write_atomically(Path(path), text.encode(), make_folder=False)
