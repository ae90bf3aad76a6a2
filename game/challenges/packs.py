"""A pack being played through. The store keeps a copy, so that a resumed game finds the rest."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...common.errors import InputError, one_line
from ...designer.choices import BUNDLED_PACKS
from ...designer.files.pack_files import bundled_pack
from ...designer.files.pack_reading import read_pack
from ...designer.files.pack_writing import pack_text
from ...designer.layouts import Entry, Pack
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ..coach.scores import Medal
from ..history import medal_of, with_score
from ..profile import Profile
from ..puzzles.progress import Mark, read_progress
from ..saves.results import GameResult, read_results
from .challenge import CAMPAIGN, Challenge, Overrides, Series


class Standing(NamedTuple):
    mark: Mark | None
    wins: tuple[GameResult, ...] = ()  # of a bomb

    def medal(self, profile: Profile) -> Medal | None:
        """The best that its wins earn. This may be slow, as `with_score` is."""
        medals = (medal_of(with_score(profile, result)) for result in self.wins)
        return min(filter(None, medals), key=list(Medal).index, default=None)

    @property
    def is_won(self) -> bool:
        return self.mark in (Mark.SOLVED, Mark.PERFECT)


class PackRun(NamedTuple):
    pack: Pack
    name: str
    overrides: Overrides = ()

    @staticmethod
    def bundled(name: str, overrides: Overrides = ()) -> "PackRun":
        return PackRun(bundled_pack(name), name, overrides)

    @staticmethod
    def open(profile: Profile, pack: Pack, overrides: Overrides = ()) -> "PackRun":
        text = pack_text(pack)
        name = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        try:
            if not profile.store.has(_place(name)):
                profile.store.write(_place(name), text)
        except InputError as problem:
            profile.problems.append(problem)
        return PackRun(pack, name, overrides)

    @staticmethod
    def of(profile: Profile, challenge: Challenge) -> "PackRun":
        """The pack that a game came from. Raises `InputError` if its copy has been lost."""
        if challenge.name in BUNDLED_PACKS:
            return PackRun.bundled(challenge.name, challenge.overrides)
        reading = profile.store.load(_place(challenge.name), read_pack, LAYOUT_FILE_MEGABYTES)
        return PackRun(reading.pack, challenge.name, challenge.overrides)

    @property
    def is_campaign(self) -> bool:
        return self.name == CAMPAIGN

    def challenge(self, entry: Entry) -> Challenge:
        note = one_line(" · ".join(filter(None, (entry.author, entry.note))))
        place = self.name, entry.number, len(self.pack.entries)
        return Challenge(Series.PACK, *place, entry.name, note, self.overrides)

    def standing(self, profile: Profile, entries: Iterable[Entry]) -> dict[int, Standing]:
        """By number, for those of the entries that have been won."""
        marks, wins = read_progress(profile).marks, {}
        for result in read_results(profile):
            if result.won:
                for key in self._keys_of(result):
                    wins.setdefault(key, []).append(result)
        found = {}
        for entry in entries:
            if entry.kind is None:
                mazes = tuple((design.own, design.hidden) for design in entry.designs)
                # Elsewhere, the same mazes may have been won with no limit on turns.
                won = wins.get(entry.number, []) + wins.get(mazes, []) * (not entry.settings.turns)
                found[entry.number] = Standing(Mark.SOLVED if won else None, tuple(won))
            else:
                with suppress(InputError):
                    found[entry.number] = Standing(marks.get(entry.code))
        return {number: each for number, each in found.items() if each.is_won}

    def _keys_of(self, result: GameResult) -> Iterator[object]:
        """A win counts for its place in this pack, and for its mazes in any pack."""
        if result.challenge and result.name_in(Series.PACK) == self.name:
            yield result.challenge.number
        yield tuple((each.own, each.hidden) for each in result.solved)


def _place(name: str) -> str:
    # The name comes from a saved game, and must not lead out of the folder.
    return f"packs/{''.join(filter(str.isalnum, name))}.txt"
