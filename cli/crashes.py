"""After a fault in the program itself: a log, and a message that says where it is."""

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from .. import __version__
from ..common.disk import home_folder, write_atomically
from ..common.errors import InputError, complain, printable
from ..common.language import tr
from ..module.launch import alert
from .streams import UnseenErrors


def report_crash(error: Exception) -> None:
    log = _log_text(error)
    path = _written(log)
    if path is None:
        message = f"{tr('errors.crashed_unlogged')}\n{log}"
    else:
        message = f"{tr('errors.crashed')}\n{printable(str(path))}"
    complain(message)
    # A window that was opened from the desktop has a standard error that nobody reads.
    had_window = "pygame" in sys.modules and not sys.stderr.isatty()
    if had_window or isinstance(sys.stderr, UnseenErrors):
        alert(message)


def _log_text(error: Exception) -> str:
    kind = "download" if getattr(sys, "frozen", False) else "package"
    heading = (
        f"Fossoyeur {__version__} ({kind}), Python {platform.python_version()}",
        platform.platform(),
        f"Arguments: {sys.argv[1:]}",
    )
    return "\n".join((*heading, "", "".join(traceback.format_exception(error))))


def _written(log: str) -> Path | None:
    """In the player's folder or, if that is what failed, among the temporary files."""
    name = f"fossoyeur-{datetime.now():%Y-%m-%d-%H%M%S}.log"
    for folder in (lambda: home_folder() / "crashes", tempfile.gettempdir):
        with suppress(InputError, OSError, RuntimeError):
            path = Path(folder(), name).absolute()
            write_atomically(path, log.encode(errors="backslashreplace"))
            return path
    return None
