"""A record of what was typed and answered, as a text file."""

from collections import deque
from collections.abc import Iterable
from itertools import count

from ....common.errors import InputError
from ....common.language import tr
from ....common.store import Store
from ...console import WIDEST_TEXT, laid_out
from ...story import Attachment, Passage, Tone, complaint

# So many exchanges are remembered, so that a transcript begun late still has the beginning.
_REMEMBERED = 2000
# A store writes a text whole, so past this many characters the transcript goes on in a new one.
_LONGEST_PART = 500_000


class Transcript:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._name = self._text = ""
        self._unwritten: deque[list[Passage]] = deque(maxlen=_REMEMBERED)

    def start(self) -> Passage:
        if not self._name:
            names = (f"dungeon/transcript-{number}.txt" for number in count(1))
            self._name, self._text = next(n for n in names if not self._store.has(n)), ""
        path = self._store.place(self._name)
        return Passage(tr("dungeon_play.transcript.on", path=path), Tone.ASIDE)

    def stop(self) -> Passage:
        name, self._name = self._name, ""
        if not name:
            return Passage(tr("dungeon_play.transcript.none"), Tone.ASIDE)
        words = tr("dungeon_play.transcript.off", path=self._store.place(name))
        return Passage(words, Tone.ASIDE, Attachment(name.rpartition("/")[2], self._text))

    def add(self, line: str | None, passages: Iterable[Passage]) -> list[Passage]:
        """Returns what the player must be told: that the file failed, or that a new one begins."""
        typed = [] if line is None else [Passage(f"> {line}")]
        self._unwritten.append([*typed, *passages])
        if not self._name:
            return []
        new = (passage for exchange in self._unwritten for passage in exchange)
        self._text += "".join(f"{laid_out(passage, WIDEST_TEXT)}\n\n" for passage in new)
        try:
            self._store.write(self._name, self._text)
        except InputError as error:
            self._name = ""
            return [complaint(error)]
        self._unwritten.clear()
        return [self.stop(), self.start()] if len(self._text) > _LONGEST_PART else []
