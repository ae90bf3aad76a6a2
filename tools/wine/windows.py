"""A Windows machine made of wine and a virtual screen, kept in the user's cache."""

import os
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs

CACHE = Path(
    os.environ.get("FOSSOYEUR_WINE") or platformdirs.user_cache_path("fossoyeur-wine")
).absolute()
PYTHON = CACHE / "python"
PREFIX = CACHE / "prefix"
DRIVE = PREFIX / "drive_c"
SCREEN = (1600, 900)
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

# Wine's own C library lacks what numpy calls. Its debugger would make a crash hang.
_OVERRIDES = "ucrtbase=n,b;mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d"
# The settings of this machine's Python and pip mean nothing to those of Windows.
_NOT_HANDED_ON = ("PIP_", "PYTHON", "SDL_", "VIRTUAL_ENV", "FOSSOYEUR_", "LC_", "WAYLAND_")


class StepError(Exception):
    """Why a step did not pass."""


def expect(holds: bool, what: str, seen: object = "") -> None:
    if not holds:
        raise StepError(f"It is not so that {what}.\n{seen}")
    print(f"  ok: {what}", flush=True)


def windows_path(path: Path) -> str:
    text = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return text.replace("/", "\\")


class Windows:
    """Runs commands, all of which must end within the time that it is given."""

    def __init__(self, display: str, minutes: float) -> None:
        self._deadline = time.monotonic() + 60 * minutes
        self._is_up = False
        self._environment = {
            name: value for name, value in os.environ.items() if not name.startswith(_NOT_HANDED_ON)
        } | {
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(PREFIX),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": _OVERRIDES,
        }

    @property
    def seconds_left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def start(self, *command: object, cwd: Path = CACHE, **options: Any) -> subprocess.Popen:
        if command[0] == "wine" and not self._is_up:
            self._boot()
        environment = self._environment | options.pop("env", {})
        options.setdefault("stdin", subprocess.DEVNULL)
        return subprocess.Popen(
            list(map(str, command)), cwd=cwd, env=environment, process_group=0, **options
        )

    def run(self, *command: object, status: int = 0, typed: str = "", **options: Any) -> str:
        """All that the command prints. Raises `StepError` unless it ends with that status."""
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT} | options
        process = self.start(*command, stdin=subprocess.PIPE, **options)
        try:
            output, _ = process.communicate(typed.encode(), timeout=self.seconds_left)
        except BaseException:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
        said = (output or b"").decode(errors="replace").replace("\r\n", "\n")
        if process.returncode != status:
            raise StepError(f"{said}\n{' '.join(process.args)} ended with {process.returncode}")
        return said

    def _boot(self) -> None:
        """Otherwise wine's services start with each command, and hold its pipes open."""
        self._is_up = True
        PREFIX.mkdir(exist_ok=True)
        for command in (("wineserver", "--persistent"), ("wine", "cmd", "/c", "exit")):
            self.start(*command, **QUIET).wait(self.seconds_left)

    def shut_down(self) -> None:
        """End every program of this one wine prefix."""
        self._is_up = False
        for request in ("--kill", "--wait"):
            self.start("wineserver", request).wait(60)

    def set_scale(self, percent: int) -> None:
        key, dots = r"HKCU\Control Panel\Desktop", 96 * percent // 100
        self.run("wine", "reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        self.shut_down()


@contextmanager
def virtual_screen() -> Iterator[str]:
    """The name of a new display, on a number that is free."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "{}x{}x24".format(*SCREEN), "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
