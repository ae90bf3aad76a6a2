"""Where games are kept. Each has files of its own, so none overwrites another."""

import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ..common.disk import home_folder

SAVE_LIMIT_MEGABYTES = 8

_STAMP = "%Y%m%d-%H%M%S"


def new_save_path() -> Path:
    name = f"{datetime.now().strftime(_STAMP)}-{os.urandom(3).hex()}.jsonl"
    return home_folder() / "saves" / name


def when_begun(save_path: Path) -> datetime | None:
    try:
        return datetime.strptime(save_path.stem.rpartition("-")[0], _STAMP)
    except ValueError:
        return None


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
