"""A pack being played through. The store keeps a copy, so that a resumed game finds the rest."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from ...common.errors import InputError, one_line
from ...common.language import tr
from ...designer.choices import BUNDLED_PACKS
from ...puzzles import kinds
from ...puzzles.model import Puzzle
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ..coach.hints import par_for
from ..coach.scores import Medal
from ..history import medal_of, with_score
from ..profile import Profile
from ..puzzles.progress import Mark, read_progress
from ..saves.results import GameResult, read_results
from .challenge import CAMPAIGN, Challenge, Overrides, Series

if TYPE_CHECKING:
    from ...designer.layouts import Entry, Pack

_FOLDER, _SUFFIX = "packs", ".txt"


class Standing(NamedTuple):
    mark: Mark | None
    wins: tuple[GameResult, ...] = ()  # of a bomb

    def medal(self, profile: Profile) -> Medal | None:
        """The best that its wins earn. This may be slow, as `with_score` is."""
        scored = tuple(with_score(profile, result) for result in self.wins)
        return self._replace(wins=scored).known_medal

    @property
    def known_medal(self) -> Medal | None:
        """The best among the wins that have been scored already."""
        return min(filter(None, map(medal_of, self.wins)), key=list(Medal).index, default=None)

    @property
    def is_won(self) -> bool:
        return self.mark in (Mark.SOLVED, Mark.PERFECT)


class PackRun(NamedTuple):
    pack: "Pack"
    name: str
    overrides: Overrides = ()

    @staticmethod
    def bundled(name: str, overrides: Overrides = ()) -> "PackRun":
        return PackRun(_bundled(name), name, overrides)

    @staticmethod
    def open(profile: Profile, pack: "Pack", overrides: Overrides = ()) -> "PackRun":
        name = name_for(pack)
        try:
            if not profile.store.has(_place(name)):
                profile.store.write(_place(name), _copy_of(pack))
        except InputError as problem:
            profile.problems.append(problem)
        return PackRun(pack, name, overrides)

    @staticmethod
    def of(profile: Profile, challenge: Challenge) -> "PackRun":
        """The pack that a game came from. Raises `InputError` if its copy has been lost."""
        return PackRun.named(profile, challenge.name)._replace(overrides=challenge.overrides)

    @staticmethod
    def named(profile: Profile, name: str) -> "PackRun":
        """Raises `InputError` if the store has no such pack."""
        if name in BUNDLED_PACKS:
            return PackRun.bundled(name)
        return PackRun(profile.store.load(_place(name), _read_copy, LAYOUT_FILE_MEGABYTES), name)

    @property
    def title(self) -> str:
        return one_line(self.pack.text("title")) or tr("workshop.pack.untitled")

    @property
    def about(self) -> str:
        return one_line(" · ".join(filter(None, (self.pack.author, self.pack.text("note")))))

    @property
    def is_campaign(self) -> bool:
        return self.name == CAMPAIGN

    def entry(self, number: int) -> "Entry":
        """From 1. Raises `InputError` past the last, since a link or a save may name any."""
        if number > (last := len(self.pack.entries)):
            raise InputError("design.error.no_such_layout", number=number, last=last)
        return self.pack.entries[number - 1]

    def challenge(self, entry: "Entry") -> Challenge:
        note = one_line(" · ".join(filter(None, (entry.author, entry.note))))
        place = self.name, entry.number, len(self.pack.entries)
        return Challenge(Series.PACK, *place, entry.name, note, self.overrides)

    def standing(self, profile: Profile, entries: "Iterable[Entry]") -> dict[int, Standing]:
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
            elif marks:
                with suppress(InputError):
                    found[entry.number] = Standing(marks.get(entry.code))
        return {number: each for number, each in found.items() if each.is_won}

    def _keys_of(self, result: GameResult) -> Iterator[object]:
        """A win counts for its place in this pack, and for its mazes in any pack."""
        if result.challenge and result.name_in(Series.PACK) == self.name:
            yield result.challenge.number
        yield tuple((each.own, each.hidden) for each in result.solved)


def rating_of(entry: "Entry") -> tuple[int, str] | None:
    """Its difficulty or grade, and its par or kind. This may be slow, and a bomb needs numpy.

    None for an entry with a fault, which is told when it is chosen.
    """
    with suppress(InputError):
        played = entry.playable
        if isinstance(played, Puzzle):
            return kinds.solve(played).grade, tr(f"puzzle_making.kind.{played.kind}")
        from ...designer.analysis import rating

        hardest = max(rating.rating_of(design).difficulty for design in entry.designs)
        return hardest, tr("workshop.pack.par", par=par_for(played.layouts, played.opponent))
    return None


def name_for(pack: "Pack") -> str:
    return hashlib.sha256(_copy_of(pack).encode(errors="replace")).hexdigest()[:16]


def is_at_hand(profile: Profile, name: str) -> bool:
    return name in BUNDLED_PACKS or profile.store.has(_place(name))


def stored_names(profile: Profile) -> list[str]:
    """Of the packs that have been opened, the newest first."""
    places = profile.store.names(_FOLDER, _SUFFIX)
    return [place.removeprefix(f"{_FOLDER}/").removesuffix(_SUFFIX) for place in places]


def forget(profile: Profile, name: str) -> None:
    """What was solved in the pack stays solved. Raises `InputError`."""
    profile.store.delete(_place(name))


# The code for layout files is slow to load, and a game from a share code needs none of it.
# What it reads is remembered, or else each level of a pack would read the whole of it again.
@cache
def _bundled(name: str) -> "Pack":
    from ...designer.files.pack_files import bundled_pack

    return bundled_pack(name)


@lru_cache(4)
def _read_copy(text: str) -> "Pack":
    from ...designer.files.pack_reading import read_pack

    return read_pack(text).pack


def _copy_of(pack: "Pack") -> str:
    from ...designer.files.pack_writing import pack_text

    return pack_text(pack)


def _place(name: str) -> str:
    # The name comes from a saved game, and must not lead out of the folder.
    return f"{_FOLDER}/{''.join(filter(str.isalnum, name))}{_SUFFIX}"
