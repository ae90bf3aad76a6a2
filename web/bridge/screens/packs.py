"""The packs at hand, and opening a code, a link or a file."""

import base64
from typing import NamedTuple

from ....common.errors import InputError, located, shortened
from ....common.language import tr
from ....common.store import MEGABYTE
from ....common.textfile import unicode_text
from ....designer.choices import STARTER
from ....designer.files.links import LINKED_MEGABYTES, has_pack_link
from ....designer.files.pack_fields import read_fields
from ....designer.files.pack_reading import read_pack
from ....designer.layouts import GRIDS
from ....game.challenges import packs
from ....game.challenges.challenge import CAMPAIGN
from ....game.challenges.packs import PackRun
from ....game.state import Mode
from ....puzzles.codes import CODE_FORMATS
from ....rules.formats.code_digits import find_codes
from ..addresses import challenge_in, mode_in, number_in
from ..paging import ListScreen
from ..screen import Screen, action
from ..tab import Tab
from .campaign import CampaignScreen
from .pack import SITE, PackScreen, site_pack
from .playing import LONGEST_TEXT_WITH_A_CODE, challenge_screen, code_screen

_LONGEST_TITLE, _LONGEST_NOTE = 80, 140


class ListedPack(NamedTuple):
    name: str
    title: str
    detail: str
    can_forget: bool


class PacksView(NamedTuple):
    packs: list[ListedPack]
    has_more: bool
    megabytes: int  # the largest file that it opens
    complaint: str  # about what was last entered


class PacksScreen(ListScreen):
    def __init__(self, tab: Tab) -> None:
        super().__init__(tab)
        self._refusal: InputError | None = None
        self._stored: dict[str, ListedPack] = {}  # since each takes a while to read

    def view(self) -> PacksView:
        built_for = site_pack()
        fixed = {STARTER: PackRun.bundled(STARTER)}
        if built_for:
            fixed = {SITE: PackRun(built_for, packs.name_for(built_for))} | fixed
        fixed_names = [run.name for run in fixed.values()]
        names = [name for name in packs.stored_names(self.tab.profile) if name not in fixed_names]
        listed = [_listed(name, run, can_forget=False) for name, run in fixed.items()]
        for name in names[: self.rows_shown]:
            try:
                if name not in self._stored:
                    run = PackRun.named(self.tab.profile, name)
                    self._stored[name] = _listed(name, run, can_forget=True)
                listed.append(self._stored[name])
            except InputError as problem:
                self.tab.tell(problem)
        complaint = self._refusal.sentence if self._refusal else ""
        return PacksView(listed, len(names) > self.rows_shown, LINKED_MEGABYTES, complaint)

    @action
    def forget(self, name: str) -> None:
        packs.forget(self.tab.profile, name)

    @action
    def open_text(self, text: str, mode: str) -> Screen | None:
        """One code opens its game. A link to a pack, a layout file or several codes make a pack."""
        try:
            data = _within_limit(text.encode(errors="replace"))
            if _is_one_code(text):
                return code_screen(self.tab, text, Mode(mode))
            return self._pack_screen(data, Mode(mode))
        except InputError as error:
            self._refusal = error
            return None

    @action
    def open_file(self, name: str, encoded: str, mode: str) -> Screen | None:
        try:
            with located(source=shortened(name, _LONGEST_TITLE)):
                return self._pack_screen(_within_limit(base64.b64decode(encoded)), Mode(mode))
        except InputError as error:
            self._refusal = error
            return None

    def _pack_screen(self, data: bytes, mode: Mode) -> Screen:
        reading = read_pack(unicode_text(data))
        self.tab.profile.problems += reading.remarks[:1]
        return PackScreen(self.tab, PackRun.open(self.tab.profile, reading.pack), mode)


def open_packs(tab: Tab, query: dict[str, str]) -> Screen:
    name = query["packs"]
    try:
        if name == SITE and (built_for := site_pack()):
            name = PackRun.open(tab.profile, built_for).name
        if name and not packs.is_at_hand(tab.profile, name):
            raise InputError("web_puzzle.packs.not_here")
        if challenge := challenge_in(query | {"packs": name}, tab.profile.today):
            return challenge_screen(tab, challenge, mode_in(query))
    except InputError as error:
        tab.tell(error)
    if name == CAMPAIGN:
        return CampaignScreen(tab)
    if not packs.is_at_hand(tab.profile, name):
        return PacksScreen(tab)
    near = number_in(query, "level" if "level" in query else "near")
    return PackScreen(tab, PackRun.named(tab.profile, name), mode_in(query), near)


def _listed(name: str, run: PackRun, *, can_forget: bool) -> ListedPack:
    parts = tr("web_puzzle.packs.levels", count=len(run.pack.entries)), run.about
    detail = shortened(" · ".join(filter(None, parts)), _LONGEST_NOTE)
    return ListedPack(name, shortened(run.title, _LONGEST_TITLE), detail, can_forget)


def _within_limit(data: bytes) -> bytes:
    if len(data) > LINKED_MEGABYTES * MEGABYTE:
        raise InputError("errors.too_large", megabytes=LINKED_MEGABYTES)
    return data


def _is_one_code(text: str) -> bool:
    """A single line with no code is a try at one, whose fault the reader of codes words best."""
    if has_pack_link(text) or len(text) > LONGEST_TEXT_WITH_A_CODE:
        return False
    if any(field.name in (*GRIDS, "title", "pack") for field in read_fields(text)):
        return False
    count = len(find_codes(text, *CODE_FORMATS))
    return count == 1 or (count == 0 and "\n" not in text.strip())
