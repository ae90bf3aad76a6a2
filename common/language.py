"""The current language, and the text that a key stands for in it.

A key such as `window.pause` names its catalogue before the first dot:
`assets/locale/<language>/window.po`.
"""

import gettext
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from .assets import asset_path

LANGUAGES = {"en": "English", "fr": "Français", "ru": "Русский"}
DEFAULT_LANGUAGE = "en"

_current = ContextVar("language", default=DEFAULT_LANGUAGE)
# What `--encoding` says of the files that this run reads. Otherwise the language suggests it.
stated_encoding: ContextVar[str | None] = ContextVar("encoding", default=None)


def current_language() -> str:
    return _current.get()


def set_language(language: str) -> None:
    _current.set(language)


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use another language for a while, in this thread alone."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def system_language() -> str:
    """The first of the user's locales that the game speaks."""
    for name in _system_locales():
        if name[:2].lower() in LANGUAGES:
            return name[:2].lower()
    return DEFAULT_LANGUAGE


def _system_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return _mac_languages() if sys.platform == "darwin" else []


def _mac_languages() -> list[str]:
    """A program started from the Finder has no locale in its environment."""
    import plistlib

    preferences = os.path.expanduser("~/Library/Preferences/.GlobalPreferences.plist")
    try:
        with open(preferences, "rb") as file:
            return plistlib.load(file).get("AppleLanguages", [])
    except (OSError, ValueError):
        return []


@cache
def catalogue(language: str, name: str) -> gettext.GNUTranslations:
    with open(asset_path("locale", language, f"{name}.mo"), "rb") as file:
        return gettext.GNUTranslations(file)


def tr(key: str, /, **values: object) -> str:
    """The text for `key`, with `values` filled in. A value named `count` picks the plural."""
    texts = catalogue(_current.get(), key.partition(".")[0])
    count = values.get("count")
    text = texts.ngettext(key, key, count) if isinstance(count, int) else texts.gettext(key)
    if text == key:
        raise KeyError(key)
    return text.format(**values)
