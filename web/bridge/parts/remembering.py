"""Parts of a view that most presses leave as they were."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

from ....common.language import current_language

P = ParamSpec("P")
T = TypeVar("T")


def remembered(count: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep so many results, each with its language. The arguments must be hashable."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @lru_cache(count)
        def result(language: str, *arguments: Any, **options: Any) -> T:
            return function(*arguments, **options)

        return lambda *arguments, **options: result(current_language(), *arguments, **options)

    return decorate
