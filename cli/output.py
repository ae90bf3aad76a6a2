"""Writing the text that a command has made to where `--output` says."""

import sys
from pathlib import Path

from ..common.errors import printable
from ..common.language import tr
from ..common.textfile import STANDARD_STREAM, write_keeping_copy


def write_output(path: str, text: str) -> None:
    """What a file held before is kept in a copy beside it."""
    if path == STANDARD_STREAM:
        print(text, end="")
    elif copy := write_keeping_copy(Path(path), text):
        print(tr("design.copy_kept", path=printable(str(copy))), file=sys.stderr)
