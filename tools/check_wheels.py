"""Check that every locked package has a wheel for each Python and system that `./run` admits.

It downloads them all, since pip checks a wheel's hash against the lock only then.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import parse_wheel_filename

LOCKS = Path(__file__).resolve().parent.parent / "requirements"
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
# The other locks hold some of the same packages, in the same versions.
_WIDEST_LOCKS = ("dev.lock", "package.lock")


class System(NamedTuple):
    wheel_tags: tuple[str, ...]
    sys_platform: str
    os_name: str


def _linux(machine: str) -> System:
    """With the C library of Debian 10 or later. Pip does not work out the older tags itself."""
    tags = (f"manylinux_2_{minor}_{machine}" for minor in range(28, 4, -1))
    return System((*tags, f"manylinux2014_{machine}"), "linux", "posix")


SYSTEMS = {
    "Linux x86-64": _linux("x86_64"),
    "Linux Arm": _linux("aarch64"),
    "Windows x86-64": System(("win_amd64",), "win32", "nt"),
    "macOS Intel": System(("macosx_14_0_x86_64",), "darwin", "posix"),
    "macOS Arm": System(("macosx_14_0_arm64",), "darwin", "posix"),
}


def locked_for(lock_name: str, python: str, system: System, without: Collection[str] = ()) -> str:
    """The entries of a lock that hold there. Pip would judge their markers by this machine."""
    there = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": system.sys_platform,
        "os_name": system.os_name,
    }
    entries = []
    for pin, hashes in re.findall(
        r"^(\w.*) \\\n((?: +--hash.*\n)+)", (LOCKS / lock_name).read_text("utf-8"), re.M
    ):
        needed = Requirement(pin)
        if needed.name not in without and (not needed.marker or needed.marker.evaluate(there)):
            entries.append(f"{needed.name}{needed.specifier} \\\n{hashes}")
    return "".join(entries)


def download_command(requirements: Path, python: str, system: System, folder: Path) -> list[str]:
    return [
        *(sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"),
        *("--only-binary=:all:", "--no-deps", "--require-hashes", f"--python-version={python}"),
        *(f"--platform={tag}" for tag in system.wheel_tags),
        *(f"--requirement={requirements}", f"--dest={folder}"),
    ]


def main() -> int:
    failed = False
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        requirements = folder / "requirements.txt"
        for python, (name, system) in product(PYTHONS, SYSTEMS.items()):
            # A wheel of plain Python serves everywhere, so it is not asked for again.
            plain = {parse_wheel_filename(path.name)[0] for path in folder.glob("*-none-any.whl")}
            entries = (locked_for(lock, python, system, plain) for lock in _WIDEST_LOCKS)
            requirements.write_text("".join(entries), "utf-8")
            command = download_command(requirements, python, system, folder)
            pip = subprocess.run(command, capture_output=True, text=True)
            failed |= pip.returncode != 0
            verdict = pip.stderr.strip().splitlines()[-1] if pip.returncode else "wheels for all"
            print(f"{python:6}{name:16}{verdict}", flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
