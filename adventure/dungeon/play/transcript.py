"""A record of what was typed and answered, as a text file."""

from collections import deque
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from ....common.errors import InputError, file_error
from ....common.language import tr
from ...console import WIDEST_TEXT, laid_out
from ...saves import reserve
from ...story import Passage, Tone, complaint

# So many exchanges are remembered, so that a transcript begun late still has the beginning.
_REMEMBERED = 2000


class Transcript:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path: Path | None = None
        self._unwritten: deque[list[Passage]] = deque(maxlen=_REMEMBERED)

    def start(self) -> Passage:
        try:
            self._path = self._path or self._new_file()
        except InputError as error:
            return complaint(error)
        return Passage(tr("dungeon_play.transcript.on", path=self._path), Tone.ASIDE)

    def stop(self) -> Passage:
        path, self._path = self._path, None
        if path is None:
            return Passage(tr("dungeon_play.transcript.none"), Tone.ASIDE)
        return Passage(tr("dungeon_play.transcript.off", path=path), Tone.ASIDE)

    def add(self, line: str | None, passages: Iterable[Passage]) -> list[Passage]:
        """Returns a complaint if the file cannot be written, which ends the transcript."""
        typed = [] if line is None else [Passage(f"> {line}")]
        self._unwritten.append([*typed, *passages])
        if self._path is None:
            return []
        try:
            with open(self._path, "a", encoding="utf-8", errors="replace") as file:
                for exchange in self._unwritten:
                    file.writelines(f"{laid_out(passage, WIDEST_TEXT)}\n\n" for passage in exchange)
        except OSError as error:
            path, self._path = self._path, None
            return [complaint(file_error("errors.cannot_write", path, error))]
        self._unwritten.clear()
        return []

    def _new_file(self) -> Path:
        paths = (self._folder / f"transcript-{number}.txt" for number in count(1))
        return next(filter(reserve, paths))
