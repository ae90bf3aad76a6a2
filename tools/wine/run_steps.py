"""`./run wine`: test the game on Windows, as far as wine can stand for it."""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[2] / name) for name in ("tools", "tests/support")]

import checkout
from download import use_in_terminal
from playing import play_in_window
from windows import CACHE, StepError, Windows, virtual_screen

Step = Callable[[Windows], None]


def steps(pytest_arguments: list[str]) -> dict[str, tuple[Step, int]]:
    """In order, each with the minutes that it may take."""
    return {
        "setup": (checkout.set_up, 20),
        "build": (checkout.build_archive, 60),
        "terminal": (use_in_terminal, 10),
        "window": (play_in_window, 20),
        "tests": (partial(checkout.run_tests, pytest_arguments=pytest_arguments), 120),
    }


def passes(name: str, step: Step, minutes: int, display: str) -> bool:
    print(f"== {name} ==", flush=True)
    windows, started, verdict = Windows(display, minutes), time.monotonic(), "passed"
    try:
        step(windows)
    except StepError as error:
        verdict = f"FAILED: {error}"
    except subprocess.TimeoutExpired:
        verdict = f"FAILED: it took over {minutes} minutes"
    finally:
        windows.shut_down()
    print(f"{name}, {time.monotonic() - started:.0f} s: {verdict}", flush=True)
    return verdict == "passed"


def main(arguments: list[str]) -> int:
    cut = arguments.index("--") if "--" in arguments else len(arguments)
    known = steps(arguments[cut + 1 :])
    parser = argparse.ArgumentParser(
        "./run wine",
        description=__doc__,
        epilog="Arguments after -- go to pytest: ./run wine tests -- tests/cli -x",
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"of {', '.join(known)}; or all")
    asked = parser.parse_args(arguments[:cut]).steps or list(known)
    if unknown := [name for name in asked if name not in known]:
        parser.error(f"no step is called {unknown[0]}")
    try:
        checkout.install_programs()
    except (StepError, subprocess.SubprocessError) as error:
        sys.exit(str(error))
    for folder in (CACHE, checkout.RESULTS):
        folder.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as display:
        if not passes("setup", *known.pop("setup"), display):
            return 1
        failed = [
            name for name in known if name in asked and not passes(name, *known[name], display)
        ]
    print(f"Failed: {', '.join(failed)}." if failed else "All passed.", f"See {checkout.RESULTS}.")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
