"""Where games are kept. Each has files of its own, so none overwrites another."""

import os
import time
from contextlib import suppress
from pathlib import Path

from ..common.storage import home_folder

SAVE_LIMIT_MEGABYTES = 8


def new_save_path() -> Path:
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.jsonl"
    return home_folder() / "saves" / name


def record_path(save_path: Path) -> Path:
    """Where the rounds of that game go once it is over."""
    return home_folder() / "records" / save_path.name


def result_path(save_path: Path) -> Path:
    return home_folder() / "results" / f"{save_path.stem}.json"


def result_paths() -> list[Path]:
    try:
        return list((home_folder() / "results").glob("*.json"))
    except OSError:
        return []


def save_paths() -> list[Path]:
    """The saves, the last played first."""
    dated = []
    with suppress(OSError):
        for path in (home_folder() / "saves").glob("*.jsonl"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]
