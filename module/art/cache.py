"""Remembering sprites, which are all painted for one size of window."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Painter = TypeVar("Painter", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def remembered(most: int) -> Callable[[Painter], Painter]:
    """Keep a painter's `most` latest results. Callers must not draw on what it returns."""

    def decorate(painter: Painter) -> Painter:
        cached = lru_cache(maxsize=most)(painter)
        _clearers.append(cached.cache_clear)
        return cast(Painter, cached)

    return decorate


def forget_sprites() -> None:
    for clear in _clearers:
        clear()
