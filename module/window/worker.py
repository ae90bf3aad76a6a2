"""A thread for the solver, so that the window never waits for it."""

import contextvars
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from ...common.language import current_language

T = TypeVar("T")

_ANSWERS_KEPT = 256


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "worker")
        self._questions: dict[Hashable, Future[Any]] = {}

    def start(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        """Queue work, to be done in the current language."""
        return self._thread.submit(contextvars.copy_context().run, work, *arguments)

    def answer(self, work: Callable[..., T], *arguments: Hashable) -> T | None:
        """The result if it is there, and None until then. Ask again on every frame."""
        question = work, arguments, current_language()
        future = self._questions.get(question)
        if future is None:
            future = self._questions[question] = self.start(work, *arguments)
            if len(self._questions) > _ANSWERS_KEPT:
                self._questions.pop(next(iter(self._questions))).cancel()
        return future.result() if future.done() else None

    def stop(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
