"""A pack being played through. The store keeps a copy, so that a resumed game finds the rest."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple

from ...common.errors import InputError, one_line
from ...designer.choices import STARTER
from ...designer.files.pack_files import starter_pack
from ...designer.files.pack_reading import read_pack
from ...designer.files.pack_writing import pack_text
from ...designer.layouts import Pack
from ...rules.bomb import BombPlan
from ...rules.limits import LAYOUT_FILE_MEGABYTES
from ..plans import overridden
from ..profile import Profile
from ..saves.results import read_results
from .challenge import Challenge, Overrides, Series


class PackRun(NamedTuple):
    pack: Pack
    name: str
    overrides: Overrides = ()

    @staticmethod
    def starter() -> "PackRun":
        return PackRun(starter_pack(), STARTER)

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
        if challenge.name == STARTER:
            return PackRun.starter()
        reading = profile.store.load(_place(challenge.name), read_pack, LAYOUT_FILE_MEGABYTES)
        return PackRun(reading.pack, challenge.name, challenge.overrides)

    def challenge(self, number: int) -> Challenge:
        design = self.pack.numbered(number)
        note = one_line(" · ".join(filter(None, (design.author, design.note))))
        place = self.name, number, len(self.pack)
        return Challenge(Series.PACK, *place, design.name(number), note, self.overrides)

    def plan(self, number: int) -> BombPlan:
        """Raises `InputError` if that layout has a fault."""
        return overridden(BombPlan((self.pack.numbered(number).playable(),)), self.overrides)

    def won(self, profile: Profile, numbers: Iterable[int]) -> set[int]:
        """Which of these have been defused, from this pack or from any other."""
        solved = {(each.own, each.hidden) for won in read_results(profile) for each in won.solved}
        designs = {number: self.pack.numbered(number) for number in numbers}
        return {number for number, each in designs.items() if (each.own, each.hidden) in solved}


def _place(name: str) -> str:
    # The name comes from a saved game, and must not lead out of the folder.
    return f"packs/{''.join(filter(str.isalnum, name))}.txt"
