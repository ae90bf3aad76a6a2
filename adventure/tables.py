"""The adventures' words and figures, which are kept as TOML among the assets."""

import tomllib
from typing import Any

from ..common.assets import asset_path


def read_table(*path: str) -> dict[str, Any]:
    with open(asset_path(*path), "rb") as file:
        return tomllib.load(file)


def comma_list(entries: str) -> list[str]:
    """The entries of a list that is written as one string, on any number of lines."""
    return [" ".join(entry.split()) for entry in entries.split(",") if entry.strip()]
