"""A progress bar on standard error, for a person who is watching."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def with_progress(
    items: Iterable[T], total: int, description: str, *, beside_output: bool = False
) -> Iterator[T]:
    """Output that scrolls by on the terminal shows progress itself, and would tear the bar."""
    if not sys.stderr.isatty() or (beside_output and sys.stdout.isatty()):
        yield from items
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn(description),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    bar = progress.Progress(
        *columns, console=Console(stderr=True), transient=True, redirect_stdout=False
    )
    with bar:
        yield from bar.track(items, total)
