"""Choosing a bomb or a puzzle from a pack."""

from contextlib import suppress
from functools import cache, cached_property
from typing import NamedTuple

from ....common.assets import asset_text
from ....common.errors import InputError, shortened
from ....common.language import tr
from ....designer.choices import BUNDLED_PACKS
from ....designer.descriptions import kind_name, reward_text, settings_text
from ....designer.files.links import linked_text, pack_link
from ....designer.files.pack_reading import read_pack
from ....designer.layouts import Entry, Pack
from ....game.challenges.packs import PackRun, Standing, name_for, rating_of
from ....game.state import Mode
from ..addresses import game_address, mode_field, mode_in, number_in
from ..parts.awards import Award, standing_award
from ..screen import Screen, action
from ..tab import Tab

SITE = "site"  # stands for the pack that this site was built for

_PAGE_SIZE = 60
_LONGEST_TITLE, _LONGEST_NOTE = 100, 1000


class PackLevel(NamedTuple):
    chapter: str
    name: str
    detail: str
    difficulty: int | None
    is_bomb: bool
    address: str
    award: Award | None
    reward: str  # empty until it is won


class PackView(NamedTuple):
    title: str
    about: str
    tally: str
    levels: list[PackLevel]
    first_open: int | None  # a place among those
    rated: int  # how many of them, from the first on
    mode: Mode | None  # None if there is no bomb for it to apply to
    # Addresses
    share: str | None  # None if the pack is too large for a link
    earlier: str | None
    later: str | None


class PackScreen(Screen):
    def __init__(self, tab: Tab, run: PackRun, mode: Mode = Mode.SOLO, near: int = 1) -> None:
        """It shows the page that has the entry numbered `near`."""
        super().__init__(tab)
        self._run, self._mode = run, mode
        self._start = (min(near, len(run.pack.entries)) - 1) // _PAGE_SIZE * _PAGE_SIZE
        self._entries = run.pack.entries[self._start : self._start + _PAGE_SIZE]
        self._ratings: list[tuple[int, str] | None] = []

    @property
    def address(self) -> str:
        """Where it can, it holds the pack, so that whoever copies it has a link that works."""
        return self._page_address(self._start, self._link or f"packs={self._run.name}")

    def view(self) -> PackView:
        run, entries, end = self._run, self._entries, self._start + _PAGE_SIZE
        standing = run.standing(self.tab.profile, entries)
        levels = [self._level(each, standing.get(each.number)) for each in entries]
        stored = f"packs={run.name}"
        return PackView(
            shortened(run.title, _LONGEST_TITLE),
            shortened(run.about, _LONGEST_NOTE),
            tr("puzzle.campaign.tally", won=len(standing), total=len(entries)),
            levels,
            next((place for place, level in enumerate(levels) if not level.award), None),
            len(self._ratings),
            self._mode if any(level.is_bomb for level in levels) else None,
            self._link,
            self._page_address(self._start - _PAGE_SIZE, stored) if self._start else None,
            self._page_address(end, stored) if end < len(run.pack.entries) else None,
        )

    @action
    def choose_mode(self, mode: str) -> None:
        self._mode = Mode(mode)

    @action
    def rate_next(self) -> None:
        """One level a call, since each may take a search, and a bomb needs the solver."""
        self._ratings += map(rating_of, self._entries[len(self._ratings) :][:1])

    @cached_property
    def _link(self) -> str | None:
        name, built_for = self._run.name, site_pack()
        if name in BUNDLED_PACKS:
            return f"packs={name}"
        if built_for and name == name_for(built_for):
            return f"packs={SITE}"
        with suppress(InputError):
            return pack_link("", self._run.pack).removeprefix("#")
        return None

    def _page_address(self, start: int, of_pack: str) -> str:
        return of_pack + (f"&near={start + 1}" if start else "") + mode_field(self._mode)

    def _level(self, entry: Entry, standing: Standing | None) -> PackLevel:
        place = entry.number - 1 - self._start
        rating = self._ratings[place] if place < len(self._ratings) else None
        detail = kind_name(entry.kind)
        if entry.kind is None:
            modules = len(entry.designs)
            detail = settings_text(entry.settings.plan((), modules), modules)
            detail += f" · {rating[1]}" if rating else ""
        elif entry.settings.reward:
            detail += f" · {tr('design.bomb_has.reward')}"
        return PackLevel(
            shortened(entry.chapter, _LONGEST_TITLE),
            shortened(entry.name, _LONGEST_TITLE),
            detail,
            rating and rating[0],
            entry.kind is None,
            game_address(self._run.challenge(entry), self._mode),
            standing_award(standing),
            reward_text(entry) if standing else "",
        )


@cache
def site_pack() -> Pack | None:
    with suppress(FileNotFoundError):
        return read_pack(asset_text("site_pack.txt")).pack
    return None


def open_pack(tab: Tab, query: dict[str, str]) -> Screen:
    pack = read_pack(linked_text(f"#pack={query['pack']}")).pack
    return PackScreen(
        tab, PackRun.open(tab.profile, pack), mode_in(query), number_in(query, "near")
    )
