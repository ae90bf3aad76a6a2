"""The player's folder, and writing to it without ever leaving half a file."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path

from .errors import InputError, file_error


def home_folder() -> Path:
    if chosen := os.environ.get("FOSSOYEUR_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("fossoyeur", appauthor=False)


def write_atomically(path: Path, data: bytes, *, make_folder: bool = True) -> None:
    """Leave `path` holding all of `data` or, if this raises `InputError`, what it held before."""
    try:
        if make_folder:
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():
            # A device or a pipe must be written to, and never replaced.
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (OSError, ValueError) as error:
        raise file_error("errors.cannot_write", path, error) from error


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".{os.urandom(6).hex()}.tmp"
    try:
        with open(draft, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        os.replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def set_aside(path: Path, damage: InputError) -> InputError:
    """Give a damaged file a name that nothing writes to, and return the error to show."""
    if damage.key == "errors.newer_version":
        return damage  # sound, and a newer release will look for it where it is
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    try:
        kept = path.rename(next(name for name in names if not name.exists()))
    except OSError:
        return damage
    return InputError("errors.kept_aside", damage=damage, name=kept.name)
