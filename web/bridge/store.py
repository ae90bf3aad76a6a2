"""The player's texts in a browser. The worker copies them to and from IndexedDB."""

from ...common.store import MemoryStore


class BrowserStore(MemoryStore):
    def __init__(self) -> None:
        super().__init__()
        self._changed: dict[str, None] = {}  # in the order of writing

    def delete(self, name: str) -> None:
        super().delete(name)
        self._mark(name)

    def write(self, name: str, text: str) -> None:
        super().write(name, text)
        self._mark(name)

    def rename(self, name: str, new_name: str) -> None:
        super().rename(name, new_name)
        self._mark(name)

    def take_changes(self) -> list[tuple[str, str | None]]:
        """What has been written since last time. None stands for a deletion."""
        names, self._changed = self._changed, {}
        return [(name, self.texts.get(name)) for name in names]

    def replace_all(self, texts: dict[str, str]) -> set[str]:
        """Take on what the browser holds now, and return the names that differ."""
        differing = {name for name, _ in self.texts.items() ^ texts.items()}
        self.texts = texts
        return differing

    def _mark(self, name: str) -> None:
        self._changed.pop(name, None)
        self._changed[name] = None
