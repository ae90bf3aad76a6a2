"""The expert's manual. The site holds it for the original rule seed, and this builds the others."""

from dataclasses import replace
from typing import NamedTuple

from ....adventure.story import Attachment
from ....common.errors import InputError
from ....common.language import speaking
from ....game.options import Option, rule_seed_option
from ....manual.edition import Edition
from ....manual.formats import build_manual
from ....rules import limits
from ....rules.rule_seeds import WallTable
from ..parts.options import OptionView, option_view, value_at
from ..screen import Screen, action
from ..tab import Tab


class ManualView(NamedTuple):
    rule_seed: OptionView
    is_on_site: bool
    built: Attachment | None


class ManualScreen(Screen):
    def __init__(self, tab: Tab, rule_seed: int) -> None:
        super().__init__(tab)
        self._rule_seed = rule_seed
        self._built: Attachment | None = None

    @property
    def address(self) -> str:
        return f"manual={self._rule_seed}"

    def view(self) -> ManualView:
        seed = self._rule_seed
        is_on_site = seed == limits.ORIGINAL_RULE_SEED
        return ManualView(option_view(self._option(), seed), is_on_site, self._built)

    @action
    def choose_rule_seed(self, place: int) -> None:
        """The setting stays as it is: this is the seed of somebody else's bomb."""
        self._rule_seed, self._built = value_at(self._option(), place), None

    @action
    def build(self, language: str) -> None:
        settings, edition = self.tab.settings.current, Edition(WallTable(self._rule_seed))
        with speaking(language):
            page = build_manual(edition, ".html", paper=settings.paper)
        self._built = Attachment(f"expert-{language}-{self._rule_seed}.html", page.decode())

    def _option(self) -> Option:
        return rule_seed_option(replace(self.tab.settings.current, rule_seed=self._rule_seed))


def open_manual(tab: Tab, query: dict[str, str]) -> Screen:
    seeds, given = limits.RULE_SEEDS, query["manual"] or str(tab.settings.current.rule_seed)
    if not (given.isdecimal() and len(given) <= len(str(seeds[-1])) and int(given) in seeds):
        raise InputError("errors.json.not_in_range", low=seeds[0], high=seeds[-1]).at(part="manual")
    return ManualScreen(tab, int(given))
