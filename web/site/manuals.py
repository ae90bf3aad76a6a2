"""The expert's page and the PDF manuals, made ahead so that they need no Python."""

import re
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from ...common.language import LANGUAGES, speaking
from ...manual.edition import Edition
from ...manual.formats import build_manual
from ...manual.sections import PAPERS
from ...rules.limits import ORIGINAL_RULE_SEED
from ...rules.rule_seeds import WallTable
from .offline import Need
from .toolchain import ROOT, cached, digest

_CODE = ("manual", "drawing", "rules", "common")
_DATA = ("assets/page/*", "assets/fonts/*", "assets/worked_example.jsonl", "requirements/site.lock")


class Manual(NamedTuple):
    path: str
    content: bytes
    need: Need


def manuals(rule_seed: int) -> Iterator[Manual]:
    is_original = rule_seed == ORIGINAL_RULE_SEED
    page_need, pdf_need = (Need.FIRST, Need.LATER) if is_original else (Need.LATER, Need.ASKED)
    for language in LANGUAGES:
        stem = language if is_original else f"{language}-{rule_seed}"
        made = partial(_made, rule_seed, language)
        yield Manual(*made(f"manual/expert-{stem}.html", PAPERS[0]), page_need)
        for paper in PAPERS:
            ending = "" if paper == PAPERS[0] else f"-{paper}"
            yield Manual(*made(f"manual/manual-{stem}{ending}.pdf", paper), pdf_need)


def _made(rule_seed: int, language: str, path: str, paper: str) -> tuple[str, bytes]:
    def make() -> bytes:
        with speaking(language):
            extension = path[path.rindex(".") :]
            return build_manual(Edition(WallTable(rule_seed)), extension, paper=paper)

    return path, cached(f"printed/{path}", _fingerprint(), make)


@cache
def _fingerprint() -> str:
    """Of all that a manual is made from: its code, its data, and the catalogues that they name."""
    code = [path for folder in _CODE for path in (ROOT / folder).rglob("*.py")]
    named = {name for path in code for name in re.findall(r'"(\w+)\.', path.read_text("utf-8"))}
    catalogues = [path for path in ROOT.glob("assets/locale/*/*.mo") if path.stem in named]
    data = [path for pattern in _DATA for path in ROOT.glob(pattern)]
    return digest(*(path.read_bytes() for path in sorted([*code, *catalogues, *data])))
