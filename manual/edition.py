"""Which manual is wanted. Its language is the current one."""

from typing import NamedTuple

from ..common.language import LANGUAGES, current_language, tr
from ..rules.rule_seeds import WallTable
from .sections import ALL_PARTS

# Raise it when the manual's words or layout change enough to reprint. Wall tables never change.
REVISION = 3


class Edition(NamedTuple):
    table: WallTable = WallTable()
    ink_saver: bool = False
    parts: tuple[str, ...] = ALL_PARTS

    @property
    def title(self) -> str:
        return tr("manual.document_title", game=tr("game.title"), subtitle=tr("manual.subtitle"))

    @property
    def name(self) -> str:
        language = LANGUAGES[current_language()]
        return tr("manual.edition", revision=REVISION, language=language, seed=self.table.seed)
