"""Parts of a view that most presses leave as they were."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar

from ....common.language import current_language

P = ParamSpec("P")
T = TypeVar("T")

_RESULTS_KEPT = 8


def remembered(function: Callable[P, T]) -> Callable[P, T]:
    """Keep the latest results, in each language. The arguments must be hashable."""

    @lru_cache(_RESULTS_KEPT)
    def result(language: str, *arguments: Any, **options: Any) -> T:
        return function(*arguments, **options)

    @wraps(function)
    def in_current_language(*arguments: P.args, **options: P.kwargs) -> T:
        return result(current_language(), *arguments, **options)

    return in_current_language
