"""What every screen of the page is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection
from typing import TypeVar

from .tab import Tab

Method = TypeVar("Method", bound=Callable[..., "Screen | None"])

ACTIONS: set[Callable[..., object]] = set()


def action(method: Method) -> Method:
    """The page may call this method. It returns the screen to go to, or None to stay."""
    ACTIONS.add(method)
    return method


class Screen(ABC):
    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    @classmethod
    def kind(cls) -> str:
        return cls.__module__.rpartition(".")[2]

    @property
    def address(self) -> str:
        """What follows the `#`. A reload or a second tab opens the same thing from it."""
        return self.kind()

    @property
    def watched(self) -> Collection[str]:
        """Names in the store. If another tab changes one, this screen is opened afresh."""
        return ()

    @property
    def is_kept(self) -> bool:
        """Whether Back should find this very object, since the store could not rebuild it."""
        return False

    @abstractmethod
    def view(self) -> object:
        """Plain data. The page's types are generated from this method's annotation."""

    def leave(self) -> None:  # noqa: B027
        """The player has gone to another screen."""
