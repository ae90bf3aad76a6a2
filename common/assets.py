"""Where the bundled fonts, sounds and translations are."""

import os

_FOLDER = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "assets")


def asset_path(*parts: str) -> str:
    return os.path.join(_FOLDER, *parts)


def asset_text(*parts: str) -> str:
    with open(asset_path(*parts), encoding="utf-8") as file:
        return file.read()
