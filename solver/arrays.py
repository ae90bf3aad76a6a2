"""What the solver's files share: a type for arrays, and building a table only once."""

import threading
from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar

from numpy.typing import NDArray

Array = NDArray[Any]

T = TypeVar("T")


def built_once(build: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, but a second thread waits for the first instead of building too."""
    lock = threading.Lock()
    remembered = cache(build)

    @wraps(build)
    def get() -> T:
        with lock:
            return remembered()

    return get
