"""The folder that a site is written to. Only files of an earlier build are ever replaced."""

from pathlib import Path

from ...common.disk import write_atomically
from ...common.errors import InputError, file_error
from .bytecode import Files

INVENTORY = "fossoyeur-site.txt"


def check_destination(folder: Path) -> None:
    """It must be new, a site, or empty but for hidden files such as `.git`. Raises `InputError`."""
    try:
        if not folder.exists() or (folder / INVENTORY).is_file():
            return
        if folder.is_dir() and all(path.name.startswith(".") for path in folder.iterdir()):
            return
    except (OSError, ValueError) as error:
        raise file_error("errors.cannot_write", folder, error) from error
    raise InputError("site.not_a_site").at(source=str(folder))


def write_site(folder: Path, files: Files) -> None:
    """The page comes after all that it loads, so a folder that is being served never breaks."""
    try:
        earlier = _listed(folder)
        # Listed before they are written, so that the next build can clear up an interrupted one.
        _list(folder, earlier | files.keys())
        for name in sorted(files, key=lambda name: ("/" not in name, name)):
            path = folder / name
            if not (path.is_file() and path.read_bytes() == files[name]):
                write_atomically(path, files[name])
        for name in earlier - files.keys():
            (folder / name).unlink()
        _list(folder, set(files))
    except OSError as error:
        raise file_error("errors.cannot_write", folder, error) from error


def _listed(folder: Path) -> set[str]:
    """The files that the inventory names, of those that really are in the folder."""
    if not (folder / INVENTORY).exists():
        return set()
    names = (folder / INVENTORY).read_text("utf-8", errors="replace").splitlines()
    there = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    return there.intersection(names)


def _list(folder: Path, names: set[str]) -> None:
    write_atomically(folder / INVENTORY, "".join(f"{name}\n" for name in sorted(names)).encode())
