"""How soon the download reaches its menu, beside an installed wheel in the same run.

It builds both, which takes a few minutes, unless it is given an archive. They open real windows on
a virtual screen, and the time runs until the menu's title is on it. Exits 1 if a target is missed.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import RUNS, Figure, ratio, report

from fossoyeur.drawing import theme

ROOT = Path(__file__).resolve().parent.parent
PATIENCE_SECONDS = 60
AMBER_PIXELS = 2000
SCREEN_SERVER = "Xvfb -displayfd 1 -screen 0 1280x720x24 -noreset -fbdir"


def install_wheel(folder: Path) -> Path:
    """As `pip install .` does. An editable install starts slower, and would flatter the ratio."""
    litter = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "node_modules")
    source = shutil.copytree(ROOT, folder / "source", ignore=litter)
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    install = [folder / "venv/bin/pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*install, "--requirement", ROOT / "requirements/play.lock"], check=True)
    subprocess.run([*install, "--no-deps", "--no-build-isolation", source], check=True)
    return folder / "venv/bin/fossoyeur"


def shows_menu(screen_file: Path) -> bool:
    """The server keeps its pixels in that file, as blue, green, red and a spare byte."""
    with screen_file.open("rb") as file:
        top = file.read(1280 * 4 * 120)
    return top.count(bytes(reversed(theme.AMBER))) > AMBER_PIXELS


def time_to_menu_ms(program: Path, screen_file: Path) -> float:
    while shows_menu(screen_file):
        time.sleep(0.01)
    start = time.perf_counter()
    with subprocess.Popen([program]) as game:
        try:
            while not shows_menu(screen_file):
                assert time.perf_counter() - start < PATIENCE_SECONDS, f"{program} shows no menu"
                time.sleep(0.004)
            return (time.perf_counter() - start) * 1000
        finally:
            game.kill()


def figures(archive: Path, folder: Path) -> list[Figure]:
    shutil.unpack_archive(archive, folder / "download")
    programs = next(folder.glob("download/*/fossoyeur")), install_wheel(folder)
    command = [*SCREEN_SERVER.split(), folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            os.environ.update(
                DISPLAY=f":{int(server.stdout.readline())}",
                SDL_VIDEODRIVER="x11",
                SDL_AUDIODRIVER="dummy",
                FOSSOYEUR_HOME=str(folder / "home"),
            )
            screen_file = folder / "Xvfb_screen0"
            pairs = [[time_to_menu_ms(each, screen_file) for each in programs] for _ in range(RUNS)]
        finally:
            server.terminate()
    download, installed = (statistics.median(times) for times in zip(*pairs, strict=True))
    return [
        ratio("launch to the menu", download, installed, 1.5),
        Figure("size of the archive", archive.stat().st_size / 1e6, 60, " MB"),
    ]


def main(archives: list[str]) -> int:
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        print("Skipped: this one needs Linux and Xvfb.")
        return 0
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        if not archives:
            subprocess.run([sys.executable, ROOT / "run", "package", "-o", folder], check=True)
        return report(figures(Path(archives[0]) if archives else next(folder.glob("*.gz")), folder))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
